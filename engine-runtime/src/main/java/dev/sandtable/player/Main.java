package dev.sandtable.player;

import dev.sandtable.asset.Pack;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.code.CompiledFormat;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.level.LevelFile;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Starts a shipped game from its pack. */
@Command(name = "game", description = "Play the game, or a replay of it.")
public final class Main implements Callable<Integer> {
    @Spec
    private @Nullable CommandSpec spec;

    @Mixin
    private final PlayOptions play = new PlayOptions();

    @Mixin
    private final OutputOptions output = new OutputOptions();

    @Mixin
    private final DumpOptions dump = new DumpOptions();

    @Option(names = "--level", paramLabel = "NAME", description = "Default: the start level.")
    private @Nullable String level;

    @Option(names = "--replay", paramLabel = "FILE", description = "Play a recording back, and verify it.")
    private @Nullable Path replay;

    private Main() {}

    public static void main(String[] args) {
        System.exit(Terminal.run(new Main(), args));
    }

    @Override
    public Integer call() {
        CommandLine command = Objects.requireNonNull(spec).commandLine();
        dump.check(command, replay != null);
        if (replay == null) {
            play.check(command, output);
        } else if (Stream.of("--ticks", "--seed", "--record", "--level")
                .anyMatch(command.getParseResult()::hasMatchedOption)) {
            throw new ParameterException(command, "--replay does not go with --ticks, --seed, --record or --level.");
        }
        String file = System.getProperty(Pack.PROPERTY);
        if (file == null) {
            throw new BadInput(
                    "", "the system property " + Pack.PROPERTY + " is not set", "Start the game with its launcher");
        }
        Pack pack = Pack.open(Path.of(file));
        var host = new Host(
                pack.title(),
                pack.bindings(),
                _ -> pack.assets(),
                Host.inOrder(pack.startLevel(), pack.levels().keySet()),
                (name, _) -> LevelFile.read(pack.levelText(name), file));
        var game = new Game(() -> host, output);
        GameModule module = pack.code()
                .map(hash -> GameModule.load(CompiledFormat.decode(pack.assets().blob(hash), file)))
                .orElse(GameModule.NONE);
        if (replay != null) {
            return game.replay(replay, () -> module, dump);
        }
        String name = Objects.requireNonNullElse(level, pack.startLevel());
        return game.play(
                LevelFile.read(pack.levelText(name), file),
                level != null,
                Catalog.fromJson(pack.catalogJson(), file),
                module,
                play);
    }
}
