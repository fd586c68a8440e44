package dev.sandtable.ui;

import dev.sandtable.api.Default;
import dev.sandtable.edit.check.ConflictVerbs;
import dev.sandtable.edit.check.Finding;
import dev.sandtable.level.Conflict;
import dev.sandtable.merge.Account;
import dev.sandtable.project.GitSetup;
import dev.sandtable.project.Installation;
import dev.sandtable.project.Memory;
import dev.sandtable.project.Project;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Docks;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.panel.ConflictsPanel;
import dev.sandtable.ui.viewport.ViewportPane;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The window's part in merges: the Conflicts panel, which shows only when it is needed, and setting up git. */
final class Merging {
    private static final String PANEL = "Conflicts";

    private record Hinted(@Default("false") boolean hinted) {}

    private final Session session;
    private final ConflictsPanel conflicts;
    private final HBox hint = new HBox();

    Merging(Session session, ViewportPane viewport) {
        this.session = session;
        conflicts = new ConflictsPanel(session, viewport.steering()::flyTo);
        session.conflicts().chosen().subscribe((_, _) -> viewport.redraw());
        fillHint();
        Project project = session.project();
        Path memory = project.workFolder().resolve("git.json");
        // The sample lies in Sandtable's own repository.
        if (!project.root().equals(Installation.sample())
                && !Memory.recall(memory, Hinted.class).hinted()) {
            Thread.startVirtualThread(() -> {
                if (GitSetup.isDue(project)) {
                    Memory.keep(memory, new Hinted(true));
                    Platform.runLater(() -> hint.setVisible(true));
                }
            });
        }
    }

    /** For the menus. */
    static List<MenuItem> items(Session session) {
        ObservableValue<Boolean> any = session.conflicts().all().map(all -> !all.isEmpty());
        return List.of(
                resolveAll(session, Conflict.Side.MINE).when(any).menuItem(),
                resolveAll(session, Conflict.Side.THEIRS).when(any).menuItem(),
                setUp(session, () -> {}).menuItem());
    }

    Docks.Panel panel() {
        return new Docks.Panel(
                PANEL,
                MaterialDesignS.SOURCE_MERGE,
                session.conflicts().all().map(all -> all.isEmpty() ? PANEL : PANEL + " (" + all.size() + ")"),
                conflicts,
                Docks.Side.BOTTOM);
    }

    /** Floats over the viewport, once in a project's life. */
    Node hint() {
        return hint;
    }

    /** Hides the panel until the level has conflicts. */
    void watch(Docks docks) {
        docks.hide(PANEL);
        Consumer<List<Account>> tell = all -> {
            if (!all.isEmpty()) {
                docks.reveal(PANEL);
                session.announce(
                        "A merge left " + Account.counted(all.size()) + " in this level. Choose a side for each.");
            }
        };
        tell.accept(session.conflicts().all().getValue());
        session.conflicts().all().subscribe((before, now) -> {
            if (before.isEmpty()) {
                tell.accept(now);
            }
        });
    }

    void follow(Finding finding, Docks docks) {
        docks.reveal(PANEL);
        conflicts.follow(finding);
    }

    private static Command resolveAll(Session session, Conflict.Side side) {
        var verb = new ConflictVerbs.Resolve(side, null);
        return Command.of(verb.getClass(), verb.label(), null, "", () -> session.run(verb));
    }

    private static Command setUp(Session session, Runnable then) {
        var verb = new ConflictVerbs.SetUpGit();
        return Command.of(
                verb.getClass(),
                verb.label(),
                MaterialDesignG.GIT,
                "",
                () -> session.run(verb, changed -> {
                    session.announce(GitSetup.report((List<?>) changed));
                    then.run();
                }));
    }

    private void fillHint() {
        hint.setId("git-hint");
        hint.getStyleClass().addAll("code-card", "advice");
        hint.setAlignment(Pos.CENTER_LEFT);
        hint.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        hint.setVisible(false);
        StackPane.setAlignment(hint, Pos.TOP_CENTER);
        StackPane.setMargin(hint, new Insets(48, 8, 8, 8));
        hint.getChildren()
                .addAll(
                        Widgets.label("Git cannot merge this project's levels yet."),
                        Widgets.styled(
                                setUp(session, () -> hint.setVisible(false)).button(), "accent"),
                        Widgets.iconButton(
                                "Not now. It stays in the Level menu.",
                                MaterialDesignC.CLOSE,
                                () -> hint.setVisible(false)));
    }
}
