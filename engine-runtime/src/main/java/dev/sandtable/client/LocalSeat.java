package dev.sandtable.client;

import dev.sandtable.api.Narrative;
import dev.sandtable.api.Order;
import dev.sandtable.api.Player;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Seat;
import dev.sandtable.api.Text;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.code.Budget;
import dev.sandtable.game.Cue;
import dev.sandtable.ground.Ground;
import dev.sandtable.match.Match;
import dev.sandtable.render.Overlay;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One frame's {@link Seat}. Its orders wait for {@link #submit}, so that a frame that fails gives none. */
final class LocalSeat implements Seat {
    private record Clicked(Vec place, Optional<Unit> unit, boolean queued) implements Click {}

    private record Told(String text, Optional<Vec> place) implements Message {}

    private final Match match;
    private final Turn turn;
    private final boolean watching;
    private final SmallMaps maps;
    private final Profile profile;
    private final List<Cue> cues;
    private final List<dev.sandtable.sim.Order> orders = new ArrayList<>();
    private @Nullable List<Unit> selection;
    final List<Overlay.Ghost> ghosts = new ArrayList<>();
    final Set<Narrative.Part> takenOver = EnumSet.noneOf(Narrative.Part.class);
    boolean aiming;

    /** {@code cues} are those that no frame has had yet. */
    LocalSeat(Match match, Turn turn, boolean watching, SmallMaps maps, Profile profile, List<Cue> cues) {
        this.profile = profile;
        this.match = match;
        this.turn = turn;
        this.watching = watching;
        this.maps = maps;
        this.cues = cues;
    }

    void submit() {
        orders.forEach(match::submit);
        Set<Long> ordered = orders.stream()
                .flatMap(order -> Arrays.stream(order.units()).boxed())
                .collect(Collectors.toSet());
        turn.rightClick()
                .filter(_ -> !aiming)
                .ifPresent(command ->
                        turn.requests().add(client -> client.controls().carryOut(command, ordered)));
        orders.stream()
                .filter(order -> order.units().length > 0)
                .findFirst()
                .ifPresent(order -> turn.requests().add(client -> client.acknowledge(order)));
    }

    @Override
    public Player player() {
        return match.world().player(turn.player());
    }

    @Override
    public boolean isWatching() {
        return watching;
    }

    @Override
    public List<Unit> selection() {
        if (selection == null) {
            selection = living(turn.selection());
        }
        return selection;
    }

    @Override
    public void select(List<Unit> units) {
        if (!watching) {
            Set<Long> ids = units.stream()
                    .filter(unit -> unit.isAlive() && unit.owner().number() == turn.player())
                    .map(Unit::id)
                    .collect(Collectors.toSet());
            selection = living(ids);
            turn.requests().add(client -> client.controls().select(ids));
        }
    }

    private List<Unit> living(Set<Long> ids) {
        return ids.stream()
                .sorted()
                .flatMap(id -> match.world().unit(id).stream())
                .toList();
    }

    @Override
    public Optional<Unit> hovered() {
        return turn.hovered().flatMap(match.world()::unit);
    }

    @Override
    public Optional<Vec> ground() {
        return turn.ground().map(at -> new Vec(at.x(), at.z()));
    }

    @Override
    public Vec focus() {
        return new Vec(turn.camera().x(), turn.camera().z());
    }

    @Override
    public void lookAt(Vec place) {
        requireFinite(place);
        turn.requests().add(client -> client.rig().lookAt(place.x(), place.z()));
    }

    @Override
    public Optional<Rect> locate(Vec place, double height) {
        double y = Ground.of(match.level()).heightAt(place.x(), place.z()) + height;
        return turn.camera()
                .toPixel(
                        place.x(),
                        y,
                        place.z(),
                        turn.bounds().width(),
                        turn.bounds().height())
                .map(at -> new Rect(at.x, at.y, 0, 0));
    }

    @Override
    public void order(List<Unit> units, Order order, boolean queued) {
        Budget.spend(1000);
        if (!watching) {
            orders.add(match.orderOf(
                    turn.player(), units.stream().mapToLong(Unit::id).toArray(), order, queued));
        }
    }

    @Override
    public Optional<Click> rightClick() {
        return turn.rightClick().map(this::click);
    }

    @Override
    public Optional<Click> aim() {
        aiming = true;
        return turn.aim().map(this::click);
    }

    private Click click(PlayControls.Command command) {
        return new Clicked(
                new Vec(command.place().x(), command.place().z()),
                Optional.ofNullable(command.spot())
                        .flatMap(spot -> match.world().unit(spot.id())),
                command.queued());
    }

    @Override
    public void ghost(Type type, Vec place, double facing, boolean allowed) {
        requireFinite(place);
        ghosts.add(new Overlay.Ghost(type.name(), place.x(), place.z(), facing, 1, turn.player(), allowed));
    }

    @Override
    public void mark(Vec place, int colour) {
        requireFinite(place);
        turn.requests().add(client -> client.controls().mark(place.x(), place.z(), colour & 0xffffff));
    }

    @Override
    public void ping(Vec place, int colour) {
        requireFinite(place);
        maps.ping(place, colour, turn.seconds());
    }

    @Override
    public List<Message> messages() {
        return cues.stream()
                .filter(cue -> cue.kind() == Cue.Kind.TEXT && cue.player() == turn.player())
                .<Message>map(cue ->
                        new Told(cue.text(), cue.placed() ? Optional.of(new Vec(cue.x(), cue.z())) : Optional.empty()))
                .toList();
    }

    @Override
    public String translate(Text text) {
        Budget.spend(100);
        return Wording.of(text, match.level(), profile.language());
    }

    @Override
    public void takeOver(Narrative.Part part) {
        takenOver.add(part);
    }

    @Override
    public void skipCutScene() {
        Budget.spend(1000);
        if (!watching) {
            orders.add(dev.sandtable.sim.Order.skip(turn.player()));
        }
    }

    /** Also charges for the call, since each keeps something until the frame ends. */
    private static void requireFinite(Vec place) {
        Budget.spend(1000);
        if (!Double.isFinite(place.x() + place.z())) {
            throw new IllegalArgumentException(place + " is no place");
        }
    }
}
