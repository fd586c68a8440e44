package dev.sandtable.trigger;

import dev.sandtable.api.Api;
import dev.sandtable.api.Text;
import dev.sandtable.level.Block;
import dev.sandtable.level.Value;
import dev.sandtable.level.ValueType;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Compiles one trigger's conditions and actions to steps. */
final class Statements {
    private static final double LONGEST_WAIT_SECONDS = 1_000_000;

    private final Machine machine;
    private final Routine routine;
    private final Expressions values;

    /** The first step of each loop that is being compiled, the innermost first. */
    private final Deque<Integer> loops = new ArrayDeque<>();

    Statements(Machine machine, Routine routine) {
        this.machine = machine;
        this.routine = routine;
        values = new Expressions(machine, routine);
    }

    /** Gives each of its events to {@code listen}, with the block that it came from. */
    void compile(BiConsumer<Block, Listener> listen) {
        routine.variables.forEach(
                variable -> routine.addSlot(variable.id().value(), Expressions.initial(machine, variable)));
        for (Block event : routine.trigger.function() ? List.<Block>of() : live(routine.trigger.events())) {
            if (machine.vocabulary.binding(event.word()) instanceof Binding binding && binding.event() != null) {
                listen.accept(
                        event,
                        new Listener(
                                routine,
                                event.id().value(),
                                new Invocation(machine, binding, values.blanks(event.word(), event.with()))));
            } else {
                machine.trace.warn(
                        Report.Kind.SKIPPED,
                        routine.id,
                        event.id().value(),
                        "an event was left out: there is no event \"" + event.word() + "\"");
            }
        }
        for (Block condition : live(routine.trigger.conditions())) {
            routine.conditions.add(new Routine.Condition(
                    condition.id().value(),
                    values.value(new Value.Call(condition.word(), condition.with()), ValueType.BOOLEAN, "it")));
        }
        compile(routine.trigger.actions());
    }

    private static List<Block> live(List<Block> blocks) {
        return blocks.stream()
                .filter(block -> !block.disabled() && !block.word().equals(Flow.COMMENT))
                .toList();
    }

    private void compile(List<Block> blocks) {
        for (Block block : live(blocks)) {
            int start = routine.steps.size();
            compile(block, start);
            routine.steps.get(start).first = true;
            for (Routine.Step step : routine.steps.subList(start, routine.steps.size())) {
                step.after = step.statement == block.id().value() ? routine.steps.size() : step.after;
            }
        }
    }

    private void emit(Block block, Routine.Op op) {
        routine.steps.add(new Routine.Step(block.id().value(), op));
    }

    /** Where the statement that starts at a step ends. Ask only once all is compiled. */
    private int end(int start) {
        return routine.steps.get(start).after;
    }

    private Node blank(Block block, String name) {
        return values.blank(block.word(), name, block.with());
    }

    private void compile(Block block, int start) {
        switch (block.word()) {
            case Flow.IF -> choice(block, start);
            case Flow.REPEAT, Flow.WHILE, Flow.EACH_UNIT, Flow.EACH_PLAYER -> loop(block, start);
            case Flow.BREAK -> {
                Integer loop = loops.peek();
                emit(block, loop == null ? skip("it is not in a loop") : _ -> end(loop));
            }
            case Flow.WAIT -> {
                Node seconds = blank(block, "seconds");
                routine.resumes.put(block.id().value(), start + 1);
                emit(block, call -> {
                    call.run.wakes = machine.now()
                            + Math.max(1, Api.ticks(Math.clamp(number(seconds, call), 0, LONGEST_WAIT_SECONDS)));
                    call.next = start + 1;
                    return Routine.WAIT;
                });
            }
            case Flow.UNTIL -> until(block, blank(block, "condition"));
            case Flow.SET, Flow.ADD -> assignment(block, start);
            case Flow.CALL -> {
                Function<Call, Call> enter = values.entry(block.word(), block.with());
                routine.resumes.put(block.id().value(), start + 1);
                emit(block, call -> {
                    call.run.top = enter.apply(call);
                    call.next = start + 1;
                    return Routine.ENTER;
                });
            }
            case Flow.RETURN -> {
                Node result = blank(block, "value");
                emit(block, call -> {
                    call.result = result.get(call);
                    return Routine.RETURN;
                });
            }
            case Flow.RUN -> {
                Node trigger = blank(block, "trigger");
                Node check = blank(block, "check");
                emit(block, call -> {
                    machine.runFrom(call.run, machine.routineOf(trigger.get(call)), check.holds(call));
                    return start + 1;
                });
            }
            default -> action(block, start);
        }
    }

    private static Routine.Op skip(String why) {
        return _ -> {
            throw new Skip(why);
        };
    }

