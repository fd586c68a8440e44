package dev.sandtable.game;

import dev.sandtable.api.Event;
import dev.sandtable.api.Player;
import dev.sandtable.api.Rules;
import dev.sandtable.api.Unit;
import dev.sandtable.code.Budget;
import dev.sandtable.code.Words;
import dev.sandtable.sim.Events;
import dev.sandtable.sim.Order;
import dev.sandtable.sim.Sheet;
import dev.sandtable.trigger.Triggers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The events that the rules have yet to see. It is a sheet, since what one tick causes waits for the next. */
final class Inbox {
    private static final String SHEET = "match.events";

    // The columns. An order keeps its target in OTHER and its kind in AMOUNT.
    private static final int KIND = 0;
    private static final int UNIT = 1;
    private static final int OTHER = 3;
    private static final int AMOUNT = 5;
    private static final int PLAYER = 6;
    private static final int X = 7;
    private static final int Z = 8;
    private static final int QUEUED = 9;
    private static final int UNITS = 10;
    private static final int WORDS = 11;

    private static final int SPAWNED = 0;
    private static final int HURT = 1;
    private static final int DIED = 2;
    private static final int ORDERED = 3;
    private static final int LEFT = 4;
    private static final List<Class<? extends Event>> KINDS =
            List.of(Event.Spawned.class, Event.Hurt.class, Event.Died.class, Event.Ordered.class, Event.Left.class);
    private static final List<Order.Kind> ORDERS = List.of(Order.Kind.values());

    private record Spawned(Unit unit) implements Event.Spawned {}

    private record Hurt(Unit unit, Optional<Unit> attacker, int damage) implements Event.Hurt {}

    private record Died(Unit unit, Optional<Unit> killer) implements Event.Died {}

    private record Ordered(Player player, List<Unit> units, dev.sandtable.api.Order order, boolean queued)
            implements Event.Ordered {}

    private record Left(Player player) implements Event.Left {}

    /** They hear each event as it is collected, and have dealt with it by the end of the tick. */
    @Nullable
    Triggers triggers;

    private final Stage stage;
    private final Events engine;
    private final Sheet sheet;
    /** How many the rules may see in this call. */
    private int open;

    /** One serves a simulation for good. */
    Inbox(Stage stage) {
        this.stage = stage;
        engine = stage.sim.events();
        var columns = new LinkedHashMap<String, Boolean>();
        Stream.of("kind", "unitHigh", "unitLow", "otherHigh", "otherLow", "amount", "player", "x", "z", "queued")
                .forEach(name -> columns.put(name, false));
        Stream.of("units", "words").forEach(name -> columns.put(name, true));
        sheet = stage.levers.sheets().get(SHEET) instanceof Sheet saved ? saved : stage.levers.newSheet(SHEET, columns);
    }

    /** Gives the engine an order, and tells the rules of it. */
    void give(Order order) {
        stage.levers.order(order);
        if (triggers != null) {
            triggers.hear(order);
        }
        if (!stage.module.has(Rules.class)
                || !order.kind().changesTheMatch()
                || order.player() < 1
                || order.player() > Player.HOSTILE) {
            return;
        }
        var units = new Words();
        Arrays.stream(order.units())
                .distinct()
                .filter(id -> {
                    int row = stage.levers.rowOf(id);
                    return row >= 0 && stage.units.isAlive(row) && stage.units.player[row] == order.player();
                })
                .forEach(units::putLong);
        if (units.length() == 0 && order.kind() != Order.Kind.GAME) {
            return;
        }
        collect();
        int row = sheet.addRow();
        sheet.set(KIND, row, ORDERED);
        sheet.setLong(OTHER, row, order.target());
        sheet.set(AMOUNT, row, ORDERS.indexOf(order.kind()));
        sheet.set(PLAYER, row, order.player());
        sheet.set(X, row, order.x());
        sheet.set(Z, row, order.z());
        sheet.set(QUEUED, row, order.queued() ? 1 : 0);
        sheet.setList(UNITS, row, units.array(), 0, units.length());
        sheet.setList(
                WORDS, row, order.words().chars().toArray(), 0, order.words().length());
    }

