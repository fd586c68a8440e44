package dev.sandtable.ui.inspector;

import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Point;
import dev.sandtable.match.Insight;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Scope;
import dev.sandtable.ui.model.ScopeMarks;
import dev.sandtable.ui.model.Session;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;

/** The state, orders, path, target and components of the unit that is selected in a running match, as they change. */
final class LiveUnit extends VBox {
    private static final int MOST_ORDERS = 8;

    private record Line(String name, String value) {}

    /** {@code colour} is that of its mark in the viewport. */
    private record Card(String title, OptionalInt colour, List<Line> lines) {
        List<String> names() {
            return Stream.concat(Stream.of(title), lines.stream().map(Line::name))
                    .toList();
        }
    }

    private final Session session;
    private final Label title = Widgets.label("", "inspector-title");
    private final List<Label> values = new ArrayList<>();

    private List<List<String>> layout = List.of();
    private Subscription watching = Subscription.EMPTY;

    LiveUnit(Session session) {
        super(5);
        this.session = session;
        setId("live-unit");
        sceneProperty().subscribe(scene -> {
            watching.unsubscribe();
            watching = scene == null
                    ? Subscription.EMPTY
                    : session.scope().reading().subscribe(this::show);
        });
    }

    /** While only values change, the labels stay, and so does the place that it is scrolled to. */
    private void show(Scope.Reading reading) {
        if (!(reading.unit().orElse(null) instanceof Insight.Unit unit)) {
            layout = List.of();
            getChildren()
                    .setAll(Widgets.note(
                            "Select a unit or building in the match to watch its state, orders, path and target."));
            return;
        }
        title.setText(TypeEntry.title(unit.type()) + (reading.selected() > 1 ? ", one of " + reading.selected() : ""));
        List<Card> cards = cards(unit);
        List<List<String>> names = cards.stream().map(Card::names).toList();
        if (!names.equals(layout)) {
            layout = names;
            values.clear();
            getChildren().setAll(title);
            cards.forEach(this::add);
        }
        Iterator<Label> labels = values.iterator();
        cards.forEach(card -> card.lines.forEach(line -> labels.next().setText(line.value)));
    }

    private void add(Card card) {
        GridPane grid = Widgets.styled(new GridPane(), "form");
        grid.getColumnConstraints().add(new ColumnConstraints(96));
        for (Line line : card.lines) {
            values.add(Widgets.label(""));
            values.getLast().setWrapText(true);
            grid.addRow(grid.getRowCount(), Widgets.label(line.name, "caption"), values.getLast());
        }
        Label head = Widgets.label(card.title);
        card.colour.ifPresent(rgb -> head.setGraphic(Widgets.dot(new Colour(rgb))));
        getChildren().addAll(Widgets.styled(new HBox(head), "row", "card-head"), grid);
    }

    private List<Card> cards(Insight.Unit unit) {
        var cards = new ArrayList<>(List.of(
                new Card("Orders", OptionalInt.of(ScopeMarks.QUEUE), orders(unit)),
                new Card("Path", OptionalInt.of(ScopeMarks.PATH), List.of(new Line("Way", way(unit)))),
                new Card("Target", OptionalInt.of(ScopeMarks.TARGET), List.of(new Line("After", target(unit))))));
        cards.addFirst(new Card(
                "State",
                OptionalInt.empty(),
                List.of(
                        new Line("Owner", owner(unit.player())),
                        new Line("Health", unit.health() + " of " + unit.fullHealth()),
                        new Line("Doing", words(unit.activity()) + " at " + place(unit.at())),
                        new Line("Speed", Numbers.format(unit.speed()) + " m/s"),
                        new Line(
                                "Attack",
                                unit.damage() == 0
                                        ? "none"
                                        : unit.damage() + " damage, "
                                                + (unit.cooldown() == 0
                                                        ? "ready"
                                                        : "in " + tenths(unit.cooldown()) + " s")))));
        unit.components()
                .asMap()
                .forEach((name, value) -> cards.add(new Card(
                        TypeEntry.title(name),
                        OptionalInt.empty(),
                        (value instanceof Fields fields ? fields : Fields.EMPTY)
                                .asMap().entrySet().stream()
                                        .map(field -> new Line(TypeEntry.title(field.getKey()), text(field.getValue())))
                                        .toList())));
        return cards;
    }

    private static List<Line> orders(Insight.Unit unit) {
        var lines = new ArrayList<Line>();
        for (Insight.Task task : unit.orders().stream().limit(MOST_ORDERS).toList()) {
            lines.add(new Line(
                    lines.isEmpty() ? "Now" : "Then",
                    words(task.order())
                            + (task.target() instanceof Insight.Other target
                                    ? " " + TypeEntry.title(target.type())
                                    : "")
                            + ", at " + place(task.at())));
        }
        if (unit.orders().size() > MOST_ORDERS) {
            lines.add(new Line("Then", unit.orders().size() - MOST_ORDERS + " more"));
        }
        return lines.isEmpty() ? List.of(new Line("Now", "none")) : lines;
    }

    private static String way(Insight.Unit unit) {
        double metres = 0;
        Point from = unit.at();
        for (Point to : unit.path()) {
            metres += from.distanceTo(to);
            from = to;
        }
        String left = ", " + tenths(metres) + " m to go";
        return switch (unit.way()) {
            case NONE -> "none";
            case STRAIGHT -> "Straight" + left;
            case ROUTE -> "By " + Numbers.count(unit.path().size(), "waypoint") + left;
            case FLOW -> "By flow field" + left;
            case WAITING -> "Waiting for a search";
            case UNREACHABLE -> "It cannot get there";
        };
    }

    private String target(Insight.Unit unit) {
        return unit.target() instanceof Insight.Other target
                ? TypeEntry.title(target.type()) + " of " + owner(target.player()) + ", "
                        + tenths(unit.at().distanceTo(target.at())) + " m off"
                : "none";
    }

    private String owner(int player) {
        return session.document().level().player(player).name();
    }

    private static String words(Enum<?> constant) {
        return Widgets.capitalised(Schema.plain(constant).toString());
    }

    private static String place(Point at) {
        return tenths(at.x()) + ", " + tenths(at.z());
    }

    private static String tenths(double value) {
        return String.format(Locale.ROOT, "%.1f", value);
    }

    private static String text(Object value) {
        return switch (value) {
            case Double number -> Numbers.format(number);
            case List<?> items ->
                items.isEmpty() ? "none" : items.stream().map(LiveUnit::text).collect(Collectors.joining(", "));
            case Fields fields ->
                fields.asMap().values().stream().map(LiveUnit::text).collect(Collectors.joining(" "));
            default -> Json.NULL.equals(value) || value.equals("") ? "none" : value.toString();
        };
    }
}
