package dev.sandtable.edit.mission;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.edit.Rehearsal;
import dev.sandtable.edit.TestProject;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.level.ValueType;
import dev.sandtable.level.Variable;
import dev.sandtable.match.Match;
import dev.sandtable.match.Replay;
import dev.sandtable.match.ReplayFile;
import dev.sandtable.match.SavedGame;
import dev.sandtable.sim.NamedState;
import dev.sandtable.trigger.Blank;
import dev.sandtable.trigger.Vocabulary;
import dev.sandtable.trigger.Word;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays all of the built-in words: each once, and then at random. */
class EveryWordTest {
    private static final int TICKS = 150;
    private static final List<Word> WORDS = Vocabulary.of(GameModule.NONE).words();

    @TempDir
    Path root;

    private Rehearsal stage;
    private Random random = new Random(1);

    @BeforeEach
    void open() {
        TestProject.write(root.resolve("data/bang.toml"), "kind = \"sound\"\n");
        TestProject.write(root.resolve("data/smoke.toml"), "kind = \"effect\"\n");
        stage = new Rehearsal(root);
        stage.open.call(
                "cameraPath.create", "{'name':'Pan','keys':[{'seconds':0,'x':9,'z':9},{'seconds':0.5,'x':40,'z':9}]}");

        stage.function("Twice", "number", "number", "return(value=number.times(a=$n))");
        stage.function("Nap", "number", null, "repeat(times=2) { wait(seconds=0.2), say($n) }");
        stage.on("Idle", "", "wait(seconds=0.1), add(variable='Waves', value=1)");
    }

    @AfterEach
    void close() {
        stage.close();
    }

    @Test
    void everyActionAndValueRuns() {
        List<Word> words =
                WORDS.stream().filter(word -> word.role() != Word.Role.EVENT).toList();
        stage.variable("Unread", "text");
        stage.on(
                "All",
                "time.elapsed(seconds=0)",
                words.stream()
                        .map(word ->
                                "if(condition=number.compare(a=$Waves, b=%d)) { each.player() { each.unit(group='Captain') { %s } }, say('done') }"
                                        .formatted(
                                                words.indexOf(word),
                                                word.role() == Word.Role.VALUE
                                                        ? "set(variable='Unread', value=" + written(word, 0) + ")"
                                                        : written(word, 0)))
                        .collect(Collectors.joining(", ")));
        for (Word word : words) {
            Level level = stage.open.level();
            Variable waves = Objects.requireNonNull(level.mission().variable(new EntityId(4)));
            var match = new Match(
                    level.withMission(
                            level.mission().with(List.of(waves.startingAt(new Value.Literal(words.indexOf(word)))))),
                    stage.open.workspace.state().document().catalog(),
                    1);
            match.step(3);
            match.publish();
            assertThat(Rehearsal.skipped(match)).as(word.name()).isEmpty();
            assertThat(match.triggerFaults()).as(word.name()).isEmpty();
            if (!Vocabulary.of(GameModule.NONE).waits(word.name())
                    && !List.of("return", "call").contains(word.name())) {
                assertThat(Rehearsal.said(match)).as(word.name()).contains("done");
            }
        }
    }

