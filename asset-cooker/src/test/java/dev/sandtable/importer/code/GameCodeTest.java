package dev.sandtable.importer.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.code.Compiled;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.Problem;
import dev.sandtable.importer.TestFiles;
import dev.sandtable.level.Block;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Trigger;
import dev.sandtable.match.Match;
import dev.sandtable.project.Project;
import dev.sandtable.trigger.Report;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.*;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameCodeTest {
    private static final String RULES = """
            import dev.sandtable.api.*;
            import java.util.*;
            public class Rivals implements Rules {
                @Component record Tally(int ticks, List<Unit> born) {}
                @Component record Errand(Vec to, Optional<Unit> sender) {}
                record Counted(int ticks) {}
                @TriggerEvent("A tick is counted") static boolean counted(Counted event) { return true; }
                @TriggerAction("Roll a die") static void roll(Game game) { game.random(6); }
                public void tick(Game game) {
                    Tally tally = game.getOrDefault(Tally.class);
                    var born = new ArrayList<>(tally.born());
                    if (tally.ticks() % 10 == 0) {
                        var place = new Vec(20 + game.random(9), 20 + 9 * game.random());
                        game.spawn(game.type("soldier"), game.player(1 + born.size() % 2), place, 0).ifPresent(unit -> {
                            game.set(unit, new Errand(new Vec(24, 24), born.stream().findFirst()));
                            born.add(unit);
                        });
                    }
                    game.units(Errand.class).stream().filter(Unit::isIdle)
                            .forEach(unit -> game.direct(unit, new Order.AttackMove(unit.getOrDefault(Errand.class).to())));
                    game.set(game, new Tally(tally.ticks() + 1, born));
                    game.raise(new Counted(tally.ticks()));
                }
            }
            """;

    @TempDir
    Path folder;

    private Project project;

    @BeforeEach
    void makeAProject() {
        TestFiles.write(folder.resolve("game/sandtable.toml"), "version = 1\nname = \"Test\"\nstartLevel = \"one\"\n");
        TestFiles.write(folder.resolve("game/data/soldier.toml"), "kind = \"unit\"\nweapon = \"sword\"\n");
        TestFiles.write(folder.resolve("game/data/sword.toml"), "kind = \"weapon\"\n");
        project = Project.open(folder.resolve("game"));
    }

    private GameCode.Build build(String source) {
        TestFiles.write(project.root().resolve("src/Rivals.java"), source);
        return new GameCode(project, folder.resolve("cache")).build();
    }

    private List<Path> cached() throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve("cache"))) {
            return files.toList();
        }
    }

    private Match matchOf(GameModule module) {
        Trigger trigger = Trigger.of(new EntityId(1), "Roll")
                .withBlocks(
                        List.of(Block.of(new EntityId(2), "game.counted", Map.of())),
                        List.of(),
                        List.of(
                                Block.of(new EntityId(3), "wait", Map.of()),
                                Block.of(new EntityId(4), "game.roll", Map.of())));
        return new Match(
                Level.flat(48, "grass").withMission(Mission.EMPTY.with(List.of(trigger))),
                project.readCatalog(),
                module,
                3);
    }

    @Test
    void aMatchThatReloadsOnEveryTickEqualsItsTwinAndKeepsNoOldClassLoader() throws InterruptedException {
        Compiled code = build(RULES).orThrow().compiled();
        Match twin = matchOf(GameModule.load(code));
        Match reloading = matchOf(GameModule.load(code));
        var loaders = new ArrayList<WeakReference<ClassLoader>>();

        for (int tick = 0; tick < 200; tick++) {
            loaders.add(new WeakReference<>(reloading
                    .module()
                    .components()
                    .firstEntry()
                    .getValue()
                    .type()
                    .getClassLoader()));
            reloading.swap(GameModule.load(code), reloading.catalog());
            reloading.step(1);
            twin.step(1);
            assertThat(reloading.checksum()).as("tick %d", tick).isEqualTo(twin.checksum());
        }

        assertThat(reloading.playerComponents(0).get(List.of("tally", "ticks"))).isEqualTo(200L);
        for (int tries = 0; tries < 20 && loaders.stream().anyMatch(loader -> !loader.refersTo(null)); tries++) {
            System.gc();
            Thread.sleep(20);
        }
        assertThat(loaders).filteredOn(loader -> !loader.refersTo(null)).isEmpty();
        assertThat(reloading.units()).isPositive();
        assertThat(reloading.triggers().log()).hasSize(200).allMatch(line -> line.kind() == Report.Kind.FIRED);
    }

    @Test
    void sourcesSavedByNotepadShareABuildAndADamagedOrUnwritableCacheCostsOnlyACompile() throws IOException {
        String fingerprint = build(RULES).orThrow().compiled().fingerprint();
        build("\uFEFF" + RULES.replace("\n", "\r\n")).orThrow();
        assertThat(cached()).hasSize(1);

        Files.writeString(cached().getFirst(), "damaged");
        assertThat(build(RULES).orThrow().compiled().fingerprint()).isEqualTo(fingerprint);
        assertThat(new GameCode(project, cached().getFirst())
                        .build()
                        .orThrow()
                        .compiled()
                        .fingerprint())
                .isEqualTo(fingerprint);
        assertThat(project.workFolder()).doesNotExist();
    }

    @Test
    void theCacheDropsWhatWasUsedLongestAgo() throws IOException {
        for (int i = 0; i < CodeCache.MOST_BUILDS; i++) {
            Files.setLastModifiedTime(
                    TestFiles.write(folder.resolve("cache/old" + i), ""), FileTime.fromMillis(1000L * (i + 1)));
        }
        build("class Rivals {}").orThrow();

        assertThat(cached()).hasSize(CodeCache.MOST_BUILDS).doesNotContain(folder.resolve("cache/old0"));
    }

    @Test
    void codeTooDeepForTheCompilerIsAProblemLikeAnyOther() {
        assertThat(build("class Rivals { int n = " + "(".repeat(100_000) + "1" + ")".repeat(100_000) + "; }")
                        .problems())
                .hasSize(1);
    }

    @Test
    void whatLoadingRefusesGetsItsLine() {
        assertThat(build("@dev.sandtable.api.Component\nrecord Rivals(\n int count,\n int[] scores) {}")
                        .problems())
                .extracting(Problem::place)
                .containsExactly("src/Rivals.java:4");
        assertThat(build("class Rivals {\n\n @dev.sandtable.api.Component class Purse {} }")
                        .problems())
                .extracting(Problem::place)
                .containsExactly("src/Rivals.java:3");
    }
}
