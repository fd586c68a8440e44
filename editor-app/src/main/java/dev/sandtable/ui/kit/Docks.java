package dev.sandtable.ui.kit;

import dev.sandtable.api.Default;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.window.WindowVerbs;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Panels around a centre. A panel moves to another dock by dragging its tab or through the tab's menu. */
public final class Docks {
    public enum Side {
        RIGHT_TOP("upper right"),
        RIGHT_BOTTOM("lower right"),
        BOTTOM("bottom");

        private final String words;

        Side(String words) {
            this.words = words;
        }
    }

    /** The caption is the tab's text, which may carry a count. */
    public record Panel(String name, Ikon icon, ObservableValue<String> caption, Node content, Side home) {
        public static Panel of(String name, Ikon icon, Node content, Side home) {
            return new Panel(name, icon, new ReadOnlyStringWrapper(name), content, home);
        }
    }

    /** Where each panel is, and the docks' sizes in pixels. */
    public record Layout(
            @Default("{}") Fields sides,
            @Range(min = 150, max = 2000) @Default("248") double left,
            @Range(min = 150, max = 2000) @Default("300") double right,
            @Range(min = 50, max = 2000) @Default("200") double bottom,
            @Range(min = 150, max = 2000) @Default("700") double wide,
            @Range(min = 0, max = 1) @Default("0.38") double rightSplit) {
        public static final Layout STANDARD = Schema.of(Layout.class).bind(Fields.EMPTY);
    }

    private final Carrier<String> carrier = new Carrier<>();
    private final Map<Side, TabPane> docks = new EnumMap<>(Side.class);
    private final Map<Panel, Tab> tabs = new LinkedHashMap<>();
    private final SplitPane right = new SplitPane();
    private final SplitPane middle = new SplitPane();
    private final SplitPane root = new SplitPane();
    private final Region left;
    private final Node centre;
    private final Consumer<WindowVerbs> run;
    private final Set<String> hidden = new HashSet<>();
    private Layout wanted = Layout.STANDARD;
    private @Nullable Region wide;
    private Runnable giveWay = () -> {};

