package dev.sandtable.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.GroundType;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.level.Level;
import dev.sandtable.project.NewProject.Template;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class NewProjectTest {
    private final Project sample = Project.open(Installation.sample());

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void everyTemplateOpensCleanlyAndIsNamedAfterItsFolder(Template template) {
        String name = "it's \"war\" # \\n = [1]\nversion = 9";

        Project project = NewProject.create(folder.resolve("new parent").resolve(name), template);

        TypeFiles types = project.readTypes();
        Level level = project.readLevel(project.settings().startLevel());
        assertThat(project.settings().name()).isEqualTo(name);
        assertThat(types.errors()).isEmpty();
        assertThat(types.warnings()).isEmpty();
        assertThat(types.files().keySet()).containsAll(level.terrain().grounds());
        assertThat(project.root().resolve(".gitignore")).content().contains(".sandtable/\n");
        assertThat(project.root().resolve(".gitattributes"))
                .content()
                .contains("*.level text eol=lf merge=sandtable", "*.glb binary\n");
        assertThat(project.root().toFile().list())
                .contains(".github", ".gitignore", ".idea", ".vscode", "sandtable.toml", "assets", "data", "levels")
                .hasSize(template == Template.EMPTY ? 10 : 11);
        assertThat(Trust.of(project)).isEqualTo(Trust.TRUSTED);
    }

    @Test
    void anIdeIsPointedAtJarsThatHoldTheApiAndItsSources() throws IOException {
        Path root = NewProject.create(folder, Template.EMPTY).root();

        for (var kind : Map.of("", ".class", "-sources", ".java").entrySet()) {
            String jar = ".sandtable/ide/sandtable-api" + kind.getKey() + ".jar";
            assertThat(root.resolve(".vscode/settings.json")).content().contains(jar);
            assertThat(root.resolve(".idea/game.iml")).content().contains(jar);
            try (var zip = new ZipFile(root.resolve(jar).toFile())) {
                assertThat(zip.getEntry("dev/sandtable/api/Rules" + kind.getValue()))
                        .isNotNull();
            }
        }
    }

    @Test
    void theSampleIsCopiedWithItsArt() {
        Project project = NewProject.create(folder, Template.SAMPLE);

        assertThat(project.readCatalog()).isEqualTo(sample.readCatalog());
        assertThat(sample.filesUnder("assets", "", Integer.MAX_VALUE))
                .isNotEmpty()
                .allSatisfy(file ->
                        assertThat(folder.resolve(sample.relative(file))).hasSameBinaryContentAs(file));
    }

    @Test
    void withNoArtTheRulesAndLevelStayAndNothingNamesAnAsset() {
        Project project = NewProject.create(folder, Template.NO_ART);

        Catalog catalog = project.readCatalog();
        assertThat(project.assets()).isEmptyDirectory();
        assertThat(catalog.toJson()).doesNotContain("assets/");
        Level meadow = sample.readLevel("meadow");
        assertThat(project.readLevel("meadow"))
                .isEqualTo(meadow.withSettings(meadow.settings().with("about", Fields.EMPTY)));
        for (TypeEntry original : sample.readCatalog().entries()) {
            if (original.value() instanceof Placeable) {
                assertThat(catalog.entry(original.name()).orElseThrow().fields().with("look", null))
                        .isEqualTo(original.fields().with("look", null));
            }
        }
        assertThat(List.of("grass", "dirt", "rock"))
                .map(name -> catalog.find(name, GroundType.class).orElseThrow().tint())
                .doesNotHaveDuplicates();
    }

    @Test
    void aFolderThatHoldsAnythingIsLeftAlone() throws IOException {
        Path notes = Files.writeString(folder.resolve(".gitignore"), "mine");

        assertThatThrownBy(() -> NewProject.create(folder, Template.SAMPLE))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("not empty");
        assertThatThrownBy(() -> NewProject.create(notes, Template.SAMPLE))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("a file has this name");
        assertThat(folder.toFile().list()).containsExactly(".gitignore");
        assertThat(notes).hasContent("mine");
    }

    @Test
    void aFailureTakesBackWhatItMadeAndNothingElse() throws IOException {
        Files.createDirectory(folder.resolve(".git"));
        String home = System.setProperty(
                "sandtable.home", folder.resolve("no installation").toString());
        try {
            assertThatThrownBy(() -> NewProject.create(folder, Template.SAMPLE))
                    .isInstanceOf(BadInput.class)
                    .hasMessageContaining("no installation");
        } finally {
            System.setProperty("sandtable.home", home);
        }
        assertThat(folder.toFile().list()).containsExactly(".git");
    }
}
