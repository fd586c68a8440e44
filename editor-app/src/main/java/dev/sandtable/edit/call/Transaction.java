package dev.sandtable.edit.call;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.State;
import dev.sandtable.edit.window.WindowAction;
import dev.sandtable.history.FileChange;
import dev.sandtable.history.History;
import dev.sandtable.verb.Registry;
import dev.sandtable.verb.Verb;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "edit.transaction",
        label = "Transaction",
        reversible = false,
        doc = "Runs calls in order as one step of the history, or fails whole. Answers their results.")
public record Transaction(
        @Doc("The step's name.") String label,

        @Doc(
                "Up to 10,000 of {method, params, as}. In params, {\"$result\": \"NAME.id\"} stands for a part of the result of an earlier call, named by its `as` or its index.")
        List<Call> calls)
        implements Action {

    public record Call(
            String method,
            @Default("{}") Fields params,
            @Nullable String as) {}

    private static final int MOST_CALLS = 10_000;
    private static final int MOST_LABEL = 200;
    private static final String REFERENCE = "$result";

    /** In the editor, whose user cannot edit meanwhile. */
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    @Override
    public Object run(Desk desk) {
        check();
        State before = desk.state();
        long start = System.nanoTime();
        var files = new ArrayList<FileChange>();
        var results = new ArrayList<Object>();
        var named = new HashMap<String, Object>();
        try {
            for (Call call : calls) {
                if (desk.matches().isLive() && System.nanoTime() - start > PATIENCE.toNanos()) {
                    throw new BadInput(
                            "",
                            "it had kept the editor busy for " + PATIENCE.toSeconds() + " s by calls[" + results.size()
                                    + "], so nothing has changed",
                            "Split it up, or run it without --attach");
                }
                Object result = run(desk, call, named, files);
                named.put(Integer.toString(results.size()), result);
                if (call.as() != null) {
                    named.put(call.as(), result);
                }
                results.add(result);
            }
        } catch (RuntimeException | Error e) {
            desk.rollBack(before, files);
            if (e instanceof Refusal refusal) {
                throw refusal.inCall(results.size());
            }
            throw e;
        }
        desk.squash(before.history(), label.strip(), files);
        return results;
    }

    private void check() {
        if (label.isBlank() || label.length() > MOST_LABEL || label.chars().anyMatch(Character::isISOControl)) {
            throw FieldError.wrong("label", label, "one line of up to " + MOST_LABEL + " characters");
        } else if (calls.size() > MOST_CALLS) {
            throw new FieldError(List.of("calls"), "has " + calls.size() + " calls", "Give at most " + MOST_CALLS);
        }
        Map<String, Class<? extends Record>> verbs = Verbs.ALL.verbs().stream()
                .collect(Collectors.toMap(verb -> Registry.about(verb).name(), verb -> verb));
        for (int i = 0; i < calls.size(); i++) {
            String name = calls.get(i).method();
            Class<? extends Record> verb = verbs.get(name);
            if (verb == null) {
                throw Refusal.unknown(name).inCall(i);
            } else if (WindowAction.class.isAssignableFrom(verb)
                    || !Registry.about(verb).reversible()) {
                throw Refusal.of(
                                Refusal.Reason.REFUSED,
                                name,
                                List.of(),
                                "a transaction could not take this verb back. Call it before or after.")
                        .inCall(i);
            }
        }
    }

    /** Each call has a history of its own, so that the real one forgets no old step to make room. */
    private Object run(Desk desk, Call call, Map<String, Object> named, List<FileChange> files) {
        Fields parameters = Fields.EMPTY;
        for (Map.Entry<String, Object> given : call.params().asMap().entrySet()) {
            parameters = parameters.with(
                    given.getKey(),
                    resolved(
                            given.getValue(),
                            named,
                            reference -> Refusal.of(
                                    Refusal.Reason.UNFIT_PARAMETER,
                                    call.method(),
                                    List.of(given.getKey()),
                                    FieldError.wrong(
                                                    given.getKey(),
                                                    reference,
                                                    "the name of an earlier call, then a path into its result")
                                            .in("", 0)
                                            .toString())));
        }
        desk.show(History.startingAt(label, desk.document()));
        try {
            return Refusal.guard(call.method(), parameters, action -> Schema.plain(action.run(desk)));
        } finally {
            desk.state().history().steps().forEach(step -> files.addAll(step.files()));
        }
    }

    private static Object resolved(Object value, Map<String, Object> named, Function<Fields, Refusal> broken) {
        return switch (value) {
            case Fields fields
            when fields.get(REFERENCE) != null ->
                follow(String.valueOf(fields.get(REFERENCE)), named).orElseThrow(() -> broken.apply(fields));
            case Fields fields -> {
                var inner = new LinkedHashMap<>(fields.asMap());
                inner.replaceAll((_, item) -> resolved(item, named, broken));
                yield Fields.of(inner);
            }
            case List<?> items ->
                items.stream().map(item -> resolved(item, named, broken)).toList();
            default -> value;
        };
    }

    private static Optional<Object> follow(String path, Map<String, Object> named) {
        List<String> parts = List.of(path.split("\\.", -1));
        Object at = named.get(parts.getFirst());
        for (String part : parts.subList(1, parts.size())) {
            at = switch (at) {
                case Fields fields -> fields.get(part);
                case List<?> items
                when part.matches("\\d{1,9}") && Integer.parseInt(part) < items.size() ->
                    items.get(Integer.parseInt(part));
                case null, default -> null;
            };
        }
        return Optional.ofNullable(at);
    }
}
