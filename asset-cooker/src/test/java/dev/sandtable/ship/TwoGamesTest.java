package dev.sandtable.ship;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Json;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.match.Replay;
import dev.sandtable.match.ReplayFile;
import dev.sandtable.player.Guard;
import dev.sandtable.project.NewProject;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Two packaged games play each other in windows, while one is killed and comes back. It needs an X display. */
@Tag("slow")
@Timeout(600)
class TwoGamesTest {
    private static final int TICKS = 3600;

    @TempDir
    Path folder;

    private final List<Process> started = new ArrayList<>();

    @AfterEach
    void endTheGames() {
        started.forEach(Process::destroyForcibly);
    }

    private Project duel() {
        Project project = NewProject.create(folder.resolve("duel"), NewProject.Template.SAMPLE);
        var entities = new ArrayList<Entity>();
        for (int side = 1; side <= 2; side++) {
            entities.add(Entity.of(new EntityId(side), "keep", 52 * side - 46, 8, side));
            for (int i = 0; i < 6; i++) {
                entities.add(Entity.of(new EntityId(10 * side + i), "swordsman", 24 * side - 4, 28 + 2 * i, side));
            }
        }
        Level flat = Level.flat(64, "grass");
        LevelSettings settings = flat.settings()
                .with("camera", Json.parse("{\"x\": 32, \"z\": 32, \"yaw\": 0, \"pitch\": 60, \"distance\": 40}"));
        project.writeLevel(
                project.settings().startLevel(),
                flat.withSettings(settings).withEntities(Entities.EMPTY.with(entities)));
        return project;
    }

    private Process start(Path launcher, String name, int left, String... more) throws IOException {
        Path user = folder.resolve(name);
        Files.writeString(
                Files.createDirectories(user).resolve("options.json"),
                "{\"options\": {\"quality\": 1, \"edge_scrolling\": 0}}");
        var command = new ArrayList<>(List.of(
                launcher.toString(),
                "--name",
                name,
                "--user-folder",
                user.toString(),
                "--window",
                "640x360+" + left + "+40",
                "--ticks",
                "" + TICKS));
        command.addAll(List.of(more));
        var builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(user.resolve("output").toFile());
        // Not a folder, so no builder of caches outlives the test.
        builder.environment().put("XDG_CACHE_HOME", user.resolve("output").toString());
        builder.environment()
                .put("MESA_SHADER_CACHE_DIR", folder.resolve("shaders").toString());
        Process game = builder.start();
        started.add(game);
        return game;
    }

    @Test
    void theOneThatIsKilledComesBackToItsSideAndBothEndAlike() throws Exception {
        Path launcher =
                Packager.build(duel(), folder.resolve("out"), (_, _) -> {}).launcher();
        Path code = folder.resolve("code");
        Process ann =
                start(launcher, "Ann", 0, "--host", "127.0.0.1", "--players", "2", "--code-file", code.toString());
        await(ann, "Ann", () -> Files.exists(code));
        Process bob = start(launcher, "Bob", 640, "--join", "-", "--ready");
        try (var in = bob.getOutputStream()) {
            Files.copy(code, in);
        }
        await(
                bob,
                "Bob",
                () -> heardByAnn().filter(replay -> replay.ticks() > 60).isPresent());
        march(ann, "Ann", 1, 0);
        march(bob, "Bob", 2, 0);

        bob.destroyForcibly().waitFor();
        int killedAt = heardByAnn().orElseThrow().ticks();
        await(ann, "Ann", () -> heardByAnn().orElseThrow().ticks() > killedAt + 150);
        // However slowly a game starts, the match must not be over by then.
        togglePause(ann);
        Process again = start(launcher, "Bob", 640, "--rejoin");
        await(again, "Bob", () -> logOf(again).contains(Guard.LEVEL_SHOWN));
        togglePause(ann);
        march(again, "Bob", 2, killedAt + 150);

        assertThat(again.waitFor()).as(output("Bob")).isZero();
        assertThat(ann.waitFor()).as(output("Ann")).isZero();
        String end = output("Ann").lines().toList().getLast();
        assertThat(end).startsWith(TICKS + " ticks").contains("checksum");
        assertThat(output("Bob").lines().toList().getLast()).isEqualTo(end);
    }

    /** Drags a box over the field and right-clicks, until the host's game has played such an order of that side. */
    private void march(Process game, String name, int side, int afterTick) throws Exception {
        await(game, name, () -> {
            new ProcessBuilder("sh", "-c", """
                    w=$(xdotool search --onlyvisible --pid %d) && xdotool mousemove -w $w 20 60 mousedown 1 mousemove -w $w 620 250 \
                    mouseup 1 mousemove -w $w %d 170 sleep 0.3 click 3 sleep 0.7""".formatted(game.pid(), side == 1 ? 140 : 500))
                    .start()
                    .waitFor();
            return heardByAnn().orElseThrow().orders().stream()
                    .anyMatch(stamped -> stamped.tick() > afterTick
                            && stamped.order().player() == side
                            && stamped.order().kind() == dev.sandtable.sim.Order.Kind.MOVE);
        });
    }

    private static void togglePause(Process game) throws Exception {
        String press = "xdotool windowfocus --sync $(xdotool search --onlyvisible --pid " + game.pid()
                + ") sleep 0.5 key space";
        assertThat(new ProcessBuilder("sh", "-c", press).start().waitFor()).isZero();
    }

    private String logOf(Process bob) throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve("Bob/logs"))) {
            Optional<Path> log = files.filter(file -> file.toString().endsWith("-" + bob.pid() + ".log"))
                    .findFirst();
            return log.isPresent() ? Files.readString(log.get()) : "";
        }
    }

    /** What the host's game records against a crash. */
    private Optional<Replay> heardByAnn() throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve("Ann/logs"))) {
            return files.filter(file -> file.toString().endsWith(".replay"))
                    .findFirst()
                    .map(ReplayFile::read);
        } catch (BadInput _) {
            return Optional.empty();
        }
    }

    private String output(String name) throws IOException {
        return Files.readString(folder.resolve(name).resolve("output"));
    }

    private void await(Process game, String name, Callable<Boolean> done) throws Exception {
        while (!done.call()) {
            assertThat(game.isAlive()).as(output(name)).isTrue();
            Thread.sleep(200);
        }
    }
}
