package dev.sandtable.trigger;

import dev.sandtable.sim.NamedState;
import dev.sandtable.sim.Sheet;
import java.util.List;
import java.util.Map;

/** Which triggers are on, and how each has fared. One has a row once something has happened to it. */
final class Board {
    static final int FIRED = 3;
    static final int FAILED = 4;

    private static final int ID = 0;
    private static final int ON = 2;

    /** 0, or one more than the position of the limit that it passed. */
    private static final int STOPPED = 5;

    private static final int STATEMENT = 6;
    private static final List<Runaway.Limit> LIMITS = List.of(Runaway.Limit.values());

    private final Sheet sheet;

    Board(Host host) {
        sheet = Storage.sheet(
                host,
                "trigger.switches",
                "idHigh",
                "idLow",
                "on",
                "fired",
                "failed",
                "stopped",
                "statementHigh",
                "statementLow");
    }

    /** Throws {@link BadInput}. */
    void load(Map<Long, Routine> routines) {
        routines.values().forEach(routine -> routine.row = -1);
        for (int row = 0; row < sheet.count(); row++) {
            if (sheet.get(STOPPED, row) < 0 || sheet.get(STOPPED, row) > LIMITS.size()) {
                throw NamedState.damaged("a trigger's switch");
            } else if (routines.get(sheet.getLong(ID, row)) instanceof Routine routine) {
                routine.row = row;
            }
        }
    }

    private int rowOf(Routine routine) {
        if (routine.row < 0) {
            routine.row = sheet.addRow();
            sheet.setLong(ID, routine.row, routine.id);
            sheet.set(ON, routine.row, routine.trigger.startsOff() ? 0 : 1);
        }
        return routine.row;
    }

    int get(int column, Routine routine) {
        return routine.row < 0 ? 0 : sheet.get(column, routine.row);
    }

    void count(int column, Routine routine) {
        sheet.set(column, rowOf(routine), get(column, routine) + 1);
    }

    boolean isOn(Routine routine) {
        return routine.row < 0 ? !routine.trigger.startsOff() : get(ON, routine) != 0 && !isStopped(routine);
    }

    void turn(Routine routine, boolean on) {
        sheet.set(ON, rowOf(routine), on ? 1 : 0);
    }

    boolean isStopped(Routine routine) {
        return get(STOPPED, routine) != 0;
    }

    boolean anyStopped() {
        for (int row = 0; row < sheet.count(); row++) {
            if (sheet.get(STOPPED, row) != 0) {
                return true;
            }
        }
        return false;
    }

    void stop(Routine routine, Runaway.Limit limit, long statement) {
        sheet.set(STOPPED, rowOf(routine), LIMITS.indexOf(limit) + 1);
        sheet.setLong(STATEMENT, routine.row, statement);
    }

    /** Of one that is stopped. */
    Report.Fault faultOf(Routine routine) {
        return new Report.Fault(
                routine.trigger.id(),
                Report.idOf(sheet.getLong(STATEMENT, routine.row)),
                LIMITS.get(get(STOPPED, routine) - 1).of(routine.trigger.name()));
    }
}
