package dev.sandtable.ui.kit;

import impl.org.controlsfx.skin.GridViewSkin;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.GridCell;
import org.controlsfx.control.GridView;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** A scrolling grid of pictures with captions, one of which may be chosen. Only the visible tiles exist. */
public final class TileGrid<T> extends StackPane {
    /** The icon stands in until the picture is ready. */
    public record Tile(
            String caption, String tip, Ikon icon, ObservableValue<@Nullable Image> picture, boolean faulty) {}

    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");
    private static final PseudoClass FAULTY = PseudoClass.getPseudoClass("faulty");
    private static final PseudoClass CURSOR = PseudoClass.getPseudoClass("cursor");
    private static final double CAPTION_HEIGHT = 30;

    private @Nullable Predicate<T> marked;
    private final GridView<T> grid = new GridView<>();
    private final ObjectProperty<@Nullable T> chosen = new SimpleObjectProperty<>();
    private final IntegerProperty version = new SimpleIntegerProperty();
    private final Node empty;
    private final Set<T> others = new HashSet<>();
    private final Set<TileCell> cells = Collections.newSetFromMap(new WeakHashMap<>());
    private boolean several;
    private final Function<T, Tile> describe;

    /** The index of the tile that the keys act on. */
    private int cursor;

    /** {@code wire} adds handlers to a tile's node, given what tells which item it shows at the time. */
    public TileGrid(double width, Node empty, Function<T, Tile> describe, BiConsumer<Node, Supplier<T>> wire) {
        this.empty = empty;
        this.describe = describe;
        grid.setCellWidth(width);
        grid.setCellHeight(width - 10 + CAPTION_HEIGHT);
        grid.setHorizontalCellSpacing(2);
        grid.setVerticalCellSpacing(2);
        grid.setCellFactory(_ -> new TileCell(width, wire));
        getChildren().addAll(grid, empty);
        getStyleClass().add("tile-grid");
        setMinSize(0, 0);
        VBox.setVgrow(this, Priority.ALWAYS);
        grid.setFocusTraversable(false);
        setFocusTraversable(true);
        setAccessibleText("Tiles");
        addEventHandler(KeyEvent.KEY_PRESSED, this::press);
        addEventHandler(ContextMenuEvent.CONTEXT_MENU_REQUESTED, event -> {
            if (equals(event.getTarget())) {
                cellAtCursor().filter(_ -> event.isKeyboardTrigger()).ifPresent(cell -> {
                    event.consume();
                    if (!isChosen(cell.getItem())) {
                        choose(cell.getItem());
                    }
                    ContextMenus.request(cell);
                });
            }
        });
    }

