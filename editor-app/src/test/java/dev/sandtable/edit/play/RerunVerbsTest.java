package dev.sandtable.edit.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.OpenWorkspace;
import dev.sandtable.edit.Reruns;
import dev.sandtable.edit.State;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.window.ScopeVerbs;
import dev.sandtable.level.EntityId;
import dev.sandtable.match.Insight;
import dev.sandtable.match.Match;
import dev.sandtable.match.MatchRunner;
import dev.sandtable.match.MatchView;
import dev.sandtable.match.Replay;
import dev.sandtable.match.TimeMark;
import dev.sandtable.render.Sketch;
import dev.sandtable.rerun.Contrast;
import dev.sandtable.rerun.Ghosts;
import dev.sandtable.rerun.Lapse;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RerunVerbsTest extends OpenWorkspace {
    private static final String A = "0000000000000001";
    private static final String B = "0000000000000002";
    private static final String FOE = "0000000000000003";

    @BeforeEach
    void placeTwoAgainstOne() {
        place(A, "soldier", 10, 10, 1);
        place(B, "soldier", 10, 12, 1);
        place(FOE, "soldier", 30, 10, 2);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private Object call(String verb, String parameters, Object... values) {
        return TestProject.call(workspace, verb, parameters.formatted(values));
    }

    private void place(String id, String type, int x, int z, int player) {
        call("entity.place", "{'type':'%s','x':%d,'z':%d,'player':%d,'id':'%s'}", type, x, z, player, id);
    }

    private Object step(int ticks) {
        return Objects.requireNonNull(((Fields) call("play.step", "{'ticks':%d}", ticks)).get("checksum"));
    }

    private void move(String id, int x, int z) {
        call("play.order", "{'order':'move','player':1,'ids':['%s'],'to':[%d,%d]}", id, x, z);
    }

    private void charge() {
        call("play.order", "{'order':'attack-move','player':1,'ids':['%s','%s'],'to':[34,10]}", A, B);
    }

    private Object fight() {
        call("play.start", "{'seed':3}");
        charge();
        return step(1200);
    }

    private Contrast rerun() {
        return (Contrast) workspace.call(new RerunVerbs.Start(false));
    }

    private Ghosts.Shown ghosts() {
        State state = workspace.state();
        return state.reruns()
                .last()
                .orElseThrow()
                .ghosts()
                .beside(state.play().orElseThrow().runner().peek(Match::census).join());
    }

    @Test
    void withNoChangeTheChecksumIsTheSameAndNothingDiffers() {
        fight();
        call("play.order", "{'order':'attack','player':1,'ids':['%s'],'target':'%s'}", A, FOE);
        Object checksum = step(10);

        Contrast same = rerun();

        assertThat(same.after()).isEqualTo(same.before());
        assertThat(same.after().checksum()).isEqualTo(checksum).isEqualTo(step(0));
        assertThat(same.changes()).isEmpty();
        assertThat(same.lapsed())
                .as("the attack on the dead was void both times")
                .isEmpty();
        assertThat(ghosts().units()).isEmpty();
        assertThat(workspace.state().play().orElseThrow().timeline().marks(TimeMark.Kind.DEATH))
                .hasSize(1);
        assertThat(call("rerun.difference", "{}")).isEqualTo(Schema.plain(same));
    }

    @Test
    void anEditIsFoldedIntoTheStartAndTheOldOutcomeFollowsAsGhosts() {
        Object old = fight();
        call("entity.move", "{'ids':['%s'],'dx':50,'dz':70}", FOE);

        Contrast contrast = rerun();

        assertThat(contrast.before().checksum()).isEqualTo(old);
        assertThat(contrast.before().lastDeath()).isBetween(300, 1200);
        assertThat(contrast.after().lastDeath()).isNull();
        assertThat(contrast.changes())
                .extracting(change -> List.of(
                        change.player(), change.before().alive(), change.after().alive()))
                .containsExactly(List.of(1, 2, 2), List.of(2, 0, 1));
        assertThat(ghosts().graves()).singleElement().matches(Ghosts.Grave::spared);

        call("play.seek", "{'tick':60}");
        assertThat(ghosts().graves()).isEmpty();
        assertThat(ghosts().units()).containsExactly(new Sketch.Phantom("soldier", 30, 10, 0, 1, 2));
        call("play.seek", "{'tick':1201}");
        assertThat(ghosts()).isEqualTo(Ghosts.Shown.NONE);

        assertThat(fight())
                .as("a fresh match of the edited level")
                .isEqualTo(contrast.after().checksum());
        assertThat(workspace.state().reruns().last()).isEmpty();
    }

    @Test
    void afterARewindTheOrdersAheadAreKept() {
        call("play.start", "{}");
        step(100);
        move(A, 10, 30);
        step(600);
        call("play.seek", "{'tick':50}");
        workspace.call(new TimelineVerbs.SetBookmark("Here", 300));
        call("entity.move", "{'ids':['%s'],'dx':50,'dz':70}", FOE);

        assertThat(rerun().tick()).isEqualTo(50);
        dev.sandtable.match.Timeline timeline =
                workspace.state().play().orElseThrow().timeline();
        assertThat(timeline.last()).isEqualTo(700);
        assertThat(timeline.bookmarks()).containsExactly(new Replay.Bookmark(300, "Here"));
        step(650);
        assertThat(ghosts().units()).hasSize(1);

        assertThat(((Insight.Unit) workspace.call(new ScopeVerbs.Inspect(EntityId.parse(A))))
                        .at()
                        .z())
                .isCloseTo(30, within(1.0));
    }

    @Test
    void ordersThatNoLongerApplyAreListedWithTheirTimeAndWhy() {
        place("0000000000000004", "soldier", 10, 60, 1);
        place("0000000000000005", "soldier", 10, 80, 1);
        call("play.start", "{}");
        step(10);
        move(A, 12, 10);
        step(10);
        move("0000000000000005", 12, 80);
        step(10);
        call("play.order", "{'order':'follow','player':1,'ids':['%s'],'target':'%s'}", B, A);
        step(870);
        move("0000000000000004", 12, 60);
        step(1);
        call("entity.delete", "{'ids':['%s','0000000000000005']}", A);
        place("0000000000000005", "soldier", 10, 80, 0);
        for (int i = 0; i < 4; i++) {
            place("000000000000001" + i, "soldier", 12, 59 + i, 2);
        }

        assertThat(rerun().lapsed())
                .extracting(
                        Lapse::tick,
                        Lapse::order,
                        Lapse::why,
                        lapse -> lapse.units().getFirst().value())
                .containsExactly(
                        tuple(10, "move", Lapse.Why.ABSENT, 1L),
                        tuple(20, "move", Lapse.Why.OTHER_OWNER, 5L),
                        tuple(30, "follow", Lapse.Why.TARGET_ABSENT, 1L),
                        tuple(900, "move", Lapse.Why.DEAD, 4L));
    }

    @Test
    void aTriggersUnitKeepsItsOrdersWhenAnotherTriggerSpawnsFirst() {
        String wave = "{'name':'%s','events':[{'do':'match.starts'}],'actions':[{'do':'wait','with':{'seconds':%s}},"
                + "{'do':'unit.spawn','with':{'type':'soldier','at':[%d,80]}}]}";
        call("trigger.create", wave, "Late", 0.5, 20);
        call("play.start", "{}");
        step(60);
        MatchView census = workspace
                .state()
                .play()
                .orElseThrow()
                .runner()
                .peek(Match::census)
                .join();
        var made = new EntityId(census.units.id[3]);
        move(made.toString(), 20, 70);
        step(300);
        call("trigger.create", wave, "Early", 0.1, 60);

        Contrast contrast = rerun();

        assertThat(contrast.changes())
                .singleElement()
                .matches(change -> change.after().alive() == 4);
        assertThat(contrast.lapsed()).isEmpty();
        assertThat(((Insight.Unit) workspace.call(new ScopeVerbs.Inspect(made)))
                        .at()
                        .distanceTo(new dev.sandtable.level.Point(20, 70)))
                .isLessThan(1);
    }

    @Test
    void anEditReRunsByItselfWhenAskedTo() {
        call("rerun.auto", "{}");
        fight();
        assertThat(workspace.state().reruns().last()).isEmpty();

        call("entity.delete", "{'ids':['%s']}", FOE);

        assertThat(workspace
                        .state()
                        .reruns()
                        .last()
                        .orElseThrow()
                        .contrast()
                        .after()
                        .lastDeath())
                .isNull();
    }

    @Test
    void inTheEditorItRunsInTheBackgroundAndCanBeCancelled() throws Exception {
        workspace.watchMatches(() -> {});
        Object checksum = fight();
        MatchRunner old = workspace.state().play().orElseThrow().runner();

        var cancelled = (Reruns.Status) workspace.call(desk -> {
            new RerunVerbs.Start(true).run(desk);
            assertThat(desk.reruns().status().running()).isPresent();
            new RerunVerbs.Dismiss().run(desk);
            return desk.reruns().status();
        });
        assertThat(cancelled.running()).isEmpty();
        assertThat(old.isClosed()).isFalse();

        var done = new CompletableFuture<Reruns.Done>();
        workspace.listen(state -> state.reruns().last().ifPresent(done::complete));
        assertThat(workspace.call(new RerunVerbs.Start(true))).isEqualTo(Action.DONE);
        assertThat(done.get(60, TimeUnit.SECONDS).contrast().after().checksum()).isEqualTo(checksum);
        assertThat(old.isClosed()).isTrue();
    }

    @Test
    void itNeedsAMatch() {
        assertThatThrownBy(this::rerun).hasMessageContaining("no match is running");
        call("play.start", "{}");
        assertThatThrownBy(() -> call("rerun.difference", "{}")).hasMessageContaining("has not been re-run");
        assertThatThrownBy(() -> call("play.inspect", "{'id':'0000000000000009'}"))
                .hasMessageContaining("no living unit");
    }
}
