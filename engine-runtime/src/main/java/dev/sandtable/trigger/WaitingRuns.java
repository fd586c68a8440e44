package dev.sandtable.trigger;

import dev.sandtable.code.Words;
import dev.sandtable.sim.Sheet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The runs that wait, in the order in which they began to. A row holds a run's event values and calls, all by id. */
final class WaitingRuns {
    private static final int WAKES = 0;
    private static final int STACK = 1;

    /** Null where a run has gone on, until the sheet is next written. */
    final List<@Nullable Run> runs = new ArrayList<>();

    private final Sheet sheet;
    private final Storage storage;
    private final Words words = new Words();
    private int count;
    private boolean changed;

    WaitingRuns(Host host, Storage storage) {
        this.storage = storage;
        sheet = Storage.sheet(host, "trigger.frames", "wakes", "stack[]");
    }

    int count() {
        return count;
    }

    void add(Run run) {
        run.row = -1;
        runs.add(run);
        count++;
        changed = true;
    }

    void remove(int index) {
        if (runs.set(index, null) != null) {
            count--;
            changed = true;
        }
    }

    void store() {
        if (!changed) {
            return;
        }
        changed = false;
        int row = 0;
        for (int index = 0; index < runs.size(); index++) {
            if (runs.get(index) instanceof Run run) {
                if (row == sheet.count()) {
                    sheet.addRow();
                }
                sheet.set(WAKES, row, run.wakes);
                if (run.row >= 0) {
                    sheet.set(STACK, row, sheet.get(STACK, run.row));
                } else {
                    write(run);
                    sheet.setList(STACK, row, words.array(), 0, words.length());
                }
                run.row = row;
                runs.set(row++, run);
            }
        }
        runs.subList(row, runs.size()).clear();
        while (sheet.count() > row) {
            sheet.removeRow(sheet.count() - 1);
        }
    }

    private void write(Run run) {
        words.clear();
        words.put(run.values.size());
        run.values.forEach((name, value) -> {
            words.putText(name);
            Storage.write(value, words);
        });
        var calls = new ArrayDeque<Call>();
        for (Call call = run.top; call != null; call = call.caller) {
            calls.push(call);
        }
        words.put(calls.size());
        for (Call call : calls) {
            words.putLong(call.routine.id);
            words.putLong(call.statement);
            List<Long> names = call.routine.slots;
            words.put(names.size() - Collections.frequency(names, 0L));
            for (int slot = 0; slot < names.size(); slot++) {
                if (names.get(slot) != 0) {
                    words.putLong(names.get(slot));
                    Storage.write(call.slots[slot], words);
                }
            }
        }
    }

    /** A run that waits in a statement or a trigger that has gone ends, which the trace is told. Throws {@link BadInput}. */
    void load(Map<Long, Routine> routines, Trace trace) {
        runs.clear();
        count = 0;
        changed = false;
        for (int row = 0; row < sheet.count(); row++) {
            if (Storage.<@Nullable Run>parse(sheet, STACK, row, "a waiting trigger", in -> read(in, routines, trace))
                    instanceof Run run) {
                run.wakes = sheet.get(WAKES, row);
                run.row = row;
                runs.add(run);
                count++;
            } else {
                changed = true;
            }
        }
    }

    private @Nullable Run read(Words in, Map<Long, Routine> routines, Trace trace) {
        var values = new TreeMap<String, Object>();
        for (int left = in.take(); left > 0; left--) {
            String name = in.takeText();
            if (storage.read(in) instanceof Object value) {
                values.put(name, value);
            }
        }
        Run run = null;
        boolean lost = false;
        for (int left = 1 + Objects.checkIndex(in.take() - 1, Runaway.DEEPEST + 1); left > 0; left--) {
            long trigger = in.takeLong();
            long statement = in.takeLong();
            Map<Long, @Nullable Object> slots = new HashMap<>();
            for (int slot = in.take(); slot > 0; slot--) {
                slots.put(in.takeLong(), storage.read(in));
            }
            Routine routine = routines.get(trigger);
            if (routine != null && routine.resumes.get(statement) instanceof Integer next) {
                if (run == null) {
                    run = new Run(routine);
                    run.values = values;
                } else {
                    run.top = new Call(run, routine, run.top);
                }
                fill(run.top, statement, next, slots);
            } else if (!lost) {
                lost = true;
                trace.warn(
                        Report.Kind.ENDED,
                        trigger,
                        statement,
                        "a waiting run has ended, as the statement that it waited in has gone");
            }
        }
        return lost ? null : run;
    }

    private static void fill(Call call, long statement, int next, Map<Long, @Nullable Object> slots) {
        call.statement = statement;
        call.next = next;
        for (int slot = 0; slot < call.slots.length; slot++) {
            Long name = call.routine.slots.get(slot);
            if (slots.containsKey(name)) {
                call.slots[slot] = slot < call.routine.variables.size()
                        ? Globals.kept(slots.get(name), call.routine.variables.get(slot), call.slots[slot])
                        : slots.get(name);
            }
        }
    }
}