    /** With a depth of 0, its blanks hold things that are there; otherwise they may hold other words. */
    private String written(Word word, int depth) {
        String blanks = switch (word.name()) {
            case "set", "add" ->
                depth == 0
                        ? "variable='i', value=1"
                        : oneOf(List.of(
                                "variable='i', value=" + value(ValueType.NUMBER, depth),
                                        "variable='Waves', value=" + value(ValueType.NUMBER, depth),
                                "variable='Band', value=" + value(ValueType.GROUP, depth),
                                        "variable='Hero', value=" + value(ValueType.UNIT, depth)));
            case "call" -> "function='Nap', n=" + value(ValueType.NUMBER, depth);
            case "result" -> "function='Twice', n=2";
            case "return" -> "";
            default ->
                word.blanks().stream()
                        .filter(blank -> depth == 0 || word.role() != Word.Role.EVENT || blank.unset() == null)
                        .map(blank -> blank.name() + "=" + filling(blank, depth))
                        .collect(Collectors.joining(", "));
        };
        return word.name() + "(" + blanks + ")"
                + switch (word.name()) {
                    case "while" ->
                        " { " + (depth == 0 ? "break()" : "wait(seconds=0.3), " + actions(depth - 1)) + " }";
                    case "if" -> " { " + actions(depth - 1) + " } else { " + actions(depth - 1) + " }";
                    default -> word.bodies() > 0 ? " { " + actions(depth - 1) + " }" : "";
                };
    }

    private String filling(Blank blank, int depth) {
        if (blank.takes() == Blank.Takes.CHOICE) {
            return "'" + oneOf(blank.choices()) + "'";
        } else if (blank.kinds().contains("sound") || blank.kinds().contains("effect")) {
            return blank.kinds().contains("sound") ? "'bang'" : "'smoke'";
        } else if (List.of("seconds", "count", "times").contains(blank.name())) {
            return blank.name().equals("seconds") ? "0." + (1 + random.nextInt(9)) : "2";
        }
        return blank.kinds().contains("level") ? "'one'" : value(blank.type(), depth);
    }

    private String value(ValueType type, int depth) {
        List<Word> giving = WORDS.stream().filter(word -> word.result() == type).toList();
        if (depth > 0 && !giving.isEmpty() && random.nextBoolean()) {
            return written(oneOf(giving), depth - 1);
        }
        return switch (type) {
            case NUMBER ->
                depth > 0 && random.nextBoolean()
                        ? oneOf(List.of("$i", "$Waves"))
                        : Integer.toString(1 + random.nextInt(9));
            case BOOLEAN -> "true";
            case TEXT -> "'goal'";
            case UNIT ->
                depth > 0 ? oneOf(List.of("$Hero", "group.random(group='Band')", "event.unit()")) : "'Captain'";
            case GROUP ->
                depth > 0 ? oneOf(List.of("$Band", "group.spawned()", "group.random(group=group.of())")) : "'Captain'";
            case PLAYER -> Integer.toString(1 + random.nextInt(2));
            case TYPE -> "'soldier'";
            case POINT -> oneOf(List.of("'Camp'", "'Ford'", "[19,24]"));
            case REGION -> oneOf(List.of("'Ford'", "'Ring'", "'Wedge'"));
            case ROUTE -> "'Road'";
            case CAMERA -> "'Pan'";
            case TRIGGER -> "'Idle'";
            case TIMER -> "'Clock'";
        };
    }

