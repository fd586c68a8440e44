package dev.sandtable.ui.model;

import dev.sandtable.edit.State;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Conflict;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.merge.Account;
import dev.sandtable.render.Overlay;
import dev.sandtable.render.Sketch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** The open level's merge conflicts in words and as marks on the map, and which of them is chosen. */
public final class Conflicts {
    public static final int MINE = 0x8fe3ff;
    public static final int THEIRS = 0xffb85c;
    private static final int OUTLINE = 0xff94e4;
    private static final int CHOSEN = 0xffffff;

    /** Besides the chosen one. More would bury the map. */
    private static final int MOST_MARKED = 200;

    private static final Comparator<Account> FROM_THE_NORTH =
            Comparator.comparingDouble(account -> account.centre().map(Point::z).orElse(Double.NEGATIVE_INFINITY));

    private final ObjectProperty<List<Account>> all = new SimpleObjectProperty<>(List.of());
    private final StringProperty chosen = new SimpleStringProperty("");
    private final ObservableValue<State> state;

    Conflicts(ObservableValue<State> state) {
        this.state = state;
        read(state.getValue().document().level());
        state.subscribe((before, now) -> {
            Level level = now.document().level();
            if (!(level.conflicts().isEmpty() && all.get().isEmpty())
                    && !level.equals(before.document().level())) {
                read(level);
            }
        });
    }

    /** Those with no place on the map first, then from north to south. */
    public ObservableValue<List<Account>> all() {
        return all;
    }

    /** A conflict's id, or empty. */
    public StringProperty chosen() {
        return chosen;
    }

    public Overlay over(Overlay base) {
        if (all.get().isEmpty()) {
            return base;
        }
        Level shown = state.getValue().shown().level();
        Ground ground = Ground.of(shown);
        var sketches = new ArrayList<Sketch>();
        var ghosts = new ArrayList<>(base.ghosts());
        for (int i = 0; i < all.get().size(); i++) {
            Account account = all.get().get(i);
            boolean isChosen = account.conflict().id().equals(chosen.get());
            if (isChosen || i < MOST_MARKED) {
                mark(account, i + 1, isChosen, ground, sketches);
                Stream.of(account.mine(), account.theirs())
                        .flatMap(side -> side.entity().stream())
                        .filter(entity -> !standsThere(entity, shown))
                        .forEach(entity -> ghosts.add(new Overlay.Ghost(
                                entity.type(),
                                entity.x(),
                                entity.z(),
                                entity.facing(),
                                entity.scale(),
                                entity.player(),
                                true,
                                entity.lift())));
            }
        }
        return base.withGhosts(ghosts).plus(sketches);
    }

    private static boolean standsThere(Entity entity, Level level) {
        return level.entities().get(entity.id()) instanceof Entity placed
                && placed.position().equals(entity.position());
    }

    private static void mark(Account account, int number, boolean isChosen, Ground ground, List<Sketch> out) {
        double width = isChosen ? 3.5 : 2;
        int colour = isChosen ? CHOSEN : OUTLINE;
        account.outline().forEach(loop -> out.add(new Sketch.Path(loop, colour, width)));
        List<Point> mine = account.mine().line();
        List<Point> theirs = account.theirs().line();
        if (mine.equals(theirs)) {
            line(mine, colour, width, out);
            Stream.concat(middle(mine).stream(), account.centre().stream())
                    .limit(1)
                    .forEach(at -> out.add(label("Conflict " + number, at, colour, ground)));
            return;
        }
        line(mine, MINE, width, out);
        line(theirs, THEIRS, width, out);
        ownPoint(mine, theirs).ifPresent(at -> out.add(label(number + " mine", at, MINE, ground)));
        ownPoint(theirs, mine).ifPresent(at -> out.add(label(number + " theirs", at, THEIRS, ground)));
        if (mine.size() == 1 && theirs.size() == 1) {
            out.add(new Sketch.Path(List.of(mine.getFirst(), theirs.getFirst()), colour, width / 2));
        }
    }

    private static void line(List<Point> points, int colour, double width, List<Sketch> out) {
        if (points.size() == 1) {
            out.add(new Sketch.Ring(points.getFirst().x(), points.getFirst().z(), 1.2, colour, width));
        } else if (!points.isEmpty()) {
            out.add(new Sketch.Path(points, colour, width));
        }
    }

    private static Optional<Point> middle(List<Point> points) {
        return points.stream().skip(points.size() / 2).findFirst();
    }

    private static Optional<Point> ownPoint(List<Point> points, List<Point> others) {
        return points.stream()
                .filter(point -> !others.contains(point))
                .findFirst()
                .or(() -> middle(points));
    }

    private static Sketch label(String text, Point at, int colour, Ground ground) {
        return new Sketch.Label(text, at.x(), ground.topAt(at.x(), at.z()) + 2, at.z(), colour, 17);
    }

    /** A patch's account does not depend on the level, and takes time that follows its size, so it is kept. */
    private void read(Level level) {
        var known = new IdentityHashMap<Conflict, Account>();
        all.get().stream()
                .filter(account -> account.conflict() instanceof Conflict.Samples)
                .forEach(account -> known.put(account.conflict(), account));
        all.set(level.conflicts().stream()
                .map(conflict -> known.computeIfAbsent(conflict, _ -> Account.of(level, conflict)))
                .sorted(FROM_THE_NORTH)
                .toList());
    }
}
