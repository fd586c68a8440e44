package dev.sandtable.project;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.core.BadInput;
import java.util.Locale;
import java.util.Map;

/** The {@code [farm]} table of {@code sandtable.toml}. It has no place for credentials. */
public record FarmSettings(
        @Doc("The Temporal server, as HOST:PORT. None means that there is no farm.") @Default("")
        String address,

        @Doc("The Temporal namespace.") @Default("default") String namespace,

        @Doc("Whether to connect over TLS. An API key or a client certificate turns it on too.") @Default("false")
        boolean tls) {

    public static final FarmSettings NONE = new FarmSettings("", "default", false);

    /** With what this machine's variables say in place of what the project does. Temporal's own tools read the same ones. */
    public FarmSettings under(Map<String, String> environment) {
        return new FarmSettings(
                environment.getOrDefault("TEMPORAL_ADDRESS", address),
                environment.getOrDefault("TEMPORAL_NAMESPACE", namespace),
                switch (environment.getOrDefault("TEMPORAL_TLS", "").strip().toLowerCase(Locale.ROOT)) {
                    case "" -> tls;
                    case "true", "1" -> true;
                    case "false", "0" -> false;
                    default ->
                        throw new BadInput("TEMPORAL_TLS", "it is neither true nor false", "Set it to one of them");
                });
    }
}