    /** Arrows move among the tiles, and Enter or Space is a click. */
    private void press(KeyEvent event) {
        if (event.isAltDown()
                || event.isShortcutDown()
                || grid.getItems().isEmpty()
                || !(grid.getSkin() instanceof GridViewSkin<?> skin)) {
            return;
        }
        int columns = skin.computeMaxCellsInRow();
        switch (event.getCode()) {
            case LEFT -> moveTo(cursor - 1, columns);
            case RIGHT -> moveTo(cursor + 1, columns);
            case UP -> moveTo(cursor - columns, columns);
            case DOWN -> moveTo(cursor + columns, columns);
            case ENTER, SPACE -> {
                moveTo(cursor, columns);
                cellAtCursor().ifPresent(TileGrid::click);
            }
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void moveTo(int index, int columns) {
        int count = grid.getItems().size();
        cursor = Math.clamp(index, 0, count - 1);
        if (grid.lookup(".virtual-flow") instanceof VirtualFlow<?> rows) {
            rows.scrollTo(cursor / columns);
            rows.layout();
        }
        setAccessibleText(describe.apply(grid.getItems().get(cursor)).caption() + ", " + (cursor + 1) + " of " + count);
        redraw();
    }

    private Optional<TileCell> cellAtCursor() {
        return cells.stream()
                .filter(cell -> cell.getIndex() == cursor
                        && cell.getItem() != null
                        && cell.getScene() != null
                        && cell.getParent().isVisible())
                .findFirst();
    }

    private static void click(Node cell) {
        cell.fireEvent(new MouseEvent(
                MouseEvent.MOUSE_CLICKED,
                0,
                0,
                0,
                0,
                MouseButton.PRIMARY,
                1,
                false,
                false,
                false,
                false,
                false,
                false,
                false,
                true,
                false,
                true,
                null));
    }

    public ObjectProperty<@Nullable T> chosenProperty() {
        return chosen;
    }

    /** Describes the visible tiles afresh, even if the items are the same. */
    public void show(List<T> items) {
        if (!grid.getItems().equals(items)) {
            grid.getItems().setAll(items);
        }
        empty.setVisible(items.isEmpty());
        redraw();
    }

    public void redraw() {
        version.set(version.get() + 1);
    }

    /** Lets Ctrl and Shift choose more tiles than one, and gives the grid the keys after a click. */
    public void allowSeveral() {
        several = true;
    }

    /** Of the items shown, in their order. */
    public List<T> selection() {
        return grid.getItems().stream().filter(this::isChosen).toList();
    }

    public void choose(T item) {
        others.clear();
        chosen.set(item);
        redraw();
    }

    private boolean isChosen(T item) {
        return marked != null ? marked.test(item) : item.equals(chosen.get()) || others.contains(item);
    }

    /** Shows as chosen whatever passes the test, for a choice that the caller keeps. */
    public void markWhere(Predicate<T> test) {
        marked = test;
    }

    /** A press on one of several keeps them all, so that they can be dragged; the click that follows narrows to it. */
    private void pressed(T item, MouseEvent event) {
        cursor = grid.getItems().indexOf(item);
        int anchor = grid.getItems().indexOf(chosen.get());
        if (several && event.isShiftDown() && anchor >= 0) {
            int index = grid.getItems().indexOf(item);
            others.clear();
            others.addAll(grid.getItems().subList(Math.min(anchor, index), Math.max(anchor, index) + 1));
        } else if (several && event.isShortcutDown()) {
            boolean adding = !isChosen(item);
            others.addAll(selection());
            others.remove(item);
            chosen.set(adding ? item : null);
        } else if (!isChosen(item)) {
            choose(item);
        }
        if (several) {
            requestFocus();
        }
        redraw();
    }

    private final class TileCell extends GridCell<T> {
        private final ImageView picture = new ImageView();
        private final FontIcon icon = new FontIcon();
        private final Label caption = Widgets.label("", "tile-caption");
        private final Tooltip tip = Widgets.tip("");
        private final VBox box;
        private final javafx.beans.InvalidationListener redraw = _ -> draw();

        TileCell(double width, BiConsumer<Node, Supplier<T>> wire) {
            cells.add(this);
            picture.setFitWidth(width - 12);
            picture.setFitHeight(width - 12);
            picture.setPreserveRatio(true);
            icon.visibleProperty().bind(picture.imageProperty().isNull());
            var frame = Widgets.styled(new StackPane(icon, picture), "tile-picture");
            frame.setMinHeight(width - 12);
            caption.setMaxHeight(CAPTION_HEIGHT);
            box = Widgets.styled(new VBox(frame, caption), "tile");
            box.setPrefSize(width, width - 10 + CAPTION_HEIGHT);
            // A layout takes the graphic out of the scene for a moment, which would end a drag begun on it.
            box.setMouseTransparent(true);
            mouseTransparentProperty().bind(graphicProperty().isNull());
            addEventHandler(MouseEvent.MOUSE_PRESSED, event -> pressed(getItem(), event));
            addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
                if (event.getButton() == MouseButton.PRIMARY && !event.isShiftDown() && !event.isShortcutDown()) {
                    choose(getItem());
                }
            });
            setTooltip(tip);
            wire.accept(this, this::getItem);
            chosen.addListener(new javafx.beans.WeakInvalidationListener(redraw));
            version.addListener(new javafx.beans.WeakInvalidationListener(redraw));
        }

        @Override
        protected void updateItem(@Nullable T item, boolean blank) {
            super.updateItem(item, blank);
            draw();
        }

        private void draw() {
            T item = getItem();
            // Reading these makes them valid, so that their next change is heard.
            chosen.get();
            version.get();
            if (isEmpty() || item == null) {
                setGraphic(null);
                return;
            }
            Tile tile = describe.apply(item);
            caption.setText(tile.caption());
            caption.setWrapText(tile.caption().contains(" "));
            tip.setText(tile.tip());
            icon.setIconCode(tile.icon());
            picture.imageProperty().bind(tile.picture());
            setAccessibleText(tile.caption());
            box.pseudoClassStateChanged(CHOSEN, isChosen(item));
            box.pseudoClassStateChanged(CURSOR, getIndex() == cursor);
            box.pseudoClassStateChanged(FAULTY, tile.faulty());
            setGraphic(box);
        }
    }
}
