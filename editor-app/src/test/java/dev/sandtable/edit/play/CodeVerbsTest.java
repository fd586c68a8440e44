package dev.sandtable.edit.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.Problem;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.edit.State;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import dev.sandtable.edit.check.ComponentCheck;
import dev.sandtable.edit.check.Finding;
import dev.sandtable.level.Level;
import dev.sandtable.match.Match;
import dev.sandtable.project.Installation;
import dev.sandtable.project.Project;
import dev.sandtable.project.Trust;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

public class CodeVerbsTest {
    private static final String RULES = """
            import dev.sandtable.api.*;
            public class Counter implements Rules {
                @Component record Count(FIELDS) {}
                @Component(Component.Place.TYPE) record Cost(@Range(min = 0, max = 99) int gold) {}
                record Add(int amount) implements Order {}
                public void tick(Game game) {
                    int count = game.getOrDefault(Count.class).n();
                    TICK
                }
            }
            """;
    private static final String COUNT = "game.set(game, new Count(count + 1));";

    @TempDir
    Path root;

    private Project project;
    private Workspace workspace;

    /** Rules whose {@code tick} is on line 8 of {@code src/Counter.java}. */
    public static void save(Project project, String fields, String tick) {
        TestProject.write(
                project.root().resolve("src/Counter.java"),
                RULES.replace("FIELDS", fields).replace("TICK", tick));
    }

    @BeforeEach
    void playTenTicks() {
        project = TestProject.in(root);
        save(project, "int n", COUNT);
        workspace = Workspace.open(project, "one");
        call("play.start", "{}");
        call("play.step", "{'ticks': 10}");
    }

    @AfterEach
    void close() {
        workspace.close();
    }

    private Object call(String verb, String parameters) {
        return TestProject.call(workspace, verb, parameters);
    }

    private void reload(String fields, String tick) {
        save(project, fields, tick);
        call("code.reload", "{}");
    }

    private @Nullable Object counted(String field) {
        return ((Fields) call("play.components", "{}")).get(List.of("count", field));
    }

    private int firstTick() {
        return workspace
                .state()
                .play()
                .orElseThrow()
                .runner()
                .peek(Match::firstTick)
                .join();
    }

    @Test
    void newCodeGoesOnWithTheStateAndAnAddedFieldHasItsDefault() {
        reload(
                "int n, @Default(\"7\") int step",
                "int step = game.getOrDefault(Count.class).step(); game.set(game, new Count(count + step, step));");
        call("play.step", "{'ticks': 2}");

        assertThat(counted("n")).isEqualTo(24L);
    }

    @Test
    void codeThatDoesNotCompileOrFitLeavesTheMatchOnTheOld() {
        assertThatThrownBy(() -> reload("int n", "count +;")).hasMessageStartingWith("src/Counter.java:8: ");

        TestProject.write(
                project.root().resolve("src/Counter.java"),
                "@dev.sandtable.api.Component record Count(java.util.List<String> n) {}");
        assertThatThrownBy(() -> call("code.reload", "{}")).hasMessageContaining("Restart the match");
        call("play.step", "{}");

        assertThat(counted("n")).isEqualTo(11L);
        reload("int n", COUNT);
        assertThat(workspace.state().play().orElseThrow().refusal()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "throw new IllegalStateException(\"oops\");|oops",
                "while (count > 0) {}|still running",
                "for (;;) { try { game.units(); } catch (RuntimeException e) {} }|still running"
            })
    void aFaultRollsTheTickBackAndPointsAtItsLineAndTheMatchGoesOnOnceItIsMended(String fault, String said) {
        reload("int n", COUNT + " if (count >= 12) { " + fault + " }");

        assertThatThrownBy(() -> call("play.step", "{'ticks': 5}"))
                .hasMessageStartingWith("src/Counter.java:8: ")
                .hasMessageContaining(said);
        assertThat(counted("n")).isEqualTo(12L);
        reload("int n", COUNT);
        call("play.step", "{'ticks': 3}");
        assertThat(counted("n")).isEqualTo(15L);
    }

    @Test
    void aScriptGivesTheGamesOwnOrders() {
        reload(
                "int n",
                "for (var given : game.events(Event.Ordered.class)) { game.set(game, new Count(count + ((Add) given.order()).amount())); }");
        call("play.order", "{'order': 'game', 'player': 1, 'ids': [], 'game': {'add': {'amount': 5}}}");
        call("play.step", "{'ticks': 2}");

        assertThat(counted("n")).isEqualTo(15L);
        assertThatThrownBy(() -> call("play.order", "{'order': 'game', 'player': 1, 'ids': [], 'game': {'adds': {}}}"))
                .hasMessageContaining("\"add\"");
    }

    @Test
    void onlyCodeThatPlaysDifferentlyStartsTheRecordingAgain() {
        TestProject.write(root.resolve("data/soldier.toml"), "kind = \"unit\"\nweapon = \"sword\"\nspeed = 9\n");
        workspace.call(new LevelVerbs.Refresh());
        call("play.step", "{}");
        reload("int n", COUNT);
        assertThat(firstTick()).isZero();

        reload("int n", COUNT + COUNT);
        assertThat(firstTick()).isEqualTo(11);
    }

    @Test
    void componentsThatDoNotFitTheCodeAreListedWhereTheyAreWritten() {
        call("play.stop", "{}");
        TestProject.write(
                root.resolve("data/soldier.toml"), "kind = \"unit\"\n[game.cost]\ngold = 100\n[game.costs]\n");
        TestProject.write(root.resolve("data/heir.toml"), "extends = \"soldier\"\n");
        workspace.call(new LevelVerbs.Refresh());
        State state = workspace.state();
        Level level = state.document().level();
        Level counting = level.withSettings(level.settings()
                .with("match", Fields.of("game", Fields.of("count", Fields.of("n", "many")))));
        var check = new ComponentCheck(state);

        assertThat(check.inTypes())
                .extracting(
                        finding -> finding.severity() + " " + finding.problem().place())
                .containsExactlyInAnyOrder("ERROR data/soldier.toml:3", "WARNING data/soldier.toml:4");
        assertThat(check.inLevel("one", counting))
                .extracting(Finding::problem)
                .extracting(Problem::cause)
                .containsExactly("on the level, \"game.count.n\" is \"many\"");
    }

    @Test
    void codeThatIsNotTrustedIsReadButNeverRun() {
        System.setProperty("sandtable.config", root.resolve(".config").toString());
        assertThat(Trust.of(project)).isEqualTo(Trust.UNASKED);
        assertThat(Trust.of(Project.open(Installation.sample()))).isEqualTo(Trust.TRUSTED);

        call("code.trust", "{'trusted': false}");
        call("play.start", "{}");
        call("play.step", "{}");

        assertThat(counted("n")).isNull();
        assertThat(workspace.state().module().components()).containsKey("cost");
        assertThat(Trust.of(project)).isEqualTo(Trust.DECLINED);
    }
}
