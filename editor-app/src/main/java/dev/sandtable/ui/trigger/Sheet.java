package dev.sandtable.ui.trigger;

import dev.sandtable.edit.check.Finding;
import dev.sandtable.level.Block;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Trigger;
import dev.sandtable.trigger.Sentences;
import dev.sandtable.ui.kit.Carrier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;

/** The open trigger's When, If and Do: it keeps the rows and their selection, and gives them the mouse. */
final class Sheet extends VBox {
    private final Workshop shop;
    private final Composing composing;
    private final Carrier<List<EntityId>> carrier = new Carrier<>();
    private final Consumer<Node> scrollTo;
    private final Set<Object> selected = new HashSet<>();
    private Map<LineRow.Content, LineRow> rows = new LinkedHashMap<>();
    private Object cursor = "";
    private Consumer<LineRow> onRow = _ -> {};

    Sheet(Workshop shop, Consumer<Node> scrollTo) {
        this.shop = shop;
        this.scrollTo = scrollTo;
        composing = new Composing(shop, this);
        setId("statements");
        setFocusTraversable(true);
        var menu = new Shortlist(this, composing::commands);
        addEventHandler(KeyEvent.KEY_PRESSED, this::press);
        addEventHandler(KeyEvent.KEY_TYPED, event -> {
            if (!event.isShortcutDown()
                    && !event.isAltDown()
                    && event.getCharacter().matches("\\p{L}")) {
                composing.add(event.getCharacter());
            }
        });
        addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> menu.hide());
    }

    /** {@code listener} gets each row as it is made. */
    void onRow(Consumer<LineRow> listener) {
        onRow = listener;
    }

    void show(Trigger trigger, List<Finding> findings) {
        Sentences sentences = shop.sentences();
        var next = new LinkedHashMap<LineRow.Content, LineRow>();
        for (Line line : Line.of(trigger, shop.vocabulary())) {
            Block block = line.block();
            var content = block == null
                    ? new LineRow.Content(
                            line,
                            List.of(),
                            List.of(),
                            line.kind() == Line.Kind.HEADING
                                    ? hint(trigger, line.place().section())
                                    : "")
                    : new LineRow.Content(
                            line,
                            sentences.pieces(trigger, block),
                            findings.stream()
                                    .filter(finding -> block.id()
                                            .equals(finding.spot().orElseThrow().statement()))
                                    .toList(),
                            "");
            next.put(content, rows.get(content) instanceof LineRow kept ? kept : row(content));
        }
        rows = next;
        if (!getChildren().equals(rows())) {
            boolean focused = isFocusWithin();
            getChildren().setAll(rows.values());
            if (focused) {
                requestFocus();
            }
        }
        selected.retainAll(rows().stream().map(row -> row.line.key()).collect(Collectors.toSet()));
        markSelection();
    }

    private static String hint(Trigger trigger, Trigger.Section section) {
        boolean none = trigger.blocks(section).isEmpty();
        return switch (section) {
            case EVENTS ->
                none
                        ? "what sets it off, such as a unit entering a region"
                        : trigger.events().size() > 1 ? "any of these happens" : "";
            case CONDITIONS ->
                none
                        ? "with no conditions, it always goes ahead"
                        : trigger.conditions().size() > 1 ? "all of these hold" : "";
            case ACTIONS -> none ? "what happens, from top to bottom" : "";
        };
    }

    List<LineRow> rows() {
        return List.copyOf(rows.values());
    }

    Optional<LineRow> rowOf(Object key) {
        return rows.values().stream().filter(row -> row.line.key().equals(key)).findFirst();
    }

    /** The row that the keys act on: the last one clicked, or else the end of the actions. */
    LineRow current() {
        return rowOf(cursor).orElseGet(() -> rows().getLast());
    }

    /** From top to bottom. */
    List<Block> selection() {
        return rows.values().stream()
                .filter(row -> selected.contains(row.line.key()))
                .flatMap(row -> Stream.ofNullable(row.line.block()))
                .toList();
    }

    void select(List<?> keys) {
        selected.clear();
        selected.addAll(keys);
        if (!keys.isEmpty()) {
            cursor = keys.getLast();
            rowOf(cursor).ifPresent(scrollTo);
        }
        markSelection();
        requestFocus();
    }

    /** Selects a statement, and opens one of its blanks unless the path is empty. */
    void reveal(EntityId statement, List<String> path) {
        select(List.of(statement));
        rowOf(statement)
                .ifPresent(row -> row.slots().stream()
                        .filter(slot -> slot.path().equals(path))
                        .findFirst()
                        .ifPresent(slot -> composing.edit(row, slot)));
    }

    private void markSelection() {
        rows.values().forEach(row -> row.mark("selected", selected.contains(row.line.key())));
    }

    private LineRow row(LineRow.Content content) {
        var row = new LineRow(shop, content, composing::edit);
        Line line = row.line;
        if (line.isSelectable()) {
            row.setOnMousePressed(event -> pressed(row, event));
            row.setOnMouseClicked(event -> {
                if (event.getButton() == MouseButton.PRIMARY
                        && event.isStillSincePress()
                        && !event.isShiftDown()
                        && !event.isShortcutDown()
                        && !shop.finder.isVisible()) {
                    select(List.of(line.key()));
                    if (line.kind() == Line.Kind.ADD) {
                        composing.add("");
                    }
                }
            });
        }
        if (line.kind() == Line.Kind.STATEMENT) {
            carrier.from(row, () -> selection().stream().map(Block::id).toList(), () -> null);
        }
        row.setOnMouseDragOver(event -> markTarget(carrier.load().map(_ -> target(row, event.getY()))));
        row.setOnMouseDragExited(_ -> markTarget(Optional.empty()));
        carrier.onto(row, (statements, at) -> {
            markTarget(Optional.empty());
            composing.move(statements, target(row, at.getY()).line.place());
        });
        onRow.accept(row);
        return row;
    }

    /** The row above which a drop on this one lands. */
    private LineRow target(LineRow over, double y) {
        boolean below =
                !over.line.isSelectable() || (over.line.kind() == Line.Kind.STATEMENT && y > over.getHeight() / 2);
        return below ? rows().get(rows().indexOf(over) + 1) : over;
    }

    private void markTarget(Optional<LineRow> target) {
        rows.values().forEach(row -> row.mark("target", target.equals(Optional.of(row))));
    }

    private void pressed(LineRow row, MouseEvent event) {
        Object key = row.line.key();
        if (event.isShiftDown()) {
            int from = rows().indexOf(current());
            int to = rows().indexOf(row);
            rows().subList(Math.min(from, to), Math.max(from, to) + 1).stream()
                    .filter(each -> each.line.block() != null)
                    .forEach(each -> selected.add(each.line.key()));
        } else if (event.isShortcutDown()) {
            if (!selected.remove(key)) {
                selected.add(key);
            }
        } else if (!selected.contains(key)) {
            selected.clear();
            selected.add(key);
        }
        cursor = key;
        markSelection();
        requestFocus();
        event.consume();
    }

    private void press(KeyEvent event) {
        if (event.isAltDown() || event.isShortcutDown()) {
            return;
        }
        switch (event.getCode()) {
            case UP -> step(-1, event.isShiftDown());
            case DOWN -> step(1, event.isShiftDown());
            case ENTER -> composing.enter(current());
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void step(int by, boolean extending) {
        List<LineRow> stops =
                rows.values().stream().filter(row -> row.line.isSelectable()).toList();
        var keys = new ArrayList<Object>(extending ? selected : Set.of());
        keys.add(stops.get(Math.clamp(stops.indexOf(current()) + (long) by, 0, stops.size() - 1))
                .line
                .key());
        select(keys);
    }
}
