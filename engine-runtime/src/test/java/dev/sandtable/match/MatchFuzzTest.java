package dev.sandtable.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.api.Component;
import dev.sandtable.api.Game;
import dev.sandtable.api.Rules;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Mangler;
import dev.sandtable.game.Toys;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import dev.sandtable.level.LevelPatches;
import dev.sandtable.sim.Battlefield;
import dev.sandtable.sim.NamedState;
import dev.sandtable.sim.Sim;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.msgpack.core.MessageUnpacker;

/** Damage that the checksums do not catch, since it is done before they are taken. */
@SuppressWarnings("SameNameButDifferent") // A component keeps its name from one version of the code to the next.
class MatchFuzzTest {
    private static final Replay SKIRMISH = ReplayFile.read(
            Path.of(System.getProperty("sandtable.home"), "engine-runtime/src/test/resources/replays/skirmish.replay"));
    private static final GameModule CODE = Toys.module(Diary.class);
    private static final Match PLAYED = playedTo(141);

    static final class Diary implements Rules {
        enum Mood {
            CALM,
            CROSS
        }

        record Visit(Type type, Optional<Vec> at) {}

        @Component
        record Entry(
                int day, Mood mood, String text, Unit friend, dev.sandtable.api.Player owner, List<Visit> visits) {}

        @Override
        public void start(Game game) {
            for (Unit unit : game.units().subList(0, 5)) {
                game.set(
                        unit,
                        new Entry(
                                1,
                                Mood.CROSS,
                                "dear",
                                unit,
                                game.player(2),
                                List.of(new Visit(unit.type(), Optional.of(new Vec(1, 2))))));
            }
        }

        @Override
        public void tick(Game game) {
            game.units(Entry.class)
                    .forEach(unit -> unit.get(Entry.class)
                            .ifPresent(old -> game.set(
                                    unit,
                                    new Entry(old.day + 1, old.mood, old.text, old.friend, old.owner, old.visits))));
        }
    }

    /** Code whose component has gained a field and lost some. */
    static final class LaterDiary implements Rules {
        @Component
        record Entry(long day, String text, int pages) {}

        @Override
        public void tick(Game game) {
            game.units(Entry.class)
                    .forEach(unit -> unit.get(Entry.class)
                            .ifPresent(old -> game.set(unit, new Entry(old.day, old.text, old.pages + 1))));
        }
    }

    private static final GameModule LATER_CODE = Toys.module(LaterDiary.class);

    @TempDir
    Path folder;

    private static Match playedTo(int tick) {
        var match = new Match(SKIRMISH.level(), SKIRMISH.catalog(), CODE, SKIRMISH.seed());
        stepTo(match, tick);
        return match;
    }

    private static void stepTo(Match match, int tick) {
        while (match.tick() < tick) {
            SKIRMISH.orders().stream()
                    .filter(order -> order.tick() == match.tick())
                    .forEach(order -> match.submit(order.order()));
            match.step(1);
        }
    }

    private static void play(Match match) {
        for (int i = 0; i < 4; i++) {
            match.step(25);
            match.publish();
        }
    }

    private Path save(int rules, String level, String types, Moment moment) throws IOException {
        Path file = folder.resolve("a.save");
        Files.deleteIfExists(file);
        try (OutputStream out = Files.newOutputStream(file)) {
            SavedGame.FORMAT.begin(out);
            SavedGame.FORMAT.append(
                    out, block -> block.packArrayHeader(2).packString("").packInt(0));
            SavedGame.FORMAT.append(
                    out,
                    block -> moment.pack(block.packArrayHeader(5)
                            .packInt(rules)
                            .packLong(PLAYED.seed())
                            .packString(level)
                            .packString(types)));
        }
        return file;
    }

    private Match resume(Moment moment, int rules, GameModule code) throws IOException {
        return SavedGame.read(save(
                        rules, LevelFile.write(PLAYED.level()), PLAYED.catalog().toJson(), moment))
                .resume(code, PLAYED.catalog());
    }

    private static int[] column(Moment moment, String table, String column) {
        return Objects.requireNonNull(
                        Objects.requireNonNull(moment.state().tables().get(table))
                                .columns()
                                .get(column))
                .values();
    }

