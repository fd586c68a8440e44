package dev.sandtable.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import dev.sandtable.sculpt.Channel;
import dev.sandtable.sculpt.Cliffs;
import dev.sandtable.sculpt.Swath;
import dev.sandtable.symmetry.Echo;
import java.util.List;
import org.junit.jupiter.api.Test;

class SeamsTest {
    private static final Level FLAT = Level.flat(64, "grass");
    private static final Level MIRRORED = FLAT.withSettings(Schema.of(LevelSettings.class)
            .bind(Schema.full(FLAT.settings()).patched(Fields.of("symmetry", "mirror-x"))));

    @Test
    void plateausThatStopOneCornerShortOfTheAxisJoinUp() {
        Terrain raised = Cliffs.draw(
                MIRRORED.terrain(), new Swath(List.of(new Point(27, 20)), 4, Swath.Shape.SQUARE), 5, Cliffs.Moving.ALL);
        assertThat(Ground.of(Echo.of(MIRRORED, MIRRORED.withTerrain(raised))).heightAt(32, 20))
                .isZero();

        assertThat(Ground.of(Seams.echoed(MIRRORED, MIRRORED.withTerrain(raised)))
                        .heightAt(32, 20))
                .isEqualTo(2);
    }

    @Test
    void aMirroredLakeRunsIntoADitchThatOnlyItsSideHas() {
        Terrain ditched = Cliffs.draw(
                MIRRORED.terrain(), new Swath(List.of(new Point(50, 20), new Point(50, 50)), 2), 3, Cliffs.Moving.ALL);
        Level before = MIRRORED.withTerrain(ditched);

        Level after =
                Seams.echoed(before, before.withTerrain(new Channel(List.of(new Point(14, 20)), 5, 2, 0).dig(ditched)));

        assertThat(Ground.of(after).depth(50, 48)).isPositive();
    }
}
