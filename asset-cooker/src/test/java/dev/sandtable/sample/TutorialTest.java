package dev.sandtable.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.api.Order;
import dev.sandtable.api.Stat;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.code.GameModule;
import dev.sandtable.game.Components;
import dev.sandtable.importer.code.GameCode;
import dev.sandtable.match.Match;
import dev.sandtable.project.Installation;
import dev.sandtable.project.NewProject;
import dev.sandtable.project.Project;
import dev.sandtable.project.TypeFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Carries out {@code docs/tutorial.md}, block by block, on one running match. */
class TutorialTest {
    /** A line that names a file, or a block that goes with the last one named. */
    private static final Pattern STEP = Pattern.compile(
            "(?ms)^(?:Create|Change) `(?<file>[^`]+)`:$|^```(?<kind>toml|java|diff)\\n(?<text>.*?)^```$");

    @TempDir
    Path folder;

    @Test
    void itsStepsGiveARangerWhoseNetSlowsAndThenHauls() throws IOException {
        Project project = NewProject.create(folder, NewProject.Template.SAMPLE);
        var code = new GameCode(project);
        var board = new Board(project.readCatalog(), code.build().orThrow());
        long barracks = board.place("barracks", 1, 30, 30);
        board.place("cottage", 1, 10, 10);
        long victim = board.place("worker", 2, 30, 70);
        board.play(1);

        follow("Add the unit", project, code, board.match());
        board.produce("ranger", barracks);
        board.play(11.5);
        Unit ranger = board.all("ranger").getFirst();
        assertThat(ranger.health()).isEqualTo(130);

        follow("Give him an ability", project, code, board.match());
        board.give(1, new Order.Move(new Vec(30, 57)), ranger.id());
        board.queue(new Order.Hold(), ranger.id());
        board.play(10);
        board.cast("net", 30, 70, ranger.id());
        assertThat(board.unit(victim).stat(Stat.SPEED)).isCloseTo(1.5, within(0.01));
        assertThat(board.unit(victim).position().z()).isEqualTo(70);

        follow("Add a new kind of effect", project, code, board.match());
        assertThat(board.stock("gold")).isEqualTo(160);
        board.cast("net", 30, 70, ranger.id());
        assertThat(board.lines()).containsExactly("Not ready yet");
        board.play(15);
        board.cast("net", 30, 70, ranger.id());
        assertThat(board.unit(victim).position().z()).isCloseTo(64, within(0.3));
    }

    @Test
    void theTriggerWordsOfTheManualCompileAsTheyAreWritten() throws IOException {
        Project project = NewProject.create(folder, NewProject.Template.SAMPLE);
        Matcher example = Pattern.compile("Create `([^`]+)`:\\s+```java(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Installation.sample().resolveSibling("docs/triggers.md")));
        assertThat(example.find()).isTrue();
        Files.writeString(folder.resolve(example.group(1)), example.group(2));

        assertThat(GameCode.of(project).compiled().classes()).containsKey("skirmish.words.Omens");
    }

    /** Each save must be sound by itself, as the reader's match takes them one by one. */
    private void follow(String heading, Project project, GameCode code, Match match) throws IOException {
        String page = Files.readString(Installation.sample().resolveSibling("docs/tutorial.md"))
                .replace("\r\n", "\n");
        int start = page.indexOf("## " + heading + "\n");
        Matcher step = STEP.matcher(page.substring(start, page.indexOf("\n## ", start)));
        Path file = folder;
        while (step.find()) {
            if (step.group("file") != null) {
                file = folder.resolve(step.group("file"));
                continue;
            }
            String text = step.group("text");
            Files.writeString(
                    file,
                    step.group("kind").equals("diff")
                            ? patched(Files.readString(file).replace("\r\n", "\n"), text)
                            : text);
            TypeFiles types = project.readTypes();
            GameModule module = code.build().orThrow();
            assertThat(types.errors()).isEmpty();
            assertThat(types.warnings()).isEmpty();
            assertThat(types.catalog().entries())
                    .flatMap(type -> Components.faults(module, types.catalog(), type.components()))
                    .isEmpty();
            match.swap(module, types.catalog());
        }
    }

    private static String patched(String text, String diff) {
        String before = side(diff, '+');
        assertThat(text).containsOnlyOnce(before);
        return text.replace(before, side(diff, '-'));
    }

    private static String side(String diff, char leftOut) {
        return diff.lines()
                .filter(line -> line.charAt(0) != leftOut)
                .map(line -> line.substring(1) + "\n")
                .collect(Collectors.joining());
    }
}
