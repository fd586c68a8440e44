package dev.sandtable.ui;

import dev.sandtable.edit.Workspace;
import dev.sandtable.level.DamagedChunks;
import dev.sandtable.project.Project;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Theme;
import dev.sandtable.ui.model.Preferences;
import dev.sandtable.ui.model.Session;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/** The editor's one window, which holds one project at a time. */
public final class EditorWindow implements AutoCloseable {
    /** Hears once how a start went, on the JavaFX thread. */
    public interface Outcome {
        /** Either the level is on screen with all of its art, or the viewport cannot draw. */
        void known(Session session, boolean shown);
    }

    private static final double USUAL_WIDTH = 1600;
    private static final double USUAL_HEIGHT = 960;

    /** In case no frame comes, as when a shader does not compile. */
    private static final Duration LONGEST_HURRY = Duration.ofSeconds(10);

    private final Stage stage;
    private final javafx.scene.Scene scene;
    private final ObjectProperty<Theme> theme =
            new SimpleObjectProperty<>(Preferences.load().theme());
    private @Nullable Workbench workbench;
    private boolean welcomed;

    /**
     * Starts JavaFX, shows the project, and returns when the window has been closed.
     *
     * @param welcome whether to begin with the welcome screen
     * @param first gets its session at once
     */
    public static void run(Project project, String level, boolean welcome, Consumer<Session> first, Outcome outcome)
            throws InterruptedException {
        // JavaFX starts while the level is read.
        CompletableFuture<Workspace> opening = CompletableFuture.supplyAsync(() -> {
            Workspace workspace = Workspace.open(project, level);
            workspace.hurry(LONGEST_HURRY);
            return workspace;
        });
        var closed = new CompletableFuture<Boolean>();
        Platform.startup(() -> {
            try {
                Thread.setDefaultUncaughtExceptionHandler((_, failure) -> Session.report(failure));
                var stage = new Stage();
                stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, _ -> Platform.runLater(() -> closed.complete(true)));
                Platform.setImplicitExit(false);
                var window = new EditorWindow(stage);
                window.show(project, opening);
                window.workbench().ifPresent(open -> {
                    FirstFrame.follow(open, outcome);
                    first.accept(open.session());
                });
                if (welcome) {
                    window.welcome();
                }
            } catch (RuntimeException | Error e) {
                closed.completeExceptionally(e);
            }
        });
        try {
            closed.get();
        } catch (ExecutionException e) {
            throw new IllegalStateException(e.getCause());
        } finally {
            Platform.exit();
        }
    }

    public EditorWindow(Stage stage) {
        this.stage = stage;
        Keyboard.install();
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        scene = new javafx.scene.Scene(new StackPane());
        stage.setWidth(Math.min(USUAL_WIDTH, screen.getWidth()));
        stage.setHeight(Math.min(USUAL_HEIGHT, screen.getHeight()));
        stage.setX(screen.getMinX() + (screen.getWidth() - stage.getWidth()) / 2);
        stage.setY(screen.getMinY() + (screen.getHeight() - stage.getHeight()) / 2);
        theme.subscribe(look -> look.apply(scene));
        theme.subscribe((_, look) -> Preferences.update(preferences -> preferences.withTheme(look)));
        stage.setScene(scene);
        stage.setMinWidth(900);
        stage.setMinHeight(560);
        stage.getIcons().add(Theme.icon());
        stage.setOnCloseRequest(event -> {
            event.consume();
            quit();
        });
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, _ -> close());
        stage.focusedProperty().subscribe((_, focused) -> {
            if (focused && workbench != null) {
                workbench.session().chores().add(workbench.session()::refresh);
            }
        });
    }

    /** Shows a project in place of the open one, whose unsaved changes are dropped. */
    public void open(Project project, String level) {
        var opening = CompletableFuture.supplyAsync(() -> Workspace.open(project, level));
        var _ = opening.whenComplete((_, _) -> Platform.runLater(() -> show(project, opening)));
    }

    /** A level that cannot be read still leaves the project usable, on a blank one. */
    void show(Project project, CompletableFuture<Workspace> opening) {
        Workspace workspace;
        Throwable refusal = null;
        try {
            workspace = opening.join();
        } catch (CompletionException e) {
            refusal = e.getCause();
            workspace = Workspace.openBlank(project);
        }
        close();
        workbench = new Workbench(this, workspace);
        scene.getAccelerators().clear();
        scene.setRoot(workbench.view());
        stage.titleProperty()
                .bind(workbench
                        .session()
                        .state()
                        .map(state -> state.levelName() + (state.dirty() ? " •" : "") + " – "
                                + state.document().settings().name() + " – Sandtable"));
        stage.show();
        workbench.viewport().requestFocus();
        workbench.files().greet();
        if (welcomed) {
            workbench.tourIfNew();
        }
        if (refusal != null) {
            Session.report(refusal);
        }
        if (refusal instanceof DamagedChunks damaged) {
            offerSalvage(damaged);
        }
    }

    /** A first run's tour follows, here or in the project that the user goes on to. */
    void welcome() {
        welcomed = true;
        workbench().ifPresent(open -> open.session().chores().add(open::welcome));
    }

    void offerSalvage(DamagedChunks refusal) {
        workbench().ifPresent(open -> SalvageDialog.offer(stage, open, refusal));
    }

    /** Empty until a project has opened. */
    public Optional<Workbench> workbench() {
        return Optional.ofNullable(workbench);
    }

    Stage stage() {
        return stage;
    }

    Property<Theme> theme() {
        return theme;
    }

    void quit() {
        workbench().ifPresentOrElse(open -> open.files().whenSafe(stage::hide), stage::hide);
    }

    /** Closes the project without asking. */
    @Override
    public void close() {
        workbench().ifPresent(Workbench::close);
        workbench = null;
    }
}
