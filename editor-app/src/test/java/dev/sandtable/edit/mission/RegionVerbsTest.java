package dev.sandtable.edit.mission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.edit.OpenWorkspace;
import dev.sandtable.level.CameraPath;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Marker;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Point;
import dev.sandtable.level.Symmetry;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class RegionVerbsTest extends OpenWorkspace {

    private Mission mission() {
        return workspace.state().document().level().mission();
    }

    private Marker marker(String name) {
        return Objects.requireNonNull(mission().marker(name), name);
    }

    private List<Double> times() {
        return mission().cameras().getFirst().keys().stream()
                .map(CameraPath.Key::seconds)
                .toList();
    }

    @Test
    void aRegionKeepsItsIdThroughEveryChange() {
        call("region.create", "{'shape':'rectangle','points':[[20,10],[10,30]]}");
        EntityId id = marker("Region 1").id();
        call("region.rename", "{'region':'Region 1','name':'Gate'}");
        call("region.move", "{'region':'" + id + "','dx':1.5}");
        assertThat(marker("Gate").points()).containsExactly(new Point(11.5, 10), new Point(21.5, 30));
        call("region.set", "{'region':'Gate','fields':{'shape':'circle','points':[[96,96]],'radius':2}}");
        call("region.reshape", "{'region':'Gate','radius':7}");
        call("region.duplicate", "{'region':'Gate'}");
        assertThat(marker("Gate 2").points()).containsExactly(new Point(94, 94));
        assertThat(marker("Gate 2").radius()).isEqualTo(7);
        assertThat(marker("Gate").id()).isEqualTo(id);
        call("region.delete", "{'region':'Gate'}");
        assertThat(call("region.list", "{}")).isEqualTo(List.of(Schema.full(marker("Gate 2"))));
    }

    @Test
    void badShapesAndKeysAreRefusedWithTheirCause() {
        call("region.create", "{'shape':'point','points':[[5,5]],'name':'Gate'}");
        call("cameraPath.create", "{'name':'Intro','keys':[{'seconds':0,'x':9,'z':9}]}");
        Mission before = mission();
        """
        region.create|{'shape':'polygon','points':[[1,1],[5,5],[5,5],[1,1]]}|has 2 points
        region.create|{'shape':'polygon','points':[[1,1],[5,5],[9,9]]}|no area
        region.create|{'shape':'polygon','points':[[1,1],[9,9],[9,1],[1,9]]}|sides cross
        region.create|{'shape':'rectangle','points':[[1,1],[1,9]]}|no area
        region.create|{'shape':'route','points':[[1,1]]}|has 1 point
        region.create|{'shape':'point','points':[]}|has 0 points
        region.create|{'shape':'circle','points':[[1,1]]}|radius is 0.0 m
        region.create|{'shape':'point','points':[[97,1]]}|off the map
        region.create|{'shape':'point','points':[[1,1]],'name':'Gate'}|already a region
        region.move|{'region':'Gate','dx':1e300}|off the map
        region.reshape|{'region':'Gate','radius':3}|only a circle
        region.rename|{'region':'Gate','name':' '}|name is empty
        region.delete|{'region':'Gote'}|Gate
        cameraPath.addKey|{'path':'Intro','fields':{'seconds':0,'x':9,'z':9}}|already a key at 0.0 s
        cameraPath.addKey|{'path':'Intro','fields':{'x':900,'z':9}}|off the map
        cameraPath.setKey|{'path':'Intro','key':2,'fields':{'yaw':1}}|has no key 2
        cameraPath.moveKey|{'path':'Intro','key':1,'seconds':-1}|seconds
        """.lines().map(line -> line.split("\\|", -1)).forEach(row -> assertThatThrownBy(
                        () -> call(row[0], row[1]), row[1])
                .isInstanceOfAny(BadInput.class, FieldError.class)
                .hasMessageContaining(row[2]));
        assertThatThrownBy(() -> workspace.call(new RegionVerbs.Move("Gate", Double.NaN, 0)))
                .hasMessageContaining("off the map");
        assertThat(mission()).isEqualTo(before);
    }

    @Test
    void aTwinFollowsAllButItsName() {
        workspace.call(new LevelVerbs.SetFields(Fields.of("symmetry", Symmetry.ROTATE_2)));
        call("region.create", "{'shape':'rectangle','points':[[10,10],[20,30]],'name':'Base'}");
        call("region.create", "{'shape':'circle','points':[[48,48]],'radius':5,'name':'Hill'}");
        EntityId twin = marker("Base 2").id();
        call("region.set", "{'region':'Base','fields':{'name':'West','colour':'#102030'}}");
        call("region.move", "{'region':'West','dx':2}");
        assertThat(mission().markers()).extracting(Marker::name).containsExactlyInAnyOrder("West", "Base 2", "Hill");
        assertThat(marker("Base 2").id()).isEqualTo(twin);
        assertThat(marker("Base 2").colour()).isEqualTo(new Colour(0x102030));
        assertThat(marker("Base 2").points()).containsExactly(new Point(74, 66), new Point(84, 86));
        call("region.delete", "{'region':'Base 2'}");
        assertThat(mission().markers()).extracting(Marker::name).containsExactly("Hill");
    }

    @Test
    void keysStayInOrderOfTime() {
        call("cameraPath.create", "{}");
        call("cameraPath.rename", "{'path':'Camera 1','name':'Intro'}");
        call("cameraPath.addKey", "{'path':'Intro','fields':{'x':10,'z':10}}");
        call("cameraPath.addKey", "{'path':'Intro','fields':{'x':40,'z':10}}");
        assertThat(((Fields) call("cameraPath.sample", "{'path':'Intro','seconds':1}")).get("x"))
                .isEqualTo(20L);
        assertThat(call("cameraPath.addKey", "{'path':'Intro','fields':{'seconds':1,'x':5,'z':5}}"))
                .isEqualTo(Fields.of("key", 2));
        call("cameraPath.moveKey", "{'path':'Intro','key':2,'seconds':2,'ripple':true}");
        assertThat(times()).containsExactly(0.0, 2.0, 4.0);
        call("cameraPath.moveKey", "{'path':'Intro','key':1,'seconds':5}");
        call("cameraPath.removeKey", "{'path':'Intro','key':1}");
        assertThat(times()).containsExactly(4.0, 5.0);
        call("cameraPath.delete", "{'path':'Intro'}");
        assertThat(mission().isEmpty()).isTrue();
    }
}
