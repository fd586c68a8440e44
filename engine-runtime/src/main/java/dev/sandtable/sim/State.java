package dev.sandtable.sim;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Everything that a match carries from one tick to the next. */
final class State {
    private static final int SMALLEST_HEAP_LIMIT = 1 << 12;

    /** Should the table of shots fill, the next lands at once. */
    private static final int FEWEST_SHOTS = 1024;

    final Globals globals;
    final Handles handles;
    final Units units;
    final Projectiles projectiles;
    final Explored explored;
    final Flows flows = new Flows();
    final PathJob pathJob = new PathJob();
    final Variants variants;
    final Heap heap;
    /** A sheet's name has a full stop, which tells it from a table's. */
    final SortedMap<String, Sheet> sheets = new TreeMap<>();

    private Sheet[] inOrder = {};

    private final Table[] tables;
    private final Checksum checksum = new Checksum();
    private int savedWords = 1024;

    /** The dead keep their rows a while, so there are more rows than the cap. */
    State(Scenario scenario, long seed) {
        int unitCapacity = scenario.settings().unitCap() * 3 / 2 + 1;
        explored = new Explored(Sight.exploredWords(scenario.side()));
        globals = new Globals(seed);
        handles = new Handles(unitCapacity);
        units = new Units(unitCapacity);
        projectiles = new Projectiles(Math.max(unitCapacity, FEWEST_SHOTS));
        heap = new Heap(4 * SMALLEST_HEAP_LIMIT + 16 * unitCapacity);
        variants = new Variants(scenario.types());
        tables = new Table[] {globals, handles, units, projectiles, explored, flows, pathJob, variants};
        for (Scenario.Spawn spawn : scenario.spawns()) {
            int row = addUnit(
                    spawn.id(),
                    spawn.type(),
                    scenario.types().get(spawn.type()).health(),
                    spawn.player(),
                    spawn.x(),
                    spawn.z(),
                    spawn.facing());
            units.spawn[row] = row;
        }
    }

    Sheet newSheet(String name, Map<String, Boolean> layout) {
        var sheet = new Sheet(name, layout, heap);
        sheets.put(name, sheet);
        inOrder = sheets.values().toArray(Sheet[]::new);
        return sheet;
    }

    /** The sheet of that name, made if there is none, with columns of numbers and then of lists. */
    Sheet sheet(String name, List<String> numbers, List<String> lists) {
        var layout = new LinkedHashMap<String, Boolean>();
        numbers.forEach(column -> layout.put(column, false));
        lists.forEach(column -> layout.put(column, true));
        if (!(sheets.get(name) instanceof Sheet kept)) {
            return newSheet(name, layout);
        }
        if (!kept.columnNames().equals(List.copyOf(layout.keySet()))
                || IntStream.range(0, layout.size()).anyMatch(at -> kept.isList(at) != at >= numbers.size())) {
            throw NamedState.damaged("other columns in " + name);
        }
        return kept;
    }

    void dropSheet(String name) {
        sheets.remove(name);
        inOrder = sheets.values().toArray(Sheet[]::new);
    }

    int addUnit(long id, int type, int health, int player, int x, int z, int facing) {
        int row = units.addRow();
        units.handle[row] = handles.open(row, globals);
        units.idHigh[row] = (int) (id >> 32);
        units.idLow[row] = (int) id;
        units.spawn[row] = -1;
        units.type[row] = type;
        units.variant[row] = type;
        units.player[row] = player;
        units.x[row] = x;
        units.z[row] = z;
        units.facing[row] = facing;
        units.lastFacing[row] = facing;
        units.heading[row] = facing;
        units.health[row] = health;
        return row;
    }

    void removeUnit(int row) {
        handles.row[Handles.slot(units.handle[units.count - 1])] = row;
        handles.close(units.handle[row], globals);
        units.removeRow(row);
        if (row < units.count && units.isAlive(row)) {
            // Its turn may have just passed in its new block.
            units.alert[row] = Units.NOW;
        }
    }

    void compactHeapIfDue() {
        if (heap.count > globals.heapLimit[0]) {
            heap.beginCompacting();
            for (Table table : tables) {
                table.keepLists(heap);
            }
            for (Sheet sheet : inOrder) {
                sheet.keepLists();
            }
            globals.heapLimit[0] = SMALLEST_HEAP_LIMIT + 2 * heap.count;
        }
    }

    long checksum(Workers workers) {
        checksum.begin();
        walk(checksum);
        return checksum.finish(workers, units.count);
    }

    int[] save() {
        var saver = new Saver(savedWords + savedWords / 8);
        walk(saver);
        savedWords = saver.at;
        return Arrays.copyOf(saver.words, saver.at);
    }

    void restore(int[] words) {
        walk(new Restorer(words));
    }

    void walk(Walker walker) {
        for (Table table : tables) {
            table.walk(walker);
        }
        for (Sheet sheet : inOrder) {
            // So code that only declares a component does not change the checksum.
            if (sheet.count() > 0 || !(walker instanceof Checksum)) {
                sheet.walk(walker);
            }
        }
        heap.walk(walker);
    }

    private static final class Saver implements Walker {
        private int[] words;
        private int at;

        Saver(int expected) {
            words = new int[expected];
        }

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
