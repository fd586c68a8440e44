package dev.sandtable.rerun;

import dev.sandtable.api.Player;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.match.Match;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Two runs of the same orders, at one tick.
 *
 * @param changes only the players' types whose survivors or health differ
 * @param lapsed in order of time
 */
public record Contrast(int tick, Ending before, Ending after, List<Change> changes, List<Lapse> lapsed) {
    /** How many units and buildings are alive, and the sum of their health. */
    public record Tally(int alive, long health) {
        public static final Tally NONE = new Tally(0, 0);

        Tally plus(Tally other) {
            return new Tally(alive + other.alive, health + other.health);
        }
    }

    public record Side(int player, String name, Player.Outcome outcome, Tally survivors) {}

    /** {@code decided} is the tick at which a player last won or lost. */
    public record Ending(
            String checksum,
            @Nullable Integer decided,
            @Nullable Integer lastDeath,
            List<Side> players) {
        public Optional<Side> player(int number) {
            return players.stream().filter(side -> side.player == number).findFirst();
        }
    }

    public record Change(int player, String type, Tally before, Tally after) {}

    private record Troop(int player, String type) {
        static final Comparator<Troop> ORDER =
                Comparator.comparingInt(Troop::player).thenComparing(Troop::type);
    }

    static Contrast of(Witness before, Witness after) {
        Map<Troop, Tally> then = count(before.match, after.match.catalog());
        Map<Troop, Tally> now = count(after.match, after.match.catalog());
        return new Contrast(
                after.match.tick(),
                ending(before, then),
                ending(after, now),
                Stream.concat(then.keySet().stream(), now.keySet().stream())
                        .distinct()
                        .sorted(Troop.ORDER)
                        .map(troop -> new Change(
                                troop.player,
                                troop.type,
                                then.getOrDefault(troop, Tally.NONE),
                                now.getOrDefault(troop, Tally.NONE)))
                        .filter(change -> !change.before.equals(change.after))
                        .toList(),
                Lapse.between(before, after));
    }

    private static Map<Troop, Tally> count(Match match, Catalog names) {
        Map<Troop, Tally> tallies = new HashMap<>();
        match.world()
                .units()
                .forEach(unit -> tallies.merge(
                        new Troop(
                                unit.owner().number(), names.current(unit.type().name())),
                        new Tally(1, unit.health()),
                        Tally::plus));
        return tallies;
    }

    private static Ending ending(Witness run, Map<Troop, Tally> tallies) {
        return new Ending(
                run.match.checksum(),
                run.decided,
                run.deaths.isEmpty()
                        ? null
                        : run.deaths.sequencedValues().getLast().tick(),
                run.match.world().players().stream()
                        .map(player -> new Side(
                                player.number(),
                                player.name(),
                                player.outcome(),
                                tallies.entrySet().stream()
                                        .filter(troop -> troop.getKey().player == player.number())
                                        .map(Map.Entry::getValue)
                                        .reduce(Tally.NONE, Tally::plus)))
                        .toList());
    }
}
