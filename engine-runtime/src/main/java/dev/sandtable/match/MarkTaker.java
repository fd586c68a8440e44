package dev.sandtable.match;

import dev.sandtable.core.Fixed;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Point;
import dev.sandtable.level.Trigger;
import dev.sandtable.sim.Events;
import dev.sandtable.sim.Order;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns what one match hears into marks, and hands them over a whole tick at a time. */
final class MarkTaker implements Observer {
    /** The blows of one tick within a square of 16 m count once. */
    private static final int SQUARE_BITS = Fixed.BITS + 4;

    private final Timeline timeline;
    private final Match match;
    private final List<TimeMark> marks = new ArrayList<>();
    private final Set<Integer> squares = new HashSet<>();
    private int tick;
    private boolean isNew;

    MarkTaker(Timeline timeline, Match match) {
        this.timeline = timeline;
        this.match = match;
    }

    @Override
    public void begin(int next) {
        tick = next;
        isNew = next > timeline.reach();
        marks.clear();
        squares.clear();
    }

    @Override
    public void ordered(Order order, boolean recorded) {
        if (isNew && order.kind().changesTheMatch()) {
            add(TimeMark.Kind.ORDER, order.player(), nameOf(order), placeOf(order));
        }
    }

    private static String nameOf(Order order) {
        for (Order.Test test : Order.Test.values()) {
            if (order.is(test) && test != Order.Test.GAME) {
                return ("test order: " + test.name().toLowerCase(Locale.ROOT).replace('_', ' ') + " " + order.words())
                        .strip();
            }
        }
        return order.words().isEmpty()
                ? order.kind().name().toLowerCase(Locale.ROOT).replace('_', '-')
                : order.words().replaceFirst("(?s)^\\W*(\\w*).*", "$1").intern();
    }

    private @Nullable Point placeOf(Order order) {
        if (order.kind() != Order.Kind.FIRE && (order.x() != 0 || order.z() != 0)) {
            return place(order.x(), order.z());
        }
        return order.units().length == 0
                ? null
                : match.world()
                        .unit(order.units()[0])
                        .map(unit ->
                                new Point(unit.position().x(), unit.position().z()))
                        .orElse(null);
    }

    @Override
    public void happened(Events event, String typeName) {
        if (isNew && event.kind() == Events.Kind.DIED) {
            add(TimeMark.Kind.DEATH, event.player(), typeName, place(event.x(), event.z()));
        } else if (isNew
                && event.kind() == Events.Kind.HURT
                && squares.add((event.x() >> SQUARE_BITS << 16) + (event.z() >> SQUARE_BITS))) {
            add(TimeMark.Kind.FIGHT, 0, "", place(event.x(), event.z()));
        }
    }

    @Override
    public void fired(long trigger) {
        if (isNew && match.level().mission().trigger(new EntityId(trigger)) instanceof Trigger known) {
            add(TimeMark.Kind.TRIGGER, 0, known.name(), null);
        }
    }

    @Override
    public void edited(Amendment before, Amendment after) {
        if (isNew) {
            EditMark edit = EditMark.between(before, after);
            add(TimeMark.Kind.EDIT, 0, edit.what(), edit.place());
        }
    }

    @Override
    public void ticked(Match unused) {
        if (isNew) {
            timeline.take(tick, marks);
        }
    }

    @Override
    public void cut(int first, int last) {
        timeline.cut(first, last);
    }

    private void add(TimeMark.Kind kind, int player, String what, @Nullable Point place) {
        marks.add(new TimeMark(kind, tick, tick, player, what, 1, place));
    }

    private static Point place(int x, int z) {
        return new Point(Point.toMillimetre(Fixed.toFloat(x)), Point.toMillimetre(Fixed.toFloat(z)));
    }
}
