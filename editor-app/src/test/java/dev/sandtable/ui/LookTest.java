package dev.sandtable.ui;

import static dev.sandtable.ui.EditorDriver.fx;
import static dev.sandtable.ui.Sightseer.act;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.catalog.Kind;
import dev.sandtable.core.AtomicFile;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.entity.EntityVerbs;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.merge.Edits;
import dev.sandtable.project.NewProject;
import dev.sandtable.project.NewProject.Template;
import dev.sandtable.project.Project;
import dev.sandtable.project.Trust;
import dev.sandtable.recovery.Fingerprint;
import dev.sandtable.recovery.Journal;
import dev.sandtable.recovery.Presence;
import dev.sandtable.recovery.Work;
import dev.sandtable.ui.kit.Theme;
import dev.sandtable.ui.model.Choices;
import dev.sandtable.ui.model.Subject;
import dev.sandtable.ui.model.ToolKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeoutException;
import javafx.application.Platform;
import javafx.stage.Window;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Visits the tools, panels, windows and dialogs on a small screen. */
@Tag("slow")
class LookTest {
    private static final List<String> WINDOWS = List.of(
            "New project…",
            "New level…",
            "Open level…",
            "Save level as…",
            "Backups…",
            "Generate a map…",
            "Resize or shift…",
            "Playable bounds…",
            "Set up a farm…",
            "Change shortcuts…",
            "Mouse and keys",
            "Open the manual",
            "Package…",
            "Play as N players",
            "Balance lab",
            "Data editor",
            "Level settings");

    @TempDir
    Path root;

    @Test
    void theSampleFitsInTheDarkTheme() throws TimeoutException {
        try (EditorDriver editor = EditorDriver.open(NewProject.create(root.resolve("Meadow"), Template.SAMPLE))) {
            var look = new Inspection(editor, "sample", Theme.DARK);
            subjects(editor, look);
            everyPart(editor, look);
            mission(editor, look);
            assertThat(look.misfits).isEmpty();
        }
    }

    @Test
    void anEmptyProjectFitsInTheLightTheme() throws TimeoutException {
        try (EditorDriver editor = EditorDriver.open(NewProject.create(root.resolve("Meadow"), Template.EMPTY))) {
            var look = new Inspection(editor, "empty", Theme.LIGHT);
            everyPart(editor, look);
            look.sights.call("window.show", "{'part':'welcome'}");
            look.see("welcome");
            assertThat(look.misfits).isEmpty();
        }
    }

    @Test
    void aProjectInTroubleFitsInTheLightTheme() throws TimeoutException, IOException {
        Project project = TestProject.in(root.resolve("game"));
        TestProject.write(
                root.resolve("game/src/Idle.java"),
                "import dev.sandtable.api.*; class Idle implements Rules { public void tick(Game game) {} }");
        TestProject.write(root.resolve("game/assets/torn.png"), "Not a picture");
        TestProject.write(
                root.resolve("game/data/tree.toml"), "kind = \"prop\"\n[look]\nmodel = \"assets/gone.glb\"\n");
        Level base = Edits.base();
        project.writeLevel("one", base);
        project.writeLevel("torn", Level.flat(96, "grass"));
        Path torn = project.levelFile("torn");
        Files.writeString(torn, Files.readString(torn).replace("\nend", "\nheight 2 0 broken\nend"));
        abandon(project, Edits.archer(base, "{'x':6}"));

        try (var _ = new Presence(project, "editor");
                EditorDriver editor = EditorDriver.open(project, Trust.UNASKED)) {
            var look = new Inspection(editor, "trouble", Theme.LIGHT);
            look.answer("trust", "Trust and run it");
            look.answer("second editor", "Go on");
            look.answer("recovery", "Recover");
            editor.awaitStep("Recover unsaved work");
            project.writeLevel("one", Edits.archer(base, "{'x':14}"));
            look.answer("changed on disk", "Merge");
            editor.await(
                    "the conflict",
                    () -> editor.lookup("Conflicts (1)").tryQuery().isPresent());
            panels(look, "Conflicts", "Console", "Problems");
            act(() -> editor.lookup("#problems")
                    .queryListView()
                    .getSelectionModel()
                    .selectFirst());
            look.contextMenu("problems", "#problems");
            look.sights.call("history.show", "{'step':1}");
            look.see("panel History");
            look.contextMenu("history", "#history");
            Platform.runLater(() -> {
                throw new IllegalStateException("a bug");
            });
            look.answer("failure", "Close");
            Window levels = look.sights.open("Open level…");
            act(() -> editor.from(levels.getScene().getRoot())
                    .lookup(".list-view")
                    .queryListView()
                    .getSelectionModel()
                    .select("torn"));
            look.answer("open", "Open");
            look.answer("unsaved", "Don't save");
            look.answer("salvage", "Open without it");
            assertThat(look.misfits).isEmpty();
        }
    }