    private String actions(int depth) {
        List<Word> all =
                WORDS.stream().filter(word -> word.role() == Word.Role.ACTION).toList();
        List<Word> flow = all.stream()
                .filter(word ->
                        word.category().matches("Flow|Variables") || word.name().equals("call"))
                .toList();
        return depth <= 0
                ? "add(variable='i', value=1)"
                : Stream.generate(() -> written(oneOf(random.nextBoolean() ? all : flow), depth))
                        .limit(4)
                        .collect(Collectors.joining(", "));
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Adds to the triggers that are there. */
    private void writeAtRandom(int seed) {
        random = new Random(seed);
        List<Word> events =
                WORDS.stream().filter(word -> word.role() == Word.Role.EVENT).toList();
        stage.on("Random army " + seed, "match.starts()", """
            each.player() { unit.spawn(count=4, type='soldier', player=loop.player(), at=[19,24]), add(variable='Band', value=group.spawned()) },
            timer.start(timer='Clock', seconds=0.7, repeats=true), each.unit(group='Band') { order.move(units=loop.unit(), to='Camp'), call(function='Nap', n=1) }""");
        for (int i = 0; i < 6; i++) {
            stage.on(
                    "Random " + seed + " " + i,
                    "time.every(seconds=0." + (3 + i) + "), " + written(oneOf(events), 1),
                    actions(2));
        }
    }

    private Match reloaded(Match match) {
        Path file = root.resolve("a.save");
        SavedGame.write(file, match, "");
        return SavedGame.read(file).resume(GameModule.NONE, match.catalog());
    }

    private void agree(int from, int to) {
        for (int seed = from; seed < to; seed++) {
            writeAtRandom(seed);
            Match straight = stage.play(TICKS);
            String end = straight.checksum();
            int cut = random.nextInt(TICKS);
            Match loaded = reloaded(stage.play(cut));
            loaded.step(TICKS - cut);
            assertThat(loaded.checksum())
                    .as("seed %d, loaded at tick %d", seed, cut)
                    .isEqualTo(end);

            Match replayed = Match.of(straight.replay());
            replayed.step(TICKS);
            assertThat(replayed.divergedAt()).as("seed %d", seed).isEmpty();
            assertThat(replayed.checksum()).as("seed %d, replayed", seed).isEqualTo(end);

            straight.seek(cut);
            straight.seek(TICKS);
            assertThat(straight.checksum())
                    .as("seed %d, rewound to tick %d", seed, cut)
                    .isEqualTo(end);
            assertThat(straight.triggers().triggers())
                    .filteredOn(each -> each.fired() > 0)
                    .hasSizeGreaterThan(6);
            stage.open.call(
                    "trigger.delete",
                    stage.open.level().mission().triggers().stream()
                            .map(Trigger::name)
                            .filter(name -> name.startsWith("Random"))
                            .collect(Collectors.joining("','", "{'triggers':['", "']}")));
        }
    }

    @Test
    void randomTriggersEndAlikeStraightLoadedRewoundAndReplayed() {
        agree(0, 2);
    }

    @Test
    @Tag("slow")
    void soDoManyMore() {
        agree(2, 60);
    }

    @Test
    @Tag("slow")
    void damagedStateIsRefusedOnLoadingOrHarmless() {
        writeAtRandom(0);
        Match sound = stage.play(70);
        Path file = root.resolve("a.replay");
        ReplayFile.write(file, reloaded(sound).replay());
        int refused = 0;
        for (int round = 0; round < 60; round++) {
            Replay replay = ReplayFile.read(file);
            damage(Objects.requireNonNull(replay.origin()).state());
            Match match;
            try {
                match = Match.of(replay);
            } catch (BadInput e) {
                assertThat(e).as("round %d", round).hasMessageContaining("a.replay: the saved state is damaged");
                refused++;
                continue;
            }
            match.step(30);
            assertThat(match.triggers().tick()).isEqualTo(100);
        }
        assertThat(refused).isBetween(5, 55);
    }

    private void damage(NamedState state) {
        NamedState.Rows rows = oneOf(state.tables().entrySet().stream()
                        .filter(table -> table.getKey().contains("trigger.")
                                && table.getValue().count() > 0)
                        .toList())
                .getValue();
        List<NamedState.Column> lists = rows.columns().values().stream()
                .filter(NamedState.Column::lists)
                .toList();
        NamedState.Column column = oneOf(
                lists.isEmpty() || random.nextInt(5) == 0
                        ? List.copyOf(rows.columns().values())
                        : lists);
        int[] values = column.values();
        int at = random.nextInt(values.length);
        if (column.lists()) {
            int start = values[at];
            values = Objects.requireNonNull(
                            Objects.requireNonNull(state.tables().get("heap"))
                                    .columns()
                                    .get("words"))
                    .values();
            at = start + 1 + random.nextInt(values[start]);
        }
        values[at] = oneOf(List.of(-3, -1, 0, 5, 11, 70_000, Integer.MAX_VALUE, Integer.MIN_VALUE));
    }
}
