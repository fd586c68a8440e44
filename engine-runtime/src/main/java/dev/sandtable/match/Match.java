package dev.sandtable.match;

import static dev.sandtable.match.Replay.TICKS_BETWEEN_CHECKS;

import dev.sandtable.api.World;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.code.GameFault;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.profile.Zone;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.game.Gameplay;
import dev.sandtable.level.Level;
import dev.sandtable.sim.Events;
import dev.sandtable.sim.NamedState;
import dev.sandtable.sim.Order;
import dev.sandtable.sim.Sim;
import dev.sandtable.trigger.Breakpoint;
import dev.sandtable.trigger.Report;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A match that advances only when told to, and records itself. One thread at a time may use it; any may read its
 * {@link #views}.
 *
 * <p>An order waits in the {@link Inbox} until the next tick stamps it into the {@link OrderStream}, which plays it. {@link Eras}
 * has the simulation and the rules, {@link Snapshots} the states to go back to, and {@link Checks} the checksums.
 */
public final class Match {
    /** A day of play. */
    public static final int MOST_TICKS = 24 * 60 * 60 * Sim.TICKS_PER_SECOND;

    /** What two runs of a match must agree on. */
    public record Outcome(int ticks, int units, String checksum) {}

    private final long seed;
    /** What it was loaded from, or empty. */
    private final String file;

    private final Gameplay game;
    private final Aftermath aftermath = new Aftermath();
    private final MatchViews views = new MatchViews();
    private final Eras eras;
    private final Inbox inbox = new Inbox();

    private final OrderStream stream = new OrderStream();
    private Checks checks = new Checks();
    private final List<Observer> observers = new ArrayList<>();

    private boolean testsAllowed;
    private Snapshots snapshots;

    /** Where the recording starts, unless that is the level. */
    private @Nullable Moment origin;

    private Optional<String> whyUnverifiable = Optional.empty();
    private @Nullable BiConsumer<List<Replay.Stamped>, Replay.Check> onCheck;

    private @Nullable Consumer<Order> others;

    /** With no game code. */
    public Match(Level level, Catalog catalog, long seed) {
        this(level, catalog, GameModule.NONE, seed);
    }

    /** Starts at tick 0, which it publishes. Throws {@link BadInput}, such as a {@link GameFault} of the rules' start. */
    public Match(Level level, Catalog catalog, GameModule module, long seed) {
        this(level, catalog, module, seed, Set.of());
    }

    /** With breakpoints that hold from the start. */
    public Match(Level level, Catalog catalog, GameModule module, long seed, Set<Breakpoint> breakpoints) {
        this(level, catalog, module, seed, null, true, "", breakpoints);
    }

    private Match(
            Level level,
            Catalog types,
            GameModule module,
            long seed,
            @Nullable Moment from,
            boolean alike,
            String file,
            Set<Breakpoint> breakpoints) {
        this.file = file;
        this.seed = seed;
        eras = new Eras(new Amendment(level, types), module, seed, from, alike, aftermath);
        game = eras.game;
        game.triggers().setBreakpoints(breakpoints);
        if (from == null) {
            game.start();
        } else {
            origin = moment();
        }
        snapshots = new Snapshots(sim(), eras.engine().trails);
        checks.restart(sim());
        publish();
    }

    static Match resumed(
            Level level, Catalog catalog, GameModule module, long seed, Moment from, boolean alike, String file) {
        return new Match(level, catalog, module, seed, from, alike, file, Set.of());
    }

    /** With no game code. */
    public static Match of(Replay replay) {
        return of(replay, GameModule.NONE);
    }

    /** A match with a replay's orders ahead of it, which watches for a checksum that differs from the replay's. */
    public static Match of(Replay replay, GameModule module) {
        GameModule code = replay.code().equals(Replay.NO_CODE) ? GameModule.NONE : module;
        Match match = Loaded.from(
                replay.file(),
                () -> new Match(
                        replay.level(),
                        replay.catalog(),
                        code,
                        replay.seed(),
                        replay.origin(),
                        replay.rules() == Sim.RULES_VERSION,
                        replay.file(),
                        Set.of()));
        match.stream.load(replay.orders());
        match.whyUnverifiable = replay.whyUnverifiable(code);
        if (match.whyUnverifiable.isEmpty()) {
            match.checks.expect(replay.checks(), match.sim());
        }
        return match;
    }

    /**
     * The order takes effect with the next tick. If the match was rewound or is a replay, any order but a selection or a control group
     * takes over from here: what was recorded ahead is dropped.
     */
    public void submit(Order order) {
        if (others != null) {
            others.accept(order);
        } else if (order.kind() == Order.Kind.EDIT || (order.kind() == Order.Kind.TEST && !testsAllowed)) {
            Log.warn("An order that only the editor may give was refused.");
        } else {
            inbox.add(order);
        }
    }

    /** From now on {@link #submit} only passes its orders on, from any thread, and the match refuses to seek or to be edited. */
    public void share(Consumer<Order> wire) {
        others = wire;
    }

    public boolean isShared() {
        return others != null;
    }

    /** Plays a tick of a shared match, with the orders that all have agreed on. A quiet one makes no sound and logs nothing. */
    public void stepShared(List<Order> agreed, boolean quiet) {
        agreed.forEach(inbox::add);
        if (quiet) {
            quietly(() -> step(1));
        } else {
            step(1);
        }
    }

    private void requireAlone(String action) {
        if (others != null) {
            throw new BadInput("", "a match with other players cannot " + action, "Do that in its replay");
        }
    }

    /** Lets {@link #submit} take test orders. Those of a replay are always played. */
    public void allowTests() {
        testsAllowed = true;
    }

    public void amend(Level level, Catalog catalog) {
        amend(new Amendment(level, catalog));
    }

    /**
     * The match takes another level and types with the next tick, and records that as it does an order, taking over likewise. Throws
     * {@link BadInput}, with nothing changed, if it cannot.
     */
    public void amend(Amendment edit) {
        requireAlone("be edited");
        eras.want(edit, stream.editsPlayed() + inbox.size());
        inbox.add(edit);
    }

    /** The level and types that the next tick will have, unless that is one of the recording's edits. */
    public Amendment coming() {
        return inbox.lastEdit().orElse(eras.current());
    }

    /**
     * Stops early after a tick that came to a breakpoint. Throws {@link BadInput} for a negative number, or past {@link #MOST_TICKS}; and {@link GameFault} if the rules fail, with the
     * match as it was before that tick. Any other failure of a match from a file is a {@link BadInput} that names it, and ends the match.
     */
    public void step(int ticks) {
        if (ticks < 0) {
            throw new BadInput("", "a match cannot step " + ticks + " ticks", "Give 0 or more, or seek to go back");
        }
        requireReachable((long) tick() + ticks);
        for (int i = 0; i < ticks && !(i > 0 && isAtBreakpoint()); i++) {
            stampSubmitted();
            int before = tick();
            try {
                advance();
            } catch (GameFault fault) {
                // Playing up to it again from a snapshot is what spares every other tick a copy of the state.
                restore(snapshots.latestAtOrBefore(before));
                quietly(() -> {
                    while (tick() < before) {
                        advance();
                    }
                });
                throw fault;
            } catch (RuntimeException e) {
                throw Loaded.refusal(file, "cannot go on from tick " + before, e);
            }
            if (onCheck != null && tick() % TICKS_BETWEEN_CHECKS == 0) {
                onCheck.accept(stream.played(), checks.last());
            }
        }
    }

    private void advance() {
        try (var _ = Zone.TICK.open()) {
            int stride = snapshots.stride();
            if (tick() % stride == 0) {
                long start = System.nanoTime();
                playTick();
                snapshots.takeIfDue(sim(), eras.engine().trails, stride * (System.nanoTime() - start));
            } else {
                playTick();
            }
            observers.forEach(observer -> observer.ticked(this));
        }
    }

    private void playTick() {
        observers.forEach(observer -> observer.begin(tick() + 1));
        stream.play(tick(), game, this::take);
        Engine engine = eras.engine();
        engine.sim.tick();
        game.tick();
        checks.take(engine.sim);
        aftermath.take(engine.events, engine.heights, this::tell);
        engine.trails.follow(engine.sim);
    }

    private void take(Amendment edit) {
        observers.forEach(observer -> observer.edited(eras.current(), edit));
        eras.take(edit);
    }

    private void tell(Events event) {
        for (int i = 0; i < observers.size(); i++) {
            observers
                    .get(i)
                    .happened(
                            event,
                            eras.engine().scenario.types().get(event.type()).name());
        }
    }

    /** It hears every tick from now on. */
    public void observe(Observer observer) {
        observers.add(observer);
        game.trace().onFired(trigger -> observers.forEach(each -> each.fired(trigger)));
        game.onOrder((order, recorded) -> observers.forEach(each -> each.ordered(order, recorded)));
    }

    /** Goes to any tick of the recording or after it, with the same orders. Throws as {@link #step} does. */
    public void seek(int tick) {
        seek(tick, Duration.ofDays(365));
    }

    /** Stops short once it has played for longer than {@code patience}. */
    public void seek(int tick, Duration patience) {
        requireAlone("seek");
        requireReachable(tick);
        if (tick == tick()) {
            return;
        }
        stampSubmitted();
        Snapshots.Kept nearest = snapshots.latestAtOrBefore(tick);
        if (tick < tick() || nearest.tick() > tick()) {
            restore(nearest);
        }
        long start = System.nanoTime();
        quietly(() -> {
            while (tick() < tick && System.nanoTime() - start <= patience.toNanos()) {
                step(1);
                snapshots.takeIfNear(sim(), eras.engine().trails, tick);
            }
        });
    }

    /** Drops all that was recorded after this tick. */
    public void takeOver() {
        observers.forEach(observer -> observer.cut(firstTick(), tick()));
        converge();
        stream.dropAhead();
        snapshots.dropAfter(tick());
        checks.expect(List.of(), sim());
    }

    Snapshots snapshots() {
        return snapshots;
    }

    /** Makes, on any thread, another match of the replay that this one is of. What that one plays, this one can seek to. */
    Supplier<Match> twins(Replay replay) {
        GameModule module = module();
        return () -> {
            Match twin = of(replay, module);
            twin.snapshots = snapshots;
            twin.checks = checks;
            return twin;
        };
    }

    private void restore(Snapshots.Kept kept) {
        stream.moveTo(kept.tick());
        eras.restore(stream.lastEdit().orElse(eras.first()), kept);
    }

    private void quietly(Runnable ticks) {
        game.cues().setQuiet(true);
        game.trace().setQuiet(true);
        try {
            ticks.run();
        } finally {
            game.cues().setQuiet(false);
            game.trace().setQuiet(false);
        }
    }

    /**
     * Goes on with other code, and the types that go with it. Unless both play as before, the recording starts again from here. Throws {@link BadInput}, such as
     * {@link Incompatible}, with nothing changed; or a {@link GameFault} of the rules' {@code reloaded}, whose work alone is undone.
     */
    public void swap(GameModule module, Catalog offered) {
        requireAlone("take other code");
        if (eras.swap(module, offered)) {
            try {
                eras.tellReloaded();
            } finally {
                recordFromHere();
            }
        }
    }

    private void recordFromHere() {
        observers.forEach(observer -> observer.cut(tick(), tick()));
        origin = moment();
        snapshots.restart(sim(), eras.engine().trails);
        inbox.dropEdits();
        stream.restartAt(tick());
        checks.restart(sim());
        converge();
    }

    /** After edits have been dropped from its future. */
    private void converge() {
        if (eras.wanted() instanceof Amendment wanted && !wanted.isLike(coming())) {
            try {
                amend(wanted);
            } catch (BadInput e) {
                Log.warn(e.problem().toString());
            }
        }
    }

    /** Tells the rules that the match is being put away. A fault of theirs is only logged. */
    public void stop() {
        try {
            game.stop();
        } catch (GameFault fault) {
            Log.error(fault.problem().toString());
        }
    }

    /** How many ticks have run. */
    public int tick() {
        return sim().ticks();
    }

    /** Where the recording starts. */
    public int firstTick() {
        return origin == null ? 0 : origin.state().tick();
    }

    /** The living units, without buildings. */
    public int units() {
        return eras.engine().units();
    }

    /** 16 hexadecimal digits that depend on all of the state. */
    public String checksum() {
        return HexFormat.of().toHexDigits(sim().checksum());
    }

    public Outcome outcome() {
        return new Outcome(tick(), units(), checksum());
    }

    /** See {@link Gameplay#isOver}. */
    public boolean isOver() {
        return game.isOver();
    }

    /** The first tick played so far whose checksum is not the replay's. */
    public OptionalInt divergedAt() {
        return checks.divergedAt();
    }

    /** Of a replay: see {@link Replay#whyUnverifiable}. */
    public Optional<String> whyUnverifiable() {
        return whyUnverifiable;
    }

    /** The recording, up to the current tick. */
    public Replay replay() {
        return new Replay(
                Sim.RULES_VERSION,
                module().compiled().fingerprint(),
                eras.first().level(),
                eras.first().catalog(),
                seed,
                origin,
                stream.played(),
                checks.upTo(sim()),
                /* cutOff= */ false);
    }

    /** The listener gets each checksum as it is taken, with all the orders so far. */
    void onCheck(@Nullable BiConsumer<List<Replay.Stamped>, Replay.Check> listener) {
        onCheck = listener;
    }

    /** The whole stream, with what lies ahead and the orders that wait for the next tick. An edit that waits is left out. */
    public List<Replay.Stamped> orders() {
        return stream.with(inbox.ordersAt(tick()));
    }

    /** Puts another match's {@link #orders} ahead of one that has had none. */
    public void follow(List<Replay.Stamped> orders) {
        stream.load(orders);
    }

    /** It holds until the match next moves. */
    public Insight insight() {
        return new Insight(this, sim());
    }

    public NamedState namedState() {
        return sim().namedState();
    }

    Moment moment() {
        return new Moment(namedState(), game.layouts());
    }

    public long seed() {
        return seed;
    }

    /** As of the current tick, as is the catalog. */
    public Level level() {
        return eras.current().level();
    }

    /** With the level's overrides. */
    public Catalog catalog() {
        return eras.current().catalog();
    }

    public GameModule module() {
        return game.module();
    }

    /** The same object throughout, which always answers as of now. */
    public World world() {
        return game.world();
    }

    public Report triggers() {
        return game.triggers().report();
    }

    /** The triggers that have been stopped for passing a limit. */
    public List<Report.Fault> triggerFaults() {
        return game.triggers().faults();
    }

    public void setBreakpoints(Set<Breakpoint> breakpoints) {
        game.triggers().setBreakpoints(breakpoints);
    }

    /** Whether the last tick came to one; at tick 0, whether the start did. */
    public boolean isAtBreakpoint() {
        return game.trace().isPaused();
    }

    /** See {@link Gameplay#components}. */
    public Fields components(long unit) {
        return game.components(unit);
    }

    /** A player's components, or for 0 the match's. */
    public Fields playerComponents(int player) {
        return game.playerComponents(player);
    }

    /** One of the game's orders or the engine's, ready to {@link #submit}. */
    public Order orderOf(int player, long[] units, dev.sandtable.api.Order order, boolean queued) {
        return game.orderOf(player, units, order, queued);
    }

    public MatchViews views() {
        return views;
    }

    /** Every unit of the current tick, whatever the fog hides, in a view that is the caller's to keep and not to close. */
    public MatchView census() {
        var view = new MatchView(views);
        eras.engine().viewWriter.writeUnits(sim(), view);
        return view;
    }

    /** Makes the current tick the one that {@link #views} shows. Stepping and seeking do not. */
    public void publish() {
        publish(1, 0, 0);
    }

    /** See {@link MatchView#fraction}. */
    void publish(float fraction, long atNanos, double ticksPerNano) {
        MatchView view = views.spare();
        try {
            eras.engine().viewWriter.write(sim(), view, views.viewer(), ticksPerNano > 0);
            Arrays.setAll(view.stagings, game::staging);
        } catch (RuntimeException e) {
            throw Loaded.refusal(file, "cannot be shown at tick " + tick(), e);
        }
        stream.writeSelections(view);
        views.show(coming(), stream.switchedTo);
        view.aftermath.copy(aftermath);
        view.cues = game.cues().latest();

        view.fractionWhenPublished = fraction;
        view.publishedNanos = atNanos;
        view.ticksPerNano = ticksPerNano;
        views.publish(view);
    }

    private void requireReachable(long tick) {
        if (tick < firstTick() || tick > MOST_TICKS) {
            throw new BadInput(
                    "",
                    tick >= 0 && tick < firstTick()
                            ? "this match is recorded from tick " + firstTick()
                                    + ", when it was loaded or took new code"
                            : "a match has no tick " + tick,
                    "Keep to ticks " + firstTick() + " to " + MOST_TICKS);
        }
    }

    private void stampSubmitted() {
        if (inbox.changesTheMatch()) {
            takeOver();
        }
        inbox.emptyInto(stream, tick());
    }

    private Sim sim() {
        return eras.engine().sim;
    }
}
