package dev.sandtable.playtest;

import dev.sandtable.client.Profile;
import dev.sandtable.cook.Cooker;
import dev.sandtable.net.Guest;
import dev.sandtable.player.Game;
import dev.sandtable.player.Host;
import dev.sandtable.player.OutputOptions;
import dev.sandtable.player.PlayOptions;
import dev.sandtable.player.Terminal;
import dev.sandtable.project.Project;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** One player's game. Its one argument is the playtest's {@link Scratch}, and its options come after the brief. */
@Command(name = "player")
final class PlayerMain implements Callable<Integer> {
    private static final Duration BETWEEN_NEWS = Duration.ofMillis(250);

    @Mixin
    private final PlayOptions play = new PlayOptions();

    @Mixin
    private final OutputOptions output = new OutputOptions();

    private final Brief brief;
    private final String name;
    private final Path folder;
    private volatile @Nullable Guest guest;
    private News told = News.NONE;

    private PlayerMain(Brief brief, List<String> arguments) {
        this.brief = brief;
        name = arguments.get(arguments.indexOf("--name") + 1);
        folder = Path.of(arguments.get(arguments.indexOf("--user-folder") + 1));
    }

    public static void main(String[] args) {
        var scratch = new Scratch(Path.of(args[0]));
        var editor = new DataInputStream(System.in);
        System.exit(Terminal.runParsed(() -> {
            try {
                Brief brief = Brief.read(editor);
                String[] arguments = Brief.text(editor).split("\0", -1);
                Thread.ofPlatform().name("editor").daemon().start(() -> endWith(editor, scratch));
                var main = new PlayerMain(brief, List.of(arguments));
                new CommandLine(main).setExpandAtFiles(false).parseArgs(arguments);
                return main.call();
            } catch (EOFException _) {
                scratch.delete();
                return 1;
            }
        }));
    }

    private static void endWith(InputStream editor, Scratch scratch) {
        try {
            editor.transferTo(OutputStream.nullOutputStream());
        } catch (IOException _) {
            // It has gone, whichever way the pipe says so.
        }
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        scratch.delete();
        Runtime.getRuntime().halt(1);
    }

    @Override
    public Integer call() {
        var game = new Game(this::host, output);
        game.watch(made -> guest = made);
        Thread.ofPlatform().name("news").daemon().start(() -> {
            while (true) {
                LockSupport.parkNanos(BETWEEN_NEWS.toNanos());
                tell();
            }
        });
        try {
            return game.play(brief.level(), brief.levelName(), brief.catalog(), brief.module(), play);
        } finally {
            tell();
        }
    }

    private synchronized void tell() {
        News news = guest instanceof Guest made ? News.of(made) : told;
        if (!news.equals(told)) {
            told = news;
            System.out.println(news.line());
        }
    }

    private Host host() {
        Project project = Project.open(brief.project());
        return new Host(
                name + " – " + project.settings().name(),
                new byte[0],
                new Profile(folder),
                project.settings().bindings(),
                catalog -> Cooker.cookToDraw(project, catalog, List.of(brief.level()))
                        .assets(),
                List.of(brief.levelName()),
                (_, _) -> brief.level());
    }
}
