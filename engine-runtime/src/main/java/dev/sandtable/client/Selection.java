package dev.sandtable.client;

import dev.sandtable.level.Player;
import dev.sandtable.match.MatchView;
import dev.sandtable.match.MatchViews;
import dev.sandtable.sim.Order;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a player has selected, and the control groups. Each change holds at once, and goes into the stream of orders too. */
final class Selection {
    private final MatchViews views;
    private final @Nullable Consumer<Order> orders;
    private final long[][][] groups = new long[Player.MOST + 1][MatchView.GROUPS][0];
    private Set<Long> selected = Set.of();
    private long prunedAt = -1;
    private int player;

    /** With no {@code orders}, it follows the stream. */
    Selection(MatchViews views, @Nullable Consumer<Order> orders) {
        this.views = views;
        this.orders = orders;
    }

    int player() {
        return player;
    }

    void setPlayer(int number) {
        set(Set.of());
        player = number;
        views.seeAs(number);
    }

    /** The lasting ids of those that are still alive. */
    Set<Long> ids() {
        try (MatchView view = views.acquire()) {
            if (view.serial() != prunedAt) {
                prunedAt = view.serial();
                selected = living(view.units, orders != null ? selected : setOf(view.selection(player)));
            }
        }
        return selected;
    }

    long[] sorted() {
        return sorted(ids());
    }

    void set(Set<Long> ids) {
        prunedAt = -1;
        if (!ids.equals(selected)) {
            selected = Set.copyOf(ids);
            send(Order.select(player, sorted(selected)));
        }
    }

    /** Without buildings. */
    void setAll() {
        try (MatchView view = views.acquire()) {
            set(ids(view.units, owned(view.units).filter(row -> !view.units.building[row])));
        }
    }

    /** Makes a group of the selected, or adds them to it. */
    void assign(int number, boolean adds) {
        var members = new HashSet<>(ids());
        if (members.isEmpty()) {
            return;
        }
        if (adds) {
            members.addAll(group(number));
        }
        groups[player][number] = sorted(members);
        send(Order.group(player, number, groups[player][number]));
    }

    /** Its living members. */
    Set<Long> group(int number) {
        try (MatchView view = views.acquire()) {
            return living(view.units, setOf(members(view, number)));
        }
    }

    /** The numbers of the groups that have been made. */
    int[] groupNumbers() {
        try (MatchView view = views.acquire()) {
            return IntStream.range(0, MatchView.GROUPS)
                    .filter(number -> members(view, number).length > 0)
                    .toArray();
        }
    }

    /** The place of the member that is nearest the middle of a group, so that a group in two places shows one of them. */
    Optional<dev.sandtable.level.Point> heartOf(int number) {
        Set<Long> members = group(number);
        try (MatchView view = views.acquire()) {
            MatchView.Units units = view.units;
            var places = owned(units)
                    .filter(row -> members.contains(units.id[row]))
                    .mapToObj(row -> new dev.sandtable.level.Point(units.x[row], units.z[row]))
                    .toList();
            var middle = new dev.sandtable.level.Point(
                    places.stream().mapToDouble(place -> place.x()).average().orElse(0),
                    places.stream().mapToDouble(place -> place.z()).average().orElse(0));
            return places.stream().min(Comparator.comparingDouble(middle::distanceTo));
        }
    }

    void send(Order order) {
        if (orders != null) {
            orders.accept(order);
        }
    }

    static Set<Long> ids(MatchView.Units units, IntStream rows) {
        return rows.mapToObj(row -> units.id[row]).collect(Collectors.toUnmodifiableSet());
    }

    private long[] members(MatchView view, int number) {
        // The stream lags behind what is assigned here, but knows the groups of a player who has come back.
        return groups[player][number].length > 0 ? groups[player][number] : view.group(player, number);
    }

    private Set<Long> living(MatchView.Units units, Set<Long> wanted) {
        return wanted.isEmpty() ? Set.of() : ids(units, owned(units).filter(row -> wanted.contains(units.id[row])));
    }

    private IntStream owned(MatchView.Units units) {
        return IntStream.range(0, units.count).filter(row -> units.player[row] == player && units.health[row] > 0);
    }

    private static Set<Long> setOf(long[] ids) {
        return Arrays.stream(ids).boxed().collect(Collectors.toSet());
    }

    private static long[] sorted(Set<Long> ids) {
        return ids.stream().mapToLong(Long::longValue).sorted().toArray();
    }
}
