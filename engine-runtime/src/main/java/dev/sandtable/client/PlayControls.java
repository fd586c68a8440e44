package dev.sandtable.client;

import dev.sandtable.client.Input.Button;
import dev.sandtable.core.Fixed;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.match.MatchView;
import dev.sandtable.match.MatchViews;
import dev.sandtable.render.Overlay;
import dev.sandtable.sim.Order;
import dev.sandtable.sim.Scenario;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A player's mouse and keys in a match: what is selected, and the orders that it is given. The selection and the
 * markers answer at once, without waiting for a tick. Give it the input that the {@link CameraRig} leaves.
 */
public final class PlayControls {
    private static final double DRAG_PIXELS = 5;
    private static final double MARKER_SECONDS = 0.6;
    private static final int MOVE_COLOUR = 0x5be36b;
    private static final int ATTACK_COLOUR = 0xff4a3d;

    /** The left button, while it is held to select. */
    private record Press(double x, double y, boolean adds, boolean dragged) {}

    /** What is under the pointer. */
    private record Spot(long id, int player, double x, double z) {}

    private final Level level;
    private final int[] teams;
    private final int[] players;
    private final MatchViews views;
    private final CameraRig rig;
    private final Bindings bindings;
    private final @Nullable Consumer<Order> orders;
    private final UnitPicker picker;
    private final List<Overlay.Marker> markers = new ArrayList<>();
    private Set<Long> selected = Set.of();
    private int prunedAtTick = -1;
    private int player;
    private boolean aiming;
    private @Nullable Press press;
    private double pointerX = -1;
    private double pointerY = -1;

    /**
     * Starts as the first player who owns anything, and holds the camera to a player's limits, at that player's start location if there is one.
     *
     * @param orders where orders go; null to watch a replay, which shows what its player selected
     */
    public PlayControls(
            Level level, MatchViews views, CameraRig rig, Bindings bindings, @Nullable Consumer<Order> orders) {
        this.level = level;
        this.views = views;
        this.rig = rig;
        this.bindings = bindings;
        this.orders = orders;
        teams = Scenario.teamsOf(level);
        picker = new UnitPicker(Ground.of(level));
        try (MatchView view = views.acquire()) {
            players = Arrays.stream(view.units.player, 0, view.units.count)
                    .filter(owner -> owner > 0 && owner != Player.HOSTILE)
                    .distinct()
                    .sorted()
                    .toArray();
        }
        player = players.length > 0 ? players[0] : 1;
        rig.setLevel(level, CameraRig.Style.GAME);
        showStart();
    }

    private void showStart() {
        Entity.startOf(player, level.entities()).ifPresent(start -> {
            rig.show(level.settings().camera());
            rig.lookAt(start.x(), start.z());
        });
    }

    public int player() {
        return player;
    }

    /** Plays as another player, from 1, with nothing selected. */
    public void setPlayer(int number) {
        if (number != player) {
            select(Set.of());
            player = number;
            showStart();
        }
    }

    /** Returns whether the input meant something here. Escape with nothing to cancel does not. */
    public boolean on(Input input) {
        return switch (input) {
            case Input.Moved(double x, double y) -> {
                point(x, y);
                yield true;
            }
            case Input.Pressed pressed
            when orders != null -> {
                point(pressed.x(), pressed.y());
                yield buttonDown(pressed.button(), pressed.modifiers().shift());
            }
            case Input.Released(Button button, double x, double y)
            when button == Button.LEFT -> {
                point(x, y);
                yield finishSelecting();
            }
            case Input.KeyDown key -> bindings.action(key).map(this::act).orElse(false);
            case Input.FocusLost _ -> {
                press = null;
                yield false;
            }
            default -> false;
        };
    }

    /** Ages the order markers. */
    public void advance(double seconds) {
        markers.replaceAll(
                old -> new Overlay.Marker(old.x(), old.z(), old.colour(), old.age() + seconds / MARKER_SECONDS));
        markers.removeIf(marker -> marker.age() >= 1);
    }

    /** While this is true, call {@link #advance} and draw, even if the match is paused. */
    public boolean isAnimating() {
        return !markers.isEmpty();
    }

    public Overlay overlay() {
        Overlay.Box box = box();
        Spot spot = box == null ? spot() : null;
        Set<Long> hovered = box != null ? ownedWithin(box) : spot != null ? Set.of(spot.id()) : Set.of();
        return Overlay.NONE
                .withSelected(selection())
                .withHovered(hovered)
                .withMarkers(markers)
                .withBox(box);
    }

    /** One line that says what the mouse and keys do now. */
    public String hint() {
        String who = level.player(player).name();
        String next = players.length > 1 ? key(Action.NEXT_PLAYER, "next player") : "";
        if (orders == null) {
            return "Watching " + who + " · Middle-drag: pan · Wheel: zoom" + next;
        }
        int count = selection().size();
        if (count == 0) {
            return "Playing " + who + " · Click or drag: select" + key(Action.SELECT_ALL, "select all") + next;
        }
        boolean onEnemy = enemy() != null;
        if (aiming) {
            return "Click: " + (onEnemy ? "attack" : "attack-move here") + " · Right-click: cancel";
        }
        return count + " selected · Right-click: " + (onEnemy ? "attack" : "move")
                + key(Action.ATTACK_MOVE, "attack-move") + key(Action.STOP, "stop") + " · Shift+click: add or remove";
    }

