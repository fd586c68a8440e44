package dev.sandtable.match;

import static dev.sandtable.match.Replay.TICKS_BETWEEN_CHECKS;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.BadInput;
import dev.sandtable.level.Level;
import dev.sandtable.sim.Events;
import dev.sandtable.sim.NamedState;
import dev.sandtable.sim.Order;
import dev.sandtable.sim.Scenario;
import dev.sandtable.sim.Sim;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A match that advances only when told to, and records itself. One thread at a time may use it; any may read its
 * {@link #views}.
 */
public final class Match {
    /** A day of play. */
    public static final int MOST_TICKS = 24 * 60 * 60 * Sim.TICKS_PER_SECOND;

    /** What two runs of a match must agree on. */
    public record Outcome(int ticks, int units, String checksum) {}

    private final Level level;
    private final Catalog catalog;
    private final long seed;
    private final Scenario scenario;
    private final Sim sim;
    private final Events events;
    private final OrderStream stream;
    private final Trails trails;
    private final Snapshots snapshots;
    private final Heights heights;
    private final ViewWriter viewWriter;
    private final Aftermath aftermath = new Aftermath();
    private final MatchViews views = new MatchViews();
    private final List<Order> submitted = new ArrayList<>();

    /** At every multiple of {@link Replay#TICKS_BETWEEN_CHECKS} up to the current tick. */
    private long[] checksums = new long[1024];

    private List<Replay.Check> expected;
    private int nextExpected;
    private OptionalInt divergedAt = OptionalInt.empty();
    private @Nullable BiConsumer<List<Replay.Stamped>, Replay.Check> onCheck;

    /** Starts at tick 0, which it publishes. */
    public Match(Level level, Catalog catalog, long seed) {
        this(level, catalog, seed, List.of(), List.of());
    }

    private Match(Level level, Catalog catalog, long seed, List<Replay.Stamped> orders, List<Replay.Check> expected) {
        this.level = level;
        this.catalog = catalog;
        this.seed = seed;
        this.expected = expected;
        scenario = Scenario.of(level, catalog);
        sim = new Sim(scenario, seed);
        events = sim.events();
        stream = new OrderStream(orders);
        trails = new Trails(scenario, catalog);
        snapshots = new Snapshots(sim, trails);
        heights = new Heights(level, catalog, scenario);
        viewWriter = new ViewWriter(level, scenario, trails, heights);
        check();
        publish();
    }

    /** A match with a replay's orders ahead of it, which watches for a checksum that differs from the replay's. */
    public static Match of(Replay replay) {
        List<Replay.Check> checks = replay.canBeVerified() ? replay.checks() : List.of();
        return new Match(replay.level(), replay.catalog(), replay.seed(), replay.orders(), checks);
    }

    /**
     * The order takes effect with the next tick. If the match was rewound or is a replay, any order but a selection or a control group
     * takes over from here: what was recorded ahead is dropped.
     */
    public void submit(Order order) {
        submitted.add(order);
    }

    /** Throws {@link BadInput} for a negative number, or past {@link #MOST_TICKS}. */
    public void step(int ticks) {
        if (ticks < 0) {
            throw new BadInput("", "a match cannot step " + ticks + " ticks", "Give 0 or more, or seek to go back");
        }
        requireReachable((long) tick() + ticks);
        for (int i = 0; i < ticks; i++) {
            stampSubmitted();
            stream.play(sim);
            sim.tick();
            check();
            aftermath.take(events, heights);
            trails.follow(sim);
            snapshots.takeIfDue(sim, trails);
        }
    }

    /** Goes to any tick, back or forward, with the same orders. Throws {@link BadInput} as {@link #step} does. */
    public void seek(int tick) {
        requireReachable(tick);
        if (tick == tick()) {
            return;
        }
        stampSubmitted();
        Snapshots.Kept nearest = snapshots.latestAtOrBefore(tick);
        if (tick < tick() || nearest.tick() > tick()) {
            sim.restore(nearest.state());
            aftermath.forgetAfter(tick());
            trails.restore(nearest.trails());
            stream.moveTo(tick());
        }
        step(tick - tick());
    }

    /** How many ticks have run. */
    public int tick() {
        return sim.ticks();
    }

    /** The living units, without buildings. */
    public int units() {
        int living = 0;
        for (int type = 0; type < scenario.types().size(); type++) {
            living += scenario.types().get(type).building() ? 0 : sim.living(type);
        }
        return living;
    }

    /** 16 hexadecimal digits that depend on all of the state. */
    public String checksum() {
        return HexFormat.of().toHexDigits(sim.checksum());
    }

    public Outcome outcome() {
        return new Outcome(tick(), units(), checksum());
    }

    /** The first tick played so far whose checksum is not the replay's. */
    public OptionalInt divergedAt() {
        return divergedAt;
    }

    /** The recording, from the start to the current tick. */
    public Replay replay() {
        var checks = new ArrayList<Replay.Check>();
        for (int tick = 0; tick < tick(); tick += TICKS_BETWEEN_CHECKS) {
            checks.add(new Replay.Check(tick, checksums[tick / TICKS_BETWEEN_CHECKS]));
        }
        checks.add(new Replay.Check(tick(), sim.checksum()));
        return new Replay(
                Sim.RULES_VERSION, Replay.NO_CODE, level, catalog, seed, stream.played(), checks, /* cutOff= */ false);
    }

    /** The listener gets each checksum as it is taken, with all the orders so far. */
    void onCheck(@Nullable BiConsumer<List<Replay.Stamped>, Replay.Check> listener) {
        onCheck = listener;
    }

    public NamedState namedState() {
        return sim.namedState();
    }

    public Level level() {
        return level;
    }

    public Catalog catalog() {
        return catalog;
    }

    public MatchViews views() {
        return views;
    }

    /** Every unit of the current tick, whatever the fog hides, in a view that is the caller's to keep and not to close. */
    public MatchView census() {
        var view = new MatchView(views);
        viewWriter.writeUnits(sim, view);
        return view;
    }

    /** Makes the current tick the one that {@link #views} shows. Stepping and seeking do not. */
    public void publish() {
        publish(1, 0, 0);
    }

    /** See {@link MatchView#fraction}. */
    void publish(float fraction, long atNanos, double ticksPerNano) {
        MatchView view = views.spare();
        viewWriter.write(sim, view, views.viewer(), ticksPerNano > 0);
        System.arraycopy(stream.groups, 0, view.groups, 0, view.groups.length);
        view.aftermath.copy(aftermath);
        System.arraycopy(stream.selections, 0, view.selections, 0, view.selections.length);
        view.fractionWhenPublished = fraction;
        view.publishedNanos = atNanos;
        view.ticksPerNano = ticksPerNano;
        views.publish(view);
    }

    private static void requireReachable(long tick) {
        if (tick < 0 || tick > MOST_TICKS) {
            throw new BadInput("", "a match has no tick " + tick, "Keep to ticks 0 to " + MOST_TICKS);
        }
    }

    private void stampSubmitted() {
        if (submitted.isEmpty()) {
            return;
        }
        if (submitted.stream().anyMatch(order -> order.kind().changesTheMatch())) {
            stream.dropAhead();
            snapshots.dropAfter(tick());
            expected = List.of();
        }
        submitted.forEach(order -> stream.add(tick(), order));
        submitted.clear();
    }

    private void check() {
        if (tick() % TICKS_BETWEEN_CHECKS == 0) {
            int index = tick() / TICKS_BETWEEN_CHECKS;
            if (index == checksums.length) {
                checksums = Arrays.copyOf(checksums, index * 2);
            }
            checksums[index] = sim.checksum();
            if (onCheck != null) {
                onCheck.accept(stream.played(), new Replay.Check(tick(), checksums[index]));
            }
        }
        if (nextExpected < expected.size() && expected.get(nextExpected).tick() == tick()) {
            long wanted = expected.get(nextExpected++).checksum();
            if (divergedAt.isEmpty() && wanted != sim.checksum()) {
                divergedAt = OptionalInt.of(tick());
            }
        }
    }
}
