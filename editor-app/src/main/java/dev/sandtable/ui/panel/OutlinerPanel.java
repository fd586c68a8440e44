package dev.sandtable.ui.panel;

import dev.sandtable.catalog.Kind;
import dev.sandtable.core.Log;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.State;
import dev.sandtable.edit.entity.EntityVerbs;
import dev.sandtable.edit.entity.GroupVerbs;
import dev.sandtable.edit.entity.HidingVerbs;
import dev.sandtable.edit.entity.LayerVerbs;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Icons;
import dev.sandtable.ui.model.Outline;
import dev.sandtable.ui.model.Session;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.ListChangeListener;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** Lists the level's entities by owner or by layer. Selecting a row selects all under it; a double click shows them. */
public final class OutlinerPanel extends VBox implements AutoCloseable {
    private static final int INDENT = 12;

    private final Session session;
    private final Organising organising;
    /** The outline belongs to this thread, since a search or a large edit visits every entity. */
    private final ExecutorService worker = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("outliner").daemon().factory());

    private final Outline outline = new Outline();
    private final AtomicLong requests = new AtomicLong();
    private final TextField search = Widgets.search("Search");
    private final SimpleBooleanProperty byLayer = new SimpleBooleanProperty();
    private final ListView<Outline.Row> list = Keyboard.named(new ListView<>(), "Outliner");
    private Map<Outline.Row, Outline.Line> lines = Map.of();
    /** What the list's own selection stands for. The worker's. */
    private Set<EntityId> mirrored = Set.of();

    private boolean syncing;

    public OutlinerPanel(Session session, Organising organising, Runnable frameSelection) {
        this.session = session;
        this.organising = organising;
        list.setId("outliner");
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.placeholderProperty()
                .bind(search.textProperty()
                        .isEmpty()
                        .map(all -> all
                                ? Widgets.empty(MaterialDesignF.FORMAT_LIST_BULLETED, "What you place is listed here.")
                                : Widgets.note("Nothing matches.")));
        list.setCellFactory(Widgets.cells(this::draw));
        list.getSelectionModel().getSelectedItems().addListener((ListChangeListener<Outline.Row>) _ -> {
            if (!syncing) {
                select(List.copyOf(list.getSelectionModel().getSelectedItems()), true);
            }
        });
        list.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                frameSelection.run();
            }
        });
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        setVgrow(list, Priority.ALWAYS);
        getChildren().addAll(bar(), list);
        refresh();
        session.state().subscribe((before, now) -> {
            if (!before.history()
                            .current()
                            .time()
                            .equals(now.history().current().time())
                    || !before.selection().equals(now.selection())) {
                refresh();
            }
        });
    }

    private Node bar() {
        search.setId("outliner-search");
        search.setPrefColumnCount(3);
        search.setTooltip(
                Widgets.tip("Finds things by name, type, owner, group or layer. Enter selects all that match."));
        search.textProperty().subscribe((_, _) -> refresh());
        search.setOnAction(_ -> select(
                lines.values().stream()
                        .filter(line -> line.depth() == 0)
                        .map(Outline.Line::row)
                        .toList(),
                false));
        byLayer.subscribe((_, _) -> refresh());
        HBox bar = Widgets.styled(new HBox(search), "bar");
        bar.getChildren().addAll(Widgets.toggles(List.of(false, true), byLayer, layers -> {
            var button = Widgets.styled(
                    new ToggleButton(
                            "",
                            new FontIcon(
                                    layers
                                            ? MaterialDesignL.LAYERS_OUTLINE
                                            : MaterialDesignA.ACCOUNT_MULTIPLE_OUTLINE)),
                    "chip");
            button.setId(layers ? "by-layer" : "by-owner");
            button.setTooltip(Widgets.tip(layers ? "List by layer" : "List by owner"));
            return button;
        }));
        bar.getChildren()
                .add(Widgets.iconButton(
                        "Add a layer", MaterialDesignL.LAYERS_PLUS, () -> organising.addLayer(_ -> byLayer.set(true))));
        return bar;
    }

    private void refresh() {
        State state = session.state().getValue();
        var query = new Outline.Query(search.getText(), byLayer.get());
        long mine = requests.incrementAndGet();
        work(() -> {
            if (mine == requests.get()) {
                Level level = state.document().level();
                outline.update(level, query);
                boolean reselected = !state.selection().equals(mirrored);
                mirrored = state.selection();
                if (reselected && mirrored.size() == 1) {
                    outline.reveal(state.selectedEntities().getFirst());
                }
                List<Outline.Line> next = outline.lines(level, mirrored);
                Platform.runLater(() -> fill(next, reselected));
            }
        });
    }

    private void work(Runnable job) {
        if (!worker.isShutdown()) {
            worker.execute(job);
        }
    }

    private void select(List<Outline.Row> rows, boolean marked) {
        work(() -> {
            Set<EntityId> ids = rows.stream().flatMap(outline::under).collect(Collectors.toSet());
            mirrored = marked ? ids : mirrored;
            session.run(new EntityVerbs.Select(List.copyOf(ids)));
        });
    }

    private void fill(List<Outline.Line> next, boolean reselected) {
        List<Outline.Row> rows = next.stream().map(Outline.Line::row).toList();
        Outline.Row focused = list.getFocusModel().getFocusedItem();
        List<Outline.Row> marked = List.copyOf(list.getSelectionModel().getSelectedItems());
        boolean moved = !rows.equals(list.getItems());
        lines = next.stream().collect(Collectors.toMap(Outline.Line::row, line -> line));
        syncing = true;
        if (moved || reselected) {
            list.getSelectionModel().clearSelection();
            if (moved) {
                list.getItems().setAll(rows);
            }
            int[] selected = IntStream.range(0, next.size())
                    .filter(i -> next.get(i).selected())
                    .toArray();
            if (selected.length > 0) {
                list.getSelectionModel().selectIndices(selected[0], selected);
                if (!list.isFocused() && !marked.contains(rows.get(selected[0]))) {
                    list.scrollTo(Math.max(0, selected[0] - 2));
                }
            }
            list.getFocusModel().focus(rows.indexOf(Objects.requireNonNullElse(focused, new Outline.Bundles())));
        }
        list.refresh();
        syncing = false;
    }

    private void pressed(KeyEvent event) {
        if (lines.get(list.getFocusModel().getFocusedItem()) instanceof Outline.Line line) {
            switch (event.getCode()) {
                case LEFT, RIGHT -> open(line.row(), event.getCode() == KeyCode.RIGHT);
                case F2 -> renaming(line).ifPresent(Runnable::run);
                default -> {
                    return;
                }
            }
            event.consume();
        }
    }

    private void open(Outline.Row row, boolean open) {
        work(() -> outline.setOpen(row, open));
        refresh();
    }

    private void draw(ListCell<Outline.Row> cell, Outline.Row row) {
        if (!(lines.get(row) instanceof Outline.Line line)) {
            return;
        }
        Label detail = Widgets.label(line.detail(), "muted");
        detail.setMinWidth(USE_PREF_SIZE);
        Label title = line.depth() == 0 ? Widgets.label(line.title(), "strong") : Widgets.label(line.title());
        boolean shown = !line.hidden()
                && (line.first() == null
                        || !(row instanceof Outline.Item)
                        || session.document().level().settings().shows(line.first()));
        title.setOpacity(shown ? 1 : 0.5);
        HBox box = Widgets.styled(new HBox(title, detail, Widgets.spacer()), "row");
        box.setSpacing(4);
        box.setPadding(new Insets(0, 0, 0, INDENT * line.depth() + (line.depth() == 2 ? 18 : 0)));
        cell.setGraphic(box);
        if (row instanceof Outline.More(Outline.Row parent)) {
            onPress(box, () -> {
                work(() -> outline.showMore(parent));
                refresh();
            });
            return;
        }
        box.getChildren().addFirst(icon(line));
        if (line.depth() < 2) {
            box.getChildren()
                    .addFirst(onPress(
                            Widgets.styled(
                                    new StackPane(new FontIcon(
                                            line.open()
                                                    ? MaterialDesignC.CHEVRON_DOWN
                                                    : MaterialDesignC.CHEVRON_RIGHT)),
                                    "disclosure"),
                            () -> open(row, !line.open())));
        }
        box.getChildren()
                .addAll(
                        flag(
                                line,
                                "hide",
                                line.hidden(),
                                line.hidden() ? MaterialDesignE.EYE_OFF_OUTLINE : MaterialDesignE.EYE_OUTLINE,
                                line.hidden() ? "Show" : "Hide in the editor; it still plays",
                                name -> new LayerVerbs.SetLayer(name, !line.hidden(), null, null, false),
                                ids -> new HidingVerbs.Hide(ids, !line.hidden())),
                        flag(
                                line,
                                "lock",
                                line.locked(),
                                line.locked() ? MaterialDesignL.LOCK : MaterialDesignL.LOCK_OPEN_VARIANT_OUTLINE,
                                line.locked() ? "Unlock" : "Lock against being picked, moved or erased",
                                name -> new LayerVerbs.SetLayer(name, null, !line.locked(), null, false),
                                ids -> new HidingVerbs.Lock(ids, !line.locked())));
        box.setOnContextMenuRequested(
                event -> menu(line).show(getScene().getWindow(), event.getScreenX(), event.getScreenY()));
    }

    private Node icon(Outline.Line line) {
        Document document = session.document();
        Entity first = line.first();
        if (line.row() instanceof Outline.OnLayer(String name)) {
            boolean current = name.equals(document.level().settings().currentLayer());
            var mark = new StackPane(Widgets.styled(
                    new FontIcon(current ? MaterialDesignR.RADIOBOX_MARKED : MaterialDesignR.RADIOBOX_BLANK),
                    current ? "warning" : "muted"));
            Tooltip.install(
                    mark, Widgets.tip(current ? "New things go on this layer" : "Put new things on this layer"));
            return onPress(mark, () -> session.fromPanel(new LayerVerbs.SetLayer(name, null, null, null, true)));
        } else if (line.row() instanceof Outline.Owner(int player)) {
            return Widgets.dot(document.level().player(player).colour());
        } else if (first == null || line.row() instanceof Outline.Bundle) {
            return Widgets.styled(
                    new FontIcon(
                            first != null && first.filing().group() == null
                                    ? Icons.of(Kind.PREFAB)
                                    : MaterialDesignG.GROUP),
                    "muted");
        }
        return document.catalog()
                .entry(first.type())
                .<Node>map(type -> Widgets.styled(new FontIcon(Icons.of(type)), "muted"))
                .orElseGet(() -> Icons.of(Log.Severity.ERROR));
    }

    /** It shows while it is on, and otherwise only under the mouse; a layer's always shows. */
    private Node flag(
            Outline.Line line,
            String name,
            boolean on,
            Ikon icon,
            String tip,
            Function<String, Action> ofLayer,
            Function<List<EntityId>, Action> ofEntities) {
        StackPane flag = Widgets.styled(new StackPane(new FontIcon(icon)), "row-switch", name, on ? "on" : "idle");
        Tooltip.install(flag, Widgets.tip(tip));
        if (line.row() instanceof Outline.OnLayer(String layer)) {
            return onPress(Widgets.styled(flag, "standing"), () -> session.fromPanel(ofLayer.apply(layer)));
        }
        return onPress(
                flag,
                () -> work(() -> session.fromPanel(
                        ofEntities.apply(outline.under(line.row()).toList()))));
    }

    private ContextMenu menu(Outline.Line line) {
        var menu = new ContextMenu();
        renaming(line)
                .ifPresent(rename -> menu.getItems()
                        .add(Widgets.item(
                                line.row() instanceof Outline.OnLayer
                                        ? LayerVerbs.SetLayer.class
                                        : GroupVerbs.Rename.class,
                                "Rename…",
                                rename)));
        if (line.row() instanceof Outline.OnLayer(String name) && !name.isEmpty()) {
            menu.getItems()
                    .add(Widgets.item(
                            LayerVerbs.DeleteLayer.class,
                            "Delete the layer, and keep its things",
                            () -> session.run(new LayerVerbs.DeleteLayer(name))));
        }
        menu.getItems().addAll(organising.grouping());
        return menu;
    }

    private Optional<Runnable> renaming(Outline.Line line) {
        if (line.row() instanceof Outline.OnLayer(String name) && !name.isEmpty()) {
            return Optional.of(() -> organising.renameLayer(name));
        }
        return Optional.ofNullable(line.first())
                .filter(first ->
                        line.row() instanceof Outline.Bundle && first.filing().group() != null)
                .map(first -> () -> organising.renameGroup(first.id(), line.title()));
    }

    private static Node onPress(Node node, Runnable action) {
        node.setOnMousePressed(event -> {
            event.consume();
            action.run();
        });
        node.setOnMouseReleased(javafx.event.Event::consume);
        node.setOnMouseClicked(javafx.event.Event::consume);
        return node;
    }

    @Override
    public void close() {
        worker.shutdownNow();
    }
}
