package dev.sandtable.project;

import dev.sandtable.core.BadInput;
import java.nio.file.Path;

/** Where Sandtable's own files are. The launcher passes the folder as the system property {@code sandtable.home}. */
public final class Installation {
    private Installation() {}

    public static Path home() {
        String home = System.getProperty("sandtable.home");
        if (home == null) {
            throw new BadInput(
                    "", "the system property sandtable.home is not set", "Start Sandtable with its launcher");
        }
        return Path.of(home).toAbsolutePath();
    }

    public static Path shaders() {
        return home().resolve("shaders");
    }

    public static Path sample() {
        return home().resolve("sample-project");
    }
}
