package dev.sandtable.client;

import dev.sandtable.client.Input.Button;
import dev.sandtable.core.Fixed;
import dev.sandtable.game.Staging;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.match.MatchView;
import dev.sandtable.match.MatchViews;
import dev.sandtable.render.Overlay;
import dev.sandtable.sim.Order;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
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
    private static final int PATROL_COLOUR = 0x58b4ff;
    private static final int FOLLOW_COLOUR = 0xffd84a;
    private static final long TWICE_NANOS = 400_000_000;

    /** The left button, while it is held to select. */
    private record Press(double x, double y, Input.Modifiers held, boolean dragged) {}

    /** A click that is to be an order, with the order that the engine would give for it. */
    record Command(dev.sandtable.level.Point place, Pointing.@Nullable Spot spot, Order.Kind kind, boolean queued) {}

    private Level level;
    private final MatchViews views;
    private int[] players;
    private final CameraRig rig;
    private Bindings bindings;
    private final boolean watching;
    private final LongSupplier clock;
    private final Selection selection;
    private final Pointing pointer;
    private final List<Overlay.Marker> markers = new ArrayList<>();
    /** The order whose place the next click gives. */
    private Order.@Nullable Kind aim;
    /** Whether the aim lasts only while Shift is held. */
    private boolean chaining;

    private @Nullable Press press;
    /** The unit last clicked, or the group last recalled. */
    private @Nullable Object tapped;

    private long tappedNanos;

    private Consumer<Command> rightClicks = command -> carryOut(command, Set.of());

    /**
     * Starts as the first player who owns anything, a human one for choice, and holds the camera to a player's limits, at that player's start location if there is one.
     *
     * @param orders where orders go; null to watch a replay, which shows what its player selected
     */
    public PlayControls(
            Level level, MatchViews views, CameraRig rig, Bindings bindings, @Nullable Consumer<Order> orders) {
        this(level, views, rig, bindings, orders, System::nanoTime);
    }

    PlayControls(
            Level level,
            MatchViews views,
            CameraRig rig,
            Bindings bindings,
            @Nullable Consumer<Order> orders,
            LongSupplier clock) {
        this.level = level;
        this.rig = rig;
        this.bindings = bindings;
        this.clock = clock;
        watching = orders == null;
        this.views = views;
        selection = new Selection(views, orders);
        pointer = new Pointing(level, views, rig);
        try (MatchView view = views.acquire()) {
            players = Arrays.stream(view.units.player, 0, view.units.count)
                    .filter(owner -> owner > 0 && owner != Player.HOSTILE)
                    .distinct()
                    .sorted()
                    .toArray();
        }
        selection.setPlayer(
                IntStream.concat(humans(), Arrays.stream(players)).findFirst().orElse(1));
        rig.setLevel(level, CameraRig.Style.GAME);
        showStart();
    }

    private IntStream humans() {
        return Arrays.stream(players).filter(number -> level.player(number).control() == Player.Control.HUMAN);
    }

    /** Keeps the key for the next player from the computer's sides. */
    void keepToHumans() {
        players = humans().toArray();
    }

    /** Takes a side for good. */
    void keepTo(int side) {
        players = new int[] {side};
        setPlayer(side);
    }

    void setLevel(Level next) {
        level = next;
        pointer.setLevel(next);
    }

    void setBindings(Bindings value) {
        bindings = value;
    }

    /** Right-clicks go there, in place of being {@linkplain #carryOut carried out}. */
    void deferRightClicks(Consumer<Command> taker) {
        rightClicks = taker;
    }

    Pointing pointer() {
        return pointer;
    }

    /** Whether the next click places an order. */
    boolean isAiming() {
        return aim != null;
    }

    boolean wouldAttack() {
        return !watching && !selection().isEmpty() && kindAt(pointer.spot()) == Order.Kind.ATTACK;
    }

    private void showStart() {
        // Armies that charge leave their starts, so the level's camera knows better where to look.
        if (level.settings().match().charge()) {
            rig.show(level.settings().camera());
            return;
        }
        Entity.startOf(player(), level.entities()).ifPresent(start -> {
            rig.show(level.settings().camera());
            rig.lookAt(start.x(), start.z());
        });
    }

    public int player() {
        return selection.player();
    }

    /** Plays as another player, from 1, with that player's fog and nothing selected. */
    public void setPlayer(int number) {
        if (number != player()) {
            aim = null;
            selection.setPlayer(number);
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
            when !watching -> {
                point(pressed.x(), pressed.y());
                yield buttonDown(pressed);
            }
            case Input.Released(Button button, double x, double y)
            when button == Button.LEFT -> {
                point(x, y);
                yield finishSelecting();
            }
            case Input.KeyDown key ->
                bindings.action(key).map(action -> act(action, key.modifiers())).orElse(false);
            case Input.KeyUp(String key)
            when chaining && key.toLowerCase(Locale.ROOT).contains("shift") -> {
                aimAt(null);
                yield false;
            }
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
        Pointing.Spot spot = box == null ? pointer.spot() : null;
        Set<Long> hovered =
                box != null ? pointer.ownedWithin(player(), box) : spot != null ? Set.of(spot.id()) : Set.of();
        return Overlay.NONE
                .withSelected(selection())
                .withHovered(hovered)
                .withMarkers(markers)
                .withBox(box);
    }

    /** One line that says what the mouse and keys do now. */
    public String hint() {
        String who = level.player(player()).name();
        String next = players.length > 1 ? key(Action.NEXT_PLAYER, "next player") : "";
        String made = Arrays.stream(selection.groupNumbers())
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(", "));
        String groups = made.isEmpty() ? "" : " · Groups: " + made;
        if (watching) {
            return "Watching " + who + groups + " · Middle-drag: pan · Wheel: zoom" + next;
        }
        int count = selection().size();
        if (count == 0) {
            return "Playing " + who + groups + " · Click or drag: select · Double-click: all of a type"
                    + key(Action.SELECT_ALL, "select all") + next;
        }
        String click = switch (kindAt(pointer.spot())) {
            case ATTACK -> "attack";
            case FOLLOW -> "follow";
            case ATTACK_MOVE -> "attack-move here";
            case PATROL -> "patrol to here";
            default -> "move";
        };
        if (aim != null) {
            return "Click: " + click + " · Shift: queue · Right-click: cancel";
        }
        return count + " selected" + groups + " · Right-click: " + click + key(Action.ATTACK_MOVE, "attack-move")
                + key(Action.PATROL, "patrol") + key(Action.HOLD, "hold") + key(Action.STOP, "stop") + " · Shift: queue"
                + bindings.label(Action.GROUP_1)
                        .map(label -> " · Ctrl+" + label + ": group")
                        .orElse("");
    }

    /** The lasting ids of the selected that are still alive. */
    public Set<Long> selection() {
        Set<Long> ids = selection.ids();
        if (ids.isEmpty()) {
            aim = null;
        }
        return ids;
    }

    private void point(double x, double y) {
        pointer.moveTo(x, y);
        if (press != null && Math.hypot(x - press.x(), y - press.y()) > DRAG_PIXELS) {
            press = new Press(press.x(), press.y(), press.held(), true);
        }
    }

    private boolean buttonDown(Input.Pressed pressed) {
        Button button = pressed.button();
        if (button == Button.MIDDLE) {
            return false;
        }
        if (button == Button.LEFT && aim == null) {
            press = new Press(pressed.x(), pressed.y(), pressed.modifiers(), false);
        } else if (button == Button.LEFT || (aim == null && press == null)) {
            commandHere(pressed.modifiers().shift())
                    .ifPresent(aim == null ? rightClicks : command -> carryOut(command, Set.of()));
            chaining = pressed.modifiers().shift();
            aim = chaining ? aim : null;
            tapped = null;
        } else {
            aim = null;
            press = null;
        }
        return true;
    }

    private boolean finishSelecting() {
        if (press == null) {
            return false;
        }
        Input.Modifiers held = press.held();
        var next = new HashSet<Long>(held.shift() ? selection() : Set.of());
        Overlay.Box box = box();
        Pointing.Spot spot = pointer.spot();
        if (box != null) {
            next.addAll(pointer.ownedWithin(player(), box));
        } else if (spot != null && spot.player() == player()) {
            boolean twice = isSecondTap(spot.id());
            Set<Long> picked = twice || held.control() ? pointer.alike(spot) : Set.of(spot.id());
            if (!twice && next.contains(spot.id())) {
                next.removeAll(picked);
            } else {
                next.addAll(picked);
            }
        }
        press = null;
        select(next);
        return true;
    }

    private boolean isSecondTap(Object subject) {
        long now = clock.getAsLong();
        boolean second = subject.equals(tapped) && now - tappedNanos < TWICE_NANOS;
        tapped = subject;
        tappedNanos = now;
        return second;
    }

    boolean act(Action action, Input.Modifiers held) {
        if (action == Action.NEXT_PLAYER && players.length > 1) {
            setPlayer(Arrays.stream(players)
                    .filter(other -> other > player())
                    .findFirst()
                    .orElse(players[0]));
            return true;
        }
        if (action.group() >= 0) {
            useGroup(action.group(), held);
            return true;
        }
        if (watching) {
            return false;
        }
        switch (action) {
            case ATTACK_MOVE -> aimAt(Order.Kind.ATTACK_MOVE);
            case MOVE -> aimAt(Order.Kind.MOVE);
            case PATROL -> aimAt(Order.Kind.PATROL);
            case HOLD, STOP -> {
                aim = null;
                long[] units = selection.sorted();
                if (units.length > 0) {
                    selection.send(new Order(
                            action == Action.HOLD ? Order.Kind.HOLD : Order.Kind.STOP,
                            player(),
                            units,
                            0,
                            0,
                            0,
                            held.shift()));
                }
            }
            case SELECT_ALL -> {
                aim = null;
                selection.setAll();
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

    private void aimAt(Order.@Nullable Kind kind) {
        aim = selection().isEmpty() ? null : kind;
        chaining = false;
    }

    private void useGroup(int number, Input.Modifiers held) {
        if (!watching && (held.control() || held.shift())) {
            selection.assign(number, held.shift());
            return;
        }
        Set<Long> members = selection.group(number);
        if (!watching && !members.isEmpty()) {
            select(members);
        }
        if (watching || isSecondTap(number)) {
            selection.heartOf(number).ifPresent(heart -> rig.lookAt(heart.x(), heart.z()));
        }
    }

    private boolean cancel() {
        if (aim != null || press != null) {
            aim = null;
            press = null;
            return true;
        }
        boolean any = !selection().isEmpty();
        select(Set.of());
        return any;
    }

    /** The order that a click would give. One of the selected is no leader, so a click in their midst moves them. */
    private Order.Kind kindAt(Pointing.@Nullable Spot spot) {
        Order.Kind plain = aim == null ? Order.Kind.MOVE : aim;
        if (spot == null || spot.player() == 0 || plain == Order.Kind.PATROL) {
            return plain;
        }
        Staging staging;
        try (MatchView view = views.acquire()) {
            staging = view.staging(player());
        }
        if (staging.isEnemy(spot.player())) {
            return aim == Order.Kind.MOVE ? plain : Order.Kind.ATTACK;
        }
        return plain == Order.Kind.MOVE
                        && staging.isAlly(spot.player())
                        && !spot.building()
                        && !selection().contains(spot.id())
                ? Order.Kind.FOLLOW
                : plain;
    }

    /** Empty over the sky. */
    Optional<Command> commandHere(boolean queued) {
        Pointing.Spot spot = pointer.spot();
        return pointer.ground()
                .or(() -> Optional.ofNullable(spot).map(unit -> new dev.sandtable.level.Point(unit.x(), unit.z())))
                .map(place -> new Command(place, spot, kindAt(spot), queued));
    }

    /** Gives its order to the selected, but for those that have had another. */
    void carryOut(Command command, Set<Long> ordered) {
        long[] units = Arrays.stream(selection.sorted())
                .filter(id -> !ordered.contains(id))
                .toArray();
        Order.Kind kind = command.kind;
        if (units.length == 0) {
            return;
        }
        if (command.spot instanceof Pointing.Spot spot && (kind == Order.Kind.ATTACK || kind == Order.Kind.FOLLOW)) {
            selection.send(new Order(kind, player(), units, 0, 0, spot.id(), command.queued));
            mark(spot.x(), spot.z(), colourOf(kind));
        } else {
            selection.send(new Order(
                    kind,
                    player(),
                    units,
                    Fixed.of(command.place.x()),
                    Fixed.of(command.place.z()),
                    0,
                    command.queued));
            mark(command.place.x(), command.place.z(), colourOf(kind));
        }
    }

    private static int colourOf(Order.Kind kind) {
        return switch (kind) {
            case ATTACK, ATTACK_MOVE -> ATTACK_COLOUR;
            case PATROL -> PATROL_COLOUR;
            case FOLLOW -> FOLLOW_COLOUR;
            default -> MOVE_COLOUR;
        };
    }

    void mark(double x, double z, int colour) {
        markers.add(new Overlay.Marker(x, z, colour, 0));
    }

    void select(Set<Long> ids) {
        aim = null;
        selection.set(ids);
    }

    private Overlay.@Nullable Box box() {
        return press == null || !press.dragged() ? null : pointer.boxFrom(press.x(), press.y());
    }

    private String key(Action action, String meaning) {
        return bindings.label(action)
                .map(label -> " · " + label + ": " + meaning)
                .orElse("");
    }
}
