package dev.sandtable.sim;

import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** A table that something outside the simulation defines and fills. It grows, and is walked with the rest of the state. */
public final class Sheet {
    private final String name;
    private final List<String> names;
    private final boolean[] lists;
    private final int[][] columns;
    private final Heap heap;
    private int capacity = 16;
    private int count;

    /** {@code layout} says, for each column in order, whether its values are lists. */
    Sheet(String name, Map<String, Boolean> layout, Heap heap) {
        this.name = name;
        this.heap = heap;
        names = List.copyOf(layout.keySet());
        lists = new boolean[names.size()];
        for (int column = 0; column < lists.length; column++) {
            lists[column] = layout.getOrDefault(names.get(column), false);
        }
        columns = new int[lists.length][capacity];
    }

    public int count() {
        return count;
    }

    public List<String> columnNames() {
        return names;
    }

    public boolean isList(int column) {
        return lists[column];
    }

    /** Appends a row of zeros and empty lists. */
    public int addRow() {
        reserve(count + 1);
        for (int[] values : columns) {
            values[count] = 0;
        }
        return count++;
    }

    /** Moves the last row into the gap. */
    public void removeRow(int row) {
        count--;
        for (int[] values : columns) {
            values[row] = values[count];
        }
    }

    /** The rest keep their order. */
    public void removeFirst(int rows) {
        count -= rows;
        for (int[] values : columns) {
            System.arraycopy(values, rows, values, 0, count);
        }
    }

    public int get(int column, int row) {
        return columns[column][row];
    }

    public void set(int column, int row, int value) {
        columns[column][row] = value;
    }

    /** Of this column and the next. */
    public long getLong(int column, int row) {
        return (long) get(column, row) << 32 | Integer.toUnsignedLong(get(column + 1, row));
    }

    public void setLong(int column, int row, long value) {
        set(column, row, (int) (value >> 32));
        set(column + 1, row, (int) value);
    }

    public int length(int column, int row) {
        return heap.length(get(column, row));
    }

    public int item(int column, int row, int index) {
        return heap.get(get(column, row), index);
    }

    public void setList(int column, int row, int[] items, int from, int to) {
        int old = get(column, row);
        if (!Arrays.equals(heap.words, old + 1, old + 1 + heap.length(old), items, from, to)) {
            int list = heap.begin();
            for (int at = from; at < to; at++) {
                heap.append(list, items[at]);
            }
            set(column, row, list);
        }
    }

    void walk(Walker walker) {
        int rows = walker.table(name, count);
        reserve(rows);
        count = rows;
        for (int column = 0; column < columns.length; column++) {
            if (lists[column]) {
                walker.listColumn(names.get(column), columns[column], count);
            } else {
                walker.column(names.get(column), columns[column], count);
            }
        }
    }

    void keepLists() {
        for (int column = 0; column < columns.length; column++) {
            for (int row = 0; lists[column] && row < count; row++) {
                columns[column][row] = heap.keep(columns[column][row]);
            }
        }
    }

    private void reserve(int rows) {
        if (rows > capacity) {
            capacity = 2 * rows;
            Arrays.setAll(columns, column -> Arrays.copyOf(columns[column], capacity));
        }
    }
}
