package dev.sandtable.sim;

import dev.sandtable.level.EntityId;
import java.util.List;

/**
 * Counts what each maker has made. An id depends only on its own maker's count, so a unit keeps it when the match is run
 * again and others make more, fewer or in another order.
 */
final class Makers {
    private static final String SHEET = "match.makers";
    private static final int MAKER = 0;
    private static final int MADE = 2;

    private Makers() {}

    /** Its rows are in order of maker. A snapshot fits only if it was there before the snapshot was taken. */
    static Sheet sheet(State state) {
        return state.sheet(SHEET, List.of("makerHigh", "makerLow", "made"), List.of());
    }

    static long nextId(State state, long maker) {
        Sheet sheet = state.sheets.get(SHEET) instanceof Sheet kept ? kept : sheet(state);
        int row = 0;
        for (int end = sheet.count(); row < end; ) {
            int middle = (row + end) >>> 1;
            if (sheet.getLong(MAKER, middle) < maker) {
                row = middle + 1;
            } else {
                end = middle;
            }
        }
        if (row == sheet.count() || sheet.getLong(MAKER, row) != maker) {
            for (int later = sheet.addRow(); later > row; later--) {
                sheet.setLong(MAKER, later, sheet.getLong(MAKER, later - 1));
                sheet.set(MADE, later, sheet.get(MADE, later - 1));
            }
            sheet.setLong(MAKER, row, maker);
            sheet.set(MADE, row, 0);
        }
        int serial = sheet.get(MADE, row);
        sheet.set(MADE, row, serial + 1);
        return EntityId.derive(maker, serial);
    }
}
