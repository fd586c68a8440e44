package dev.sandtable.edit.call;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Problem;
import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.Action;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Why a call by name did not go through, with the verb and the parameters at fault. */
public final class Refusal extends RuntimeException {
    public enum Reason {
        NO_SUCH_VERB,
        UNFIT_PARAMETER,
        REFUSED
    }

    private final Reason reason;
    private final transient Fields data;

    private Refusal(Reason reason, String message, Fields data) {
        super(message);
        this.reason = reason;
        this.data = data;
    }

    /** Binds a verb by its name, and hands it to {@code runner}. Whatever refuses it comes out as a refusal. */
    public static Object guard(String verb, Fields parameters, Function<Action, Object> runner) {
        try {
            return runner.apply(Verbs.ALL.bind(verb, parameters).orElseThrow(() -> unknown(verb)));
        } catch (FieldError e) {
            throw of(
                    Reason.UNFIT_PARAMETER,
                    verb,
                    List.of(String.join(".", e.path())),
                    e.in("", 0).toString());
        } catch (BadInput e) {
            List<String> blamed = blamed(parameters, e.problem());
            String names = blamed.stream().map(name -> '"' + name + '"').collect(Collectors.joining(", "));
            throw of(Reason.REFUSED, verb, blamed, (blamed.isEmpty() ? "" : names + ": ") + e.problem());
        }
    }

    static Refusal unknown(String verb) {
        String shown = verb.substring(0, Math.min(verb.length(), 100));
        return of(
                Reason.NO_SUCH_VERB,
                shown,
                List.of(),
                new Problem("", 0, "there is no such verb", Spelling.hint(shown, Verbs.ALL.names())).toString());
    }

    public static Refusal of(Reason reason, String verb, List<String> parameters, String message) {
        return new Refusal(
                reason, verb + ": " + message, Fields.of("verb", verb).with("parameters", parameters));
    }

    /** The same, as the failure of a whole transaction. */
    Refusal inCall(int index) {
        return new Refusal(
                reason,
                "edit.transaction: calls[" + index + "] failed, so nothing has changed. " + getMessage(),
                data.with("call", index));
    }

    public Reason reason() {
        return reason;
    }

    /** {verb, parameters}, and in a transaction {call}. */
    public Fields data() {
        return data;
    }

    /** The document's refusals quote the value at fault, which leads back to the parameter that held it. */
    private static List<String> blamed(Fields parameters, Problem problem) {
        String said = problem.cause().substring(0, Math.min(problem.cause().length(), 1000));
        Set<String> words = Arrays.stream(said.split("[\\s,;:()\\[\\]]+")).collect(Collectors.toSet());
        List<String> named = holding(
                parameters,
                value -> value instanceof String text
                        && !text.isEmpty()
                        && (words.contains(text)
                                || said.contains('"' + text + '"')
                                || ("/" + problem.file()).endsWith("/" + text)));
        return !named.isEmpty()
                ? named
                : holding(
                        parameters,
                        value -> value instanceof Number number
                                && (words.contains(Json.write(number))
                                        || words.contains(Double.toString(number.doubleValue()))));
    }

    private static List<String> holding(Fields parameters, Predicate<Object> quoted) {
        return parameters.asMap().entrySet().stream()
                .filter(parameter -> holds(parameter.getValue(), quoted))
                .map(Map.Entry::getKey)
                .toList();
    }

    private static boolean holds(Object value, Predicate<Object> quoted) {
        return switch (value) {
            case Fields fields -> fields.asMap().values().stream().anyMatch(inner -> holds(inner, quoted));
            case List<?> items -> items.stream().anyMatch(inner -> holds(inner, quoted));
            default -> quoted.test(value);
        };
    }
}
