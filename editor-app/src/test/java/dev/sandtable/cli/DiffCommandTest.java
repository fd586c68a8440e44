package dev.sandtable.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.diff.Mark;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import dev.sandtable.level.Level;
import dev.sandtable.project.Project;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiffCommandTest {
    @TempDir
    Path root;

    private Project project;

    @BeforeEach
    void makeAProjectBelowTheRepositorysRoot() {
        project = TestProject.in(root.resolve("my game"));
    }

    private String git(String... arguments) {
        Finished git = Finished.run(
                root,
                Map.of("PATH", Objects.requireNonNull(System.getenv("PATH")), "HOME", root.toString()),
                "",
                Stream.concat(
                                Stream.of("git", "-c", "user.name=Ann", "-c", "user.email=ann@example.com"),
                                Stream.of(arguments))
                        .toArray(String[]::new));
        assertThat(git.exit()).as(git.err()).isZero();
        return git.out();
    }

    private void commit() {
        git("init", "-q");
        git("add", "-A");
        git("commit", "-qm", "Work");
    }

    private void edit() {
        try (Workspace workspace = Workspace.open(project, "one")) {
            TestProject.call(workspace, "terrain.sculpt", "{'points': [[48, 48]], 'radius': 8, 'amount': 2.5}");
            TestProject.call(workspace, "entity.place", "{'type': 'hut', 'x': 40, 'z': 31, 'player': 1}");
            TestProject.call(workspace, "type.set", "{'name': 'hut', 'fields': {'footprint': {'width': 4}}}");
            TestProject.call(workspace, "level.save", "{}");
        }
    }

    private static Finished diff(Object... arguments) {
        PrintStream usualOut = System.out;
        PrintStream usualErr = System.err;
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        System.setOut(new PrintStream(out, true, UTF_8));
        System.setErr(new PrintStream(err, true, UTF_8));
        try {
            int exit = Main.run(
                    Stream.concat(Stream.of("diff"), Stream.of(arguments).map(Object::toString))
                            .toArray(String[]::new));
            return new Finished(exit, out.toString(UTF_8), err.toString(UTF_8));
        } finally {
            System.setOut(usualOut);
            System.setErr(usualErr);
        }
    }

    private static void assertRefused(Finished run, String cause) {
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).containsIgnoringCase(cause).doesNotContain("\tat ");
    }

    @Test
    void twoFilesAreComparedInWordsInJsonAndInAPicture() throws IOException {
        Path old = Files.copy(project.levelFile("one"), root.resolve("old.level"));
        edit();
        Path png = root.resolve("diff.png");
        assertThat(diff(old, project.levelFile("one"), "--out", png).out())
                .matches("Raised \\d+ m² by up to 2.5 m near 48, 48\\RAdded hut at 40, 31\\R");
        assertThat(((Fields) Json.parse(
                                diff(project.levelFile("one"), old, "--json").out()))
                        .get(List.of("entities", "removed")))
                .isEqualTo(1L);
        assertThat(diff(old, old).out()).isEqualToIgnoringNewLines("No changes");
        assertThat(diff(old).exit()).isEqualTo(64);
        assertRefused(diff(old, root.resolve("missing.level")), "missing.level");

        BufferedImage picture = ImageIO.read(png.toFile());
        int[] map = picture.getRGB(40, 40, 720, 720, null, 0, 720);
        assertThat(map).contains(0xff000000 | Mark.ADDED.rgb()).doesNotContain(0xff000000 | Mark.REMOVED.rgb());
        assertThat(((map[400 * 720 + 400] >> 16) & 255) - (map[400 * 720 + 400] & 255))
                .as("the hill is orange")
                .isGreaterThan(150);
        assertThat((map[0] >> 16) & 255).as("the rest is grey").isEqualTo(map[0] & 255);
    }

    @Test
    void aProjectIsComparedWithACommit() {
        commit();
        edit();
        assertThat(diff(project.root()).out().lines())
                .hasSize(3)
                .contains("Added hut at 40, 31", "hut: footprint width 2 → 4");
        commit();
        assertThat(diff(project.root()).out()).startsWith("No changes");
        assertThat(diff(project.root(), "HEAD~1").out()).contains("Added hut");
        try (Workspace workspace = Workspace.open(project, "one")) {
            TestProject.call(workspace, "player.add", "{}");
            assertThat(TestProject.call(workspace, "history.compare", "{}").toString())
                    .contains("Added player 3 (Green)")
                    .doesNotContain("hut");
        }
    }

    @Test
    void whatKeepsAComparisonFromBeingMadeIsSaid() {
        assertRefused(diff(project.root()), "not in a git repository");
        git("init", "-q");
        assertRefused(diff(project.root()), "has no commit yet");
        commit();
        project.writeLevel("two", Level.flat(32, "grass"));
        assertRefused(diff(project.root(), "--level", "two"), "levels/two.level: it is not in HEAD");
        for (String revision : List.of("no-such-branch", "--all", "HEAD; echo", "$(echo HEAD)", "^HEAD")) {
            assertRefused(diff("--", project.root(), revision), "git knows no commit");
        }
    }

    @Test
    void gitUsesItAsADiffDriver() {
        TestProject.write(root.resolve(".gitattributes"), "*.level diff=sandtable\n");
        commit();
        edit();
        project.writeLevel("two", Level.flat(32, "grass"));
        git("add", "-A");
        git(
                "config",
                "diff.sandtable.command",
                Stream.of(Finished.java(Main.class.getName(), "diff", "--git", "--"))
                        .map(word -> "'" + word + "'")
                        .collect(Collectors.joining(" ")));
        assertThat(git("diff", "HEAD"))
                .contains(
                        "levels/one.level\nRaised ",
                        "Added hut at 40, 31",
                        "levels/two.level\nAdded the level, 32 m a side");
    }
}
