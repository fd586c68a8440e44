package dev.sandtable.trigger;

import dev.sandtable.api.Player;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.core.Fixed;
import dev.sandtable.level.Block;
import dev.sandtable.level.Value;
import dev.sandtable.level.ValueType;
import dev.sandtable.sim.Events;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** A level's triggers on one match. Each call that runs them leaves nothing pending, and all their state in the sheets. */
public final class Triggers {
    private static final Record TICKED = new EventWords.Ticked();

    /** A designer's "fire now". */
    private record Forced(long trigger, boolean check, Map<String, Object> values) {}

    private final Host host;
    private final Machine machine;
    private final RegionWatch watch;
    private final Map<Class<?>, List<Listener>> listeners = new HashMap<>();
    private final Player.Outcome[] outcomes = new Player.Outcome[Player.HOSTILE];

    /** Throws {@link BadInput} if the simulation holds damaged state. */
    public Triggers(Host host, Trace trace) {
        this.host = host;
        machine = new Machine(host, trace);
        machine.routines.values().forEach(routine -> new Statements(machine, routine).compile(this::listen));
        watch = new RegionWatch(
                host,
                machine.values.zones().stream()
                        .filter(zone -> !zone.entering.isEmpty() || !zone.leaving.isEmpty())
                        .toList());
        setBreakpoints(trace.breakpoints());
        load();
    }

    private void listen(Block block, Listener listener) {
        Class<?> event =
                Objects.requireNonNull(machine.vocabulary.binding(block.word())).event();
        if (event != EventWords.Entered.class && event != EventWords.Left.class) {
            listeners.computeIfAbsent(event, _ -> new ArrayList<>()).add(listener);
            return;
        }
        // A region that is worked out could be any.
        Value region = block.with().get("region");
        Collection<Zone> zones = region instanceof Value.Ref ref && ref.kind() == Value.Ref.Kind.MARKER
                ? machine.values.item(ValueType.REGION, ref.id().value()) instanceof Zone zone
                        ? List.of(zone)
                        : List.of()
                : region == null ? List.of() : machine.values.zones();
        zones.forEach(zone -> (event == EventWords.Entered.class ? zone.entering : zone.leaving).add(listener));
        if (zones.isEmpty()) {
            machine.trace.warn(
                    Report.Kind.SKIPPED,
                    listener.routine().id,
                    listener.statement(),
                    "an event was left out: its region is empty or gone");
        }
    }

    private void load() {
        machine.board.load(machine.routines);
        machine.globals.load();
        machine.frames.load(machine.routines, machine.trace);
        machine.routines.values().forEach(routine -> routine.spentAt = -1);
        watch.forget();
        Arrays.setAll(outcomes, player -> host.referents().playerOf(player).outcome());
    }

    /** After the simulation has been restored. */
    public void restored() {
        host.raised().clear();
        machine.trace.rewound();
        load();
    }

    /** For a new match, after the rules have started. */
    public void start() {
        dispatch(new EventWords.Started());
        settle();
    }

    /** After the rules' tick. */
    public void tick() {
        machine.timers.tick();
        watch.look();
        int placed = host.sim().levers().placings();
        machine.wake();
        dispatch(TICKED);
        settle(placed);
    }

    /** After the rules have changed the match between two ticks. */
    public void settle() {
        watch.look();
        settle(host.sim().levers().placings());
    }

    /** Hears all that has happened, and all that this causes in turn. Each trigger's budget sees that it ends. */
    private void settle(int placedWhenLooked) {
        int placed = placedWhenLooked;
        do {
            while (host.raised().poll() instanceof Record event) {
                dispatch(event);
            }
            host.collect().run();
            if (placed != host.sim().levers().placings()) {
                placed = host.sim().levers().placings();
                watch.look();
            }
            noticeOutcomes();
        } while (!host.raised().isEmpty());
        machine.globals.store();
        machine.frames.store();
    }

