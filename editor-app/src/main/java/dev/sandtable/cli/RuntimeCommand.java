package dev.sandtable.cli;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.ship.Runtimes;
import dev.sandtable.ship.Target;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "runtime",
        description =
                "Show where each platform's Java runtime comes from, name a folder for one, or write it out trimmed.")
final class RuntimeCommand implements Runnable {
    @Option(names = "--target", paramLabel = "T", description = "The platform. Default: this machine's.")
    private @Nullable String id;

    @Option(
            names = "--from",
            paramLabel = "DIR",
            description =
                    "A JDK, JRE or trimmed runtime for the platform. Without --out, it is remembered for every build.")
    private @Nullable Path from;

    @Option(names = "--out", paramLabel = "DIR", description = "Write the trimmed runtime into this new folder.")
    private @Nullable Path out;

    @Option(names = "--forget", description = "Stop using the folder that was named for the platform.")
    private boolean forget;

    @Override
    public void run() {
        if (forget) {
            Runtimes.forget(target());
        }
        if (out != null) {
            var steps = new HashSet<String>();
            Runtimes.export(target(), Optional.ofNullable(from), out, (step, _) -> {
                if (steps.add(step)) {
                    Log.info(step);
                }
            });
            System.out.println("Wrote " + out);
            return;
        }
        if (from != null) {
            Runtimes.remember(target(), from);
        }
        for (Target target : id == null ? List.of(Target.values()) : List.of(target())) {
            System.out.printf("%-12s %s%n", target, Runtimes.status(target).words());
        }
    }

    private Target target() {
        return id == null
                ? Target.host()
                : Target.named(id)
                        .orElseThrow(() -> new BadInput(
                                "--target",
                                "there is no target \"" + id + '"',
                                "Name one of " + List.of(Target.values())));
    }
}
