package dev.sandtable.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.catalog.UnitType;
import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Problem;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectTest {
    private static final String SETTINGS = "version = 1\nname = \"Märchen\"\nstartLevel = \"one\"\n";

    @TempDir
    Path root;

    private void write(String file, String text) throws IOException {
        AtomicFile.write(root.resolve(file), text.getBytes(UTF_8));
    }

    @Test
    void settingsLoadHoweverAnEditorSavedThem() throws IOException {
        String notepad = "\uFEFF" + SETTINGS.strip().replace("\n", "\r\n");
        for (var charset : List.of(UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
            Files.writeString(root.resolve("sandtable.toml"), notepad, charset);

            assertThat(Project.open(root).settings().name()).isEqualTo("Märchen");
        }
    }

    @Test
    void quotedNumbersPastedSpacesAndCapitalExtensionsGiveTheCleanResult() throws IOException {
        write("sandtable.toml", SETTINGS.replace("= 1", "= \"1\""));
        write("data/ox.TOML", "kind =\u00a0\"unit\"\nspeed = \"1.5\"\n");
        write("levels/one.LEVEL", LevelFile.write(Level.flat(40, "grass")));

        Project project = Project.open(root);

        assertThat(project.readCatalog()
                        .find("ox", UnitType.class)
                        .orElseThrow()
                        .speed())
                .isEqualTo(1.5);
        assertThat(project.readLevel("one").size()).isEqualTo(40);
    }

    @Test
    void aNewerProjectIsRefusedByName() throws IOException {
        write("sandtable.toml", "version = 2\n");

        assertThatThrownBy(() -> Project.open(root)).hasMessageContaining("sandtable.toml:1: it has project format 2");
    }

    @Test
    void aBrokenTypeCostsOnlyItselfAndIsNamedWithItsLine() throws IOException {
        write("sandtable.toml", SETTINGS);
        write("data/a/good.toml", "kind = \"unit\"\nhelth = 5\n");
        write("data/a/._good.toml", "\0\0");
        write("data/bad.toml", "kind = \"unit\"\n\n[look]\nscale = \"big\"\n");
        write("data/z/good.toml", "kind = \"prop\"\n");

        TypeFiles types = Project.open(root).readTypes();

        assertThat(types.catalog().names(_ -> true)).containsExactly("good");
        assertThat(types.errors())
                .map(Problem::toString)
                .containsExactly(
                        "data/bad.toml:4: \"look.scale\" is \"big\". Give a number.",
                        "data/z/good.toml: data/a/good.toml already defines the type \"good\". Rename one of the two files.");
        assertThat(types.warnings())
                .map(Problem::toString)
                .containsExactly("data/a/good.toml:2: \"helth\" is not a known field. Perhaps you meant \"health\".");
    }

    @Test
    void conflictMarkersAreNamedWithTheirLine() throws IOException {
        write("sandtable.toml", SETTINGS);
        write("levels/one.level", LevelFile.write(Level.flat(32, "grass")).replaceFirst("\n", "\n<<<<<<< HEAD\n"));

        assertThatThrownBy(() -> Project.open(root).readLevel("one"))
                .hasMessageStartingWith("levels/one.level:2: it holds git's conflict markers");
    }

    @Test
    void aLevelNameCannotLeaveItsFolder() throws IOException {
        write("sandtable.toml", SETTINGS);

        assertThatThrownBy(() -> Project.open(root).levelFile("../x")).isInstanceOf(BadInput.class);
    }
}
