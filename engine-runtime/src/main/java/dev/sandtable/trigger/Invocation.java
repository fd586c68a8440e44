package dev.sandtable.trigger;

import dev.sandtable.api.Text;
import dev.sandtable.api.Unit;
import dev.sandtable.level.ValueType;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One use of a word that has a method. */
final class Invocation implements Node {
    private static final int ACTION_STEPS = 20;
    private static final int GAME_STEPS = 50;

    private final Machine machine;
    private final Binding binding;
    private final Word word;

    /** Null for a blank that may stay empty, and has. */
    private final @Nullable Node[] blanks;

    private final int first;
    private final int cost;

    // What each blank last gave and what was passed for it, which spares a constant its conversion.
    private final @Nullable Object[] given;
    private final @Nullable Object[] passed;

    /** Null while it is in use, as it may be in a function that calls itself. */
    private @Nullable Object @Nullable [] spare;

    Invocation(Machine machine, Binding binding, @Nullable Node[] blanks) {
        this.machine = machine;
        this.binding = binding;
        this.blanks = blanks;
        word = binding.word();
        first = binding.method().getParameterCount() - blanks.length;
        given = new Object[blanks.length];
        passed = new Object[blanks.length];
        cost = Methods.isGames(binding.method()) ? GAME_STEPS : word.role() == Word.Role.ACTION ? ACTION_STEPS : 1;
    }

    /** A value with nothing in a blank is nothing, false or empty. An action gives what its method does. */
    @Override
    public @Nullable Object get(Call call) {
        call.run.root.spend(
                word.result() == ValueType.GROUP
                        ? cost + machine.host.sim().units().count() / 16
                        : cost);
        @Nullable Object[] arguments = spare != null ? spare : new Object[first + blanks.length];
        spare = null;
        try {
            for (int blank = 0; blank < blanks.length; blank++) {
                Object argument = argument(blank, call);
                if (argument == null && word.role() == Word.Role.ACTION) {
                    throw new Skip("there is nothing in its blank \""
                            + word.blanks().get(blank).label() + "\"");
                } else if (argument == null) {
                    return word.result() == ValueType.GROUP
                            ? List.of()
                            : word.result() == ValueType.BOOLEAN ? false : null;
                }
                arguments[first + blank] = argument;
            }
            if (binding.context() != null) {
                arguments[0] = binding.context() == Machine.class ? machine : machine.host.game();
            }
            if (binding.event() != null) {
                arguments[first - 1] = call.run.event;
            }
            Object result = machine.methods.invoke(binding.method(), null, arguments);
            return word.role() == Word.Role.VALUE ? Values.fromJava(result) : result;
        } finally {
            spare = arguments;
        }
    }

    private @Nullable Object argument(int blank, Call call) {
        Node node = blanks[blank];
        if (node == null) {
            return Optional.empty();
        }
        Object value = node.get(call);
        JavaType type = binding.parameters().get(blank);
        if (type.type() == ValueType.GROUP) {
            call.run.root.spend(value instanceof List<?> units ? units.size() : 0);
            return wrapped(type, Values.living(value));
        } else if (value == null || (value instanceof Unit unit && !machine.values.exists(unit))) {
            return null;
        } else if (!same(value, given[blank])) {

            passed[blank] =
                    wrapped(type, converted(value, type.plain(), word.blanks().get(blank)));
            given[blank] = value;
        }
        return passed[blank];
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean same(Object value, @Nullable Object other) {
        return value == other;
    }

    private static Object wrapped(JavaType type, Object value) {
        return type.optional() ? Optional.of(value) : value;
    }

    private Object converted(Object value, Class<?> plain, Blank blank) {
        if (value instanceof Double number) {
            double kept = blank.limits() == null
                    ? number
                    : Math.max(
                            blank.limits().min(),
                            Math.min(number, blank.limits().max()));
            if (plain == int.class || plain == Integer.class) {
                return Math.clamp(Math.round(kept), Integer.MIN_VALUE, Integer.MAX_VALUE);
            }
            return kept;
        } else if (value instanceof Text && plain != Text.class) {
            String text = machine.values.describe(value);
            return !plain.isEnum()
                    ? text
                    : Arrays.stream(plain.getEnumConstants())
                            .filter(choice ->
                                    JavaType.spelt(((Enum<?>) choice).name()).equals(text))
                            .findFirst()
                            .orElseThrow(() -> new Skip(
                                    "\"" + text + "\" is not a choice for its blank \"" + blank.label() + "\""));
        }
        return value;
    }
}