    void left(int player) {
        if (stage.module.has(Rules.class) && player >= 1 && player < Player.HOSTILE) {
            collect();
            int row = sheet.addRow();
            sheet.set(KIND, row, LEFT);
            sheet.set(PLAYER, row, player);
        }
    }

    /** Lets the rules see all that has happened so far. */
    void open() {
        collect();
        open = sheet.count();
    }

    /** Drops what they could see, and keeps what they have caused. */
    void close() {
        if (open > 0) {
            sheet.removeFirst(open);
        }
        open = 0;
        collect();
    }

    /** After a restore. */
    void forget() {
        open = 0;
    }

    <E extends Event> List<E> read(Class<E> wanted) {
        Budget.spend(1 + open);
        if (open == 0) {
            return List.of();
        }
        var events = new ArrayList<E>();
        for (int row = 0; row < open; row++) {
            if (wanted.isAssignableFrom(KINDS.get(sheet.get(KIND, row))) && event(row) instanceof Event event) {
                events.add(wanted.cast(event));
            }
        }
        return Collections.unmodifiableList(events);
    }

    void collect() {
        boolean heard = stage.module.has(Rules.class);
        while (engine.poll()) {
            if (triggers != null) {
                triggers.hear(engine);
            }
            if (heard && engine.kind() != Events.Kind.STRUCK) {
                int row = sheet.addRow();
                sheet.set(
                        KIND,
                        row,
                        engine.kind() == Events.Kind.SPAWNED
                                ? SPAWNED
                                : engine.kind() == Events.Kind.HURT ? HURT : DIED);
                sheet.setLong(UNIT, row, engine.unit());
                sheet.setLong(OTHER, row, engine.other());
                sheet.set(AMOUNT, row, engine.amount());
            }
        }
    }

    private @Nullable Event event(int row) {
        int kind = sheet.get(KIND, row);
        if (kind == ORDERED) {
            return ordered(row);
        } else if (kind == LEFT) {
            return new Left(stage.playerOf(sheet.get(PLAYER, row)));
        }
        Optional<Unit> other = readable(sheet.getLong(OTHER, row));
        return readable(sheet.getLong(UNIT, row))
                .<Event>map(unit -> kind == SPAWNED
                        ? new Spawned(unit)
                        : kind == HURT ? new Hurt(unit, other, sheet.get(AMOUNT, row)) : new Died(unit, other))
                .orElse(null);
    }

    private @Nullable Event ordered(int row) {
        var units = new ArrayList<Unit>();
        for (int at = 0; at < sheet.length(UNITS, row); at += 2) {
            readable((long) sheet.item(UNITS, row, at) << 32 | Integer.toUnsignedLong(sheet.item(UNITS, row, at + 1)))
                    .ifPresent(units::add);
        }
        var words = new StringBuilder();
        for (int at = 0; at < sheet.length(WORDS, row); at++) {
            words.append((char) sheet.item(WORDS, row, at));
        }
        var order = new Order(
                ORDERS.get(sheet.get(AMOUNT, row)),
                sheet.get(PLAYER, row),
                new long[0],
                sheet.get(X, row),
                sheet.get(Z, row),
                sheet.getLong(OTHER, row),
                sheet.get(QUEUED, row) != 0,
                words.toString());
        return Wire.decode(stage, order)
                .map(given -> new Ordered(stage.playerOf(order.player()), List.copyOf(units), given, order.queued()))
                .orElse(null);
    }

    private Optional<Unit> readable(long id) {
        int row = stage.levers.rowOf(id);
        return row < 0 ? Optional.empty() : Optional.of(stage.unitAt(row));
    }
}
