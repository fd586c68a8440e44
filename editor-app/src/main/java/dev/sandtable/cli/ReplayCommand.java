package dev.sandtable.cli;

import dev.sandtable.importer.code.GameCode;
import dev.sandtable.player.DumpOptions;
import dev.sandtable.player.Game;
import dev.sandtable.player.OutputOptions;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "replay", description = "Play a recording back, and verify it.")
final class ReplayCommand implements Callable<Integer> {
    @Spec
    private @Nullable CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "A recording. It holds its own level and types.")
    private Path file = Path.of("");

    @Option(
            names = "--project",
            paramLabel = "PROJECT",
            description =
                    "Whose code it plays with, and whose art and keys the window uses. Default: this folder if it is a project, else the sample.")
    private @Nullable Path folder;

    @Mixin
    private final OutputOptions output = new OutputOptions();

    @Mixin
    private final DumpOptions dump = new DumpOptions();

    @Override
    public Integer call() {
        dump.check(Objects.requireNonNull(spec).commandLine(), /* replaying= */ true);
        return new Game(() -> PlayCommand.hostOf(ProjectOptions.open(folder)), output)
                .replay(file, () -> GameCode.of(ProjectOptions.open(folder)), dump);
    }
}
