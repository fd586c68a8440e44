package dev.sandtable.ui;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.edit.Caller;
import dev.sandtable.edit.entity.EntityVerbs;
import dev.sandtable.edit.window.CameraVerbs;
import dev.sandtable.edit.window.DropVerbs;
import dev.sandtable.edit.window.ScopeVerbs;
import dev.sandtable.edit.window.ToolVerbs;
import dev.sandtable.edit.window.TriggerViewVerbs;
import dev.sandtable.edit.window.WalkVerbs;
import dev.sandtable.edit.window.WindowAction;
import dev.sandtable.edit.window.WindowVerbs;
import dev.sandtable.level.Language;
import dev.sandtable.project.Project;
import dev.sandtable.ui.data.LevelWindow;
import dev.sandtable.ui.inspector.InspectorPanel;
import dev.sandtable.ui.kit.Desktops;
import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.Docks;
import dev.sandtable.ui.manual.ManualWindow;
import dev.sandtable.ui.manual.Topics;
import dev.sandtable.ui.model.Choices;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.panel.HistoryPanel;
import dev.sandtable.ui.panel.Legend;
import dev.sandtable.ui.panel.ProjectPanel;
import dev.sandtable.ui.profiler.ProfilerPanel;
import dev.sandtable.ui.trigger.TriggerEditor;
import dev.sandtable.ui.viewport.ViewportPane;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Carries out the window's verbs, for its menus and for scripts alike. JavaFX thread only. */
record WindowControls(
        EditorWindow window,
        Session session,
        ViewportPane viewport,
        FileFlows files,
        Docks docks,
        ProjectPanel browser,
        InspectorPanel inspector,
        TriggerEditor triggers,
        ProfilerPanel profiler,
        Runnable palette,
        LevelWindow settings,
        ManualWindow manual,
        Runnable shortcuts,
        Runnable balance,
        Runnable multiplayer,
        Runnable data) {

    Object run(WindowAction action) {
        return switch (action) {
            case CameraVerbs verb -> new CameraControls(session, viewport, window.theme()).run(verb);
            case ToolVerbs verb -> new ToolControls(session.tools(), viewport).run(verb);
            case TriggerViewVerbs verb -> triggers.run(verb);
            case ScopeVerbs.Options wanted -> {
                var options = session.scope().options();
                options.setValue(wanted.over(options.getValue()));
                yield options.getValue();
            }
            case WalkVerbs verb -> viewport.walking().run(verb);
            case DropVerbs verb -> viewport.dropping().run(verb);
            case WindowVerbs verb -> {
                carryOut(verb);
                yield dev.sandtable.edit.Action.DONE;
            }
        };
    }

    private void carryOut(WindowVerbs verb) {
        switch (verb) {
            case WindowVerbs.ShowPanel(String name) -> docks.reveal(panel(name));
            case WindowVerbs.ShowChanges(Integer step) -> {
                if (step == null) {
                    session.audit().compare();
                } else {
                    session.audit().choose(step);
                }
                docks.reveal(HistoryPanel.NAME);
            }
            case WindowVerbs.MovePanel(String name, String side) ->
                docks.move(panel(name), Choices.named("side", side, List.of(Docks.Side.values()), Choices::word));
            case WindowVerbs.ResetLayout _ -> docks.arrange(Docks.Layout.STANDARD);
            case WindowVerbs.FilterFiles(String name) -> browser.filter(name);
            case WindowVerbs.FreezeProfiler(boolean on) -> profiler.freeze(on);
            case WindowVerbs.ClearConsole _ -> session.log().clear();
            case WindowVerbs.Show(WindowVerbs.Part part) -> show(part);
            case WindowVerbs.CopyText(String text) ->
                javafx.scene.input.Clipboard.getSystemClipboard()
                        .setContent(Map.of(javafx.scene.input.DataFormat.PLAIN_TEXT, text));
            case WindowVerbs.PlayIn(Language language) -> session.language().setValue(Optional.ofNullable(language));
            case WindowVerbs.EditMatch(boolean editing) -> session.live().set(editing);
            case WindowVerbs.Quit _ -> window.quit();
            case WindowVerbs.OpenProject(String folder) -> {
                Path root = Project.open(Caller.file(folder)).root();
                files.whenSafe(() -> files.show(root));
            }
            case WindowVerbs.ShowFile(String path) -> Desktops.open(inProject(path));
        }
    }

    private void show(WindowVerbs.Part part) {
        switch (part) {
            case PALETTE -> palette.run();
            case SHORTCUTS -> shortcuts.run();
            case KEYS -> Dialogs.tell(window.stage(), "Mouse and keys", Legend.all());
            case MANUAL -> manual.show(topic());
            case WELCOME -> window.workbench().ifPresent(Workbench::welcome);
            case TOUR -> window.workbench().ifPresent(Workbench::tour);
            case DATA -> data.run();
            case BALANCE -> balance.run();
            case MULTIPLAYER -> multiplayer.run();
            case SETTINGS -> settings.show(LevelWindow.Tab.ABOUT);
            case ALLOWED -> settings.show(LevelWindow.Tab.ALLOWED);
            case OVERRIDES -> settings.show(LevelWindow.Tab.OVERRIDES);
            case TEXT -> settings.show(LevelWindow.Tab.TEXT);
            case PLAYERS -> levelPage("Players");
            case LIGHT -> levelPage("Light");
        }
    }

    /** What the user is working with. */
    private String topic() {
        return Topics.ofFocusedWindow()
                .orElseGet(() -> triggers.showing().get()
                        ? "triggers.md"
                        : session.commanding().getValue()
                                ? "playing.md"
                                : session.tools().kind.get().manual());
    }

    private void levelPage(String tab) {
        session.run(new EntityVerbs.Select(List.of()), _ -> {
            docks.reveal(Workbench.INSPECTOR);
            inspector.turnTo(tab);
        });
    }

    private String panel(String name) {
        return Choices.named("name", name, docks.panels(), Docks.Panel::name).name();
    }

    private Path inProject(String path) {
        Path root = session.project().root();
        return path.isEmpty()
                ? root
                : AssetPath.parse(path)
                        .map(inside -> root.resolve(inside.text()))
                        .filter(Files::exists)
                        .orElseThrow(() -> FieldError.wrong("path", path, "a file or folder of the project"));
    }
}
