package dev.sandtable.script;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Caller;
import dev.sandtable.edit.call.ClientVerbs;
import dev.sandtable.edit.call.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One script's connection: answers its JSON-RPC 2.0 requests by running verbs. */
public final class JsonRpc {
    static final int REFUSED = 1;

    private static final int PARSE_ERROR = -32700;
    private static final int INVALID_REQUEST = -32600;
    private static final int NO_SUCH_METHOD = -32601;
    private static final int INVALID_PARAMS = -32602;
    private static final int INTERNAL_ERROR = -32603;

    private static final int LARGEST_BATCH = 10_000;
    private static final int LONGEST_BATCH_ANSWER = 64 << 20;

    /** Requests with no id can only fail into the log, which a flood of them must not fill. */
    private static final int MOST_FAILURES_LOGGED = 20;

    private final Service service;
    private final Consumer<String> out;
    private final Events events;
    private Path folder;
    private int failuresLogged;

    private JsonRpc(Service service, Path folder, Consumer<String> out, Events events) {
        this.service = service;
        this.folder = folder;
        this.out = out;
        this.events = events;
    }

    /**
     * Answers each line before it reads the next, until the input ends.
     *
     * @param folder where relative paths start, until the script names another
     * @param out takes whole lines, from two threads
     */
    public static void serve(Service service, Path folder, InputStream in, Consumer<String> out) throws IOException {
        var lines = new Lines(in);
        try (var events = new Events(service.workspace(), out)) {
            var connection = new JsonRpc(service, folder, out, events);
            while (true) {
                try {
                    String line = lines.next();
                    if (line == null) {
                        return;
                    }
                    connection.answer(line);
                } catch (BadInput e) {
                    out.accept(error(Json.NULL, PARSE_ERROR, e.problem().toString())
                            .toString());
                }
            }
        }
    }

    private void answer(String line) {
        String text = (line.startsWith("\uFEFF") ? line.substring(1) : line).strip();
        if (text.isEmpty()) {
            return;
        }
        Object message;
        try {
            message = Json.parse(text);
        } catch (IllegalArgumentException e) {
            throw new BadInput("", "The line is not JSON (" + e.getMessage() + ")", "Send each request on one line");
        }
        if (!(message instanceof List<?> batch) || batch.isEmpty()) {
            reply(message, this::call).map(Fields::toString).ifPresent(out);
        } else if (batch.size() > LARGEST_BATCH) {
            out.accept(error(Json.NULL, INVALID_REQUEST, "The batch has over 10,000 requests. Split it up.")
                    .toString());
        } else {
            var replies = new StringJoiner(",", "[", "]").setEmptyValue("");
            for (Object request : batch) {
                reply(request, replies.length() < LONGEST_BATCH_ANSWER ? this::call : JsonRpc::skip)
                        .ifPresent(reply -> replies.add(reply.toString()));
            }
            if (replies.length() > 0) {
                out.accept(replies.toString());
            }
        }
    }

    private Optional<Fields> reply(Object message, Function<Action, Object> runner) {
        Fields request = message instanceof Fields fields ? fields : Fields.EMPTY;
        Object id = Objects.requireNonNullElse(request.get("id"), Json.NULL);
        if (!(request.get("method") instanceof String verb)) {
            return Optional.of(error(id, INVALID_REQUEST, "The request has no \"method\". Give a verb's name."));
        }
        Fields reply = outcome(id, verb, request.get("params"), runner);
        if (request.get("id") != null) {
            return Optional.of(reply);
        }
        if (reply.get(List.of("error", "message")) instanceof String unheard && failuresLogged < MOST_FAILURES_LOGGED) {
            failuresLogged++;
            Log.error(unheard
                    + (failuresLogged < MOST_FAILURES_LOGGED ? "" : " This script's further failures are not logged."));
        }
        return Optional.empty();
    }

    private static Fields outcome(Object id, String verb, @Nullable Object params, Function<Action, Object> runner) {
        boolean none = params == null || Json.NULL.equals(params) || List.of().equals(params);
        if (!((none ? Fields.EMPTY : params) instanceof Fields parameters)) {
            return error(id, INVALID_PARAMS, verb + ": \"params\" is not an object. Give the parameters by name.");
        }
        try {
            return envelope(id).with("result", Refusal.guard(verb, parameters, runner));
        } catch (Refusal e) {
            int code = switch (e.reason()) {
                case NO_SUCH_VERB -> NO_SUCH_METHOD;
                case UNFIT_PARAMETER -> INVALID_PARAMS;
                case REFUSED -> REFUSED;
            };
            return error(id, code, String.valueOf(e.getMessage()))
                    .patched(Fields.at(List.of("error", "data"), e.data()));
        } catch (RuntimeException e) {
            Log.error(verb + " failed unexpectedly: " + e, e);
            return error(id, INTERNAL_ERROR, verb + " failed unexpectedly: " + e);
        }
    }

    private Object call(Action action) {
        if (!(action instanceof ClientVerbs verb)) {
            return service.call(action, folder);
        }
        return switch (verb) {
            case ClientVerbs.Subscribe(var topics) -> {
                events.subscribe(topics);
                yield Action.DONE;
            }
            case ClientVerbs.ReadLog(long after) -> LogBook.after(after);
            case ClientVerbs.SetFolder(String path) ->
                Caller.in(folder, () -> {
                    if (!Files.isDirectory(Caller.file(path))) {
                        throw FieldError.wrong("path", path, "a folder that exists");
                    }
                    folder = Caller.file(path).toAbsolutePath();
                    return folder.toString();
                });
        };
    }

    private static Object skip(Action action) {
        throw new BadInput(
                "", action.label() + " was not run, as the batch's answers had reached 64 MiB", "Send it again");
    }

    private static Fields envelope(Object id) {
        return Fields.of("jsonrpc", "2.0").with("id", id);
    }

    static Fields error(Object id, int code, String message) {
        return envelope(id).with("error", Fields.of("code", code).with("message", message));
    }
}