    public Docks(Region left, Node centre, List<Panel> panels, Consumer<WindowVerbs> run) {
        this.run = run;
        this.left = left;
        this.centre = centre;
        right.setOrientation(Orientation.VERTICAL);
        middle.setOrientation(Orientation.VERTICAL);
        right.setMinWidth(220);
        for (Side side : Side.values()) {
            docks.put(side, dock(side));
        }
        panels.forEach(panel -> tabs.put(panel, tab(panel)));
        Stream.of(left, right, docks.get(Side.BOTTOM)).forEach(edge -> SplitPane.setResizableWithParent(edge, false));
        // Split panes keep fractions and lose them when squeezed, so the sizes are kept here and put back.
        root.layoutBoundsProperty().subscribe((_, _) -> size());
        root.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            if (event.getTarget() instanceof Node node
                    && node.getStyleClass().stream().anyMatch(name -> name.matches("split-pane-divider|.*-grabber"))) {
                wanted = measured();
            }
        });
    }

    public Region view() {
        return root;
    }

    public List<Panel> panels() {
        return List.copyOf(tabs.keySet());
    }

    /** While {@code showing}, a wide pane stands in for the left one and the right-hand docks. Revealing a panel of theirs ends that. */
    public void share(Region pane, BooleanProperty showing) {
        SplitPane.setResizableWithParent(pane, false);
        giveWay = () -> showing.set(false);
        showing.subscribe((_, shown) -> {
            wide = shown ? pane : null;
            fillRoot();
        });
    }

    /** Until this, a panel joins the window only when its tab is first chosen, which spares styling it. */
    public void fillAll() {
        tabs.forEach((panel, tab) -> tab.setContent(panel.content()));
    }

    /** Takes a panel's tab away until it is revealed. */
    public void hide(String name) {
        hidden.add(name);
        arrange(wanted);
    }

    public void reveal(String name) {
        if (hidden.remove(name)) {
            arrange(wanted);
        }
        tabs.forEach((panel, tab) -> {
            if (panel.name().equals(name)) {
                tab.getTabPane().getSelectionModel().select(tab);
                if (right.getItems().contains(tab.getTabPane())) {
                    giveWay.run();
                }
            }
        });
    }

    public void arrange(Layout layout) {
        wanted = layout;
        docks.values().forEach(dock -> dock.getTabs().clear());
        tabs.forEach((panel, tab) -> {
            if (!hidden.contains(panel.name())) {
                // JavaFX's header for a tab never stops listening to its graphic, so an old handle would keep them all.
                tab.setGraphic(handle(panel));
                dockAt(sideOf(panel)).getTabs().add(tab);
            }
        });
        right.getItems().setAll(occupied(Side.RIGHT_TOP, Side.RIGHT_BOTTOM));
        middle.getItems().setAll(centre);
        middle.getItems().addAll(occupied(Side.BOTTOM));
        fillRoot();
    }

    private Side sideOf(Panel panel) {
        return Arrays.stream(Side.values())
                .filter(side -> Schema.plain(side).equals(wanted.sides().get(panel.name())))
                .findFirst()
                .orElse(panel.home());
    }

    private void fillRoot() {
        root.getItems()
                .setAll(
                        wide != null
                                ? List.of(wide, middle)
                                : right.getItems().isEmpty() ? List.of(left, middle) : List.of(left, middle, right));
        size();
    }

    public Layout layout() {
        return wanted;
    }

    private Layout measured() {
        return new Layout(
                wanted.sides(),
                wide != null ? wanted.left() : Math.clamp(left.getWidth(), 150, 2000),
                wide != null || right.getItems().isEmpty() ? wanted.right() : Math.clamp(right.getWidth(), 150, 2000),
                middle.getItems().size() < 2
                        ? wanted.bottom()
                        : Math.clamp(dockAt(Side.BOTTOM).getHeight(), 50, 2000),
                wide == null ? wanted.wide() : Math.clamp(wide.getWidth(), 150, 2000),
                right.getItems().size() < 2 ? wanted.rightSplit() : right.getDividerPositions()[0]);
    }

    /** Once now, and once more when the panes have settled on their new size. */
    private void size() {
        placeDividers();
        Platform.runLater(this::placeDividers);
    }

    private void placeDividers() {
        if (root.getWidth() > 0 && root.getHeight() > 0) {
            root.setDividerPositions(
                    (wide == null ? wanted.left() : wanted.wide()) / root.getWidth(),
                    1 - wanted.right() / root.getWidth());
            middle.setDividerPositions(1 - wanted.bottom() / root.getHeight());
            right.setDividerPositions(wanted.rightSplit());
        }
    }

    public void move(String name, Side side) {
        Layout now = layout();
        arrange(new Layout(
                now.sides().with(name, side), now.left(), now.right(), now.bottom(), now.wide(), now.rightSplit()));
        reveal(name);
    }

    private TabPane dockAt(Side side) {
        return Objects.requireNonNull(docks.get(side));
    }

    private List<TabPane> occupied(Side... sides) {
        return Arrays.stream(sides)
                .map(this::dockAt)
                .filter(dock -> !dock.getTabs().isEmpty())
                .toList();
    }

    private TabPane dock(Side side) {
        TabPane dock = Widgets.styled(new TabPane(), "dock");
        dock.setId("dock-" + Schema.plain(side));
        dock.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        dock.setMinHeight(32);
        dock.setAccessibleText("Panels at the " + side.words);
        carrier.onto(
                dock,
                (name, _) -> run.accept(
                        new WindowVerbs.MovePanel(name, Schema.plain(side).toString())));
        return dock;
    }

    private Label handle(Panel panel) {
        Label handle = Widgets.label("", "tab-handle");
        handle.setId("tab-" + panel.name());
        handle.textProperty().bind(panel.caption());
        handle.setGraphic(new FontIcon(panel.icon()));
        carrier.from(handle, panel::name, () -> null);
        return handle;
    }

    private Tab tab(Panel panel) {
        var tab = new Tab("");
        tab.setOnSelectionChanged(_ -> tab.setContent(panel.content()));
        tab.setContextMenu(new ContextMenu(Arrays.stream(Side.values())
                .map(side -> Widgets.item(
                        WindowVerbs.MovePanel.class,
                        "Move to the " + side.words,
                        () -> run.accept(new WindowVerbs.MovePanel(
                                panel.name(), Schema.plain(side).toString()))))
                .toArray(MenuItem[]::new)));
        return tab;
    }
}
