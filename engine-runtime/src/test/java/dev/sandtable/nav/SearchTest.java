package dev.sandtable.nav;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.Fixed;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SearchTest {
    @Test
    void aRouteIsFoundExactlyWhereThereIsAWayAndEveryLegIsClear() {
        int found = 0;
        int refused = 0;
        for (int seed = 0; seed < 64; seed++) {
            NavGrid grid = Grids.rough(seed);
            var random = new Random(seed);
            var search = new Search(grid);
            for (int size : new int[] {1, 2 + seed / 4 % 7}) {
                long goal = Grids.standing(random, grid, size);
                BitSet reachable = Grids.reachable(grid, size, goal);
                for (int round = 0; round < 20; round++) {
                    long[] starts = LongStream.generate(() -> Grids.anywhere(random, grid))
                            .limit(1 + round % 4)
                            .toArray();
                    search.begin(grid, size, Point.x(goal), Point.z(goal));
                    Arrays.stream(starts).forEach(start -> search.addStart(Point.x(start), Point.z(start)));
                    search.run(Integer.MAX_VALUE);
                    for (long start : starts) {
                        boolean connected = reachable.get(Grids.cell(grid, start));
                        assertThat(search.hasReached(Point.x(start), Point.z(start)))
                                .isEqualTo(connected);
                        if (connected) {
                            assertThat(walk(search, grid, size, start)).isEqualTo(Grids.centreOf(goal));
                            found++;
                        } else {
                            refused++;
                        }
                    }
                }
            }
        }

        assertThat(Math.min(found, refused)).isGreaterThan(1000);
    }

    private static long walk(Search search, NavGrid grid, int size, long start) {
        int count = search.route(Point.x(start), Point.z(start));
        long at = start;
        for (int word = 0; word < count; word += 2) {
            long next = Point.of(search.words()[word], search.words()[word + 1]);
            assertThat(Grids.isClear(grid, size, at, next)).isTrue();
            assertThat(Grids.distance(at, next)).isLessThanOrEqualTo(Search.LONGEST_LEG * Fixed.ONE + 2);
            at = next;
        }
        return at;
    }

    @Test
    void nobodyPassesBetweenCellsThatTouchAtACorner() {
        var closed = new BitSet();
        IntStream.range(0, 40).forEach(i -> closed.set(i * 40 + i));
        var grid = new NavGrid(40, closed, List.of());
        var search = new Search(grid);

        search.begin(grid, 1, NavGrid.centre(16), NavGrid.centre(15));
        search.addStart(NavGrid.centre(15), NavGrid.centre(16));

        assertThat(search.run(Integer.MAX_VALUE)).isZero();
        assertThat(search.hasReached(NavGrid.centre(15), NavGrid.centre(16))).isFalse();
    }

    @Test
    void neitherTheSplitOfTheBudgetNorWhatIsCachedChangesStepsOrAnswers() {
        for (int seed = 0; seed < 12; seed++) {
            NavGrid warm = Grids.rough(seed);
            warm.prepare(1);
            var used = new Search(warm);
            for (int question = 0; question < 6; question++) {
                NavGrid cold = Grids.rough(seed);

                assertThat(answer(used, warm, question, 1 + question))
                        .isEqualTo(answer(new Search(cold), cold, question, Integer.MAX_VALUE));
            }
        }
    }

    private static List<Integer> answer(Search search, NavGrid grid, int question, int budget) {
        var random = new Random(question);
        long goal = Grids.standing(random, grid, 1);
        long wanted = Grids.anywhere(random, grid);
        long start = grid.nearest(1, grid.region(1, Point.x(goal), Point.z(goal)), Point.x(wanted), Point.z(wanted));
        boolean flowing = question % 2 == 0;
        if (flowing) {
            search.beginFlow(grid, 1, Point.x(goal), Point.z(goal));
        } else {
            search.begin(grid, 1, Point.x(goal), Point.z(goal));
        }
        search.addStart(Point.x(start), Point.z(start));
        int steps = 0;
        while (!search.isDone()) {
            steps += search.run(budget);
        }
        int count = flowing ? search.flow() : search.route(Point.x(start), Point.z(start));
        return IntStream.concat(IntStream.of(steps), Arrays.stream(search.words(), 0, count))
                .boxed()
                .toList();
    }
}
