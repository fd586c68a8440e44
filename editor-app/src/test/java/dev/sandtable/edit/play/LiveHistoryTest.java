package dev.sandtable.edit.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.edit.RandomVerbs;
import dev.sandtable.edit.Rehearsal;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import dev.sandtable.edit.call.Verbs;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entity;
import dev.sandtable.match.Match;
import dev.sandtable.match.Replay;
import dev.sandtable.match.ReplayFile;
import dev.sandtable.match.SavedGame;
import dev.sandtable.project.Project;
import dev.sandtable.verb.Registry;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However a match is edited, rewound and reloaded, it is the match that its replay file gives when played straight through. */
class LiveHistoryTest {
    private static final String COUNTING =
            "game.set(game, new Count(count + game.players().size() + game.events(Event.Spawned.class).size()));"
                    + " game.units(Count.class).forEach(unit -> game.set(unit, new Count(unit.getOrDefault(Count.class).n() + 1)));";
    private static final int SIZE = 96;

    @TempDir
    Path root;

    @Test
    void editsSeeksAndOrdersReachTheChecksumsOfAStraightRun() {
        holds(0, false, 150);
    }

    @ParameterizedTest
    @Tag("slow")
    @ValueSource(longs = {1, 2, 3})
    void soDoTheyWithReloadsOfUnchangedCode(long seed) {
        holds(seed, true, 200);
    }

    private void holds(long seed, boolean coded, int steps) {
        try (var stage = new Rehearsal(root)) {
            stage.on(
                    "Beat",
                    "time.every(seconds=0.5)",
                    "set(variable='i', value=time.now()), wait(seconds=1.5), add(variable='Waves', value=$i)");
            var run = new Wander(stage.open.workspace, seed, coded);
            run.setOut();
            for (int step = 0; step < steps; step++) {
                run.act();
            }
            run.verify(root.resolve("a.replay"));
        }
    }

    private static final class Wander {
        private final Workspace workspace;
        private final Random random;
        private final RandomVerbs verbs;
        private final boolean coded;
        /** What each tick that is still in the recording looked like when it was last reached. */
        private final TreeMap<Integer, String> seen = new TreeMap<>();

        private int tick;

        Wander(Workspace workspace, long seed, boolean coded) {
            this.workspace = workspace;
            this.coded = coded;
            random = new Random(seed);
            verbs = new RandomVerbs(seed, workspace.state().document());
        }

        @SuppressWarnings("AnnotateFormatMethod")
        private Object call(String verb, String parameters, Object... values) {
            return TestProject.call(workspace, verb, parameters.formatted(values));
        }

        private <T> T ask(Function<Match, T> question) {
            return workspace
                    .state()
                    .play()
                    .orElseThrow()
                    .runner()
                    .peek(question)
                    .join();
        }

        void setOut() {
            Project project = workspace.state().project();
            TestProject.write(
                    project.root().resolve("data/bridge.toml"),
                    "kind = \"prop\"\n[footprint]\nwidth = 3\ndepth = 8\nbridge = true\n");
            TestProject.write(
                    project.root().resolve("data/tree.toml"), "kind = \"prop\"\n[footprint]\nblocksSight = true\n");
            workspace.call(new LevelVerbs.Refresh());
            if (coded) {
                CodeVerbsTest.save(project, "int n", COUNTING);
                call("code.reload", "{}");
            }
            call("level.set", "{'fields':{'match':{'unitCap':400}}}");
            for (int i = 0; i < 30; i++) {
                call(
                        "entity.place",
                        "{'type':'soldier','x':%d,'z':%d,'player':%d}",
                        30 + i % 2 * 25,
                        20 + i,
                        1 + i % 2);
            }
            call("play.start", "{}");
        }

        void act() {
            Document before = workspace.state().document();
            int choice = random.nextInt(20);
            try {
                switch (choice) {
                    case 0, 1, 2, 3, 4 -> arrive(call("play.step", "{'ticks':%d}", 1 + random.nextInt(80)));
                    case 5 -> arrive(call("play.seek", "{'tick':%d}", Math.max(0, tick - random.nextInt(120))));
                    case 6 -> revisit();
                    case 7, 8 -> order();
                    case 9 -> reload();
                    case 10 -> call(verbs.oneOf(List.of("edit.undo", "edit.undo", "edit.redo", "play.keep")), "{}");
                    case 11 -> changeData();
                    case 12, 13 -> changeUnit();
                    default -> editAtRandom(before);
                }
            } catch (BadInput | FieldError e) {
                assertThat(choice).as("%s", e).isGreaterThan(9);
            }
            if (!workspace.state().document().equals(before)) {
                seen.tailMap(tick, false).clear();
            }
        }

        private void arrive(Object position) {
            tick = ((Long) Objects.requireNonNull(((Fields) position).get("tick"))).intValue();
            String checksum = String.valueOf(((Fields) position).get("checksum"));
            assertThat(checksum).as("tick %d", tick).isEqualTo(seen.computeIfAbsent(tick, _ -> checksum));
        }