    private void abandon(Project project, Level unsaved) throws IOException {
        var saved = new Document(project.readLevel("one"), project.readCatalog(), project.settings());
        Path live = root.resolve("live.journal");
        try (var journal = new Journal(project, live)) {
            journal.keep(
                    new Work("one", false, saved, saved.withLevel(unsaved), 12, "Move", Instant.now()),
                    Fingerprint.NONE);
            journal.flush();
            AtomicFile.copy(live, project.workFolder().resolve("journal/crashed.journal"));
        }
    }

    private static void everyPart(EditorDriver editor, Inspection look) {
        for (String item : WINDOWS) {
            Window window = look.sights.open(item);
            look.see("window " + item, window);
            look.pages("window " + item, window, ".data-bar .segments > .toggle-button");
            act(window::hide);
        }
        panels(look, "Console", "Effects", "Problems", "Timeline", "Conflicts", "History", "Profiler", "Project");
        inspect(editor, look, "level", new Subject.Selection());
        look.sights.call("trigger.show", "{}");
        look.see("triggers");
        look.sights.call("trigger.hide", "{}");
        for (ToolKind kind : ToolKind.values()) {
            String tool = Choices.word(kind);
            look.sights.call("tool.take", "{'tool':'" + tool + "'}");
            look.see("tool " + tool);
            for (Object mode : fx(() -> editor.session().tools().modes(kind))) {
                look.sights.call("tool.take", "{'tool':'" + tool + "','mode':'" + Choices.word(mode) + "'}");
                look.check("tool " + tool + " " + Choices.word(mode), editor.stage);
            }
        }
        look.sights.call("tool.take", "{'tool':'select'}");
        look.sights.call("view.set", "{'overlay':'none'}");
    }

    private static void panels(Inspection look, String... names) {
        for (String panel : names) {
            look.sights.call("panel.show", "{'name':'" + panel + "'}");
            look.see("panel " + panel);
        }
    }

    private static void subjects(EditorDriver editor, Inspection look) {
        for (Kind kind : Kind.values()) {
            editor.state().document().catalog().names(kind::equals).stream()
                    .findFirst()
                    .ifPresent(type -> inspect(editor, look, "type " + kind, new Subject.Type(type)));
        }
        for (String ending : List.of(".glb", ".png", ".ogg")) {
            fx(() -> editor.session().art().getValue().files()).stream()
                    .filter(file -> file.text().endsWith(ending))
                    .findFirst()
                    .ifPresent(file -> inspect(editor, look, "file " + ending, Subject.Files.of(file)));
        }
    }

    private static void mission(EditorDriver editor, Inspection look) {
        look.sights.call("level.open", "{'name':'the-toll-road'}");
        editor.session()
                .workspace()
                .call(new EntityVerbs.Select(editor.level().entities().stream()
                        .filter(entity -> entity.player() == 1 && !entity.type().equals(Entity.START))
                        .map(Entity::id)
                        .limit(1)
                        .toList()));
        inspect(editor, look, "unit", new Subject.Selection());
        inspect(
                editor,
                look,
                "region",
                new Subject.Place(editor.level().mission().markers().getFirst().id()));
        look.sights.call("trigger.show", "{'trigger':'Ambush'}");
        look.see("trigger");
        look.sights.call("play.start", "{}");
        look.sights.call("play.step", "{'ticks':120}");
        look.see("match trigger");
        look.sights.call("trigger.hide", "{}");
        for (String panel : List.of("Profiler", "Timeline")) {
            look.sights.call("panel.show", "{'name':'" + panel + "'}");
            look.see("match " + panel);
        }
        look.contextMenu("timeline", "#timeline-strip");
    }

    private static void inspect(EditorDriver editor, Inspection look, String name, Subject subject) {
        act(() -> editor.session().subject().setValue(subject));
        look.see("inspector " + name);
        look.pages("inspector " + name, editor.stage, "#inspector .inspector-head .segments > .toggle-button");
    }
}
