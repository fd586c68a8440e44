package dev.sandtable.cli;

import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import dev.sandtable.edit.play.PlayVerbs;
import dev.sandtable.edit.window.WindowVerbs;
import dev.sandtable.importer.code.GameCode;
import dev.sandtable.level.Level;
import dev.sandtable.match.MatchView;
import dev.sandtable.project.Project;
import dev.sandtable.project.Trust;
import dev.sandtable.ui.EditorWindow;
import dev.sandtable.ui.model.Session;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "edit",
        description =
                "Open the editor on a project, a .level or a .replay. With no display, cook, play and draw the level to a PNG.")
final class EditCommand implements Callable<Integer> {
    private static final int TICKS_PLAYED = 5 * MatchView.TICKS_PER_SECOND;

    private static final String QUIT_WHEN_SHOWN = "--quit-when-shown";

    @Mixin
    private ProjectOptions options = new ProjectOptions();

    @Option(names = QUIT_WHEN_SHOWN, description = "Print a line once the level is on screen with its art, and quit.")
    private boolean quitWhenShown;

    private volatile boolean shown;

    /** The command, if the arguments are at most {@code edit}, a path and {@code --quit-when-shown}, in that order. */
    static Optional<EditCommand> ofPlain(List<String> args) {
        var words = new ArrayDeque<>(args);
        var command = new EditCommand();
        boolean named = "edit".equals(words.peekFirst()) && words.remove("edit");
        command.quitWhenShown = QUIT_WHEN_SHOWN.equals(words.peekLast()) && words.removeLastOccurrence(QUIT_WHEN_SHOWN);
        String path = words.poll();
        if (!words.isEmpty()
                || (path != null
                        && (path.startsWith("-") || (!named && path.chars().allMatch(Character::isLetter))))) {
            return Optional.empty();
        }
        try {
            command.options = ProjectOptions.of(path == null ? null : Path.of(path));
            return Optional.of(command);
        } catch (InvalidPathException _) {
            return Optional.empty();
        }
    }

    @Override
    public Integer call() throws InterruptedException {
        Opening opening = options.opening();
        Project project = opening.project();
        String level = opening.level();
        Optional<Problem> lack = Desktop.lack();
        if (lack.isEmpty()) {
            EditorWindow.run(
                    project,
                    level,
                    options.namesNothing() && !quitWhenShown,
                    session -> {
                        opening.refusal().ifPresent(Session::report);
                        opening.replay().ifPresent(file -> session.run(new PlayVerbs.Watch(file.toString())));
                    },
                    this::started);
            if (shown) {
                WarmUp.startIfWanted();
            }
            return quitWhenShown && !shown ? 1 : 0;
        }
        if (quitWhenShown) {
            throw new BadInput(lack.get());
        }
        if (opening.refusal().isPresent()) {
            throw opening.refusal().get();
        }
        if (opening.replay().isPresent()) {
            throw new BadInput(
                    opening.replay().get(), lack.get().cause(), "Verify it with `sandtable replay --headless`");
        }
        Log.info("The editor cannot open: " + lack.get());
        Log.info("Cooking, playing and drawing " + level + " instead.");
        Level played = project.readLevelToPlay(level, project.readCatalog());
        Path picture = project.workFolder().resolve(level + ".png");
        boolean trusted = Trust.of(project) == Trust.TRUSTED;
        if (!trusted && !project.sourceFiles().isEmpty()) {
            Log.info("It plays without the project's code, which has not been trusted. `sandtable play` runs it.");
        }
        ScreenshotCommand.write(
                project,
                played,
                trusted ? GameCode.of(project) : GameModule.NONE,
                TICKS_PLAYED,
                new ScreenshotCommand.Size(1280, 720),
                picture);
        System.out.println("The picture after " + TICKS_PLAYED + " ticks of play is " + picture);
        return 0;
    }

    private void started(Session session, boolean drawn) {
        shown = drawn;
        if (quitWhenShown) {
            System.out.println(drawn ? "The level is on screen." : "The level cannot be drawn.");
            session.run(new WindowVerbs.Quit());
        }
    }
}
