package dev.sandtable.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.importer.texture.PngEncoder;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;

/** Generated projects, pictures and models. Different seeds give different bytes. */
final class MadeArt {
    private static final int FILES_PER_FOLDER = 100;

    @SuppressWarnings("InlineFormatString") // Too long to read in place.
    private static final String GLTF = """
            {"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0}],
            "meshes":[{"primitives":[{"attributes":{"POSITION":0,"NORMAL":1,"TEXCOORD_0":2},"indices":3,"material":0}]}],
            "materials":[{"pbrMetallicRoughness":{"metallicFactor":0,"baseColorFactor":[%7$f,%7$f,%7$f,1],
            "baseColorTexture":{"index":0}}}],
            "textures":[{"source":0}],"images":[{"uri":"%1$s"}],"buffers":[{"byteLength":%2$d}],
            "bufferViews":[{"buffer":0,"byteLength":%3$d,"byteStride":32},{"buffer":0,"byteOffset":%3$d,"byteLength":%4$d}],
            "accessors":[{"bufferView":0,"componentType":5126,"count":%5$d,"type":"VEC3","min":[-4,0,-4],"max":[4,3,4]},
            {"bufferView":0,"byteOffset":12,"componentType":5126,"count":%5$d,"type":"VEC3"},
            {"bufferView":0,"byteOffset":24,"componentType":5126,"count":%5$d,"type":"VEC2"},
            {"bufferView":1,"componentType":5125,"count":%6$d,"type":"SCALAR"}]}""";

    private MadeArt() {}

    /** A project of small assets: half are pictures, and half are models that each show one of them. */
    static Project project(Path root, int assets) throws IOException {
        Files.createDirectories(root.resolve("assets"));
        Files.writeString(
                root.resolve(Project.SETTINGS_FILE), "version = 1\nname = \"Bench\"\nstartLevel = \"start\"\n", UTF_8);
        for (int i = 0; i < assets; i += 2) {
            Path folder = root.resolve("assets/pack" + i / FILES_PER_FOLDER);
            if (i % FILES_PER_FOLDER == 0) {
                Files.createDirectory(folder);
            }
            Files.write(folder.resolve(i + ".png"), picture(8, i & 0x7f7f7f, i));
            Files.write(folder.resolve(i + ".glb"), model(2, i + ".png", 1, i));
        }
        return Project.open(root);
    }

    /** A square PNG of gradients with grain, which costs about as much to decode and compress as a photograph. */
    static byte[] picture(int side, int tint, int seed) {
        var random = new Random(seed);
        var pixels = new int[side * side];
        for (int i = 0; i < pixels.length; i++) {
            int across = i % side * 96 / side;
            int down = i / side * 96 / side;
            int grain = random.nextInt(16) * 0x010101 + (random.nextInt() & 0x070707);
            pixels[i] = tint + (across << 16) + (((across + down) / 2) << 8) + down + grain;
        }
        return PngEncoder.encode(side, side, pixels, false);
    }

    /** A GLB of a wavy sheet 8 m wide, with two triangles in each of {@code cells} squared cells. */
    static byte[] model(int cells, String picture, double lightness, int seed) {
        int side = cells + 1;
        int vertexBytes = side * side * 32;
        int indices = cells * cells * 6;
        int dataBytes = vertexBytes + indices * 4;
        String json = String.format(
                Locale.ROOT, GLTF, picture, dataBytes, vertexBytes, indices * 4, side * side, indices, lightness);
        byte[] text = (json + " ".repeat(-json.length() & 3)).getBytes(UTF_8);
        ByteBuffer glb = ByteBuffer.allocate(28 + text.length + dataBytes).order(ByteOrder.LITTLE_ENDIAN);
        glb.put("glTF".getBytes(UTF_8)).putInt(2).putInt(glb.capacity());
        glb.putInt(text.length).put("JSON".getBytes(UTF_8)).put(text);
        glb.putInt(dataBytes).put("BIN\0".getBytes(UTF_8));
        for (int i = 0; i < side * side; i++) {
            int row = i / side;
            float u = (float) (i % side) / cells;
            float v = (float) row / cells;
            double slope = Math.cos(seed + 8.0 * u);
            double length = Math.hypot(slope, 1);
            glb.putFloat(u * 8 - 4)
                    .putFloat((float) (1.5 + Math.sin(seed + 8.0 * u)))
                    .putFloat(v * 8 - 4);
            glb.putFloat((float) (-slope / length))
                    .putFloat((float) (1 / length))
                    .putFloat(0);
            glb.putFloat(u).putFloat(v);
        }
        for (int cell = 0; cell < cells * cells; cell++) {
            int corner = cell / cells * side + cell % cells;
            glb.putInt(corner).putInt(corner + side).putInt(corner + 1);
            glb.putInt(corner + 1).putInt(corner + side).putInt(corner + side + 1);
        }
        return glb.array();
    }
}
