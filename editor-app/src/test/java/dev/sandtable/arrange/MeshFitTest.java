package dev.sandtable.arrange;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.catalog.Footprint;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class MeshFitTest {
    private final List<Vector3f> points = new ArrayList<>();

    /** A level face that looks up. */
    private void slab(float west, float east, float north, float south, float y) {
        for (float[] corner :
                new float[][] {{west, north}, {west, south}, {east, south}, {west, north}, {east, south}, {east, north}
                }) {
            points.add(new Vector3f(corner[0], y, corner[1]));
        }
    }

    @Test
    void theDeckOfACoveredBridgeAlongXIsItsFloor() {
        slab(0, 12, -1.5f, 1.5f, 0.4f);
        slab(0, 12, -1.5f, 1.5f, 3.5f);
        MeshFit fit = MeshFit.bridge(new Mesh(points), 1);
        assertThat(fit.footprint()).isEqualTo(new Footprint(3, 12, false, false, true, 0.4, 0));
        assertThat(List.of(Math.abs(fit.turn()), fit.shiftX(), fit.shiftZ())).containsExactly(90.0, -6.0, 0.0);
    }

    @Test
    void aBridgeWiderThanItIsLongIsCrossedBetweenItsParapets() {
        slab(-4, 4, -2.5f, 2.5f, 0);
        slab(-4, -3.7f, -2.5f, 2.5f, 1);
        slab(3.7f, 4, -2.5f, 2.5f, 1);
        MeshFit fit = MeshFit.bridge(new Mesh(points), 1);
        assertThat(List.of(fit.turn(), fit.footprint().width(), fit.footprint().depth()))
                .containsExactly(0.0, 8.0, 5.0);
    }

    @Test
    void eavesAboveHeadHeightAreNotPartOfAFootprint() {
        slab(-2, 2, -3, 3, 0.1f);
        slab(-3, 3, -4, 4, 3);
        assertThat(MeshFit.solid(new Mesh(points), 1, 0, false, true).footprint())
                .isEqualTo(new Footprint(4, 6, true, true, false, 0, 0));
    }
}
