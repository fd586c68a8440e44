package dev.sandtable.script;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.Verbs;
import dev.sandtable.edit.Workspace;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Answers JSON-RPC 2.0 requests by running verbs on a workspace. */
public final class JsonRpc {
    private static final int PARSE_ERROR = -32700;
    private static final int INVALID_REQUEST = -32600;
    private static final int NO_SUCH_METHOD = -32601;
    private static final int INVALID_PARAMS = -32602;
    private static final int INTERNAL_ERROR = -32603;
    private static final int REFUSED = 1;
    private static final int LONGEST_LINE = 16 << 20;

    private final Workspace workspace;

    public JsonRpc(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Answers each line before it reads the next, until the input ends. */
    public void serve(BufferedReader in, Consumer<String> out) throws IOException {
        var line = new StringBuilder();
        int next;
        do {
            next = in.read();
            if (next >= 0 && next != '\n') {
                if (line.length() <= LONGEST_LINE) {
                    line.append((char) next);
                }
            } else {
                answer(line.toString()).ifPresent(out);
                line.setLength(0);
            }
        } while (next >= 0);
    }

    /** Nothing for a blank line or a notification. */
    public Optional<String> answer(String line) {
        String text = (line.startsWith("\uFEFF") ? line.substring(1) : line).strip();
        if (text.isEmpty()) {
            return Optional.empty();
        } else if (line.length() > LONGEST_LINE) {
            return Optional.of(error(Json.NULL, INVALID_REQUEST, "The line is longer than the limit of 16 MiB.")
                    .toString());
        }
        Object message;
        try {
            message = Json.parse(text);
        } catch (IllegalArgumentException e) {
            String cause = "The line is not JSON (" + e.getMessage() + "). Send each request on one line.";
            return Optional.of(error(Json.NULL, PARSE_ERROR, cause).toString());
        }
        if (message instanceof List<?> batch && !batch.isEmpty()) {
            List<Fields> replies =
                    batch.stream().flatMap(request -> reply(request).stream()).toList();
            return replies.isEmpty() ? Optional.empty() : Optional.of(Json.write(replies));
        }
        return reply(message).map(Fields::toString);
    }

    private Optional<Fields> reply(Object message) {
        Fields request = message instanceof Fields fields ? fields : Fields.EMPTY;
        Object id = Objects.requireNonNullElse(request.get("id"), Json.NULL);
        if (!(request.get("method") instanceof String verb)) {
            return Optional.of(error(id, INVALID_REQUEST, "The request has no \"method\". Give a verb's name."));
        }
        Fields reply = call(id, verb, request.get("params"));
        if (request.get("id") != null) {
            return Optional.of(reply);
        }
        if (reply.get(List.of("error", "message")) instanceof String unheard) {
            Log.error(unheard);
        }
        return Optional.empty();
    }

    private Fields call(Object id, String verb, @Nullable Object params) {
        boolean none = params == null || Json.NULL.equals(params) || List.of().equals(params);
        if (!((none ? Fields.EMPTY : params) instanceof Fields parameters)) {
            return error(id, INVALID_PARAMS, verb + ": \"params\" is not an object. Give the parameters by name.");
        }
        try {
            return Verbs.ALL
                    .bind(verb, parameters)
                    .map(action -> envelope(id).with("result", workspace.call(action)))
                    .orElseGet(() -> error(
                            id,
                            NO_SUCH_METHOD,
                            new Problem(verb, 0, "there is no such verb", Spelling.hint(verb, Verbs.ALL.names()))
                                    .toString()));
        } catch (FieldError e) {
            return error(id, INVALID_PARAMS, e.in(verb, 0).toString());
        } catch (BadInput e) {
            return error(id, REFUSED, verb + ": " + e.problem());
        } catch (RuntimeException e) {
            Log.error(verb + " failed unexpectedly: " + e, e);
            return error(id, INTERNAL_ERROR, verb + " failed unexpectedly: " + e);
        }
    }

    private static Fields envelope(Object id) {
        return Fields.of("jsonrpc", "2.0").with("id", id);
    }

    private static Fields error(Object id, int code, String message) {
        return envelope(id).with("error", Fields.of("code", code).with("message", message));
    }
}
