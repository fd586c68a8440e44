package dev.sandtable.edit.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.api.Api;
import dev.sandtable.api.Component;
import dev.sandtable.api.Game;
import dev.sandtable.api.Rules;
import dev.sandtable.cli.Main;
import dev.sandtable.code.Compiled;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.Problem;
import dev.sandtable.edit.Art;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import dev.sandtable.edit.check.Finding;
import dev.sandtable.edit.check.LookCheck;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.match.ReplayFile;
import dev.sandtable.playtest.Brief;
import dev.sandtable.playtest.Playtest;
import dev.sandtable.playtest.Stage;
import dev.sandtable.project.Installation;
import dev.sandtable.project.Project;
import dev.sandtable.survey.LevelCheck;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The players are real processes, with no windows. */
@Timeout(300)
class MultiplayerVerbsTest {
    @TempDir
    Path root;

    private Project project;
    private Workspace workspace;

    /** What the compiler's checks would never let through: it differs in each process. */
    static final class Fickle implements Rules {
        @Component
        record Whim(int value) {}

        @Override
        public void tick(Game game) {
            game.units()
                    .forEach(unit -> game.set(
                            unit, new Whim((int) ProcessHandle.current().pid())));
        }
    }

    @BeforeEach
    void open() {
        project = TestProject.in(root);
        project.writeLevel(
                "one",
                Level.flat(96, "grass")
                        .withPlayers(List.of(
                                Player.numbered(1),
                                Player.numbered(2).controlledBy(Player.Control.CLOSED),
                                Player.numbered(3).controlledBy(Player.Control.STRONG))));
        workspace = Workspace.open(project, "one");
    }

    @AfterEach
    void close() {
        workspace.close();
    }

    private Object call(String verb, String parameters) {
        return TestProject.call(workspace, verb, parameters);
    }

    private List<Playtest.Row> rows() {
        return workspace.playtest().status().players();
    }

    private List<Playtest.Row> playTo(int tick) {
        call("multiplayer.wait", "{'tick': " + tick + ", 'seconds': 120}");
        return rows();
    }

    private List<ProcessHandle> processes() {
        return rows().stream()
                .map(row -> ProcessHandle.of(row.pid()).orElseThrow())
                .toList();
    }

    @Test
    void aLevelWithTooFewSidesIsRefused() {
        assertThatThrownBy(() -> call("multiplayer.start", "{'players': 3, 'headless': true}"))
                .hasMessageStartingWith(
                        "the level one has 2 sides that a person can play, too few for 3 players. Play as 2,");
        assertThatThrownBy(() -> call("multiplayer.kill", "{'player': 1}"))
                .hasMessageContaining("no multiplayer match is running");
    }

    @Test
    @Tag("slow")
    void codeThatIsNotTrustedIsNotRun() {
        CodeVerbsTest.save(project, "int n", "");
        workspace.call(new CodeVerbs.SetTrust(false));
        assertThatThrownBy(() -> call("multiplayer.start", "{'headless': true}"))
                .hasMessageContaining("not trusted");
    }

    @Test
    @Tag("slow")
    void twoPlayersPlayOverTheLineOneIsKilledAndRejoinsAndStopLeavesNothing() {
        call("multiplayer.start", "{'headless': true}");
        assertThat(playTo(60))
                .allMatch(row -> row.tick() >= 60)
                .map(Playtest.Row::name)
                .containsExactly("Blue", "Green");

        call("multiplayer.line", "{'delay': 400}");
        // Each player gives the median of its last few round trips.
        for (int seconds = 0; seconds < 30 && rows().stream().anyMatch(row -> row.roundTrip() < 400); seconds++) {
            playTo(rows().getFirst().tick() + 60);
        }
        assertThat(rows()).allMatch(row -> row.roundTrip() >= 400);
        call("multiplayer.line", "{'delay': 0}");

        var processes = new ArrayList<>(processes());
        call("multiplayer.kill", "{'player': 1}");
        assertThat(processes.getFirst().isAlive()).isFalse();
        int later = rows().getLast().tick() + 60;
        assertThat(playTo(later).getFirst().state()).isEqualTo(Stage.KILLED);
        call("multiplayer.restart", "{'player': 1}");
        assertThat(playTo(later + 120)).allMatch(row -> row.state().isAlive() && row.tick() >= later + 120);
        assertThat(workspace.state().desync()).isEmpty();

        processes.addAll(processes());
        call("multiplayer.stop", "{}");
        assertThat(processes).noneMatch(ProcessHandle::isAlive);
        assertThat(project.workFolder().resolve("playtest")).isEmptyDirectory();
    }

    @Test
    @Tag("slow")
    void aDesyncOfAnUnsavedUnitIsAProblemWhoseReportOutlastsThePlayers() throws Exception {
        call("entity.place", "{'type': 'soldier', 'x': 40, 'z': 40}");
        var classes = new TreeMap<String, byte[]>();
        for (Class<?> type : List.of(MultiplayerVerbsTest.class, Fickle.class, Fickle.Whim.class)) {
            try (InputStream in = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
                classes.put(type.getName(), in.readAllBytes());
            }
        }
        GameModule fickle = GameModule.load(new Compiled(
                Api.VERSION,
                "fickle",
                classes,
                classes.keySet().stream().collect(Collectors.toMap(name -> name, _ -> "src/Fickle.java"))));
        var named = new CompletableFuture<Problem>();
        workspace.listen(state -> state.desync()
                .filter(problem -> problem.cause().contains("First in"))
                .ifPresent(named::complete));
        dev.sandtable.history.Document unsaved = workspace.state().document();

        workspace
                .playtest()
                .start(new Brief(root, "one", unsaved.level(), unsaved.catalog(), fickle), 2, Optional.empty());
        assertThat(named.get(120, TimeUnit.SECONDS).cause()).contains("differ at tick 30", "value");
        call("multiplayer.stop", "{}");

        Problem problem = workspace.state().desync().orElseThrow();
        assertThat(Finding.all(workspace.state(), Art.Status.STARTING, Map.of(), new LevelCheck(), new LookCheck()))
                .map(Finding::problem)
                .contains(problem);
        assertThat(root.resolve(problem.file())).content().contains("value");
        assertThat(ReplayFile.read(root.resolve(problem.file()).resolveSibling("match.replay"))
                        .ticks())
                .isEqualTo(30);
    }

    @Test
    @Tag("slow")
    void killingTheEditorEndsThePlayersAndLeavesNoFile() throws Exception {
        Process editor = new ProcessBuilder(
                        Installation.java().toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:-UsePerfData",
                        "-Dsandtable.home=" + Installation.home(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "script",
                        root.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            editor.outputWriter().write("""
                    {"jsonrpc": "2.0", "id": 1, "method": "multiplayer.start", "params": {"headless": true}}
                    {"jsonrpc": "2.0", "id": 2, "method": "multiplayer.wait", "params": {"tick": 30, "seconds": 120}}
                    """);
            editor.outputWriter().flush();
            assertThat(editor.inputReader().lines().limit(2).toList().getLast()).contains("playing");
            List<ProcessHandle> players = editor.children().toList();
            assertThat(players).hasSize(2);
            assertThat(project.workFolder().resolve("playtest")).isNotEmptyDirectory();

            editor.toHandle().destroyForcibly();
            for (ProcessHandle player : players) {
                // An orphan that nobody reaps still counts as alive, but has no command.
                while (player.info().command().isPresent()) {
                    Thread.sleep(50);
                }
            }
            assertThat(project.workFolder().resolve("playtest")).isEmptyDirectory();
        } finally {
            editor.destroyForcibly();
        }
    }
}