    private static double number(Node node, Call call) {
        return node.get(call) instanceof Double number ? number : 0;
    }

    private void choice(Block block, int start) {
        Node condition = blank(block, "condition");
        var otherwise = new int[1];
        emit(block, call -> condition.holds(call) ? start + 1 : otherwise[0]);
        compile(block.then());
        emit(block, _ -> end(start));
        otherwise[0] = routine.steps.size();
        compile(block.otherwise());
    }

    /** A run that an edit has put inside a loop has no state for it, and leaves it at the end of the pass. */
    private void loop(Block block, int start) {
        int slot = routine.addSlot(block.id().value(), null);
        String word = block.word();
        Node times = blank(block, "times");
        Node group = blank(block, "group");
        int limit =
                word.equals(Flow.EACH_PLAYER) ? machine.host.game().players().size() : Integer.MAX_VALUE - 1;
        emit(block, call -> {
            var loop = new Loop(
                    word.equals(Flow.REPEAT) ? Math.clamp(Math.round(number(times, call)), 0, limit) : limit,
                    Values.living(group.get(call)));
            call.run.root.spend(loop.units.size());
            call.slots[slot] = loop;
            return start + 1;
        });
        values.scopes.push(new Expressions.Scope(word, slot));
        loops.push(start);
        Node condition = word.equals(Flow.WHILE) ? blank(block, "condition") : _ -> true;
        boolean picks = word.equals(Flow.EACH_UNIT);
        emit(block, call -> {
            if (call.slots[slot] instanceof Loop loop
                    && loop.pass++ < loop.limit
                    && (picks ? pick(loop) : condition.holds(call))) {
                return start + 2;
            }
            call.slots[slot] = null;
            return end(start);
        });
        compile(block.then());
        emit(block, _ -> start + 1);
        loops.pop();
        values.scopes.pop();
    }

    private static boolean pick(Loop loop) {
        while (loop.taken < loop.units.size()) {
            if (loop.units.get(loop.taken++).isAlive()) {
                return true;
            }
        }
        return false;
    }

    private void until(Block block, Node condition) {
        int here = routine.steps.size();
        routine.resumes.put(block.id().value(), here);
        emit(block, call -> {
            if (condition.holds(call)) {
                return here + 1;
            }
            call.run.wakes = 0;
            return Routine.WAIT;
        });
    }

    private void assignment(Block block, int start) {
        if (!(block.with().get("variable") instanceof Value.Ref ref
                && ref.kind() == Value.Ref.Kind.VARIABLE
                && machine.vocabulary
                                .typeOf(ref, machine.host.level().mission(), routine.trigger)
                                .orElse(null)
                        instanceof ValueType type)) {
            emit(block, skip("its variable is empty or gone"));
            return;
        }
        int slot = values.slotOf(ref.id());
        int number = machine.globals.numberOf(ref.id());
        Node given = blank(block, "value");
        Node old = blank(block, "variable");
        boolean adds = block.word().equals(Flow.ADD);
        emit(block, call -> {
            Object value = given.get(call) instanceof Object found ? found : Values.zero(type);
            value = adds ? sum(old.get(call), value, call) : value;
            if (slot >= 0) {
                call.slots[slot] = value;
            } else {
                machine.globals.set(number, value);
            }
            return start + 1;
        });
    }

    private static Object sum(@Nullable Object old, @Nullable Object more, Call call) {
        if (old instanceof Double a && more instanceof Double b) {
            return Values.number(a + b);
        } else if (old instanceof Text a && more instanceof Text b) {
            call.run.root.spend(Values.weight(a) / 100);
            return Values.bounded(NumberWords.join(a, b));
        } else if (old instanceof List<?> a && more instanceof List<?> b) {
            call.run.root.spend(a.size() + b.size());
            return GroupWords.plus(Values.living(a), Values.living(b));
        }
        throw new Skip("only a number, a group or a text can be added to");
    }

    private void action(Block block, int start) {
        if (!(machine.vocabulary.binding(block.word()) instanceof Binding binding)
                || binding.word().role() != Word.Role.ACTION) {
            emit(block, skip("there is no action \"" + block.word() + "\""));
            return;
        }
        Node action = new Invocation(machine, binding, values.blanks(block.word(), block.with()));
        int slot = binding.until() == null ? -1 : routine.addSlot(block.id().value(), null);
        emit(block, call -> {
            Object ticket = action.get(call);
            if (slot >= 0) {
                call.slots[slot] = ticket;
            }
            return start + 1;
        });
        if (binding.until() instanceof Method test) {
            until(
                    block,
                    call -> call.slots[slot] instanceof Long ticket
                            ? machine.methods.invoke(test, null, new Object[] {machine.host.game(), ticket})
                            : true);
        }
    }
}
