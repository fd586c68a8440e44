package dev.sandtable.script;

import dev.sandtable.core.Log;
import dev.sandtable.core.schema.Fields;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The end of the process's log, numbered, for scripts that ask later. Any thread. */
final class LogBook {
    private static final int MOST_ENTRIES = 2000;
    private static final Deque<Log.Entry> ENTRIES = new ArrayDeque<>();
    private static long count;
    private static boolean kept;

    private LogBook() {}

    /** Keeps entries from now on. */
    static synchronized void keep() {
        if (!kept) {
            kept = true;
            Log.listen(LogBook::add);
        }
    }

    static synchronized List<Fields> after(long number) {
        var found = new ArrayList<Fields>();
        long at = count - ENTRIES.size();
        for (Log.Entry entry : ENTRIES) {
            if (++at > number) {
                found.add(describe(entry).with("number", at));
            }
        }
        return found;
    }

    static Fields describe(Log.Entry entry) {
        return Fields.of("time", entry.time().toString())
                .with("severity", entry.severity())
                .with("text", entry.text());
    }

    private static synchronized void add(Log.Entry entry) {
        count++;
        ENTRIES.addLast(entry);
        if (ENTRIES.size() > MOST_ENTRIES) {
            ENTRIES.removeFirst();
        }
    }
}
