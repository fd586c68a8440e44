package dev.sandtable.trigger;

import dev.sandtable.api.Player;
import dev.sandtable.api.Text;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.code.Codec;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.level.ValueType;
import dev.sandtable.level.Variable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Compiles the values of one trigger. A mistake becomes a node that skips its statement. */
final class Expressions {
    /** A loop, or a test of each unit, that what is being compiled lies in. */
    record Scope(String word, int slot) {}

    /** The innermost first. */
    final Deque<Scope> scopes = new ArrayDeque<>();

    private final Machine machine;
    private final Mission mission;
    private final Routine routine;

    Expressions(Machine machine, Routine routine) {
        this.machine = machine;
        this.routine = routine;
        mission = machine.host.level().mission();
    }

    /** What a variable starts with, which is never worked out. */
    static @Nullable Object initial(Machine machine, Variable variable) {
        Value value = variable.initial();
        Object start = value == null
                        || !machine.vocabulary.fits(
                                value, variable.type(), machine.host.level().mission(), Trigger.of(variable.id(), ""))
                ? null
                : constant(machine, value, variable.type());
        return start != null
                ? start
                : variable.type() == ValueType.TIMER ? new Timer(variable.id().value()) : Values.zero(variable.type());
    }

    /** Null unless it is the same all through a match. */
    private static @Nullable Object constant(Machine machine, Value value, ValueType wanted) {
        Codec.Referents referents = machine.host.referents();
        Object found = switch (value) {
            case Value.Literal(Number number)
            when wanted == ValueType.PLAYER ->
                number.longValue() >= 0 && number.longValue() <= Player.HOSTILE
                        ? referents.playerOf(number.intValue())
                        : null;
            case Value.Literal(String name) when wanted == ValueType.TYPE -> referents.typeOf(name);
            case Value.Literal(String text) -> Text.of(text);
            case Value.Literal literal -> Values.fromJava(literal.value());
            case Value.At at -> Values.fromJava(new Vec(at.x(), at.z()));
            case Value.Call _ -> null;
            case Value.Ref ref ->
                switch (ref.kind()) {
                    case VARIABLE -> null;
                    case ENTITY ->
                        wanted == ValueType.UNIT || wanted == ValueType.GROUP
                                ? referents.unitOf(ref.id().value())
                                : placeOf(machine, ref, wanted);
                    default ->
                        machine.vocabulary
                                .typeOf(ref, machine.host.level().mission(), Trigger.of(ref.id(), ""))
                                .map(type -> machine.values.item(type, ref.id().value()))
                                .orElse(null);
                };
        };
        return found == null || Values.typeOf(found) == wanted ? found : machine.values.convert(found, wanted);
    }

    /** A prop or a start location is no unit, but has a place. */
    private static @Nullable Vec placeOf(Machine machine, Value.Ref ref, ValueType wanted) {
        if (wanted == ValueType.POINT && machine.host.level().entities().get(ref.id()) instanceof Entity entity) {
            Type type = machine.host.referents().typeOf(entity.type());
            return type.isUnit() || type.isBuilding() ? null : new Vec(entity.x(), entity.z());
        }
        return null;
    }

    /** One for each of the word's blanks; null for one that may stay empty, and has. */
    @Nullable
    Node[] blanks(String word, Map<String, Value> with) {
        return machine.vocabulary.blanks(word, with, mission, routine.trigger).stream()
                .map(blank -> blank(blank, with))
                .toArray(Node[]::new);
    }

    Node blank(String word, String name, Map<String, Value> with) {
        return machine.vocabulary.blanks(word, with, mission, routine.trigger).stream()
                .filter(blank -> blank.name().equals(name))
                .findFirst()
                .map(blank -> blank(blank, with))
                .orElse(_ -> null);
    }

    private @Nullable Node blank(Blank blank, Map<String, Value> with) {
        Value value = with.containsKey(blank.name()) ? with.get(blank.name()) : blank.fallback();
        if (value == null) {
            return blank.optional() ? null : Node.broken("its blank \"" + blank.label() + "\" is empty");
        }
        return value(value, blank.type(), "its blank \"" + blank.label() + "\"");
    }

    Node value(Value value, ValueType wanted, String where) {
        ValueType given =
                machine.vocabulary.typeOf(value, mission, routine.trigger).orElse(null);
        if (given == null) {
            return Node.broken(
                    value instanceof Value.Call call && !call.word().equals(Flow.RESULT)
                            ? "there is no value \"" + call.word() + "\""
                            : where + " names something that has gone");
        } else if (!machine.vocabulary.fits(value, wanted, mission, routine.trigger)) {
            return Node.broken(where + " holds the wrong type");
        } else if (constant(machine, value, wanted) instanceof Object constant) {
            return _ -> constant;
        }
        Node node = switch (value) {
            case Value.Call call -> word(call, given);
            case Value.Ref(var kind, EntityId id) when kind == Value.Ref.Kind.VARIABLE -> variable(id);
            case Value.Ref(var kind, EntityId id)
            when kind == Value.Ref.Kind.ENTITY -> _ -> machine.host.referents().unitOf(id.value());
            default -> Node.broken(where + " names something that there is not");
        };
        return given == wanted ? node : call -> machine.values.convert(node.get(call), wanted);
    }

