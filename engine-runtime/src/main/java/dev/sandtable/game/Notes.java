package dev.sandtable.game;

import dev.sandtable.code.Budget;
import dev.sandtable.code.Words;
import dev.sandtable.sim.Levers;
import dev.sandtable.sim.Sheet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;

/** One kind of thing that players are told, such as lines or pings, in a sheet that keeps their order. */
final class Notes {
    static final int NEVER = Integer.MAX_VALUE;

    private static final int PLAYER = 0;
    private static final int START = 1;
    private static final int END = 2;
    private static final int NAME = 3;
    private static final int BODY = 4;

    /** It lasts from the tick {@code start} until the tick {@code end}. Its body can be read once. */
    record Note(String name, int start, int end, Words body) {}

    private final Sheet sheet;

    Notes(Levers levers, String kind) {
        sheet = levers.sheet("match." + kind, List.of("player", "start", "end"), List.of("name", "body"));
    }

    List<Note> of(int player) {
        Budget.spend(1 + 10 * sheet.count());
        var found = new ArrayList<Note>();
        for (int row = 0; row < sheet.count(); row++) {
            if (sheet.get(PLAYER, row) == player) {
                found.add(note(row));
            }
        }
        return found;
    }

    Optional<Note> first(int player) {
        for (int row = 0; row < sheet.count(); row++) {
            if (sheet.get(PLAYER, row) == player) {
                return Optional.of(note(row));
            }
        }
        return Optional.empty();
    }

    /** When all of a player's have ended, and not before {@code now}. */
    int freeAt(int player, int now) {
        Budget.spend(1 + sheet.count());
        int free = now;
        for (int row = 0; row < sheet.count(); row++) {
            free = sheet.get(PLAYER, row) == player ? Math.max(free, sheet.get(END, row)) : free;
        }
        return free;
    }

    /** After the others. The body is what has been written to it. */
    void add(int player, Note note) {
        write(sheet.addRow(), player, note);
    }

    /** In the place of the player's of that name, if there is one. */
    void put(int player, Note note) {
        int row = rowOf(player, note.name);
        write(row < 0 ? sheet.addRow() : row, player, note);
    }

    void remove(int player, String name) {
        int row = rowOf(player, name);
        if (row >= 0) {
            close(row);
        }
    }

    void clear(int player) {
        for (int row = sheet.count() - 1; row >= 0; row--) {
            if (sheet.get(PLAYER, row) == player) {
                close(row);
            }
        }
    }

    /** Drops those that have ended, and tells of each with its player. */
    void expire(int now, ObjIntConsumer<Note> ended) {
        int row = 0;
        while (row < sheet.count()) {
            if (sheet.get(END, row) <= now) {
                ended.accept(note(row), sheet.get(PLAYER, row));
                close(row);
            } else {
                row++;
            }
        }
    }

    private int rowOf(int player, String name) {
        Budget.spend(1 + sheet.count());
        for (int row = 0; row < sheet.count(); row++) {
            if (sheet.get(PLAYER, row) == player && list(NAME, row).takeText().equals(name)) {
                return row;
            }
        }
        return -1;
    }

    private Note note(int row) {
        return new Note(list(NAME, row).takeText(), sheet.get(START, row), sheet.get(END, row), list(BODY, row));
    }

    private Words list(int column, int row) {
        var items = new int[sheet.length(column, row)];
        Arrays.setAll(items, at -> sheet.item(column, row, at));
        return new Words(items, 0);
    }

    private void write(int row, int player, Note note) {
        var name = new Words();
        name.putText(note.name);
        sheet.set(PLAYER, row, player);
        sheet.set(START, row, note.start);
        sheet.set(END, row, note.end);
        sheet.setList(NAME, row, name.array(), 0, name.length());
        sheet.setList(BODY, row, note.body.array(), 0, note.body.length());
        Budget.spend(100 + note.body.length());
    }

    private void close(int gap) {
        for (int row = gap; row < sheet.count() - 1; row++) {
            for (int column = PLAYER; column <= BODY; column++) {
                sheet.set(column, row, sheet.get(column, row + 1));
            }
        }
        sheet.removeRow(sheet.count() - 1);
    }
}
