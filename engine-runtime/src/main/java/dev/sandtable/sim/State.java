package dev.sandtable.sim;

import java.util.Arrays;

/** Everything that a match carries from one tick to the next. */
final class State {
    private static final int SMALLEST_HEAP_LIMIT = 1 << 12;

    final Globals globals;
    final Handles handles;
    final Units units;
    final Projectiles projectiles;
    final PathJob pathJob = new PathJob();
    final Heap heap;

    private final Table[] tables;
    private final Checksum checksum = new Checksum();

    State(long seed, int unitCapacity, int projectileCapacity) {
        globals = new Globals(seed);
        handles = new Handles(unitCapacity);
        units = new Units(unitCapacity);
        projectiles = new Projectiles(projectileCapacity);
        heap = new Heap(4 * SMALLEST_HEAP_LIMIT + 32 * unitCapacity);
        tables = new Table[] {globals, handles, units, projectiles, pathJob};
    }

    void removeUnit(int row) {
        handles.row[Handles.slot(units.handle[units.count - 1])] = row;
        handles.close(units.handle[row]);
        units.removeRow(row);
    }

    void compactHeapIfDue() {
        if (heap.count > globals.heapLimit[0]) {
            heap.beginCompacting();
            for (Table table : tables) {
                table.keepLists(heap);
            }
            globals.heapLimit[0] = SMALLEST_HEAP_LIMIT + 2 * heap.count;
        }
    }

    long checksum() {
        checksum.sum = 0;
        walk(checksum);
        return checksum.sum;
    }

    int[] save() {
        var saver = new Saver();
        walk(saver);
        return Arrays.copyOf(saver.words, saver.at);
    }

    void restore(int[] words) {
        walk(new Restorer(words));
    }

    private void walk(Walker walker) {
        for (Table table : tables) {
            table.walk(walker);
        }
        heap.walk(walker);
    }

    private static final class Checksum implements Walker {
        private long sum;

        @Override
        public int table(String name, int rows) {
            sum = mix(sum + 1, rows);
            return rows;
        }

        @Override
        public void column(String name, int[] values, int rows) {
            long mixed = sum;
            for (int row = 0; row < rows; row++) {
                mixed = mix(mixed, values[row]);
            }
            sum = mixed;
        }

        /** Each step can be undone, so a change to one value always changes the sum. */
        private static long mix(long sum, int value) {
            return Long.rotateLeft((sum ^ value) * 0x9E3779B97F4A7C15L, 29);
        }
    }

    private static final class Saver implements Walker {
        private int[] words = new int[1024];
        private int at;

        @Override
        public int table(String name, int rows) {
            column(name, new int[] {rows}, 1);
            return rows;
        }

        @Override
        public void column(String name, int[] values, int rows) {
            if (at + rows > words.length) {
                words = Arrays.copyOf(words, 2 * (at + rows));
            }
            System.arraycopy(values, 0, words, at, rows);
            at += rows;
        }
    }

    private static final class Restorer implements Walker {
        private final int[] words;
        private int at;

        Restorer(int[] words) {
            this.words = words;
        }

        @Override
        public int table(String name, int rows) {
            return words[at++];
        }

        @Override
        public void column(String name, int[] values, int rows) {
            System.arraycopy(words, at, values, 0, rows);
            at += rows;
        }
    }
}
