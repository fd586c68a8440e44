package dev.sandtable.render;

import static org.assertj.core.api.Assertions.*;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.Assets;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.cook.AssetFiles;
import dev.sandtable.cook.Cooker;
import dev.sandtable.cook.SourceTree;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.project.Installation;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.joml.Vector2f;

/** A folder of art, cooked for real, and the small scenes that the renderer's tests draw. */
final class Studio {
    static final int WIDTH = 160;
    static final int HEIGHT = 120;
    static final Camera ABOVE = new Camera(32, 0, 32, 0, 90, 20);

    private final Path root;

    Studio(Path root) {
        this.root = root;
    }

    Assets cook(Catalog catalog) {
        try (var cooker = new Cooker(new SourceTree(root, Installation.shaders()), root.resolve("cache"))) {
            List<AssetKey> keys = new ArrayList<>(cooker.shaders());
            keys.addAll(AssetFiles.keysOf(catalog));
            return cooker.cook(keys, Cooker.Progress.NONE).assets();
        }
    }

    /** A flat level of the ground type "grass", seen from above its middle. */
    Scene scene(Catalog catalog, Entity... entities) {
        Level level = Level.flat(64, "grass").withEntities(Entities.EMPTY.with(List.of(entities)));
        return Scene.of(level, catalog, cook(catalog)).withCamera(ABOVE);
    }

    /** Names and their fields, as JSON with single quotes. */
    static Catalog catalog(String json) {
        return Catalog.fromJson(json.replace('\'', '"'), "test");
    }

    static Entity entity(long id, String type, double x, double z, int player) {
        return Entity.of(new EntityId(id), type, x, z, player);
    }

    Path file(String path) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        return root.resolve(path);
    }

    void copyKnight() throws IOException {
        Path knight = Installation.home().resolve("../shared/corpus/art/characters/Knight.glb");
        assertThat(knight)
                .as("The test corpus must lie beside the checkout, in ../shared/corpus")
                .exists();
        Files.write(file("assets/Knight.glb"), Files.readAllBytes(knight));
    }

    /** A 16x16 picture whose top and bottom halves have these colours. */
    void paint(String path, int topArgb, int bottomArgb) throws IOException {
        var image = new BufferedImage(16, 16, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < 256; i++) {
            image.setRGB(i % 16, i / 16, i < 128 ? topArgb : bottomArgb);
        }
        ImageIO.write(image, "png", file(path).toFile());
    }

    /** An unlit square, 8 m wide and 1 m up, that faces the sky with the top of its picture to the north. */
    void card(String name, String alphaMode) throws IOException {
        ByteBuffer data = ByteBuffer.allocate(6 * 20);
        data.order(ByteOrder.LITTLE_ENDIAN);
        for (int corner : new int[] {0, 2, 1, 1, 2, 3}) {
            int u = corner & 1;
            int v = corner >> 1;
            data.putFloat(u * 8f - 4)
                    .putFloat(1)
                    .putFloat(v * 8f - 4)
                    .putFloat((float) u)
                    .putFloat((float) v);
        }
        Files.write(file("assets/" + name + ".bin"), data.array());
        Files.writeString(file("assets/" + name + ".gltf"), """
                {"asset": {"version": "2.0"}, "extensionsUsed": ["KHR_materials_unlit"],
                 "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
                 "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
                 "materials": [{"alphaMode": "%s", "extensions": {"KHR_materials_unlit": {}},
                                "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
                 "textures": [{"source": 0}], "images": [{"uri": "%s.png"}],
                 "buffers": [{"uri": "%s.bin", "byteLength": 120}],
                 "bufferViews": [{"buffer": 0, "byteLength": 120, "byteStride": 20}],
                 "accessors": [
                   {"bufferView": 0, "componentType": 5126, "count": 6, "type": "VEC3",
                    "min": [-4, 1, -4], "max": [4, 1, 4]},
                   {"bufferView": 0, "byteOffset": 12, "componentType": 5126, "count": 6, "type": "VEC2"}]}
                """.formatted(alphaMode, name, name));
    }

    /** The colour that a point of the world is drawn in. */
    static Colour colourAt(Picture picture, Scene scene, double x, double y, double z) {
        Vector2f pixel = scene.camera()
                .toPixel(x, y, z, picture.width(), picture.height())
                .orElseThrow();
        return new Colour(picture.at((int) pixel.x, (int) pixel.y) & 0xffffff);
    }

    static long differing(Picture a, Picture b) {
        return IntStream.range(0, a.argb().length)
                .filter(i -> a.argb()[i] != b.argb()[i])
                .count();
    }
}
