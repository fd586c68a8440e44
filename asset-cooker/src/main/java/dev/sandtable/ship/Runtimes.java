package dev.sandtable.ship;

import dev.sandtable.core.BadInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Finds the Java runtime for a target. */
public final class Runtimes {
    private Runtimes() {}

    static GameRuntime prepare(Target target, Optional<Path> named, Monitor monitor) throws IOException {
        if (!target.isHost() || named.isPresent()) {
            throw new BadInput("", "there is no runtime for " + target, "Build on that platform");
        }
        String recipe = System.getProperty("java.vendor") + Runtime.version() + target + GameRuntime.MODULES;
        return new GameRuntime(new Kept("runtimes", recipe)
                .get(folder -> Jlink.link(folder, () -> monitor.at("Linking the Java runtime", 0))));
    }
}
