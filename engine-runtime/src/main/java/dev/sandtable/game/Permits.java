package dev.sandtable.game;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.level.Allowed;
import dev.sandtable.level.Level;
import dev.sandtable.sim.Levers;
import dev.sandtable.sim.NamedState;
import dev.sandtable.sim.Sheet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;

/** Which types each player may make. Its sheet holds only what has changed since the start. */
final class Permits {
    private static final String SHEET = "match.allowed";
    private static final int PLAYER = 0;
    private static final int TYPE = 1;
    private static final int ALLOWED = 2;

    private final Sheet sheet;
    private final Catalog catalog;
    private final Allowed atStart;

    Permits(Level level, Catalog catalog, Levers levers) {
        var columns = new LinkedHashMap<String, Boolean>();
        Stream.of("player", "type", "allowed").forEach(name -> columns.put(name, name.equals("type")));
        sheet = levers.sheets().get(SHEET) instanceof Sheet saved ? saved : levers.newSheet(SHEET, columns);
        if (!sheet.columnNames().equals(List.copyOf(columns.keySet())) || !sheet.isList(TYPE)) {
            throw NamedState.damaged("the allowed types");
        }
        this.catalog = catalog;
        atStart = new Allowed(level.settings().allowed()).renamed(catalog::current);
    }

    boolean allows(int player, String type) {
        int row = rowOf(player, type);
        return row < 0 ? atStart.allows(type, player) : sheet.get(ALLOWED, row) != 0;
    }

    void set(int player, String type, boolean allowed) {
        int row = rowOf(player, type);
        if (row < 0) {
            row = sheet.addRow();
            sheet.set(PLAYER, row, player);
            sheet.setList(TYPE, row, type.chars().toArray(), 0, type.length());
        }
        sheet.set(ALLOWED, row, allowed ? 1 : 0);
    }

    private int rowOf(int player, String type) {
        for (int row = 0; row < sheet.count(); row++) {
            if (sheet.get(PLAYER, row) == player && catalog.current(nameAt(row)).equals(type)) {
                return row;
            }
        }
        return -1;
    }

    private String nameAt(int row) {
        var name = new StringBuilder();
        for (int at = 0; at < sheet.length(TYPE, row); at++) {
            name.append((char) sheet.item(TYPE, row, at));
        }
        return name.toString();
    }
}
