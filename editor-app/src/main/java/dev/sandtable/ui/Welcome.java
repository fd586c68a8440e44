package dev.sandtable.ui;

import dev.sandtable.edit.window.WindowVerbs;
import dev.sandtable.project.SampleCopy;
import dev.sandtable.ui.kit.Theme;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.event.EventHandler;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** The ways to begin, on a card over the open level. It blocks nothing: a click beside it or a shortcut puts it away. */
final class Welcome extends VBox {
    private static final int MOST_RECENT = 5;
    private static final double COLUMN_WIDTH = 270;

    private final StackPane over;
    private final Session session;
    private final Runnable closed;
    private final EventHandler<MouseEvent> pressedBeside = event -> {
        if (!contains(sceneToLocal(event.getSceneX(), event.getSceneY()))) {
            close();
        }
    };

    private Welcome(StackPane over, Session session, Runnable closed) {
        this.over = over;
        this.session = session;
        this.closed = closed;
    }

    /** {@code closed} does not run if another project takes the window. */
    static void show(StackPane over, Session session, FileFlows files, Runnable closed) {
        if (over.getChildren().stream().noneMatch(Welcome.class::isInstance)) {
            new Welcome(over, session, closed).open(files);
        }
    }

    private void open(FileFlows files) {
        setId("welcome");
        getStyleClass().add("guide-card");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        StackPane.setAlignment(this, Pos.BOTTOM_CENTER); // Low, so that the level shows above it.
        StackPane.setMargin(this, new Insets(40));
        Button first = way(
                "New project…", "From the sample, or empty", MaterialDesignF.FOLDER_PLUS_OUTLINE, files::newProject);
        var start = new VBox(
                Widgets.heading("Start"),
                first,
                way(
                        "Open project…",
                        "A folder with a sandtable.toml",
                        MaterialDesignF.FOLDER_OPEN_OUTLINE,
                        files::openProject),
                way("Explore the sample", "A small game to edit and play", MaterialDesignC.CASTLE, this::openSample),
                way(
                        "Read the manual",
                        "Every tool, one topic a page",
                        MaterialDesignB.BOOK_OPEN_OUTLINE,
                        () -> session.run(new WindowVerbs.Show(WindowVerbs.Part.MANUAL))),
                way("Take the tour", "The window in six steps", MaterialDesignC.COMPASS_OUTLINE, () -> {
                    close();
                    session.run(new WindowVerbs.Show(WindowVerbs.Part.TOUR));
                }));
        getChildren().addAll(title(), new HBox(16, column(start), column(recent(files.otherProjects()))));

        addEventHandler(KeyEvent.KEY_PRESSED, this::pressed);
        over.addEventFilter(MouseEvent.MOUSE_PRESSED, pressedBeside);
        over.getChildren().add(this);
        first.requestFocus();
    }

    private Node title() {
        var icon = new ImageView(Theme.icon());
        icon.setFitWidth(36);
        icon.setFitHeight(36);
        var title = new HBox(
                12,
                icon,
                Widgets.label("Welcome to Sandtable", "dialog-title"),
                Widgets.spacer(),
                Widgets.iconButton("Close  (Esc)", MaterialDesignC.CLOSE, this::close));
        title.setAlignment(Pos.CENTER_LEFT);
        return title;
    }

    private VBox recent(List<Path> folders) {
        var recent = new VBox(Widgets.heading("Recent"));
        folders.stream()
                .limit(MOST_RECENT)
                .forEach(folder -> recent.getChildren()
                        .add(way(
                                String.valueOf(folder.getFileName()),
                                folder.toString(),
                                MaterialDesignF.FOLDER_OUTLINE,
                                () -> open(folder))));
        if (folders.isEmpty()) {
            recent.getChildren().add(Widgets.note("Projects that you make or open are listed here."));
        }
        return recent;
    }

    private static VBox column(VBox column) {
        column.setSpacing(4);
        column.setPrefWidth(COLUMN_WIDTH);
        return column;
    }

    private static Button way(String name, String about, Ikon icon, Runnable action) {
        Label detail = Widgets.label(about, "muted");
        detail.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        var face = new HBox(12, new FontIcon(icon), new VBox(1, Widgets.label(name, "strong"), detail));
        face.setAlignment(Pos.CENTER_LEFT);
        face.setPrefWidth(COLUMN_WIDTH - 16);
        Button button = Widgets.styled(new Button("", face), "quiet", "way");
        button.setAccessibleText(name);
        button.setAccessibleHelp(about);
        button.setOnAction(_ -> action.run());
        return button;
    }

    /** An installed editor may have to copy it first. */
    private void openSample() {
        var _ = CompletableFuture.supplyAsync(SampleCopy::open)
                .whenCompleteAsync(
                        (sample, failure) -> {
                            if (failure == null) {
                                open(sample.root());
                            } else {
                                Session.report(Objects.requireNonNullElse(failure.getCause(), failure));
                            }
                        },
                        Platform::runLater);
    }

    private void open(Path folder) {
        if (folder.equals(session.project().root())) {
            close();
        } else {
            session.run(new WindowVerbs.OpenProject(folder.toString()));
        }
    }

    private void pressed(KeyEvent event) {
        KeyCode key = event.getCode();
        if (!key.isArrowKey() && !key.isWhitespaceKey() && !key.isModifierKey()) {
            close();
        }
    }

    private void close() {
        over.removeEventFilter(MouseEvent.MOUSE_PRESSED, pressedBeside);
        if (over.getChildren().remove(this)) {
            closed.run();
        }
    }
}
