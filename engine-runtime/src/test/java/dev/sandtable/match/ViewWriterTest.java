package dev.sandtable.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.core.Fixed;
import dev.sandtable.ground.Ground;
import dev.sandtable.sim.Battlefield;
import dev.sandtable.sim.Order;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class ViewWriterTest {
    private final Battlefield field = new Battlefield(64);

    /** Null if the view lacks it. */
    private static <T> @Nullable T read(Match match, long id, BiFunction<MatchView.Units, Integer, T> column) {
        match.publish();
        try (MatchView view = match.views().acquire()) {
            return IntStream.range(0, view.units.count)
                    .filter(row -> view.units.id[row] == id)
                    .mapToObj(row -> column.apply(view.units, row))
                    .findAny()
                    .orElse(null);
        }
    }

    private static @Nullable Boolean seen(Match match, long id) {
        return read(match, id, (units, row) -> units.seen[row]);
    }

    @Test
    void aBuildingStaysAsLastSeenUntilItsPlaceIsSeenAgain() {
        long scout = field.place("horse", 1, 8, 8);
        long house = field.place("house", 2, 40, 8);
        long raider = field.place("swordsman", 3, 60, 40);
        var match = new Match(field.level(), Battlefield.TYPES, 1);
        match.views().seeAs(1);
        assertThat(seen(match, house)).isNull();

        ride(match, scout, 33);
        assertThat(seen(match, house)).isTrue();
        ride(match, scout, 8);
        match.submit(Order.attackMove(3, new long[] {raider}, Fixed.of(44), Fixed.of(8)));
        match.step(3000);
        assertThat(match.census().units.id).doesNotContain(house);
        assertThat(seen(match, house)).isFalse();
        assertThat(seen(match, raider)).isNull();

        ride(match, scout, 33);
        assertThat(seen(match, house)).isNull();
        assertThat(seen(match, raider)).isTrue();
    }

    private static void ride(Match match, long scout, double x) {
        match.submit(Order.move(1, new long[] {scout}, Fixed.of(x), Fixed.of(8)));
        match.step(240);
    }

    @Test
    void aPausedMatchShowsAnotherPlayersFogAtOnce() {
        field.place("worker", 1, 8, 8);
        long far = field.place("worker", 2, 56, 56);
        try (var runner = new MatchRunner(new Match(field.level(), Battlefield.TYPES, 1), 10, () -> {})) {
            runner.views().seeAs(2);
            var ids = runner.call(match -> {
                try (MatchView view = match.views().acquire()) {
                    return Arrays.copyOf(view.units.id, view.units.count);
                }
            });
            assertThat(ids.join()).containsExactly(far);
        }
    }

    @Test
    void aBoatLiesOnTheWaterThoughUnderABridge() {
        field.river(28, 36, 2).place("bridge", 0, 32, 32);
        long boat = field.place("boat", 1, 32, 32);
        Ground ground = Ground.of(field.level());
        Float y = read(new Match(field.level(), Battlefield.TYPES, 1), boat, (units, row) -> units.y[row]);
        assertThat(y).isEqualTo((float) ground.heightAt(32, 32) + 2);
    }

    @Test
    void aFlyerGlidesOverACliffAndShotsRiseToIt() {
        field.cliff(28, 0, 36, 64);
        long bird = field.place("bird", 1, 4, 30);
        field.place("gunner", 2, 56, 34);
        var match = new Match(field.level(), Battlefield.TYPES, 1);
        match.submit(Order.move(1, new long[] {bird}, Fixed.of(56), Fixed.of(30)));
        float last = 6;
        float highest = 0;
        float aimedAt = 0;
        for (int tick = 0; tick < 600; tick++) {
            match.step(1);
            float y = Objects.requireNonNull(read(match, bird, (units, row) -> units.y[row]));
            assertThat(y).isCloseTo(last, within(0.1f));
            highest = Math.max(highest, y);
            last = y;
            try (MatchView view = match.views().acquire()) {
                aimedAt = view.projectiles.count > 0 ? view.projectiles.toY[0] : aimedAt;
            }
        }
        assertThat(highest).isGreaterThanOrEqualTo(8);
        assertThat(aimedAt).isEqualTo(6);
    }
}
