package dev.sandtable.player;

import dev.sandtable.asset.Pack;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.net.Guest;
import dev.sandtable.platform.GameFolders;
import dev.sandtable.platform.MessageBox;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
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
        // The launcher asks for LWJGL's FFM backend, which Java 24 lacks.
        if (Runtime.version().feature() < 25) {
            System.clearProperty("org.lwjgl.system.memoryBackend");
        }
        var main = new Main();
        System.exit(args.length == 0 ? Terminal.runParsed(main::start) : Terminal.run(main, args));
    }

    @Override
    public Integer call() {
        CommandLine command = Objects.requireNonNull(spec).commandLine();
        dump.check(command, replay != null);
        if (replay == null) {
            play.check(command, output);
        } else if (play.room.entersRoom()) {
            throw new ParameterException(command, "--replay does not go with a room.");
        } else if (Stream.of("--ticks", "--seed", "--record", "--level")
                .anyMatch(command.getParseResult()::hasMatchedOption)) {
            throw new ParameterException(command, "--replay does not go with --ticks, --seed, --record or --level.");
        }
        return start();
    }

    private int start() {
        Path file = Shipped.packFile();
        if (output.headless || dump.file != null) {
            Pack pack = Pack.open(file);
            var shipped = new Shipped(pack, file, _ -> {});
            return play(shipped, () -> shipped.host(folders(pack)), Witness.NONE);
        }
        Pack pack;
        try {
            pack = Pack.open(file);
        } catch (BadInput e) {
            String text = Files.exists(file)
                    ? Guard.sentence(e)
                    : file + ": the game's pack is missing. Unpack the whole game, or install it again.";
            Log.error(text, e);
            MessageBox.show("The game cannot run", text);
            return 1;
        }
        GameFolders folders = folders(pack);
        var guard = new Guard(
                pack.title(), folders.logs(), text -> MessageBox.show(pack.title(), text), AotCache::buildIfDue);
        if (play.room.entersRoom() || Guest.canRejoin(folders.settings())) {
            guard.hurry();
        }
        return guard.run(() -> {
            guard.note("Version " + pack.version());
            var shipped = new Shipped(pack, file, guard::fail);
            return play(shipped, () -> shipped.host(folders), guard);
        });
    }

    private GameFolders folders(Pack pack) {
        return play.userFolder == null ? GameFolders.of(pack.title()) : GameFolders.within(play.userFolder);
    }

    private int play(Shipped shipped, Supplier<Host> host, Witness witness) {
        var game = new Game(host, output, witness);
        return replay != null
                ? game.replay(replay, shipped::module, dump)
                : game.play(shipped.start(level, play.firstSeed(), /* needed= */ !play.room.entersRoom()), level, play);
    }
}
