package dev.sandtable.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.CameraPath;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.render.Camera;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class DollyTest {
    private static final Level LEVEL = Level.flat(96, "grass");
    private static final Ground FLAT = Ground.of(LEVEL);

    private static CameraPath path(String keys) {
        return Schema.of(CameraPath.class)
                .bind(Fields.of("id", new EntityId(1))
                        .with("name", "Shot")
                        .with("keys", Json.parse(keys.replace('\'', '"'))));
    }

    @Test
    void passesThroughEachKeyWithNoKinkAndHoldsTheEnds() {
        CameraPath path = path(
                "[{'seconds':1,'x':10,'z':10},{'seconds':3,'x':30,'z':20,'distance':10},{'seconds':4,'x':70,'z':20}]");
        DoubleUnaryOperator x = seconds -> Dolly.at(path, seconds, FLAT).x();
        assertThat(DoubleStream.of(-5, 1, 3, 4, 99).map(x).toArray()).containsExactly(10, 10, 30, 70, 70);
        assertThat(x.applyAsDouble(3) - x.applyAsDouble(2.999))
                .isGreaterThan(0.01)
                .isCloseTo(x.applyAsDouble(3.001) - x.applyAsDouble(3), within(1e-4));
        assertThat(Dolly.at(path, 3.5, FLAT).z()).as("no swing past equal keys").isEqualTo(20);
        assertThat(Dolly.at(path, 2.9999, FLAT).distance()).isCloseTo(10, within(0.01));
    }

    @Test
    void turnsTheShortWayRound() {
        CameraPath path = path("[{'seconds':0,'x':9,'z':9,'yaw':350},{'seconds':2,'x':9,'z':9,'yaw':30}]");
        assertThat(Dolly.at(path, 1, FLAT).yaw()).isCloseTo(10, within(1e-9));
    }

    @Test
    void easesFromRestAndJumpsAtACut() {
        CameraPath path = path(
                "[{'seconds':0,'x':0,'z':9,'ease':true},{'seconds':2,'x':20,'z':9},{'seconds':4,'x':90,'z':9,'cut':true},{'seconds':6,'x':80,'z':9}]");
        assertThat(Dolly.at(path, 0.1, FLAT).x()).isBetween(0.01, 0.2);
        assertThat(Dolly.at(path, 3.99, FLAT).x()).isEqualTo(20);
        assertThat(Dolly.at(path, 4, FLAT).x()).isEqualTo(90);
        assertThat(Dolly.at(path, 4.5, FLAT).x()).isCloseTo(87.5, within(1e-9));
    }

    @Test
    void theEyeStaysAboveTheGround() {
        CameraPath path = path("[{'seconds':0,'x':40,'z':40},{'seconds':2,'x':50,'z':40,'pitch':-30}]");
        for (int step = 0; step <= 20; step++) {
            Vector3f eye = Dolly.at(path, step / 10.0, FLAT).eye();
            assertThat(eye.y - FLAT.heightAt(eye.x, eye.z)).isGreaterThan(0.49);
        }
    }

    @Test
    void aKeyMadeOfAViewShowsThatView() {
        var view = new Camera(-12, 30, 40, 25, -10, 30);
        CameraPath.Key key =
                Schema.of(CameraPath.Key.class).bind(Dolly.pose(view, FLAT).with("seconds", 0));
        assertThat(Dolly.at(key, FLAT).eye().distance(view.eye())).isLessThan(0.02f);
    }
}