    private Node variable(EntityId id) {
        int slot = slotOf(id);
        int number = machine.globals.numberOf(id);
        return slot >= 0 ? call -> call.slots[slot] : _ -> machine.globals.get(number);
    }

    /** -1 unless it is a parameter or a local. */
    int slotOf(EntityId variable) {
        return routine.slots.subList(0, routine.variables.size()).indexOf(variable.value());
    }

    private Node word(Value.Call value, ValueType type) {
        String word = value.word();
        Map<String, Value> with = value.with();
        return switch (word) {
            case Flow.AND, Flow.OR -> {
                Node a = blank(word, "a", with);
                Node b = blank(word, "b", with);
                yield word.equals(Flow.AND)
                        ? call -> a.holds(call) && b.holds(call)
                        : call -> a.holds(call) || b.holds(call);
            }
            case Flow.THIS -> call -> call.run.root.trigger;
            case Flow.RESULT -> {
                Function<Call, Call> enter = entry(word, with);
                yield call -> machine.result(enter.apply(call)) instanceof Object result ? result : Values.zero(type);
            }
            case Flow.PICKED_UNIT ->
                scoped(
                        List.of(Flow.EACH_UNIT, Flow.MATCHING),
                        loop -> loop.taken == 0 ? null : loop.units.get(loop.taken - 1));
            case Flow.PICKED_PLAYER -> {
                List<Player> players = machine.host.game().players();
                yield scoped(
                        List.of(Flow.EACH_PLAYER),
                        loop -> loop.pass < 1 || loop.pass > players.size() ? null : players.get(loop.pass - 1));
            }
            case Flow.PASS ->
                scoped(List.of(Flow.REPEAT, Flow.WHILE, Flow.EACH_UNIT, Flow.EACH_PLAYER), loop -> (double) loop.pass);
            case Flow.MATCHING -> matching(with);
            default ->
                machine.vocabulary.binding(word) instanceof Binding binding
                        ? new Invocation(machine, binding, blanks(word, with))
                        : ofEvent(word.substring(Word.OF_EVENT.length()), type);
        };
    }

    private Node ofEvent(String name, ValueType type) {
        return call -> {
            Object found = machine.methods.eventValue(call.run, name);
            return Values.typeOf(found) == type ? found : null;
        };
    }

    private Node scoped(List<String> words, Function<Loop, @Nullable Object> read) {
        return scopes.stream()
                .filter(scope -> words.contains(scope.word))
                .findFirst()
                .<Node>map(scope -> call -> call.slots[scope.slot] instanceof Loop loop ? read.apply(loop) : null)
                .orElse(Node.broken("it asks about a loop that it is not in"));
    }

    private Node matching(Map<String, Value> with) {
        Node group = blank(Flow.MATCHING, "group", with);
        int slot = routine.addSlot(0, null);
        scopes.push(new Scope(Flow.MATCHING, slot));
        Node test = blank(Flow.MATCHING, "condition", with);
        scopes.pop();
        return call -> {
            var loop = new Loop(0, Values.living(group.get(call)));
            call.slots[slot] = loop;
            call.run.root.spend(1 + loop.units.size());
            var kept = new ArrayList<Unit>();
            for (Unit unit : loop.units) {
                loop.taken++;
                if (test.holds(call)) {
                    kept.add(unit);
                }
            }
            return kept;
        };
    }

    /** Makes the call of a function, with its arguments in place. */
    Function<Call, Call> entry(String word, Map<String, Value> with) {
        Routine function = with.get("function") instanceof Value.Ref ref
                ? machine.routines.get(ref.id().value())
                : null;
        if (function == null || !function.trigger.function()) {
            return _ -> {
                throw new Skip("its function is empty, disabled or gone");
            };
        }
        @Nullable Node[] arguments = blanks(word, with);
        return call -> {
            var entered = new Call(call.run, function, call);
            call.run.root.spend(1 + entered.slots.length);
            for (int blank = 1; blank < arguments.length; blank++) {
                Object value = Objects.requireNonNull(arguments[blank]).get(call);
                entered.slots[blank - 1] = value != null
                        ? value
                        : Values.zero(function.variables.get(blank - 1).type());
            }
            return entered;
        };
    }
}
