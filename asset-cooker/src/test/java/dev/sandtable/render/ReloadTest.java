package dev.sandtable.render;

import static dev.sandtable.render.Studio.catalog;
import static dev.sandtable.render.Studio.entity;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.cook.AssetFiles;
import dev.sandtable.cook.Cooker;
import dev.sandtable.cook.SourceTree;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.vulkan.Vulkan;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Level;
import dev.sandtable.project.Installation;
import java.io.IOException;
import java.lang.foreign.*;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Saves a texture, a model, a material shader and an engine shader in turn, each never the same twice. */
class ReloadTest {
    private static final int KINDS = 4;
    private static final Catalog TYPES = catalog("""
            {'grass': {'kind': 'ground'},
            'card': {'kind': 'prop', 'look': {'model': 'assets/card.gltf', 'shaders': [{'shader': 'assets/dye.surface'}]}}}
            """);

    private final Gfx gfx = Vulkan.open();
    private final Renderer renderer = new Renderer(gfx);
    private final Level level =
            Level.flat(64, "grass").withEntities(Entities.EMPTY.with(List.of(entity(1, "card", 32, 32, 0))));
    private Studio studio;
    private Cooker cooker;
    private int saves;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        studio = new Studio(folder);
        cooker = new Cooker(new SourceTree(folder, Installation.shaders()), folder.resolve("cache"));
        for (int i = 0; i < KINDS; i++) {
            save();
        }
    }

    @AfterEach
    void close() {
        cooker.close();
        gfx.close();
        assertThat(Vulkan.validationMessages()).isZero();
    }

    @Test
    void reloadsLeaveNoHandleAndNoVideoMemoryBehind() throws IOException {
        reload(KINDS);
        int handles = gfx.liveHandles();
        long bytes = gfx.liveBytes();

        reload(2 * KINDS);

        assertThat(gfx.liveHandles()).isEqualTo(handles);
        assertThat(gfx.liveBytes()).isEqualTo(bytes);
    }

    @Test
    @Tag("slow")
    @EnabledOnOs(value = OS.LINUX, disabledReason = "It asks glibc what is allocated")
    void fiveHundredReloadsLeakNothing() throws Throwable {
        long malloc = leastMallocBytesOver(100);
        int handles = gfx.liveHandles();
        long bytes = gfx.liveBytes();
        long heap = heapBytes();

        reload(400);
        long mallocAfter = leastMallocBytesOver(100);

        assertThat(gfx.liveHandles()).isEqualTo(handles);
        assertThat(gfx.liveBytes()).isEqualTo(bytes);
        assertThat(heapBytes() - heap).as("Java's heap").isLessThan(2 << 20);
        assertThat(mallocAfter - malloc).as("native memory").isLessThan(8 << 20);
    }

    /** The JVM's compilers borrow tens of megabytes for seconds at a time, so only the floor tells of a leak. */
    private long leastMallocBytesOver(int reloads) throws Throwable {
        long least = Long.MAX_VALUE;
        for (int i = 0; i < reloads; i += KINDS) {
            reload(KINDS);
            System.gc();
            least = Math.min(least, mallocBytes());
        }
        return least;
    }

    private void reload(int times) throws IOException {
        Picture last = draw();
        for (int i = 0; i < times; i++) {
            save();
            Picture next = draw();
            assertThat(Studio.differing(last, next))
                    .as("pixels changed by save %d", saves)
                    .isPositive();
            last = next;
        }
    }

    private Picture draw() {
        List<AssetKey> keys = new ArrayList<>(cooker.shaders());
        keys.addAll(AssetFiles.keysOf(TYPES));
        Scene scene = Scene.of(
                        level, TYPES, cooker.cook(keys, Cooker.Progress.NONE).assets())
                .withCamera(Studio.ABOVE)
                .withDisplay(new Display(Display.Grade.LOW, Display.Shading.LIT));
        return renderer.picture(scene, 64, 48);
    }

    private void save() throws IOException {
        int round = saves / KINDS;
        double amount = 0.5 + round % 2 * 0.4 + round * 1e-4;
        switch (saves++ % KINDS) {
            case 0 -> studio.paint("assets/card.png", 0xff800000 + round, round % 2 == 0 ? 0xff20c020 : 0xff2020c0);
            case 1 -> {
                studio.card("card", "OPAQUE");
                Path card = studio.file("assets/card.gltf");
                Files.writeString(
                        card,
                        Files.readString(card)
                                .replace("{\"mesh\": 0}", "{\"mesh\": 0, \"scale\": [%s, 1, 1]}".formatted(amount)));
            }
            case 2 ->
                Files.writeString(
                        studio.file("assets/dye.surface"),
                        "void surface(inout Surface s) { s.colour *= %s; }".formatted(amount));
            default ->
                Files.writeString(
                        studio.file("shaders/finish.frag"),
                        Files.readString(Installation.shaders().resolve("finish.frag"))
                                .replace("frame.exposure", Double.toString(amount)));
        }
    }

    private static long heapBytes() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    /** All that the driver, the compiler of shaders, direct buffers and the JVM itself hold. */
    @SuppressWarnings("restricted")
    private static long mallocBytes() throws Throwable {
        Linker linker = Linker.nativeLinker();
        var info = MemoryLayout.structLayout(MemoryLayout.sequenceLayout(10, ValueLayout.JAVA_LONG));
        try (Arena arena = Arena.ofConfined()) {
            var fields = (MemorySegment)
                    linker.downcallHandle(linker.defaultLookup().findOrThrow("mallinfo2"), FunctionDescriptor.of(info))
                            .invoke(arena);
            long mapped = fields.getAtIndex(ValueLayout.JAVA_LONG, 4);
            long inUse = fields.getAtIndex(ValueLayout.JAVA_LONG, 7);
            return mapped + inUse;
        }
    }
}
