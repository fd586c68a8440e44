package dev.sandtable.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.api.Rect;
import dev.sandtable.asset.Assets;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.cook.AssetFiles;
import dev.sandtable.cook.Cooker;
import dev.sandtable.cook.SourceTree;
import dev.sandtable.core.Problem;
import dev.sandtable.gfx.vulkan.Vulkan;
import dev.sandtable.level.Level;
import dev.sandtable.project.Installation;
import dev.sandtable.render.Picture;
import dev.sandtable.render.Scene;
import dev.sandtable.render.Viewport;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class PainterTest {
    private static final Catalog TYPES = Catalog.fromJson(
            "{\"skin\": {\"kind\": \"skin\", \"panel\": \"assets/panel.png\", \"corner\": 8}}", "test");
    private static final Rect BOUNDS = new Rect(0, 0, 320, 280);

    private static Scene scene(Path root, int rim) throws IOException {
        var panel = new BufferedImage(32, 32, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < 32 * 32; i++) {
            panel.setRGB(
                    i % 32, i / 32, new Rect(8, 8, 16, 16).contains(i % 32, Math.floorDiv(i, 32)) ? 0xff000000 : rim);
        }
        ImageIO.write(
                panel,
                "png",
                Files.createDirectories(root.resolve("assets"))
                        .resolve("panel.png")
                        .toFile());
        Assets assets;
        try (var cooker = new Cooker(new SourceTree(root, Installation.shaders()), root.resolve("cache"))) {
            assets = cooker.cook(
                            Stream.concat(cooker.shaders().stream(), AssetFiles.keysOf(TYPES).stream())
                                    .toList(),
                            Cooker.Progress.NONE)
                    .assets();
        }
        var skin = new Skin();
        skin.update(TYPES, assets);
        var painter = new Painter(BOUNDS, 2);
        skin.paint(painter, new Rect(10, 10, 200, 100), Skin.Part.PANEL);
        painter.clipped(new Rect(30, 30, 10, 10), () -> painter.fill(BOUNDS, 0xff123456));
        painter.letters(
                skin.typesetter().font, skin.typesetter().lines("Ж", 9, 1).getFirst(), 100, 80, 40, -1);
        return Scene.of(Level.flat(32, "grass"), TYPES, assets).withScreen(painter.finish(skin.typesetter().font));
    }

    private static Picture frame(Viewport viewport, Semaphore ready) throws InterruptedException {
        ready.acquire();
        Viewport.Frame frame = Objects.requireNonNull(viewport.take());
        var argb = new int[frame.width() * frame.height()];
        frame.pixels()
                .duplicate()
                .rewind()
                .order(ByteOrder.LITTLE_ENDIAN)
                .asIntBuffer()
                .get(argb);
        frame.release();
        return new Picture(frame.width(), frame.height(), argb);
    }

    @Test
    @Timeout(120)
    void aScreenIsSharpAtFullSizeEvenOverADraftAndItsSkinReloads(@TempDir Path root) throws Exception {
        var ready = new Semaphore(0);
        try (var viewport = new Viewport(new Viewport.Listener() {
            @Override
            public void frameReady() {
                ready.release();
            }

            @Override
            public void failed(Problem problem) {
                ready.release();
            }
        })) {
            viewport.resize(640, 560);
            viewport.submit(scene(root, 0xffffffff));
            Picture first = frame(viewport, ready);

            assertThat(List.of(first.width(), first.height())).containsExactly(640, 560);
            assertThat(List.of(first.at(59, 60), first.at(60, 60), first.at(79, 79), first.at(80, 79)))
                    .as("the clip's edges, in pixels")
                    .containsExactly(0xff000000, 0xff123456, 0xff123456, 0xff000000);
            assertThat(List.of(first.at(33, 120), first.at(200, 33), first.at(200, 50)))
                    .as("a rim 16 pixels wide on both the short and the long side")
                    .containsExactly(-1, -1, 0xff000000);
            assertThat(IntStream.range(200, 290)
                            .filter(x -> first.at(x, 110) == -1 && first.at(x - 1, 110) != -1)
                            .count())
                    .as("the letter's strokes")
                    .isEqualTo(3);
            assertThat(first.at(320, 300) & 0xffffff).as("the ground").isNotZero();

            viewport.submit(scene(root, 0xff000000));
            while (frame(viewport, ready).at(33, 120) != 0xff000000) {
                assertThat(viewport.stats().frames())
                        .as("frames that still have the old skin")
                        .isLessThan(4);
            }
        }
        assertThat(Vulkan.validationMessages()).isZero();
    }
}