        private void revisit() {
            if (!seen.isEmpty()) {
                arrive(call("play.seek", "{'tick':%d}", verbs.oneOf(List.copyOf(seen.keySet()))));
                arrive(call("play.seek", "{'tick':%d}", seen.lastKey()));
            }
        }

        private String someUnits() {
            return Json.write(((List<?>) call("play.units", "{}"))
                    .stream()
                            .filter(_ -> random.nextBoolean())
                            .map(unit -> ((Fields) unit).get("id"))
                            .toList());
        }

        private void order() {
            int player = 1 + random.nextInt(2);
            String place = "[" + random.nextInt(SIZE) + "," + random.nextInt(SIZE) + "]";
            if (random.nextInt(4) == 0) {
                call(
                        "test.spawn",
                        "{'type':'%s','at':%s,'player':%d}",
                        verbs.oneOf(List.of("soldier", "hut")),
                        place,
                        player);
            } else {
                call("play.order", "{'order':'attack-move','player':%d,'ids':%s,'to':%s}", player, someUnits(), place);
            }
            seen.tailMap(tick, false).clear();
        }

        private void reload() {
            if (coded) {
                CodeVerbsTest.save(workspace.state().project(), "int n", COUNTING + " /* " + random.nextInt() + " */");
                call("code.reload", "{}");
            }
        }

        private void changeData() {
            int number = 1 + random.nextInt(8);
            switch (random.nextInt(8)) {
                case 0 -> call("type.set", "{'name':'sword','fields':{'damage':%d}}", number);
                case 1 -> call("type.set", "{'name':'hut','fields':{'footprint':{'width':%d}}}", number);
                case 2 -> call("type.set", "{'name':'tree','fields':{'footprint':{'depth':%d}}}", number);
                case 3 -> call("level.override", "{'type':'soldier','fields':{'speed':%d}}", number);
                case 4 -> call("player.set", "{'player':2,'fields':{'team':%d}}", number % 3);
                case 5 -> call("player.set", "{'player':3,'fields':{'control':'%s'}}", number > 4 ? "closed" : "weak");
                case 6 -> call("type.set", "{'name':'soldier','fields':{'look':{'scale':%d}}}", number);
                default ->
                    call("level.set", "{'fields':{'match':{'fogOfWar':'%s'}}}", number > 4 ? "none" : "explored");
            }
        }

        private void changeUnit() {
            List<Entity> placed =
                    workspace.state().document().level().entities().stream().toList();
            String type = verbs.oneOf(List.of("soldier", "hut", "tree"));
            if (placed.isEmpty() || random.nextInt(3) == 0) {
                call(
                        "entity.place",
                        "{'type':'%s','x':%d,'z':%d,'player':%d}",
                        type,
                        random.nextInt(SIZE),
                        random.nextInt(SIZE),
                        random.nextInt(4));
                return;
            }
            String field = verbs.oneOf(List.of(
                    "'x':" + random.nextInt(SIZE),
                    "'facing':" + random.nextInt(360),
                    "'player':" + random.nextInt(4),
                    "'scale':" + (1 + random.nextInt(3)),
                    "'type':'" + type + "'",
                    "'game':{'count':{'n':" + random.nextInt(99) + "}}"));
            call(
                    "entity.set",
                    "{'ids':['%s'],'fields':{%s}}",
                    verbs.oneOf(placed).id(),
                    field);
        }

        private void editAtRandom(Document document) {
            Class<? extends Record> verb = verbs.oneOf(RandomVerbs.ALL);
            String name = Registry.about(verb).name();
            if (!name.matches("level\\.(resize|crop|generate)")) {
                workspace.call(
                        Verbs.ALL.bind(name, verbs.parameters(verb, document)).orElseThrow());
            }
        }

        void verify(Path file) {
            order();
            arrive(call("play.step", "{'ticks':45}"));
            Document document = workspace.state().document();
            assertThat(workspace.state().play().orElseThrow().refusal()).isEmpty();
            assertThat(ask(Match::level).equals(document.level()))
                    .as("it has converged on the level")
                    .isTrue();
            assertThat(ask(Match::catalog)).isEqualTo(document.catalog().on(document.level()));

            workspace.call(new PlayVerbs.SaveReplay(file.toString()));
            Replay replay = ReplayFile.read(file);
            assertThat(replay.origin()).as("the recording never started again").isNull();
            assertThat(replay.orders())
                    .filteredOn(entry -> entry.amendment() != null)
                    .hasSizeGreaterThan(8);
            Match straight = Match.of(replay, workspace.state().module());
            seen.forEach((at, checksum) -> {
                straight.step(at - straight.tick());
                assertThat(straight.checksum())
                        .as("tick %d, played straight", at)
                        .isEqualTo(checksum);
            });
            assertThat(straight.whyUnverifiable()).isEmpty();
            assertThat(straight.divergedAt()).isEmpty();

            // A saved game reads the whole level afresh, so this holds the patched ground to that.
            SavedGame.write(file, straight, "");
            Match loaded = SavedGame.read(file).resume(straight.module(), document.catalog());
            loaded.step(200);
            straight.step(200);
            assertThat(loaded.checksum()).as("from a saved game").isEqualTo(straight.checksum());
        }
    }
}
