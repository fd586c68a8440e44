package dev.sandtable.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import dev.sandtable.level.Level;
import dev.sandtable.match.Match;
import dev.sandtable.project.Project;
import dev.sandtable.ship.Runtimes;
import dev.sandtable.ship.Target;
import dev.sandtable.ui.kit.FolderField;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import javafx.scene.control.Label;
import javafx.scene.control.TreeTableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Package dialog in the real window. */
@Tag("slow")
class PackageWindowTest {
    private static final String SETTINGS = """
            # Ask before you rename it.
            version   = 1
            name      = 'Test'  # working title
            startLevel = "one"

            [package]  # for the fair
            version = "0.1"  # raise it each week
            """;

    @TempDir
    Path folder;

    private Project project;
    private Path settings;
    private Path out;

    @BeforeEach
    void makeProject() {
        Path root = TestProject.in(folder.resolve("my game")).root();
        settings = root.resolve(Project.SETTINGS_FILE);
        TestProject.write(settings, SETTINGS);
        project = Project.open(root);
        project.writeLevel("two", Level.flat(64, "sand"));
        out = folder.resolve("out");
    }

    @Test
    void theChosenSettingsAreSavedAndTheGameReachesTheEditorsChecksum() throws Exception {
        Files.write(
                Files.createDirectories(project.assets()).resolve("crest.png"), dev.sandtable.ship.Icons.standard());
        try (EditorDriver editor = EditorDriver.open(project)) {
            Workspace workspace = EditorDriver.fx(editor::session).workspace();
            TestProject.call(workspace, "entity.place", "{'type':'soldier','x':44,'z':48,'player':1}");
            TestProject.call(workspace, "entity.place", "{'type':'soldier','x':50,'z':48,'player':2}");
            editor.click("Package…");
            awaitStatus(editor, "unsaved changes");
            editor.fill("#package-name", "Fair play");
            editor.fill("#package-version", "0.2");
            editor.click("#package-icon");
            editor.click("assets/crest.png");
            editor.click("#package-all-levels");
            editor.fill("#package-folder", out.toString());
            editor.click("Save and package");
            editor.find("#package-run");

            assertThat(settings)
                    .content()
                    .startsWith(SETTINGS.replace("0.1", "0.2"))
                    .contains("name = \"Fair play\"", "icon = \"assets/crest.png\"", "levels = [\"one\"]")
                    .doesNotContain("targets", out.toString());
            assertThat(out.resolve(((Label) editor.find("#package-archive")).getText()))
                    .isRegularFile();
            var report = (TreeTableView<?>) editor.find("#package-report");
            assertThat(EditorDriver.fx(() -> report.getRoot()
                            .getChildren()
                            .getLast()
                            .getChildren()
                            .toString()))
                    .contains("two");
            assertThat(EditorDriver.fx(() -> report.getRoot().getChildren().stream()
                            .filter(part -> !part.isLeaf())
                            .count()))
                    .as("parts that open to their assets, and what is left out")
                    .isGreaterThan(1);

            var again = (Fields) TestProject.call(workspace, "game.package", "{'out':'" + out + "'}");
            Process game = new ProcessBuilder(
                            String.valueOf(again.get("launcher")),
                            "--headless",
                            "--ticks",
                            "300",
                            "--seed",
                            "5",
                            "--json")
                    .start();
            Fields shipped =
                    (Fields) Json.parse(new String(game.getInputStream().readAllBytes(), UTF_8));
            var match = new Match(
                    editor.level(),
                    editor.state().document().catalog(),
                    editor.state().module(),
                    5);
            match.step(300);
            assertThat(game.waitFor()).isZero();
            assertThat(shipped.get("checksum")).isEqualTo(match.checksum());
            assertThat(editor.complaints).isEmpty();
        }
    }

    @Test
    void anErrorInAnotherLevelStopsTheBuildAndLeadsToItsEntity() throws TimeoutException {
        try (EditorDriver editor = EditorDriver.open(project)) {
            Workspace workspace = EditorDriver.fx(editor::session).workspace();
            TestProject.call(workspace, "level.open", "{'name':'two'}");
            TestProject.call(workspace, "entity.place", "{'type':'tree','x':20,'z':20}");
            TestProject.call(workspace, "level.save", "{}");
            TestProject.call(workspace, "level.open", "{'name':'one'}");
            assertThat(project.root().resolve("data/tree.toml").toFile().delete())
                    .isTrue();
            editor.await(
                    "the type to go",
                    () -> editor.session().document().catalog().entry("tree").isEmpty());

            editor.click("Package…");
            editor.fill("#package-folder", out.toString());
            editor.push(KeyCode.ENTER);
            editor.find("#package-errors");
            editor.push(KeyCode.ENTER);

            editor.await(
                    "the entity at fault",
                    () -> editor.session().state().getValue().levelName().equals("two")
                            && editor.session().state().getValue().selection().size() == 1);
            assertThat(out).doesNotExist();
            assertThat(settings).hasContent(SETTINGS);
        }
    }

    @Test
    void aWrongJavaIsRefusedABuildIsCancelledAndClosingKeepsWhatWasTyped() throws TimeoutException {
        try (EditorDriver editor = EditorDriver.open(project)) {
            editor.click("Package…");
            editor.click("#choose-windows-x64");
            editor.fill("#runtime-folder", System.getProperty("java.home"));
            editor.click("Use this folder");
            Label complaint = editor.lookup("#runtime-complaint").query();
            editor.await("the refusal", () -> complaint.getText().contains("windows-x64"));
            editor.push(KeyCode.ESCAPE);
            assertThat(Runtimes.remembered(Target.WINDOWS_X64)).isEmpty();

            editor.click("#package-" + Target.host().id());
            awaitStatus(editor, "at least one target");
            editor.click("#package-" + Target.host().id());
            editor.fill("#package-folder", out.toString());
            editor.click("#package-go");
            awaitStatus(editor, "…");
            editor.push(KeyCode.ESCAPE);
            awaitStatus(editor, "cancelled");
            assertThat(out.toFile().list()).isNullOrEmpty();

            editor.fill("#package-version", "3");
            editor.click("Close");
            editor.await(
                    "the version",
                    () -> editor.session()
                            .document()
                            .settings()
                            .package_()
                            .version()
                            .equals("3"));
            assertThat(settings).hasContent(SETTINGS);
            editor.click("Package…");
            assertThat(((FolderField) editor.find("#package-folder")).folder().getValue())
                    .contains(out);
            assertThat(editor.complaints).isEmpty();
        }
    }

    private static void awaitStatus(EditorDriver editor, String words) {
        var status = (Label) editor.find("#package-status");
        editor.await(words, () -> status.getText().contains(words));
    }
}
