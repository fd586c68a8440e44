package dev.sandtable.importer.font;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/**
 * The pair adjustments of a font's GPOS {@code kern} feature, in font units. stb skips extension lookups, where most
 * large fonts keep theirs.
 */
final class Kerning {
    private static final int PAIR = 2;
    private static final int EXTENSION = 9;
    private static final int X_ADVANCE = 4;
    private static final int MAX_SUBTABLES = 1024;

    private final FontTables tables;
    private final ByteBuffer gpos;
    /** For each lookup, where its subtables start. */
    private final List<List<Integer>> lookups = new ArrayList<>();

    Kerning(FontTables tables) {
        this.tables = tables;
        gpos = tables.find("GPOS").orElse(ByteBuffer.allocate(10));
        try {
            int list = word(8);
            int count = 0;
            for (int index : kernLookups()) {
                int lookup = list + word(list + 2 + 2 * index);
                var subtables = new ArrayList<Integer>();
                for (int i = 0; i < word(lookup + 4) && count < MAX_SUBTABLES; i++, count++) {
                    int subtable = lookup + word(lookup + 6 + 2 * i);
                    if (word(lookup) == PAIR) {
                        subtables.add(subtable);
                    } else if (word(lookup) == EXTENSION && word(subtable + 2) == PAIR) {
                        subtables.add(subtable + gpos.getInt(subtable + 4));
                    }
                }
                if (!subtables.isEmpty()) {
                    lookups.add(subtables);
                }
            }
        } catch (IndexOutOfBoundsException _) {
            throw tables.damaged("its kerning points outside its table");
        }
    }

    boolean isEmpty() {
        return lookups.isEmpty();
    }

    int of(int left, int right) {
        try {
            int sum = 0;
            for (List<Integer> lookup : lookups) {
                sum += adjustment(lookup, left, right);
            }
            return sum;
        } catch (IndexOutOfBoundsException _) {
            throw tables.damaged("its kerning points outside its table");
        }
    }

    private Iterable<Integer> kernLookups() {
        var indices = new TreeSet<Integer>();
        int features = word(6);
        for (int i = 0; features > 0 && i < word(features); i++) {
            if (FontTables.tag(gpos, features + 2 + 6 * i).equals("kern")) {
                int feature = features + word(features + 6 + 6 * i);
                for (int j = 0; j < word(feature + 2); j++) {
                    indices.add(word(feature + 4 + 2 * j));
                }
            }
        }
        return indices;
    }

    // The first subtable that knows the pair decides.
    private int adjustment(List<Integer> subtables, int left, int right) {
        for (int table : subtables) {
            int covered = coverage(table + word(table + 2), left);
            if (covered < 0) {
                continue;
            }
            int format = word(table + 4);
            int size = 2 * (Integer.bitCount(format) + Integer.bitCount(word(table + 6)));
            int values;
            if (word(table) == 1) {
                int set = table + word(table + 10 + 2 * covered);
                int record = lastAtMost(set, 2 + size, right);
                if (record < 0 || word(record) != right) {
                    continue;
                }
                values = record + 2;
            } else {
                int row = classOf(table + word(table + 8), left);
                int column = classOf(table + word(table + 10), right);
                values = table + 16 + (row * word(table + 14) + column) * size;
            }
            return (format & X_ADVANCE) == 0 ? 0 : gpos.getShort(values + 2 * Integer.bitCount(format & 3));
        }
        return 0;
    }

    private int coverage(int table, int glyph) {
        boolean ranges = word(table) == 2;
        int record = lastAtMost(table + 2, ranges ? 6 : 2, glyph);
        if (record < 0 || glyph > word(ranges ? record + 2 : record)) {
            return -1;
        }
        return ranges ? word(record + 4) + glyph - word(record) : (record - table - 4) / 2;
    }

    private int classOf(int table, int glyph) {
        if (word(table) == 1) {
            int index = glyph - word(table + 2);
            return index >= 0 && index < word(table + 4) ? word(table + 6 + 2 * index) : 0;
        }
        int record = lastAtMost(table + 2, 6, glyph);
        return record >= 0 && glyph <= word(record + 2) ? word(record + 4) : 0;
    }

    /** In a counted list of records sorted by their first word, where the last at or below {@code glyph} is, or -1. */
    private int lastAtMost(int list, int size, int glyph) {
        int low = 0;
        int high = word(list);
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (word(list + 2 + middle * size) <= glyph) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low == 0 ? -1 : list + 2 + (low - 1) * size;
    }

    private int word(int at) {
        return gpos.getChar(at);
    }
}
