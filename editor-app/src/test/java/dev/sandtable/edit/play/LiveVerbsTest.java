package dev.sandtable.edit.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.MissionWorkspace;
import dev.sandtable.edit.Play;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.match.Match;
import dev.sandtable.match.ReplayFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LiveVerbsTest {
    private static final String CAPTAIN = "'" + new EntityId(1) + "'";

    @TempDir
    Path root;

    private MissionWorkspace open;

    @BeforeEach
    void march() {
        open = new MissionWorkspace(root);
        open.call("play.start", "{}");
        open.call("play.order", "{'order':'move','player':1,'ids':[" + CAPTAIN + "],'to':[80,10]}");
        step(120);
    }

    @AfterEach
    void close() {
        open.close();
    }

    private Fields step(int ticks) {
        return open.call("play.step", "{'ticks':" + ticks + "}");
    }

    private Play play() {
        return open.workspace.state().play().orElseThrow();
    }

    private <T> T ask(Function<Match, T> question) {
        return play().runner().peek(question).join();
    }

    private Optional<Vec> captain() {
        return ask(match -> match.world().unit(1).filter(Unit::isAlive).map(Unit::position));
    }

    private void set(String fields) {
        open.call("entity.set", "{'ids':[" + CAPTAIN + "],'fields':{" + fields + "}}");
        step(1);
    }

    @Test
    void aMovedUnitGoesToItsEntityButADeadOneComesBackOnlyAsAnotherType() {
        set("'z':50");
        assertThat(captain()).contains(new Vec(10, 50));

        open.call("test.kill", "{'ids':[" + CAPTAIN + "]}");
        set("'z':60");
        assertThat(captain()).isEmpty();

        set("'type':'hut'");
        assertThat(captain()).contains(new Vec(10, 60));
    }

    @Test
    void aPropPutOnAUnitPushesItAside() {
        set("'z':50");
        open.call("entity.place", "{'type':'tree','x':10,'z':50,'scale':4}");
        step(1);

        assertThat(captain().orElseThrow().distanceTo(new Vec(10, 50))).isBetween(1.0, 5.0);
    }

    @Test
    void aRewindTakesAnEditOutOfThePictureAndTakingOverBringsItBackAtOnce() {
        Level before = open.level();
        open.call("entity.place", "{'type':'soldier','x':40,'z':40,'player':1}");
        step(60);

        assertThat(open.call("play.seek", "{'tick':30}").get("units")).isEqualTo(1L);
        assertThat(play().level()).isEqualTo(before);
        open.call("play.order", "{'order':'stop','player':1,'ids':[" + CAPTAIN + "]}");

        assertThat(step(1).get("units")).isEqualTo(2L);
        assertThat(play().level()).isEqualTo(open.level());
    }

    @Test
    void keepingPositionsIsOneStepAndLeavesTheMatchAsItWouldHaveBeen() {
        Object undisturbed = step(60).get("checksum");
        open.call("play.seek", "{'tick':120}");
        Level before = open.level();

        assertThat(open.call("play.keep", "{}").get("kept")).isEqualTo(1L);
        Entity kept = Objects.requireNonNull(open.level().entities().get(new EntityId(1)));
        assertThat(kept.x()).isGreaterThan(12).isCloseTo(captain().orElseThrow().x(), within(0.001));
        assertThat(kept.facing()).isCloseTo(90, within(1.0));
        assertThat(step(60).get("checksum")).isEqualTo(undisturbed);

        open.call("edit.undo", "{}");
        assertThat(open.level()).isEqualTo(before);
    }

    @Test
    void testOrdersStayOutOfTheLevelAndVerifyWhereTheyCannotBeGiven() {
        Level before = open.level();
        open.call("test.spawn", "{'type':'soldier','at':[50,50],'player':2}");
        open.call("test.switch", "{'player':2}");
        assertThat(step(40).get("units")).isEqualTo(2L);
        assertThat(play().runner().views().switchedTo()).isEqualTo(2);
        assertThat(open.level()).isEqualTo(before);

        Match shipped = Match.of(ask(Match::replay));
        shipped.step(160);
        assertThat(shipped.checksum()).isEqualTo(ask(Match::checksum));
        shipped.submit(dev.sandtable.sim.Order.test(dev.sandtable.sim.Order.Test.KILL, 0, new long[] {1}, 0, 0, ""));
        shipped.step(1);
        assertThat(shipped.units()).isEqualTo(2);
        assertThatThrownBy(() -> open.call("test.spawn", "{'type':'tree','at':[5,5]}"))
                .hasMessageContaining("no unit or building");
    }

    @Test
    void anEditThatDoesNotFitWaitsAndAResizeStopsTheMatch() {
        open.call("test.spawn", "{'type':'soldier','at':[50,50]}");
        step(1);
        open.call("level.set", "{'fields':{'match':{'unitCap':1}}}");
        assertThat(play().refusal().orElseThrow().cause()).contains("unit cap is now 1");
        open.call("edit.undo", "{}");
        assertThat(play().refusal()).isEmpty();

        open.call("level.resize", "{'size':64}");
        assertThat(open.workspace.state().play()).isEmpty();
    }

    @Test
    void aReplayHoldsOnlyWhatAnEditChanged() throws IOException {
        for (int i = 0; i < 100; i++) {
            open.call("entity.place", "{'type':'tree','x':%d,'z':%d}".formatted(30 + i % 20 * 3, 30 + i / 20 * 3));
        }
        step(1);
        Path file = root.resolve("a.replay");
        ReplayFile.write(file, ask(Match::replay));
        long before = Files.size(file);
        set("'z':50");
        ReplayFile.write(file, ask(Match::replay));

        assertThat(Files.size(file) - before).isLessThan(before / 4);
        assertThat(ReplayFile.read(file).orders())
                .filteredOn(entry -> entry.amendment() != null)
                .hasSize(2);
    }
}