    private void noticeOutcomes() {
        for (int number = 1; number < outcomes.length; number++) {
            Player player = host.referents().playerOf(number);
            if (player.outcome() != outcomes[number] && player.outcome() != Player.Outcome.PLAYING) {
                host.raised()
                        .add(
                                player.outcome() == Player.Outcome.WON
                                        ? new EventWords.Won(player)
                                        : new EventWords.Lost(player));
            }
            outcomes[number] = player.outcome();
        }
    }

    private void dispatch(Record event) {
        if (event instanceof Forced forced && machine.routines.get(forced.trigger) instanceof Routine routine) {
            machine.force(routine, forced.values, forced.check);
        }
        List<Listener> waiting = event instanceof EventWords.Entered entered
                ? ((Zone) entered.region()).entering
                : event instanceof EventWords.Left left
                        ? ((Zone) left.region()).leaving
                        : listeners.getOrDefault(event.getClass(), List.of());
        for (int i = 0; i < waiting.size(); i++) {
            machine.offer(waiting.get(i), event);
        }
    }

    /** Takes the event that a reader of the simulation is at. */
    public void hear(Events event) {
        Class<?> kind = switch (event.kind()) {
            case SPAWNED -> EventWords.Spawned.class;
            case HURT -> EventWords.Damaged.class;
            case DIED -> EventWords.Died.class;
            case STRUCK -> Void.class;
        };
        if (listeners.containsKey(kind)) {
            Unit unit = host.referents().unitOf(event.unit());
            Player player = host.referents().playerOf(event.player());
            Optional<Unit> other = event.other() == 0
                    ? Optional.empty()
                    : Optional.of(host.referents().unitOf(event.other()));
            host.raised()
                    .add(
                            switch (event.kind()) {
                                case HURT -> new EventWords.Damaged(unit, player, other, event.amount());
                                case DIED -> new EventWords.Died(unit, player, other, place(event.x(), event.z()));
                                default -> new EventWords.Spawned(unit, player);
                            });
        }
    }

    /** Takes an order that has been given. */
    public void hear(dev.sandtable.sim.Order order) {
        if (!listeners.containsKey(EventWords.Ordered.class) || !order.kind().changesTheMatch()) {
            return;
        }
        String name = switch (order.kind()) {
            case GAME -> order.words().replaceFirst("(?s)^\\W*(\\w*).*", "$1");
            case ATTACK_MOVE -> "attackMove";
            default -> order.kind().name().toLowerCase(Locale.ROOT);
        };
        Optional<Vec> point =
                Optional.of(place(order.x(), order.z())).filter(_ -> name.matches("move|attackMove|patrol"));
        Optional<Unit> target =
                Optional.of(order.target()).filter(id -> id != 0).map(host.referents()::unitOf);
        Arrays.stream(order.units())
                .distinct()
                .mapToObj(host.referents()::unitOf)
                .filter(unit -> unit.isAlive() && unit.owner().number() == order.player())
                .forEach(unit -> host.raised().add(new EventWords.Ordered(unit, unit.owner(), name, point, target)));
    }

    private static Vec place(int x, int z) {
        return new Vec(x / (double) Fixed.ONE, z / (double) Fixed.ONE);
    }

    /** Runs a trigger in the tick that is beginning, with the first of the units, if it lives, as the triggering one. */
    public void fire(long trigger, boolean check, long[] units) {
        var values = new TreeMap<String, Object>();
        if (units.length > 0 && host.game().unit(units[0]).orElse(null) instanceof Unit unit) {
            values.put("unit", unit);
            values.put("player", unit.owner());
        }
        host.raised().add(new Forced(trigger, check, values));
    }

    public void setBreakpoints(Set<Breakpoint> breakpoints) {
        machine.trace.setBreakpoints(breakpoints);
        machine.routines
                .values()
                .forEach(routine -> routine.watched =
                        breakpoints.stream().anyMatch(at -> at.trigger().value() == routine.id));
    }

    public Report report() {
        return Inspection.report(machine);
    }

    public List<Report.Fault> faults() {
        return Inspection.faults(machine);
    }
}
