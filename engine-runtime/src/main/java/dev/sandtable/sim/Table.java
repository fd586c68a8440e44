package dev.sandtable.sim;

import java.util.ArrayList;
import java.util.List;

/** Rows kept as one dense array for each field. Making a column enters it in the walk, so none can be forgotten. */
abstract class Table {
    private record Column(String name, int[] values) {}

    private final String name;
    private final int capacity;
    private final List<Column> columns = new ArrayList<>();
    private final List<int[]> listColumns = new ArrayList<>();
    int count;

    Table(String name, int capacity) {
        this.name = name;
        this.capacity = capacity;
    }

    public final int count() {
        return count;
    }

    final boolean isFull() {
        return count == capacity;
    }

    final int[] column(String columnName) {
        var values = new int[capacity];
        columns.add(new Column(columnName, values));
        return values;
    }

    /** A column whose values are lists in the {@link Heap}. */
    final int[] listColumn(String columnName) {
        int[] values = column(columnName);
        listColumns.add(values);
        return values;
    }

    /** Appends a row of zeros. */
    final int addRow() {
        for (int c = 0; c < columns.size(); c++) {
            columns.get(c).values()[count] = 0;
        }
        return count++;
    }

    /** Moves the last row into the gap. */
    final void removeRow(int row) {
        count--;
        for (int c = 0; c < columns.size(); c++) {
            int[] values = columns.get(c).values();
            values[row] = values[count];
        }
    }

    final void walk(Walker walker) {
        count = walker.table(name, count);
        for (int c = 0; c < columns.size(); c++) {
            Column column = columns.get(c);
            if (listColumns.contains(column.values())) {
                walker.listColumn(column.name(), column.values(), count);
            } else {
                walker.column(column.name(), column.values(), count);
            }
        }
    }

    final void keepLists(Heap heap) {
        for (int c = 0; c < listColumns.size(); c++) {
            int[] lists = listColumns.get(c);
            for (int row = 0; row < count; row++) {
                lists[row] = heap.keep(lists[row]);
            }
        }
    }
}
