package dev.sandtable.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.area.Stamps;
import dev.sandtable.importer.model.ModelSettings;
import dev.sandtable.project.Project;
import dev.sandtable.project.TomlFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every text that people and git handle, in the forms that they leave it in. */
class TextFormatsTest {
    private static final String LEVEL = "levels/vale.level";
    private static final String TYPE = "data/archer.toml";
    private static final String STAMP = "stamps/yard.stamp";
    static final List<String> FILES = List.of(LEVEL, TYPE, STAMP, "sandtable.toml", "assets/tree.obj.toml");

    @TempDir
    Path root;

    @BeforeEach
    void copy() throws IOException {
        Fixtures.copyTo(root);
    }

    private Object read(String file, UnaryOperator<String> change) throws IOException {
        Files.writeString(
                root.resolve(file),
                change.apply(Files.readString(Fixtures.PROJECT.root().resolve(file))));
        try {
            Project project = Project.open(root);
            return switch (file) {
                case LEVEL -> project.readLevel("vale");
                case TYPE -> project.readCatalog().toJson();
                case STAMP -> new Stamps(project).read("yard").source();
                case "sandtable.toml" -> project.settings();
                default ->
                    TomlFile.parse(Files.readAllBytes(root.resolve(file)), file).bind(ModelSettings.class);
            };
        } finally {
            Files.copy(Fixtures.PROJECT.root().resolve(file), root.resolve(file), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private static String withSecondLine(String text, String line) {
        return new StringBuilder(text).insert(text.indexOf('\n'), "\n" + line).toString();
    }

    @ParameterizedTest
    @FieldSource("FILES")
    void lineEndsMarksAndSpacingChangeNothing(String file) throws IOException {
        Object plain = read(file, text -> text);

        assertThat(read(file, text -> "\uFEFF" + text.strip().replace("\n", "\r\n")))
                .isEqualTo(plain);
        assertThat(read(file, text -> text.replace("\n", "\r"))).isEqualTo(plain);
        assertThat(read(
                        file,
                        text -> text.replaceAll("(?m)^(\\S+) ", "\n  $1\t ").replace("\n", " \t\n")))
                .isEqualTo(plain);
    }

    @ParameterizedTest
    @FieldSource("FILES")
    void anyConflictMarkerIsNamedWithItsLine(String file) {
        for (String markers : List.of(
                "<<<<<<< HEAD\n||||||| base\n=======\n>>>>>>> theirs",
                "<<<<<<<",
                "||||||| base",
                "=======",
                ">>>>>>> theirs")) {
            for (String end : List.of("\n", "\r\n")) {
                assertThatThrownBy(() ->
                                read(file, text -> withSecondLine(text, markers).replace("\n", end)))
                        .hasMessageContaining(file.replaceFirst(".*/", "") + ":2: it holds git's conflict markers");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {LEVEL, STAMP, "sandtable.toml"})
    void aNewerVersionIsNamedWithItsLine(String file) {
        assertThatThrownBy(() -> read(file, text -> text.replaceFirst("1", "99")))
                .hasMessageContainingAll(file + ":1: ", "format 99", "Update Sandtable");
    }

    @Test
    void tomlThatNestsTooDeeplyIsRefusedButBracketsInTextAreNot() throws IOException {
        for (String deep : List.of(
                "a = " + "[".repeat(200_000), "a = " + "{a=".repeat(200_000), "a" + ".a".repeat(200_000) + " = 1")) {
            assertThatThrownBy(() -> read(TYPE, text -> withSecondLine(text, deep)))
                    .hasMessageContaining(TYPE + ":2: its tables and lists nest too deeply");
        }
        String brackets = "[.{".repeat(40);

        assertThat(read(TYPE, text -> withSecondLine(text, "title = \"\\\"" + brackets + "\" # " + brackets)))
                .asString()
                .contains(brackets);
    }

    @Test
    @Tag("slow")
    void tooManyTypesAreRefusedUnread() throws IOException {
        for (int i = 0; i < 20_000; i++) {
            Files.createFile(root.resolve("data/" + i + ".toml"));
        }

        assertThatThrownBy(() -> Project.open(root).readTypes())
                .hasMessageContaining("more than the limit of 20000 types");
    }
}
