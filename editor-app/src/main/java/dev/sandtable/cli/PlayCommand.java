package dev.sandtable.cli;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.cook.CookResult;
import dev.sandtable.cook.Cooker;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.profile.TraceFile;
import dev.sandtable.importer.code.GameCode;
import dev.sandtable.level.Level;
import dev.sandtable.platform.UserFolders;
import dev.sandtable.player.Game;
import dev.sandtable.player.Host;
import dev.sandtable.player.OutputOptions;
import dev.sandtable.player.PlayOptions;
import dev.sandtable.project.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "play", description = "Play a level, in a window or with none.")
final class PlayCommand implements Callable<Integer> {
    @Spec
    private @Nullable CommandSpec spec;

    @Mixin
    private final ProjectOptions where = new ProjectOptions();

    @Mixin
    private final PlayOptions play = new PlayOptions();

    @Mixin
    private final OutputOptions output = new OutputOptions();

    @Option(
            names = "--trace",
            paramLabel = "FILE",
            description = "Write where the time went, as a trace that Perfetto opens.")
    private @Nullable Path trace;

    /** Art that fails to cook is a warning, and is drawn as its placeholder. */
    static Host hostOf(Project project) {
        return new Host(
                project.settings().name(),
                new byte[0],
                new dev.sandtable.client.Profile(
                        UserFolders.ofGame(project.settings().name())),
                project.settings().bindings(),
                catalog -> {
                    CookResult cooked = Cooker.cookToDraw(project, catalog, readable(project));
                    cooked.failed().forEach(problem -> Log.warn(problem.toString()));
                    return cooked.assets();
                },
                Host.inOrder(project.settings().startLevel(), project.levelNames()),
                project::readLevelToPlay);
    }

    private static List<Level> readable(Project project) {
        var levels = new ArrayList<Level>();
        for (String name : project.levelNames()) {
            try {
                levels.add(project.readLevel(name));
            } catch (BadInput _) {
                // The menu warns of it when it lists the levels.
            }
        }
        return levels;
    }

    @Override
    public Integer call() {
        play.check(Objects.requireNonNull(spec).commandLine(), output);
        return TraceFile.around(trace, this::play);
    }

    private int play() {
        Project project = where.open();
        Catalog catalog = project.readCatalog();
        return new Game(() -> hostOf(project), output)
                .play(
                        project.readLevelToPlay(where.levelName(project), catalog),
                        where.namesLevel() ? where.levelName(project) : null,
                        catalog,
                        GameCode.of(project),
                        play);
    }
}