    /** The lasting ids of the selected that are still alive. */
    public Set<Long> selection() {
        try (MatchView view = views.acquire()) {
            if (view.tick() != prunedAtTick) {
                prunedAtTick = view.tick();
                Set<Long> wanted = orders != null
                        ? selected
                        : Arrays.stream(view.selection(player)).boxed().collect(Collectors.toSet());
                MatchView.Units units = view.units;
                selected = wanted.isEmpty()
                        ? Set.of()
                        : ids(units, owned(units).filter(row -> wanted.contains(units.id[row])));
                aiming &= !selected.isEmpty();
            }
        }
        return selected;
    }

    private void point(double x, double y) {
        pointerX = x;
        pointerY = y;
        if (press != null && Math.hypot(x - press.x(), y - press.y()) > DRAG_PIXELS) {
            press = new Press(press.x(), press.y(), press.adds(), true);
        }
    }

    private boolean buttonDown(Button button, boolean shift) {
        if (button == Button.MIDDLE) {
            return false;
        }
        if (button == Button.LEFT && !aiming) {
            press = new Press(pointerX, pointerY, shift, false);
        } else if (button == Button.LEFT || (!aiming && press == null)) {
            command(aiming);
            aiming = false;
        } else {
            aiming = false;
            press = null;
        }
        return true;
    }

    private boolean finishSelecting() {
        if (press == null) {
            return false;
        }
        var next = new HashSet<Long>(press.adds() ? selection() : Set.of());
        Overlay.Box box = box();
        Spot spot = spot();
        if (box != null) {
            next.addAll(ownedWithin(box));
        } else if (spot != null && spot.player() == player && !next.remove(spot.id())) {
            next.add(spot.id());
        }
        press = null;
        select(next);
        return true;
    }

    private boolean act(Action action) {
        if (action == Action.NEXT_PLAYER && players.length > 1) {
            setPlayer(Arrays.stream(players)
                    .filter(other -> other > player)
                    .findFirst()
                    .orElse(players[0]));
            return true;
        }
        if (orders == null) {
            return false;
        }
        boolean any = !selection().isEmpty();
        switch (action) {
            case ATTACK_MOVE -> aiming = any;
            case STOP -> {
                aiming = false;
                if (any) {
                    send(Order.stop(player, selectedIds()));
                }
            }
            case SELECT_ALL -> {
                try (MatchView view = views.acquire()) {
                    select(ids(view.units, owned(view.units).filter(row -> !view.units.building[row])));
                }
            }
            case CANCEL -> {
                return cancel();
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean cancel() {
        if (aiming || press != null) {
            aiming = false;
            press = null;
            return true;
        }
        boolean any = !selected.isEmpty();
        select(Set.of());
        return any;
    }

    private void command(boolean attacking) {
        if (selection().isEmpty()) {
            return;
        }
        Spot enemy = enemy();
        if (enemy != null) {
            send(Order.attack(player, selectedIds(), enemy.id()));
            markers.add(new Overlay.Marker(enemy.x(), enemy.z(), ATTACK_COLOUR, 0));
            return;
        }
        rig.pick(pointerX, pointerY).ifPresent(hit -> {
            int x = Fixed.of(hit.x());
            int z = Fixed.of(hit.z());
            send(attacking ? Order.attackMove(player, selectedIds(), x, z) : Order.move(player, selectedIds(), x, z));
            markers.add(new Overlay.Marker(hit.x(), hit.z(), attacking ? ATTACK_COLOUR : MOVE_COLOUR, 0));
        });
    }

    private void select(Set<Long> ids) {
        aiming = false;
        prunedAtTick = -1;
        if (!ids.equals(selected)) {
            selected = Set.copyOf(ids);
            send(Order.select(player, selectedIds()));
        }
    }

    private void send(Order order) {
        if (orders != null) {
            orders.accept(order);
        }
    }

    private long[] selectedIds() {
        return selected.stream().mapToLong(Long::longValue).sorted().toArray();
    }

    private Overlay.@Nullable Box box() {
        double width = rig.width();
        double height = rig.height();
        return press == null || !press.dragged()
                ? null
                : new Overlay.Box(press.x() / width, press.y() / height, pointerX / width, pointerY / height);
    }

    private @Nullable Spot spot() {
        if (pointerX < 0) {
            return null;
        }
        try (MatchView view = views.acquire()) {
            MatchView.Units units = view.units;
            int row = picker.at(units, rig.camera().ray(pointerX, pointerY, rig.width(), rig.height()), rig.height());
            return row < 0 ? null : new Spot(units.id[row], units.player[row], units.x[row], units.z[row]);
        }
    }

    private @Nullable Spot enemy() {
        Spot spot = spot();
        return spot != null && spot.player() != 0 && teams[spot.player()] != teams[player] ? spot : null;
    }

    /** Buildings count only in a box that holds no unit. */
    private Set<Long> ownedWithin(Overlay.Box box) {
        try (MatchView view = views.acquire()) {
            MatchView.Units units = view.units;
            int[] rows = picker.within(units, rig.camera(), rig.width() / rig.height(), box)
                    .filter(row -> units.player[row] == player)
                    .toArray();
            Set<Long> mobile = ids(units, Arrays.stream(rows).filter(row -> !units.building[row]));
            return mobile.isEmpty() ? ids(units, Arrays.stream(rows)) : mobile;
        }
    }

    private IntStream owned(MatchView.Units units) {
        return IntStream.range(0, units.count).filter(row -> units.player[row] == player && units.health[row] > 0);
    }

    private static Set<Long> ids(MatchView.Units units, IntStream rows) {
        return rows.mapToObj(row -> units.id[row]).collect(Collectors.toUnmodifiableSet());
    }

    private String key(Action action, String meaning) {
        return bindings.label(action)
                .map(label -> " · " + label + ": " + meaning)
                .orElse("");
    }
}
