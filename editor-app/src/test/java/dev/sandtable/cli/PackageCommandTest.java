package dev.sandtable.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.asset.Pack;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.TestProject;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.platform.UserFolders;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class PackageCommandTest {
    private static final String TITLE = "<b>Война</b> 🏰 \"a/b\\c\" $(x) 100% & " + "long ".repeat(60);

    @TempDir
    Path root;

    private String[] command(String... options) {
        return Finished.java(Stream.concat(
                        Stream.of(
                                "-Dsandtable.cache=" + UserFolders.cache(),
                                Main.class.getName(),
                                "package",
                                "--out",
                                "build"),
                        Stream.of(options))
                .toArray(String[]::new));
    }

    private Finished run(String... options) {
        return Finished.run(root, Map.of("LC_ALL", "C.UTF-8"), "", command(options));
    }

    private List<Path> built() throws IOException {
        try (Stream<Path> files = Files.list(root.resolve("build"))) {
            return files.sorted().toList();
        }
    }

    @Test
    void optionsReplaceTheSettingsAndTheCheckStopsOnlyForWhatShips() throws IOException {
        Project project = TestProject.in(root);
        Level flat = Level.flat(32, "grass");
        Level bad = flat.withEntities(flat.entities().with(List.of(Entity.of(new EntityId(1), "ghost", 5, 5, 1))));
        project.writeLevel("bad", bad);
        project.writeLevel("two", flat);
        Files.writeString(
                root.resolve("sandtable.toml"),
                "[package]\nversion = \"1.2 β\"\nlevels = [\"bad\"]\n",
                StandardOpenOption.APPEND);

        assertThat(run().err()).contains("levels/bad.level", "ghost");
        assertThat(run("--target", "amiga").err()).contains("amiga", "linux-x64");
        assertThat(run("--icon", "assets/none.png").err()).contains("assets/none.png");
        assertThat(root.resolve("build")).doesNotExist();

        Finished done = run("--level", "two", "--name", TITLE, "--json");
        assertThat(done.exit()).as(done.err()).isZero();
        Path launcher = Path.of(String.valueOf(((Fields) Json.parse(done.out())).get("launcher")));
        Pack pack = Pack.open(launcher.resolveSibling("app/game.pack"));
        assertThat(List.of(pack.title(), pack.version(), pack.startLevel())).containsExactly(TITLE, "1.2 β", "two");
        assertThat(pack.levels()).containsOnlyKeys("two");
        assertThat(built())
                .hasSize(3)
                .allMatch(path -> path.getFileName().toString().matches("[a-z0-9.-]{1,80}"));
        assertThat(built().get(1))
                .content(UTF_8)
                .contains("&lt;b&gt;Война&lt;/b&gt; 🏰", "level bad")
                .doesNotContain("<b>");

        project.writeLevel(
                "two",
                flat.withPlayers(List.of())
                        .withEntities(flat.entities().with(List.of(Entity.of(new EntityId(1), "soldier", 500, 5, 0)))));
        assertThat(run("--level", "two").exit())
                .as("a level that passed is checked again once it changes")
                .isEqualTo(1);
    }

    @Test
    void aSignalCancelsTheBuildAndLeavesNoDraft() throws Exception {
        TestProject.in(root);
        Files.createDirectory(root.resolve("build"));
        Process process = new ProcessBuilder(command())
                .directory(root.toFile())
                .redirectErrorStream(true)
                .start();

        assertThat(process.inputReader().lines().anyMatch(line -> line.contains("Copying")))
                .isTrue();
        process.toHandle().destroy();

        assertThat(process.waitFor()).isNotZero();
        assertThat(built()).isEmpty();
    }
}
