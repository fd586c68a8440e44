package dev.sandtable.edit.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.OpenWorkspace;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TimelineVerbsTest extends OpenWorkspace {

    @BeforeEach
    void placeTwoArmies() {
        call("entity.place", "{'type':'soldier','x':10,'z':10,'player':1,'id':'0000000000000001'}");
        call("entity.place", "{'type':'soldier','x':10,'z':12,'player':1,'id':'0000000000000002'}");
        call("entity.place", "{'type':'soldier','x':50,'z':10,'player':2}");
    }

    private List<Fields> list(String verb, String parameters) {
        return ((List<?>) call(verb, parameters))
                .stream().map(Fields.class::cast).toList();
    }

    private Object fight() {
        call("play.start", "{}");
        call(
                "play.order",
                "{'order':'attack-move','player':1,'ids':['0000000000000001','0000000000000002'],'to':[55,10]}");
        return call("play.step", "{'ticks':1500}");
    }

    @Test
    void marksTellOfTheOrderTheFightTheDeathAndAnEdit() {
        fight();
        call("entity.place", "{'type':'soldier','x':30,'z':40,'player':1}");
        call("play.step", "{}");

        assertThat(list("timeline.marks", "{}"))
                .extracting(mark -> mark.get("kind") + " " + mark.get("player") + " " + mark.get("what"))
                .containsExactly("order 1 attack-move", "fight 0 ", "death 2 soldier", "edit 0 placed soldier");
        assertThat(list("timeline.marks", "{'from':1501}")
                        .getFirst()
                        .get("place")
                        .toString())
                .contains("30", "40");
    }

    @Test
    void aReplayFileKeepsBookmarksAndCanBeTakenOver() {
        fight();
        String file = "{'file':" + Json.write(root.resolve("fight.replay").toString()) + "}";
        call("timeline.bookmark", "{'tick':200}");
        call("timeline.bookmark", "{'tick':200,'name':'Half way'}");
        call("timeline.bookmark", "{'tick':300}");
        call("timeline.deleteBookmark", "{'name':'Moment 1'}");
        assertThatThrownBy(() -> call("timeline.bookmark", "{'name':'Half way'}"))
                .hasMessageContaining("another bookmark");
        assertThatThrownBy(() -> call("timeline.bookmark", "{'tick':1501}")).hasMessageContaining("is 1501");
        call("play.record", file);

        call("play.replay", file);
        assertThat(((Fields) call("timeline.status", "{}")).get("bookmarks").toString())
                .contains("Half way")
                .doesNotContain("Moment");
        call("timeline.goTo", "{'name':'Half way'}");
        assertThat(call("timeline.takeOver", "{}"))
                .isEqualTo(Fields.of("tick", 200).with("dropped", 1300));
        call("play.order", "{'order':'stop','player':1,'ids':['0000000000000001','0000000000000002']}");
        Fields end = (Fields) call("play.step", "{'ticks':1400}");
        assertThat(end.get("units")).isEqualTo(3L);

        call("play.replay", "{}");
        assertThat(call("play.seek", "{'tick':1600}")).isEqualTo(end);
    }

    @Test
    void skippingStopsAtTheStart() {
        fight();
        assertThat(((Fields) call("play.skip", "{'ticks':-60}")).get("tick")).isEqualTo(1440L);
        assertThat(((Fields) call("play.skip", "{'ticks':-9000}")).get("tick")).isEqualTo(0L);
    }

    @Test
    void unitsAreBroughtToTheCameraByAnOrderThatTheReplayRepeats() {
        call("play.start", "{'at':[30,50],'bring':true,'fog':false}");
        Object end = call("play.step", "{'ticks':30}");

        assertThat(list("play.units", "{}"))
                .filteredOn(unit -> ((Number) Objects.requireNonNull(unit.get("z"))).doubleValue() > 45)
                .extracting(unit -> unit.get("player"))
                .containsExactly(1L, 1L);
        assertThat(workspace.state().play().orElseThrow().fog()).isFalse();
        call("play.replay", "{}");
        assertThat(call("play.step", "{'ticks':30}")).isEqualTo(end);
    }

    @Test
    void anObserverLeavesEverySideToTheComputerUntilTakingOver() {
        call("play.start", "{'observer':true}");
        call("play.step", "{}");
        assertThat(controls()).doesNotContain(dev.sandtable.api.Player.Control.HUMAN);

        call("timeline.takeOver", "{'player':2}");
        call("play.step", "{}");
        assertThat(controls())
                .startsWith(dev.sandtable.api.Player.Control.NORMAL, dev.sandtable.api.Player.Control.HUMAN);
        assertThatThrownBy(() -> call("play.start", "{'player':8}")).hasMessageContaining("is 8");
    }

    private List<dev.sandtable.api.Player.Control> controls() {
        return workspace
                .state()
                .play()
                .orElseThrow()
                .runner()
                .peek(match -> match.world().players().stream()
                        .map(dev.sandtable.api.Player::control)
                        .toList())
                .join();
    }
}
