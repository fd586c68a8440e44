package dev.sandtable.net;

import static dev.sandtable.net.Gathering.BUILD;
import static dev.sandtable.net.Gathering.LEVELS;
import static dev.sandtable.net.Gathering.await;
import static dev.sandtable.net.Gathering.setup;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.level.Level;
import dev.sandtable.match.Match;
import dev.sandtable.net.wire.Build;
import dev.sandtable.net.wire.Message;
import dev.sandtable.net.wire.Reason;
import dev.sandtable.net.wire.Roster;
import dev.sandtable.sim.Battlefield;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GuestTest {
    @AutoClose
    private final Gathering room = new Gathering();

    @TempDir
    private Path folder;

    private static void assertRefused(Guest guest, Reason reason, String words) {
        Guest.State state = await(guest, Guest.Phase.CLOSED);
        assertThat(state.refusal()).contains(reason);
        assertThat(state.problem()).contains(words);
    }

    @Test
    void anotherEngineDataCodeOrLevelIsRefusedByName() {
        Guest host = room.host(setup("Ann", null), "gap");
        Function<Build, Guest> with = build -> room.join(host, new Guest.Setup("Bob", build, LEVELS, null));
        Catalog tougher =
                Battlefield.TYPES.with("archer", Fields.of("kind", "unit").with("health", 61));
        Levels other = Gathering.levels("gap", new Battlefield(64).level());

        assertRefused(with.apply(new Build("rules 0", BUILD.data(), BUILD.code())), Reason.ENGINE, "engine");
        assertRefused(with.apply(Builds.of(tougher, GameModule.NONE)), Reason.DATA, "game data");
        assertRefused(with.apply(new Build(BUILD.engine(), BUILD.data(), "other")), Reason.CODE, "game code");
        assertRefused(
                room.join(host, new Guest.Setup("Bob", BUILD, other, null)), Reason.LEVEL, "The level \"gap\" differs");
        await(host, state -> state.roster().members().size() == 1);
    }

    @Test
    void aMistypedCodeAndAnUnknownLevelAreExplained() {
        Guest host = room.host(setup("Ann", null), "gap");
        host.chooseLevel("moon");

        assertThat(await(room.keep(Guest.join("ABCD", setup("Bob", null))), Guest.Phase.CLOSED)
                        .problem())
                .contains("mistyped");
        await(host, state -> state.problem().startsWith("moon: the game has no such level"));
    }

    @Test
    void aLevelThatAGuestLacksIsSentAndNeverWritten() throws IOException {
        var field = new Battlefield(512);
        field.block("tree", 0, 10, 10, 60, 60);
        String name = "../../forest";
        Guest host = room.host(new Guest.Setup("Ann", BUILD, Gathering.levels(name, field.level()), null), name);
        Path own = Files.createDirectories(folder.resolve("a/b"));

        Guest.State state =
                await(room.join(host, setup("Bob", own)), now -> now.level().isPresent());

        assertThat(state.roster().level().size()).isGreaterThan(2 * dev.sandtable.net.wire.Limits.PART_BYTES);
        assertThat(state.level().orElseThrow().hash()).isEqualTo(field.level().hash());
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(Files::isRegularFile)).isEmpty();
        }
    }

    @Test
    void aSecondClickOnStartIsNoFailure() {
        Level two = new Battlefield(64).teams(1, 2).level();
        Guest ann = room.host(new Guest.Setup("Ann", BUILD, Gathering.levels("two", two), null), "two");
        Guest bob = room.join(ann, setup("Bob", null));
        Gathering.start(ann, bob);
        await(ann, Guest.Phase.PLAYING);

        ann.start();
        ann.say("after");

        await(ann, state -> state.chatCount() == 1);
        assertThat(ann.state().problem()).isEmpty();
    }

    @Test
    void everyClientStartsWithTheSameSlotsTeamsAndNames() {
        Level four = new Battlefield(64).teams(1, 2, 3, 4).level();
        Guest ann = room.host(new Guest.Setup("Ann", BUILD, Gathering.levels("four", four), null), "four");
        Guest bob = room.join(ann, setup("Bob", null));
        ann.setSlot(3, Roster.Holder.HARD, 1);
        bob.setTeam(5);
        bob.say("good luck");
        await(
                ann,
                state -> state.chatCount() == 1 && state.roster().slots().get(2).team() == 1);
        Gathering.start(ann, bob);
        await(ann, Guest.Phase.PLAYING);
        await(bob, Guest.Phase.PLAYING);

        Match first = ann.newMatch(Battlefield.TYPES, GameModule.NONE);
        Match second = bob.newMatch(Battlefield.TYPES, GameModule.NONE);

        assertThat(first.level().players())
                .extracting(side -> side.name() + " " + side.team() + " " + side.control())
                .containsExactly("Ann 1 HUMAN", "Bob 5 HUMAN", "Green 1 STRONG", "Yellow 4 CLOSED");
        assertThat(second.level().hash()).isEqualTo(first.level().hash());
        assertThat(second.checksum()).isEqualTo(first.checksum());
        assertThat(ann.state().chat())
                .containsExactly(new Message.Said(bob.state().member(), "Bob", "good luck"));
    }
}
