package dev.sandtable.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.core.schema.Colour;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.vulkan.Vulkan;
import dev.sandtable.level.Point;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class ZonesTest {
    @TempDir
    Path root;

    @Test
    void aFillCoversItsShapeAndNotItsNotchOrItsBox() {
        Scene scene = new Studio(root).scene(Studio.catalog("{'grass':{'kind':'ground'}}"));
        List<Point> notched =
                List.of(new Point(25, 28), new Point(28, 33), new Point(31, 28), new Point(31, 36), new Point(25, 36));
        Scene marked = scene.withOverlay(Overlay.NONE.plus(List.of(
                new Sketch.Zone(notched, 0, 0xff0000, 0.5, 1, 1),
                new Sketch.Zone(List.of(new Point(36, 32)), 3, 0x0000ff, 0.5, 1, 1))));
        try (Gfx gfx = Vulkan.open()) {
            var renderer = new Renderer(gfx);
            Picture plain = renderer.picture(scene, Studio.WIDTH, Studio.HEIGHT);
            Picture filled = renderer.picture(marked, Studio.WIDTH, Studio.HEIGHT);
            BiFunction<Picture, Point, Colour> at =
                    (picture, point) -> Studio.colourAt(picture, scene, point.x(), 0, point.z());
            for (Point inside : List.of(new Point(25.7, 31), new Point(30.3, 31), new Point(28, 35))) {
                assertThat(at.apply(filled, inside).green())
                        .isCloseTo(at.apply(plain, inside).green() / 2, within(3));
            }
            assertThat(at.apply(filled, new Point(38, 32)).red())
                    .isCloseTo(at.apply(plain, new Point(38, 32)).red() / 2, within(3));
            for (Point outside : List.of(new Point(28, 30), new Point(38.8, 34.8), new Point(32, 32))) {
                assertThat(at.apply(filled, outside)).isEqualTo(at.apply(plain, outside));
            }
        }
    }
}
