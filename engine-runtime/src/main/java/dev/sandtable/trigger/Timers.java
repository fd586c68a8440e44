package dev.sandtable.trigger;

import dev.sandtable.sim.Sheet;
import java.util.Queue;

/** The timers that are running or paused, in ticks. */
final class Timers {
    private static final int ID = 0;
    private static final int LEFT = 2;
    private static final int REPEATS = 3;
    private static final int PAUSED = 4;

    private final Sheet sheet;
    private final Queue<Record> raised;

    Timers(Host host) {
        sheet = Storage.sheet(host, "trigger.timers", "idHigh", "idLow", "left", "repeats", "paused");
        raised = host.raised();
    }

    private int rowOf(Timer timer) {
        for (int row = 0; row < sheet.count(); row++) {
            if (sheet.getLong(ID, row) == timer.id()) {
                return row;
            }
        }
        return -1;
    }

    void start(Timer timer, int ticks, boolean repeats) {
        stop(timer);
        int row = sheet.addRow();
        sheet.setLong(ID, row, timer.id());
        sheet.set(LEFT, row, ticks);
        sheet.set(REPEATS, row, repeats ? ticks : 0);
    }

    void stop(Timer timer) {
        if (rowOf(timer) >= 0) {
            sheet.removeRow(rowOf(timer));
        }
    }

    void pause(Timer timer, boolean paused) {
        if (rowOf(timer) >= 0) {
            sheet.set(PAUSED, rowOf(timer), paused ? 1 : 0);
        }
    }

    int left(Timer timer) {
        return rowOf(timer) < 0 ? 0 : sheet.get(LEFT, rowOf(timer));
    }

    boolean isRunning(Timer timer) {
        return rowOf(timer) >= 0 && sheet.get(PAUSED, rowOf(timer)) == 0;
    }

    void tick() {
        for (int row = sheet.count() - 1; row >= 0; row--) {
            if (sheet.get(PAUSED, row) == 0) {
                int left = sheet.get(LEFT, row) - 1;
                sheet.set(LEFT, row, left > 0 ? left : sheet.get(REPEATS, row));
                if (left <= 0) {
                    raised.add(new EventWords.Rang(new Timer(sheet.getLong(ID, row))));
                }
                if (sheet.get(LEFT, row) <= 0) {
                    sheet.removeRow(row);
                }
            }
        }
    }
}
