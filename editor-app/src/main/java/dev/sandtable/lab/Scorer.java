package dev.sandtable.lab;

import dev.sandtable.api.Measure;
import dev.sandtable.api.Player;
import dev.sandtable.game.Gameplay;
import dev.sandtable.sim.Events;
import dev.sandtable.sim.Scenario;
import dev.sandtable.sim.Sim;
import dev.sandtable.sim.Units;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Watches one match, and changes nothing in it. */
final class Scorer {
    private static final int MOST_MEASURES = 12;

    private static final class Count {
        int made;
        int lost;
        int kills;
    }

    private final Scenario scenario;
    private final Sim sim;
    private final Gameplay game;
    private final Events events;
    private final List<Seat> seats;
    private final Cells cells;
    private final int[] traffic;
    private final int[] deaths;
    /** By player, then by type. */
    private final Map<Integer, SortedMap<String, Count>> counts = new HashMap<>();
    /** By player, then by name. */
    private final Map<Integer, Map<String, List<Double>>> series = new HashMap<>();
    /** Whose a unit's kills are. The dead stay in it, as their shots may still fly. */
    private final Map<Long, Count> credit = new HashMap<>();

    private int measured;

    Scorer(Scenario scenario, Sim sim, Gameplay game, List<Seat> seats) {
        this.scenario = scenario;
        this.sim = sim;
        this.game = game;
        this.seats = seats;
        events = sim.events();
        cells = Cells.over(scenario.side());
        traffic = new int[cells.count()];
        deaths = new int[cells.count()];
        scenario.spawns().forEach(spawn -> credit.put(spawn.id(), countOf(spawn.player(), spawn.type())));
    }

    private Count countOf(int player, int type) {
        return counts.computeIfAbsent(player, _ -> new TreeMap<>())
                .computeIfAbsent(scenario.types().get(type).name(), _ -> new Count());
    }

    /** After each tick. What falls with a beaten player is no loss. */
    void count() {
        while (events.poll()) {
            if (events.kind() == Events.Kind.SPAWNED) {
                Count count = countOf(events.player(), events.type());
                count.made++;
                credit.put(events.unit(), count);
            } else if (events.kind() == Events.Kind.DIED
                    && events.player() != Player.NEUTRAL
                    && game.world().player(events.player()).outcome() != Player.Outcome.LOST) {
                countOf(events.player(), events.type()).lost++;
                deaths[cells.at(events.x(), events.z())]++;
                if (credit.get(events.other()) instanceof Count killer) {
                    killer.kills++;
                }
            }
        }
    }

    /** Once a second. */
    void watchTraffic() {
        Units units = sim.units();
        for (int row = 0; row < units.count(); row++) {
            if (units.activity[row] == Units.WALK) {
                traffic[cells.at(units.x[row], units.z[row])]++;
            }
        }
    }

    void measure() {
        for (Seat seat : seats) {
            Map<String, List<Double>> own = series.computeIfAbsent(seat.player(), _ -> new LinkedHashMap<>());
            List<Measure> measures = game.measures(seat.player());
            for (Measure measure : measures.isEmpty() ? List.of(headcount(seat.player())) : measures) {
                if (own.size() < MOST_MEASURES) {
                    own.computeIfAbsent(measure.name(), _ -> new ArrayList<>(Collections.nCopies(measured, 0.0)));
                }
                if (own.get(measure.name()) instanceof List<Double> values && values.size() == measured) {
                    values.add(Double.isNaN(measure.value()) ? 0 : Math.clamp(measure.value(), -1e9, 1e9));
                }
            }
            own.values().stream().filter(values -> values.size() == measured).forEach(values -> values.add(0.0));
        }
        measured++;
    }

    private Measure headcount(int player) {
        return new Measure(
                "Units and buildings", game.world().player(player).units().size());
    }

    Played result(int match, int ticks, List<String> checksums) {
        List<Played.Side> sides = seats.stream()
                .map(seat -> new Played.Side(
                        seat.start(),
                        game.world().player(seat.player()).outcome() == Player.Outcome.WON,
                        counts.getOrDefault(seat.player(), new TreeMap<>()).entrySet().stream()
                                .map(type -> new Played.Use(
                                        type.getKey(),
                                        type.getValue().made,
                                        type.getValue().lost,
                                        type.getValue().kills))
                                .toList(),
                        series.getOrDefault(seat.player(), Map.of()).entrySet().stream()
                                .map(measure -> new Played.Series(measure.getKey(), measure.getValue()))
                                .toList()))
                .toList();
        return new Played(match, ticks, checksums, "", sides, sparse(traffic), sparse(deaths));
    }

    private static List<Integer> sparse(int[] counts) {
        return IntStream.range(0, counts.length)
                .filter(cell -> counts[cell] > 0)
                .flatMap(cell -> IntStream.of(cell, counts[cell]))
                .boxed()
                .toList();
    }
}
