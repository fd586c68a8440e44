package dev.sandtable.game;

import dev.sandtable.api.Player;
import dev.sandtable.api.Player.Control;
import dev.sandtable.api.Player.Outcome;
import dev.sandtable.level.Level;
import dev.sandtable.sim.Levers;
import dev.sandtable.sim.Sheet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Who controls each player, and who has won. Its sheet is empty while all is as the level says. */
final class Standings {
    private static final String SHEET = "match.players";
    private static final int CONTROL = 0;
    private static final int OUTCOME = 1;
    // The sheet holds positions in these, so they grow only at their ends.
    private static final List<Control> CONTROLS = List.of(Control.values());
    private static final List<Outcome> OUTCOMES = List.of(Outcome.values());

    private final Sheet sheet;
    private final List<Control> atStart;

    Standings(Level level, Levers levers) {
        var columns = new LinkedHashMap<String, Boolean>();
        Stream.of("control", "outcome").forEach(name -> columns.put(name, false));
        sheet = levers.sheets().get(SHEET) instanceof Sheet saved ? saved : levers.newSheet(SHEET, columns);
        atStart = IntStream.rangeClosed(0, Player.HOSTILE)
                .mapToObj(number -> takesPart(level, number)
                        ? Control.valueOf(level.player(number).control().name())
                        : Control.NOBODY)
                .toList();
    }

    static boolean takesPart(Level level, int player) {
        return player >= 1
                && player <= level.players().size()
                && level.player(player).control() != dev.sandtable.level.Player.Control.CLOSED;
    }

    Control control(int player) {
        return sheet.count() == 0 ? atStart.get(player) : CONTROLS.get(sheet.get(CONTROL, player));
    }

    Outcome outcome(int player) {
        return sheet.count() == 0 ? Outcome.PLAYING : OUTCOMES.get(sheet.get(OUTCOME, player));
    }

    void set(int player, Control control) {
        set(CONTROL, player, CONTROLS.indexOf(control));
    }

    void set(int player, Outcome outcome) {
        set(OUTCOME, player, OUTCOMES.indexOf(outcome));
    }

    private void set(int column, int player, int value) {
        while (sheet.count() < atStart.size()) {
            int row = sheet.addRow();
            sheet.set(CONTROL, row, CONTROLS.indexOf(atStart.get(row)));
        }
        sheet.set(column, player, value);
    }
}
