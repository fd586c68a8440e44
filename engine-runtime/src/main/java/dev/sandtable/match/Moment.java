package dev.sandtable.match;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.sim.NamedState;
import dev.sandtable.sim.NamedState.Column;
import dev.sandtable.sim.NamedState.Rows;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import org.msgpack.core.MessagePacker;
import org.msgpack.core.MessageUnpacker;

/**
 * A match's whole state as named tables and fields, from which a saved game or a replay goes on.
 *
 * @param layouts how the game's components are stored in it
 */
public record Moment(NamedState state, Fields layouts) {
    /** Of types, of types with their variants, of tables, and of columns. */
    private static final int MOST_NAMED = 1 << 18;

    void pack(MessagePacker out) throws IOException {
        NamedState named = state;
        out.packArrayHeader(5).packInt(named.tick()).packString(Json.write(layouts));
        out.packArrayHeader(named.types().size());
        for (String type : named.types()) {
            out.packString(type);
        }
        out.packArrayHeader(named.wholeHealth().size());
        for (int health : named.wholeHealth()) {
            out.packInt(health);
        }
        out.packMapHeader(named.tables().size());
        for (Map.Entry<String, Rows> table : named.tables().entrySet()) {
            Rows rows = table.getValue();
            out.packString(table.getKey())
                    .packArrayHeader(2)
                    .packInt(rows.count())
                    .packMapHeader(rows.columns().size());
            for (Map.Entry<String, Column> column : rows.columns().entrySet()) {
                out.packString(column.getKey())
                        .packArrayHeader(2)
                        .packBoolean(column.getValue().lists());
                out.packArrayHeader(rows.count());
                for (int value : column.getValue().values()) {
                    out.packInt(value);
                }
            }
        }
    }

    /** From a block of this many {@code bytes}. */
    static Moment unpack(MessageUnpacker in, int bytes, Blocks format, Path file) throws IOException {
        format.require(in.unpackArrayHeader() == 5, file);
        int tick = in.unpackInt();
        format.require(tick >= 0 && tick <= Match.MOST_TICKS, file);
        Fields layouts;
        try {
            layouts = (Fields) Json.parse(in.unpackString());
        } catch (IllegalArgumentException | ClassCastException _) {
            throw format.damaged(file);
        }
        var types = new ArrayList<String>();
        for (int left = limited(in.unpackArrayHeader(), format, file); left > 0; left--) {
            types.add(in.unpackString());
        }
        var healths = new ArrayList<Integer>();
        for (int left = limited(in.unpackArrayHeader(), format, file); left > 0; left--) {
            healths.add(in.unpackInt());
        }
        Map<String, Rows> tables = new LinkedHashMap<>();
        int columns = 0;
        for (int left = limited(in.unpackMapHeader(), format, file); left > 0; left--) {
            String name = in.unpackString();
            Rows rows = unpackRows(in, bytes, format, file);
            columns = limited(columns + rows.columns().size(), format, file);
            tables.put(name, rows);
        }
        return new Moment(new NamedState(tick, types, healths, tables), layouts);
    }

    private static int limited(int count, Blocks format, Path file) {
        format.require(count <= MOST_NAMED, file);
        return count;
    }

    private static Rows unpackRows(MessageUnpacker in, int bytes, Blocks format, Path file) throws IOException {
        format.require(in.unpackArrayHeader() == 2, file);
        int count = in.unpackInt();
        format.require(count >= 0 && count <= bytes - in.getTotalReadBytes(), file);
        Map<String, Column> columns = new LinkedHashMap<>();
        for (int left = limited(in.unpackMapHeader(), format, file); left > 0; left--) {
            String name = in.unpackString();
            format.require(in.unpackArrayHeader() == 2, file);
            boolean lists = in.unpackBoolean();
            format.require(in.unpackArrayHeader() == count, file);
            var values = new int[count];
            for (int row = 0; row < count; row++) {
                values[row] = in.unpackInt();
            }
            columns.put(name, new Column(values, lists));
        }
        return new Rows(count, columns);
    }
}
