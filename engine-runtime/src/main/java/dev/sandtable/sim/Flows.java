package dev.sandtable.sim;

/** The flow fields that groups have lately asked for, which serve anyone else who is going to the same place. */
final class Flows extends Table {
    private static final int MOST = 256;
    private static final int KEPT_TICKS = 20 * Sim.TICKS_PER_SECOND;

    final int[] goalX = column("goalX");
    final int[] goalZ = column("goalZ");
    /** Stands for a way of travel and a size. */
    final int[] walker = column("walker");

    final int[] field = listColumn("field");
    final int[] usedAt = column("usedAt");

    Flows() {
        super("flows", MOST);
    }

    /** {@link Heap#NONE} if there is none. */
    int find(int x, int z, Stats type, int tick) {
        int row = rowOf(x, z, type);
        if (row < 0) {
            return Heap.NONE;
        }
        usedAt[row] = tick;
        return field[row];
    }

    void keep(int x, int z, Stats type, int list, int tick) {
        int row = rowOf(x, z, type);
        row = row >= 0 ? row : isFull() ? tick % MOST : addRow();
        goalX[row] = x;
        goalZ[row] = z;
        walker[row] = walker(type);
        field[row] = list;
        usedAt[row] = tick;
    }

    void dropUnused(int tick) {
        for (int row = count - 1; row >= 0; row--) {
            if (tick - usedAt[row] > KEPT_TICKS) {
                removeRow(row);
            }
        }
    }

    static int walker(Stats type) {
        return type.travel().ordinal() << 4 | type.size();
    }

    private int rowOf(int x, int z, Stats type) {
        for (int row = 0; row < count; row++) {
            if (goalX[row] == x && goalZ[row] == z && walker[row] == walker(type)) {
                return row;
            }
        }
        return -1;
    }
}
