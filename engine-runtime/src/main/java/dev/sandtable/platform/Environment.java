package dev.sandtable.platform;

import java.util.Optional;

/** The variables that the process was started with. */
public final class Environment {
    private Environment() {}

    public static Optional<String> variable(String name) {
        return Optional.ofNullable(System.getenv(name));
    }
}
