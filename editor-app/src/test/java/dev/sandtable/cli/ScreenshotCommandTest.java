package dev.sandtable.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.*;

import dev.sandtable.edit.TestProject;
import dev.sandtable.gfx.vulkan.Vulkan;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.project.Project;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScreenshotCommandTest {
    @TempDir
    Path folder;

    private Project project;

    @BeforeEach
    void create() {
        project = TestProject.in(folder);
        List<Entity> foes = List.of(
                Entity.of(new EntityId(1), "soldier", 43, 48, 1), Entity.of(new EntityId(2), "soldier", 53, 48, 2));
        project.writeLevel("one", Level.flat(96, "grass").withEntities(Entities.EMPTY.with(foes)));
    }

    private int screenshot(String name, String tick, String size) {
        return Main.run(
                "screenshot",
                folder.toString(),
                "--out",
                folder.resolve(name).toString(),
                "--tick",
                tick,
                "--size",
                size);
    }

    @Test
    void oneTickGivesTheSameBytesAndAnotherDiffers() throws IOException {
        assertThat(List.of(
                        screenshot("a.png", "60", "200x120"),
                        screenshot("b.png", "60", "200x120"),
                        screenshot("c.png", "0", "200x120")))
                .containsOnly(0);

        byte[] first = Files.readAllBytes(folder.resolve("a.png"));
        assertThat(Files.readAllBytes(folder.resolve("b.png"))).isEqualTo(first);
        assertThat(Files.readAllBytes(folder.resolve("c.png"))).isNotEqualTo(first);
        BufferedImage image = ImageIO.read(folder.resolve("a.png").toFile());
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(200, 120);
        assertThat(Vulkan.validationMessages()).isZero();
    }

    @Test
    void anImpossibleSizeOrTickWritesNothing() {
        for (String size : List.of("0x10", "wide", "9000x10", "99999999999x1")) {
            assertThat(screenshot("a.png", "0", size)).as(size).isEqualTo(64);
        }
        assertThat(screenshot("a.png", "-1", "10x10")).isEqualTo(1);
        assertThat(folder.resolve("a.png")).doesNotExist();
    }

    @Test
    void withNoDriverOrNoLoaderItSaysWhatToInstall() throws Exception {
        assertThat(failure("-Dsandtable.validation=false"))
                .contains("no driver", "mesa-vulkan-drivers")
                .hasLineCount(1);
        assertThat(failure("-Dorg.lwjgl.vulkan.libname=libabsent.so"))
                .contains("loader is not installed", "libvulkan1")
                .hasLineCount(1);
    }

    private String failure(String option) throws Exception {
        var command = new ProcessBuilder(Finished.java(
                        option,
                        Main.class.getName(),
                        "screenshot",
                        folder.toString(),
                        "--out",
                        folder.resolve("a.png").toString()))
                .redirectErrorStream(true);
        command.environment()
                .put("VK_ICD_FILENAMES", folder.resolve("absent.json").toString());
        Process process = command.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isEqualTo(1);
        return output;
    }
}
