package dev.sandtable.render;

import static org.assertj.core.api.Assertions.*;

import dev.sandtable.asset.Assets;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Layer;
import dev.sandtable.level.Level;
import dev.sandtable.level.Terrain;
import java.util.List;
import java.util.Optional;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class PickerTest {
    private static final Catalog CATALOG = Catalog.fromJson("""
            {"tower": {"kind": "building", "look": {"scale": 2, "placeholder": {"height": 3}}}, "unit": {"kind": "unit"}}
            """, "test");
    private static final Camera CAMERA = new Camera(32, 0, 32, 0, 30, 30);
    private static final Entity TOWER = Entity.of(new EntityId(1), "tower", 32, 32, 1);
    private static final Entity UNIT = Entity.of(new EntityId(2), "unit", 32, 34, 1);

    private final Picker picker = new Picker();
    private final Scene scene = Scene.of(
                    Level.flat(64, "grass").withEntities(Entities.EMPTY.with(List.of(TOWER, UNIT))),
                    CATALOG,
                    Assets.EMPTY)
            .withCamera(CAMERA);

    private Optional<Entity> at(Scene shown, double x, double y, double z) {
        Vector2f pixel = CAMERA.toPixel(x, y, z, 800, 600).orElseThrow();
        return picker.at(shown, CAMERA.ray(pixel.x, pixel.y, 800, 600));
    }

    @Test
    void aRayFindsTheNearestEntityByItsDrawnSize() {
        assertThat(at(scene, 32, 5.5, 32)).contains(TOWER);
        assertThat(at(scene, 32, 0.9, 34)).contains(UNIT);
        assertThat(at(scene, 32, 7.5, 32)).isEmpty();
        assertThat(at(scene, 33.5, 3, 32)).isEmpty();
    }

    @Test
    void aRidgeHidesWhatIsBehindIt() {
        Layer.Draft heights = scene.level().terrain().heights().draft();
        for (int x = 0; x <= 64; x++) {
            heights.set(x, 40, Terrain.MID_HEIGHT + 6 * Terrain.STEPS_PER_METRE);
        }
        Scene ridged = scene.withLevel(
                scene.level().withTerrain(scene.level().terrain().withHeights(heights.finish())));

        assertThat(at(ridged, 32, 0.9, 34)).isEmpty();
        assertThat(at(ridged, 32, 5.5, 32)).contains(TOWER);
    }

    @Test
    void aRectangleTakesWhatLiesInItWhicheverWayItWasDragged() {
        assertThat(picker.within(scene, new Overlay.Box(0.6, 0.7, 0.4, 0.52), 4.0 / 3))
                .containsExactly(UNIT);
        assertThat(picker.within(scene, new Overlay.Box(0, 0, 1, 1), 4.0 / 3)).containsExactly(TOWER, UNIT);
    }

    @Test
    void atNoYawEastIsToTheRightAndNorthIsUp() {
        Vector2f northEast = CAMERA.toPixel(35, 0, 29, 800, 600).orElseThrow();

        assertThat(northEast.x).isGreaterThan(400);
        assertThat(northEast.y).isLessThan(300);
        assertThat(CAMERA.toPixel(32, 0, 200, 800, 600)).isEmpty();
    }
}
