package dev.sandtable.cli;

import dev.sandtable.installer.Distribution;
import dev.sandtable.project.Installation;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "installer",
        description = "In a checkout, build the editor's portable archive and its .deb, .msi or .dmg.")
final class InstallerCommand implements Runnable {
    @Option(names = "--out", paramLabel = "DIR", description = "Default: target/installer in the checkout.")
    private @Nullable Path out;

    @Option(names = "--quick", description = "Compress less.")
    private boolean quick;

    @Override
    public void run() {
        // Ctrl+C ends the tool that is running, and this waits for the half-made image to be removed.
        var ended = new CompletableFuture<Boolean>();
        Runtime.getRuntime().addShutdownHook(new Thread(ended::join));
        try {
            Distribution.build(out != null ? out : Installation.home().resolve("target/installer"), quick)
                    .forEach(System.out::println);
        } finally {
            ended.complete(true);
        }
    }
}
