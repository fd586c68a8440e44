package dev.sandtable.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InspectCommandTest {
    private static final String FOX = Path.of(
                    System.getProperty("sandtable.home"), "../shared/corpus/gltf/khronos/Fox/glTF-Binary/Fox.glb")
            .toString();

    @TempDir
    Path folder;

    private static List<String> run(int exitCode, String... args) {
        PrintStream usual = System.out;
        var said = new ByteArrayOutputStream();
        System.setOut(new PrintStream(said, true, UTF_8));
        try {
            assertThat(Main.run(args)).isEqualTo(exitCode);
        } finally {
            System.setOut(usual);
        }
        return said.toString(UTF_8).lines().toList();
    }

    @Test
    void eachFileGetsOneLineInOrder() {
        String absent = folder.resolve("absent.png").toString();

        List<Fields> lines = run(1, "inspect", absent, FOX, "--json").stream()
                .map(line -> (Fields) Json.parse(line))
                .toList();

        assertThat(lines).extracting(line -> line.get("path")).containsExactly(absent, FOX);
        assertThat(lines.get(0).get("error")).asString().contains("no such file");
        assertThat(lines.get(1).get("triangles")).isEqualTo(576L);
        assertThat(lines.get(1).get("clips")).isEqualTo(List.of("Survey", "Walk", "Run"));
    }

    @Test
    void aModelDumpsInThePoseOfAClip() throws IOException {
        Path rest = folder.resolve("rest.obj");
        Path posed = folder.resolve("posed.obj");

        run(0, "inspect", FOX, "--dump", rest.toString());
        run(0, "inspect", FOX, "--dump", posed.toString(), "--clip", "Run", "--time", "0.3");

        assertThat(Files.readAllLines(posed))
                .filteredOn(line -> line.startsWith("f "))
                .hasSize(576);
        assertThat(Files.mismatch(rest, posed)).isNotNegative();
        run(64, "inspect", FOX, "--time", "1");
    }

    @Test
    void aTextureDumpsAtItsSizeWithNoColourConversion() throws IOException {
        var image = new BufferedImage(5, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(4, 0, 0x80C82814);
        Path source = folder.resolve("t.png");
        ImageIO.write(image, "png", source.toFile());

        run(
                0,
                "inspect",
                source.toString(),
                "--dump",
                folder.resolve("dump.png").toString());

        BufferedImage dump = ImageIO.read(folder.resolve("dump.png").toFile());
        assertThat(List.of(dump.getWidth(), dump.getRGB(4, 0))).containsExactly(5, 0x80C82814);
    }
}
