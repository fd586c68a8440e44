package dev.sandtable.trigger;

import dev.sandtable.level.ValueType;
import dev.sandtable.level.Variable;
import dev.sandtable.sim.Sim;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts the interpreter's state into words. It changes nothing. */
final class Inspection {
    private Inspection() {}

    static Report report(Machine machine) {
        return new Report(
                machine.now(),
                machine.trace.lines(),
                machine.routines.values().stream()
                        .filter(routine -> !routine.trigger.function())
                        .map(routine -> new Report.Standing(
                                routine.trigger.id(),
                                machine.board.isOn(routine),
                                machine.board.get(Board.FIRED, routine),
                                machine.board.get(Board.FAILED, routine),
                                routine.nanos / 1000.0 / Math.max(1, routine.timed)))
                        .toList(),
                globals(machine),
                machine.frames.runs.stream()
                        .filter(Objects::nonNull)
                        .map(run -> frame(machine, run.top, run.wakes, run.top.statement, false))
                        .toList(),
                machine.trace.pause(),
                faults(machine));
    }

    static List<Report.Fault> faults(Machine machine) {
        if (!machine.board.anyStopped()) {
            return List.of();
        }
        return machine.routines.values().stream()
                .filter(machine.board::isStopped)
                .map(machine.board::faultOf)
                .toList();
    }

    private static List<Report.Shown> globals(Machine machine) {
        return IntStream.range(Globals.SPAWNED + 1, machine.globals.variables.size())
                .mapToObj(number -> shown(machine, machine.globals.variables.get(number), machine.globals.get(number)))
                .toList();
    }

    static Report.Frame frame(Machine machine, Call call, int tick, long statement, boolean withGlobals) {
        var shown = new ArrayList<Report.Shown>();
        Run run = call.run;
        for (String name : run.event instanceof Record event
                ? machine.methods.fieldsOf(event).keySet()
                : run.values.keySet()) {
            Object value = machine.methods.eventValue(run, name);
            if (Values.typeOf(value) instanceof ValueType type) {
                shown.add(new Report.Shown(
                        machine.vocabulary
                                .word(Word.OF_EVENT + name)
                                .map(Word::sentence)
                                .orElse(name),
                        type,
                        machine.values.describe(value)));
            }
        }
        for (int slot = 0; slot < call.slots.length; slot++) {
            if (slot < call.routine.variables.size()) {
                shown.add(shown(machine, call.routine.variables.get(slot), call.slots[slot]));
            } else if (call.slots[slot] instanceof Loop loop && call.routine.slots.get(slot) != 0) {
                shown.add(new Report.Shown("the number of this pass", ValueType.NUMBER, Integer.toString(loop.pass)));
                if (loop.taken > 0) {
                    shown.add(new Report.Shown(
                            "the picked unit",
                            ValueType.UNIT,
                            machine.values.describe(loop.units.get(loop.taken - 1))));
                }
            }
        }
        if (withGlobals) {
            shown.addAll(globals(machine));
        }
        return new Report.Frame(tick, call.routine.trigger.id(), Report.idOf(statement), List.copyOf(shown));
    }

    private static Report.Shown shown(Machine machine, Variable variable, @Nullable Object value) {
        String text = machine.values.describe(value);
        if (value instanceof Timer timer) {
            int left = machine.timers.left(timer);
            text = left == 0
                    ? "stopped"
                    : machine.values.describe(left / (double) Sim.TICKS_PER_SECOND) + " s left"
                            + (machine.timers.isRunning(timer) ? "" : ", paused");
        }
        return new Report.Shown(variable.name(), variable.type(), text);
    }
}
