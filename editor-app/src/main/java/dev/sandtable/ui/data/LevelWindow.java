package dev.sandtable.ui.data;

import dev.sandtable.ui.form.Refreshable;
import dev.sandtable.ui.inspector.Forms;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Theme;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.manual.Topics;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Thumbnails;
import dev.sandtable.ui.model.Viewpoint;
import java.util.EnumMap;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The level's settings and its players' text, in a window beside the map. */
public final class LevelWindow implements AutoCloseable {
    /** Its pages. */
    public enum Tab {
        ABOUT("About"),
        RULES("Rules and resources"),
        ALLOWED("Allowed types"),
        OVERRIDES("Overrides"),
        TEXT("Players' text");

        private final String caption;

        Tab(String caption) {
            this.caption = caption;
        }
    }

    private final Session session;
    private final Window owner;
    private final Thumbnails thumbnails;
    private final Viewpoint viewport;
    private final List<Command> commands;
    private final ObjectProperty<Tab> tab = new SimpleObjectProperty<>(Tab.ABOUT);
    private @Nullable Stage stage;

    /** {@code commands} get a button in it, and their shortcuts work there. */
    public LevelWindow(
            Session session, Window owner, Thumbnails thumbnails, Viewpoint viewport, List<Command> commands) {
        this.session = session;
        this.owner = owner;
        this.thumbnails = thumbnails;
        this.viewport = viewport;
        this.commands = commands;
    }

    public void show(Tab wanted) {
        tab.set(wanted);
        if (stage == null) {
            stage = open();
        }
        stage.show();
        stage.toFront();
    }

    /** It is kept once it has been made, and stands still while it is hidden. */
    private Stage open() {
        var window = new Stage();
        window.initOwner(owner);
        Topics.set(window, "missions.md");
        window.getIcons().add(Theme.icon());
        var forms = new Forms(session);
        var made = new EnumMap<Tab, Node>(Tab.class);
        var root = new BorderPane();
        Runnable refresh = () -> {
            if (window.isShowing()) {
                window.setTitle("Level settings: " + session.state().getValue().levelName());
                Node page = made.computeIfAbsent(tab.get(), wanted -> switch (wanted) {
                    case ABOUT -> new AboutTab(session, forms, viewport);
                    case RULES -> new RulesTab(session, forms);
                    case ALLOWED -> new AllowedTab(session, thumbnails);
                    case OVERRIDES -> new OverridesTab(session, forms, thumbnails);
                    case TEXT -> new TextTab(session, window);
                });
                root.setCenter(page);
                ((Refreshable) page).refresh();
            }
        };
        HBox tabs =
                Widgets.segments(Widgets.toggles(List.of(Tab.values()), tab, each -> new ToggleButton(each.caption)));
        tabs.setMinWidth(680);
        Label notice = Widgets.label("");
        HBox bar = Widgets.styled(new HBox(tabs), "bar", "data-bar");
        commands.forEach(command -> bar.getChildren().add(command.iconButton()));
        root.setTop(bar);
        root.setBottom(Widgets.styled(new HBox(notice), "bar", "data-bar"));
        commands.forEach(command -> command.listenIn(root));
        session.state()
                .map(state -> List.of(state.history().current().time(), state.module(), state.levelName()))
                .subscribe((_, _) -> {
                    notice.setText("");
                    refresh.run();
                });
        session.art().subscribe((_, _) -> refresh.run());
        session.notice().subscribe((_, news) -> {
            notice.setText(news == null ? "" : news.text());
            notice.getStyleClass().setAll("label", news != null && news.error() ? "caution" : "muted");
        });
        tab.subscribe((_, _) -> refresh.run());
        window.setOnShown(_ -> refresh.run());
        var scene = new Scene(
                root, Math.clamp(owner.getWidth() - 300, 900, 1200), Math.clamp(owner.getHeight() - 170, 500, 760));
        Bindings.bindContent(scene.getStylesheets(), owner.getScene().getStylesheets());
        window.setScene(scene);
        window.setMinWidth(840);
        window.setMinHeight(440);
        return window;
    }

    /** Side by side, in equal shares of a tab. */
    static void fill(HBox tab, Region... columns) {
        for (Region column : columns) {
            column.getStyleClass().add("data-column");
            column.setMinSize(0, 0);
            column.setPrefWidth(1);
            HBox.setHgrow(column, Priority.ALWAYS);
        }
        tab.getChildren().addAll(columns);
    }

    @Override
    public void close() {
        if (stage != null) {
            stage.close();
        }
    }
}
