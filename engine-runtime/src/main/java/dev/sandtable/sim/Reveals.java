package dev.sandtable.sim;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The places that players are shown without a unit there. A place is runs of {@link Sight}'s cells: a first cell and a count, and so on. */
public final class Reveals {
    private static final int PLAYER = 0;
    private static final int UNTIL = 1;
    private static final int NAME = 2;
    private static final int RUNS = 3;

    private final World world;
    private Sheet sheet;

    Reveals(World world) {
        this.world = world;
        sheet = find(world.state);
    }

    private static Sheet find(State state) {
        return state.sheet("match.reveals", List.of("player", "until"), List.of("name", "runs"));
    }

    /** It ends as the tick {@code until} begins. */
    public void add(int player, String name, int[] runs, int until) {
        int row = sheet.addRow();
        sheet.set(PLAYER, row, player);
        sheet.set(UNTIL, row, until);
        sheet.setList(NAME, row, name.chars().toArray(), 0, name.length());
        sheet.setList(RUNS, row, runs, 0, runs.length);
        show(row, 1);
    }

    public void remove(int player, String name) {
        for (int row = sheet.count() - 1; row >= 0; row--) {
            if (sheet.get(PLAYER, row) == player
                    && Arrays.equals(list(NAME, row), name.chars().toArray())) {
                end(row);
            }
        }
    }

    public void explore(int player, int[] runs) {
        world.sight.show(player, runs, 0);
    }

    void expire() {
        for (int row = sheet.count() - 1; row >= 0; row--) {
            if (sheet.get(UNTIL, row) <= world.tick()) {
                end(row);
            }
        }
    }

    /** Counts every reveal, when none is counted. */
    void recount() {
        sheet = find(world.state);
        for (int row = 0; row < sheet.count(); row++) {
            show(row, 1);
        }
    }

    private void end(int row) {
        show(row, -1);
        sheet.removeRow(row);
    }

    private void show(int row, int change) {
        world.sight.show(sheet.get(PLAYER, row), list(RUNS, row), change);
    }

    private int[] list(int column, int row) {
        return IntStream.range(0, sheet.length(column, row))
                .map(at -> sheet.item(column, row, at))
                .toArray();
    }
}
