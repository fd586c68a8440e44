package dev.sandtable.cli;

import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import dev.sandtable.edit.PlayVerbs;
import dev.sandtable.importer.code.GameCode;
import dev.sandtable.level.Level;
import dev.sandtable.match.MatchView;
import dev.sandtable.project.Project;
import dev.sandtable.project.Trust;
import dev.sandtable.ui.EditorWindow;
import dev.sandtable.ui.model.Session;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "edit",
        description =
                "Open the editor on a project, a .level or a .replay. With no display, cook, play and draw the level to a PNG.")
final class EditCommand implements Callable<Integer> {
    private static final int TICKS_PLAYED = 5 * MatchView.TICKS_PER_SECOND;

    @Mixin
    private final ProjectOptions options = new ProjectOptions();

    @Override
    public Integer call() throws InterruptedException {
        Opening opening = options.opening();
        Project project = opening.project();
        String level = opening.level();
        Optional<Problem> lack = Desktop.lack();
        if (lack.isEmpty()) {
            EditorWindow.run(project, level, session -> {
                opening.refusal().ifPresent(Session::report);
                opening.replay().ifPresent(file -> session.run(new PlayVerbs.Watch(file.toString())));
            });
            return 0;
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
}
