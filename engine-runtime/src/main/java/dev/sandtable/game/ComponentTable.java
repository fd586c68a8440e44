package dev.sandtable.game;

import dev.sandtable.code.Codec;
import dev.sandtable.code.Shape;
import dev.sandtable.code.Words;
import dev.sandtable.sim.Levers;
import dev.sandtable.sim.Sheet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One component's sheet: a row for each holder, and a column for each field. */
final class ComponentTable {
    static final String PREFIX = "game.";

    private static final int SCOPE = 0;
    private static final int ID = 1;
    static final int FIELDS = 3;

    private final Sheet sheet;
    private final Shape shape;
    private final Map<Key, Integer> rows = new HashMap<>();
    /** The record that was last read from each row. */
    private final List<@Nullable Object> read = new ArrayList<>();

    ComponentTable(Sheet sheet, Shape shape) {
        this.sheet = sheet;
        this.shape = shape;
        reindex();
    }

    static ComponentTable create(Levers levers, String name, Shape shape) {
        var columns = new LinkedHashMap<String, Boolean>();
        Stream.of("@scope", "@idHigh", "@idLow").forEach(column -> columns.put(column, false));
        shape.members()
                .forEach(member -> columns.put(member.name(), !member.shape().isOneWord()));
        return new ComponentTable(levers.newSheet(PREFIX + name, columns), shape);
    }

    /** After a restore. */
    void reindex() {
        rows.clear();
        read.clear();
        for (int row = 0; row < sheet.count(); row++) {
            rows.put(key(row), row);
            read.add(null);
        }
    }

    int count() {
        return sheet.count();
    }

    Key key(int row) {
        return new Key(sheet.get(SCOPE, row), sheet.getLong(ID, row));
    }

    /** -1 for none. */
    int rowOf(Key key) {
        return rows.getOrDefault(key, -1);
    }

    Words words(int row) {
        var words = new Words();
        for (int column = FIELDS; column < FIELDS + shape.members().size(); column++) {
            if (sheet.isList(column)) {
                for (int at = 0; at < sheet.length(column, row); at++) {
                    words.put(sheet.item(column, row, at));
                }
            } else {
                words.put(sheet.get(column, row));
            }
        }
        return words.written();
    }

    Object record(int row, Codec codec, Codec.Referents match) {
        Object record = read.get(row);
        if (record == null) {
            record = codec.read(words(row), match);
            read.set(row, record);
        }
        return record;
    }

    void set(Key key, Words value) {
        int row = rowOf(key);
        if (row < 0) {
            row = sheet.addRow();
            sheet.set(SCOPE, row, key.scope());
            sheet.setLong(ID, row, key.id());
            rows.put(key, row);
            read.add(null);
        }
        read.set(row, null);
        int[] words = value.array();
        for (int field = 0, at = 0; field < shape.members().size(); field++) {
            int end = shape.members().get(field).shape().end(words, at);
            if (sheet.isList(FIELDS + field)) {
                sheet.setList(FIELDS + field, row, words, at, end);
            } else {
                sheet.set(FIELDS + field, row, words[at]);
            }
            at = end;
        }
    }

    void remove(Key key) {
        if (rows.remove(key) instanceof Integer row) {
            sheet.removeRow(row);
            Object last = read.removeLast();
            if (row < sheet.count()) {
                rows.put(key(row), row);
                read.set(row, last);
            }
        }
    }
}
