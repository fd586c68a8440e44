package dev.sandtable.edit.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.OpenWorkspace;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PlayVerbsTest extends OpenWorkspace {

    @BeforeEach
    void placeTwoArmies() {
        call("entity.place", "{'type':'soldier','x':10,'z':10,'player':1,'id':'0000000000000001'}");
        call("entity.place", "{'type':'soldier','x':10,'z':12,'player':1,'id':'0000000000000002'}");
        call("entity.place", "{'type':'soldier','x':50,'z':10,'player':2}");
    }

    private Fields fight() {
        call("play.start", "{'seed':3}");
        call(
                "play.order",
                "{'order':'attack-move','player':1,'ids':['0000000000000001','0000000000000002'],'to':[55,10]}");
        return (Fields) call("play.step", "{'ticks':1500}");
    }

    @Test
    void unsavedUnitsFightAndStopLeavesTheLevelAsItWas() {
        Object hash = call("level.hash", "{}");

        assertThat(fight().get("units")).isEqualTo(2L);
        assertThat(call("play.units", "{}").toString()).contains("\"id\":\"0000000000000001\"");
        call("play.stop", "{}");
        assertThat(call("level.hash", "{}")).isEqualTo(hash);
    }

    @Test
    void seekingAndAReplayReachTheSameChecksum() {
        Fields end = fight();
        String file = Json.write(root.resolve("fight.replay").toString());

        assertThat(call("play.seek", "{'tick':100}")).isNotEqualTo(end);
        assertThat(call("play.seek", "{'tick':1500}")).isEqualTo(end);
        call("play.stop", "{}");
        call("play.record", "{'file':" + file + "}");
        call("play.replay", "{'file':" + file + "}");
        assertThat(call("play.step", "{'ticks':1500}")).isEqualTo(end);
    }

    @Test
    void aScriptsMatchNeverRunsByItself() {
        assertThatThrownBy(() -> call("play.step", "{}")).hasMessageContaining("no match is running");
        call("play.start", "{}");
        assertThatThrownBy(() -> call("play.pause", "{'paused':false}")).hasMessageContaining("play.step");
    }
}
