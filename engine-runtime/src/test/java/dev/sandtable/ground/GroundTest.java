package dev.sandtable.ground;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.level.Layer;
import dev.sandtable.level.Level;
import dev.sandtable.level.Terrain;
import org.junit.jupiter.api.Test;

class GroundTest {
    /** Rises one metre for every four going east. */
    private static Ground slope() {
        Level flat = Level.flat(64, "grass");
        Layer.Draft heights = flat.terrain().heights().draft();
        for (int i = 0; i < 65 * 65; i++) {
            heights.set(i % 65, i / 65, Terrain.MID_HEIGHT + i % 65 * 64);
        }
        return Ground.of(flat.withTerrain(flat.terrain().withHeights(heights.finish())));
    }

    @Test
    void aRayMeetsTheSurfaceWhereGeometrySays() {
        Ground.Hit hit = slope().pick(0, 50, 10, 1, -1, 0).orElseThrow();

        assertThat(hit.x()).isCloseTo(40, within(0.001));
        assertThat(hit.y()).isCloseTo(10, within(0.001));
    }

    @Test
    void aRayThatPassesTheMapMeetsNothing() {
        assertThat(slope().pick(0, 50, 10, 1, 0, 0)).isEmpty();
        assertThat(slope().pick(-5, 50, 10, 0, -1, 0)).isEmpty();
        assertThat(slope().pick(70, 5, 10, -1, -1, 0)).isEmpty();
    }
}