    @Test
    void aSoundStateIsNeverRefused() {
        Match match = playedTo(0);
        for (int tick = 20; tick < 1200; tick += 121) {
            stepTo(match, tick);
            SavedGame.write(folder.resolve("a.save"), match, "");
            assertThat(SavedGame.read(folder.resolve("a.save"))
                            .resume(CODE, match.catalog())
                            .checksum())
                    .isEqualTo(match.checksum());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            units      | handle   | 7         | a unit's handle
            units      | type     | 99        | a unit's type
            units      | variant  | 99        | a unit's bonuses
            units      | player   | 10        | a unit's player
            units      | x        | 9000000   | a unit's position
            units      | target   | 70000     | a unit's target
            units      | route    | 9000000   | the list "route"
            units      | agendaAt | 700       | a unit's orders
            match      | freeSlot | 1         | the chain of free handles
            match      | tick     | -5        | the tick
            game.entry | mood     | 2         | the component "entry"
            game.entry | owner    | 12        | the component "entry"
            game.entry | visits   | 0         | the component "entry"
            """)
    void aNumberThatLeadsNowhereIsRefusedOnLoading(String table, String column, int value, String what) {
        Moment moment = PLAYED.moment();
        column(moment, table, column)[0] = value;

        assertThatThrownBy(() -> resume(moment, Sim.RULES_VERSION, CODE))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("a.save: the saved state is damaged (" + what + ")");
    }

    @Test
    void damageThatShowsOnlyLaterNamesTheFileAndTheTick() throws IOException {
        Moment moment = PLAYED.moment();
        int[] routes = column(moment, "units", "route");
        Arrays.fill(column(moment, "units", "flow"), Arrays.stream(routes).max().orElseThrow());
        Arrays.fill(column(moment, "units", "way"), 4);
        Match match = resume(moment, Sim.RULES_VERSION, CODE);

        assertThatThrownBy(() -> play(match))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("a.save: the match in it cannot go on from tick 1");
    }

    private void fuzzStates(int rounds) {
        List<BadInput> refusals = Mangler.run(rounds, "a.save", mangler -> {
            Moment moment = PLAYED.moment();
            Map<String, NamedState.Rows> tables = moment.state().tables();
            List<String> filled = tables.entrySet().stream()
                    .filter(table -> table.getValue().count() > 0)
                    .map(Map.Entry::getKey)
                    .toList();
            NamedState.Rows rows =
                    Objects.requireNonNull(tables.get(mangler.oneOf(List.of("units", "heap", mangler.oneOf(filled)))));
            int[] values = mangler.oneOf(rows.columns().values()).values();
            for (int left = 1 + mangler.below(2) * values.length / 8; left > 0; left--) {
                int row = mangler.below(values.length);
                values[row] =
                        mangler.below(4) == 0 ? values[mangler.below(values.length)] : mangler.number(values[row]);
            }
            if (mangler.below(20) == 0) {
                tables.remove(mangler.oneOf(filled));
            } else if (mangler.below(20) == 0) {
                rows.columns().remove(mangler.oneOf(rows.columns().keySet()));
            }
            play(resume(moment, Sim.RULES_VERSION - mangler.below(4) / 3, mangler.below(4) == 0 ? LATER_CODE : CODE));
        });
        assertThat(refusals).hasSizeBetween(rounds / 10, rounds * 9 / 10);
    }

    private void fuzzTexts(int rounds) {
        String level = LevelFile.write(PLAYED.level());
        String types = PLAYED.catalog().toJson();
        List<BadInput> refusals = Mangler.run(rounds, "a.replay", mangler -> {
            Path file = folder.resolve("a.replay");
            Moment moment = PLAYED.moment();
            int part = mangler.below(3);
            Files.deleteIfExists(file);
            try (OutputStream out = Files.newOutputStream(file)) {
                ReplayFile.FORMAT.begin(out);
                ReplayFile.FORMAT.append(out, block -> {
                    block.packArrayHeader(7)
                            .packInt(Sim.RULES_VERSION)
                            .packString("")
                            .packLong(1);
                    block.packString(part == 0 ? mangler.text(level) : level)
                            .packString(part > 0 ? mangler.text(types) : types);
                    if (mangler.below(2) == 0) {
                        moment.pack(block);
                    } else {
                        block.packNil();
                    }
                    block.packLong(0);
                });
            }
            play(Match.of(ReplayFile.read(file)));
        });
        assertThat(refusals).hasSizeBetween(rounds / 4, rounds - 1);
    }

    private void fuzzBlocks(int rounds, Blocks format, Path file, Runnable use) throws IOException {
        var blocks = new ArrayList<byte[]>();
        try (InputStream in = Files.newInputStream(file)) {
            Blocks.Reader reader = format.open(in, file);
            while (in.available() > 0) {
                blocks.add(reader.next(MessageUnpacker::readPayload).orElseThrow());
            }
        }
        List<BadInput> refusals = Mangler.run(rounds, file.toString(), mangler -> {
            int victim = mangler.below(blocks.size());
            Files.delete(file);
            try (OutputStream out = Files.newOutputStream(file)) {
                format.begin(out);
                for (int i = 0; i < blocks.size(); i++) {
                    byte[] body = i == victim ? mangler.bytes(blocks.get(i)) : blocks.get(i);
                    format.append(out, packer -> packer.addPayload(body));
                }
            }
            use.run();
        });
        assertThat(refusals).hasSizeBetween(rounds / 4, rounds - 1);
    }

    private void fuzzEdits(int rounds) {
        Level start = Level.flat(32, "grass");
        Level edited = new Battlefield(32).cliff(10, 10, 14, 20).level();
        String patch = LevelPatches.from(start)
                .write(edited.withEntities(Entities.EMPTY.with(List.of(Entity.of(new EntityId(7), "ox", 5, 5, 1)))));
        Path file = folder.resolve("edited.replay");
        List<BadInput> refusals = Mangler.run(rounds, file.toString(), mangler -> {
            Files.deleteIfExists(file);
            try (OutputStream out = Files.newOutputStream(file)) {
                var _ = new ReplayWriter(out, new Match(start, Battlefield.TYPES, 1).replay());
                ReplayFile.FORMAT.append(
                        out,
                        block -> block.packArrayHeader(3)
                                .packInt(30)
                                .packLong(0)
                                .packArrayHeader(1)
                                .packArrayHeader(AmendmentRun.FIELDS)
                                .packInt(3)
                                .packString(mangler.text(patch))
                                .packString(mangler.below(3) == 0 ? mangler.text(Battlefield.TYPES.toJson()) : "{}")
                                .packArrayHeader(0)
                                .packArrayHeader(0));
            }
            play(Match.of(ReplayFile.read(file)));
        });
        assertThat(refusals).hasSizeBetween(rounds / 4, rounds - 1);
    }

    @Test
    void aDamagedEditIsRefusedOrPlays() {
        fuzzEdits(30);
    }

    private void fuzzBytes(int rounds) throws IOException {
        Path replay = folder.resolve("a.replay");
        ReplayFile.write(replay, PLAYED.replay());
        fuzzBlocks(rounds, ReplayFile.FORMAT, replay, () -> play(Match.of(ReplayFile.read(replay), CODE)));
        Path save = folder.resolve("a.save");
        SavedGame.write(save, PLAYED, "Dusk");
        fuzzBlocks(
                rounds, SavedGame.FORMAT, save, () -> play(SavedGame.read(save).resume(CODE, PLAYED.catalog())));
        Path dump = folder.resolve("a.dump");
        DumpFile.write(dump, PLAYED.tick(), PLAYED.tick(), _ -> PLAYED.namedState());
        fuzzBlocks(rounds, DumpFile.FORMAT, dump, () -> {
            try (var states = new DumpFile(dump)) {
                assertThat(states.read(states.header().from()).tables()).isNotEmpty();
            }
        });
    }

    @Test
    void aDamagedStateIsRefusedOrPlays() {
        fuzzStates(60);
    }

    @Test
    void aDamagedLevelOrTypeInAReplayIsRefusedOrPlays() {
        fuzzTexts(40);
    }

    @Test
    void damagedMessagePackIsRefusedOrPlays() throws IOException {
        fuzzBytes(40);
    }

    @Test
    @Tag("slow")
    void theSameAtLength() throws IOException {
        fuzzStates(600);
        fuzzTexts(200);
        fuzzEdits(300);
        fuzzBytes(150);
    }
}
