package dev.sandtable.net;

import static dev.sandtable.net.Gathering.FIELD;
import static dev.sandtable.net.Gathering.await;
import static dev.sandtable.net.Gathering.setup;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.Fixed;
import dev.sandtable.level.EntityId;
import dev.sandtable.match.Match;
import dev.sandtable.match.Replay;
import dev.sandtable.match.ReplayFile;
import dev.sandtable.sim.Order;
import dev.sandtable.sim.Sim;
import dev.sandtable.sim.Units;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChecksumSenderTest {
    private static final long VICTIM = FIELD.red()[14];
    private static final int CORRUPTED_AT = 47;

    @AutoClose
    private final Gathering room = new Gathering();

    @TempDir
    private Path folder;

    private Guest ann;
    private Guest bob;

    @BeforeEach
    void start() {
        ann = room.host(setup("Ann", folder.resolve("ann")), "gap");
        bob = room.join(ann, setup("Bob", folder.resolve("bob")));
        Gathering.start(ann, bob);
    }

    /** As a flipped bit of memory would, behind the match's back. */
    private static void corrupt(Match match) {
        if (match.tick() != CORRUPTED_AT) {
            return;
        }
        try {
            Method hidden = Match.class.getDeclaredMethod("sim");
            hidden.setAccessible(true);
            Units units = ((Sim) hidden.invoke(match)).units();
            units.health[
                    IntStream.range(0, units.count())
                            .filter(row -> units.id(row) == VICTIM)
                            .findFirst()
                            .orElseThrow()]--;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Match has changed", e);
        }
    }

    private static Path filesOf(Guest guest, boolean compared) {
        return await(
                        guest,
                        state -> state.report()
                                .filter(report -> report.compared() == compared)
                                .isPresent())
                .report()
                .flatMap(ChecksumSender.Report::folder)
                .orElseThrow();
    }

    private static OptionalInt verify(Path files) {
        Replay replay = ReplayFile.read(files.resolve(ChecksumSender.Report.REPLAY));
        Match match = Match.of(replay);
        match.step(replay.ticks());
        assertThat(replay.ticks()).isEqualTo(60);
        return match.divergedAt();
    }

    @Test
    void aCorruptedClientIsCaughtWithinThirtyTicksAndTheReportNamesTheUnitAndField() {
        room.play(ann).guest.order(Order.attackMove(1, FIELD.blue(), Fixed.of(50), Fixed.of(50)));
        room.play(bob, ChecksumSenderTest::corrupt);

        Path anns = filesOf(ann, true);
        Path bobs = filesOf(bob, true);

        String unit = "unit " + new EntityId(VICTIM) + " (archer of player 2)";
        for (Guest guest : List.of(ann, bob)) {
            assertThat(guest.state().phase()).isEqualTo(Guest.Phase.HALTED);
            assertThat(guest.state().halt().orElseThrow().tick()).isBetween(CORRUPTED_AT, CORRUPTED_AT + 30);
            assertThat(guest.state().problem()).contains("tick 60", unit, "health");
        }
        assertThat(anns.resolve(ChecksumSender.Report.TEXT))
                .content()
                .contains(unit + "\n  health: 60 in Ann's game, 59 in Bob's game\n");
        assertThat(bobs.resolve(ChecksumSender.Report.TEXT))
                .content()
                .contains(unit + "\n  health: 59 in Bob's game, 60 in Ann's game\n");
        assertThat(verify(anns)).isEmpty();
        assertThat(verify(bobs)).hasValue(60);
        assertThat(Guest.canRejoin(folder.resolve("ann"))).isFalse();
    }

    @Test
    void aPeerThatNeverSendsItsStateStillLeavesAReportAndTheReplay() {
        await(bob, Guest.Phase.PLAYING);
        bob.played(0);
        room.play(ann).reach(60);
        await("Bob's turns", () -> bob.closedTurns() >= 20);
        bob.checked(60, 1);

        Path files = filesOf(ann, false);

        assertThat(files.resolve(ChecksumSender.Report.TEXT))
                .content()
                .contains("tick 60", "No state has come from Bob's game", "0000000000000001  Bob");
        assertThat(verify(files)).isEmpty();
    }

    @Test
    @Tag("slow")
    void aSoundStateThatIsNoLongerKeptIsHadAgainByReplaying() {
        await(bob, Guest.Phase.PLAYING);
        room.relay.skip(1400);
        room.play(ann).reach(4000);
        room.play(bob, ChecksumSenderTest::corrupt);

        assertThat(filesOf(ann, true).resolve(ChecksumSender.Report.TEXT))
                .content()
                .contains("tick 60", "health: 60 in Ann's game, 59 in Bob's game");
    }
}
