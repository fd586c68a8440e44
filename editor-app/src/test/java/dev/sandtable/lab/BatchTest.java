package dev.sandtable.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.importer.code.GameCode;
import dev.sandtable.lab.Settings.Strength;
import dev.sandtable.level.Allowed;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.match.Match;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;

class BatchTest {
    private static final Settings USUAL = new Settings(1, List.of(), 0.5, "");
    private static Catalog catalog = Catalog.EMPTY;
    private static GameModule module = GameModule.NONE;

    @TempDir
    Path out;

    @BeforeAll
    static void compile(@TempDir Path root) {
        Project project = Duel.in(root);
        catalog = project.readCatalog();
        module = GameCode.of(project);
    }

    private static Study study(int extra, Settings settings) {
        return new Study(Duel.HOSTILE, Duel.level(extra), catalog, module, settings);
    }

    private static Report run(Study study, int matches, Path folder, int threads) {
        return new Batch(study, matches, folder).run(false, threads, () -> {});
    }

    private static Map<String, String> files(Path folder) throws IOException {
        var files = new TreeMap<String, String>();
        for (String name : ReportFiles.NAMES) {
            files.put(name, Files.readString(folder.resolve(name)));
        }
        return files;
    }

    @Test
    void everyFileIsTheSameOnAnyNumberOfThreadsAndAfterACancelAndATornLine() throws IOException {
        Study study = study(0, USUAL);
        assertThat(run(study, 8, out.resolve("one"), 1).matches().stream().map(Report.Row::checksums))
                .doesNotHaveDuplicates();
        run(study, 8, out.resolve("four"), 4);
        Path resumed = out.resolve("resumed");
        var first = new Batch(study, 8, resumed);
        assertThat(first.run(false, 1, () -> {
                            if (first.played() == 3) {
                                first.cancel();
                            }
                        })
                        .matches())
                .hasSize(3);
        byte[] log = Files.readAllBytes(resumed.resolve(Logbook.FILE));
        Files.write(resumed.resolve(Logbook.FILE), Arrays.copyOf(log, log.length - 20));
        var second = new Batch(study, 8, resumed);
        var counts = new ArrayList<Integer>();
        second.run(false, 1, () -> counts.add(second.played()));

        assertThat(counts).containsExactly(2, 3, 4, 5, 6, 7, 8);
        assertThat(files(resumed)).isEqualTo(files(out.resolve("one"))).isEqualTo(files(out.resolve("four")));
        assertThat(run(study, 2, resumed, 1).matches()).hasSize(2);
    }

    @Test
    void aStartsAdvantageFollowsItThroughTheSwapsAndIsFlagged() {
        Report.Group group = run(study(8, USUAL), 8, out, 1).groups().getFirst();
        assertThat(group.favoured()).containsExactly(2);
        assertThat(group.verdict()).startsWith("Start 2 (Red) is favoured: it won 8 of 8");
        assertThat(group.byPlayer()).map(Rate::wins).containsExactly(4, 4);
        assertThat(group.curves()).map(curve -> curve.means().getFirst()).containsExactly(6.0, 26.0);
        Report.Use loser = group.units().getFirst();
        assertThat(loser.made())
                .isPositive()
                .isEqualTo(loser.lost())
                .isEqualTo(group.units().getLast().kills());
        assertThat(group.deaths().stream().mapToLong(count -> count).sum())
                .isEqualTo(loser.lost() + group.units().getLast().lost());
        assertThat(group.traffic()).anyMatch(count -> count > 0);
    }

    @Test
    void aStrongerComputerIsToldFromTheStartAndTheNumber() {
        Report.Group group = run(study(0, new Settings(1, List.of(Strength.WEAK, Strength.STRONG), 0.5, "")), 8, out, 1)
                .groups()
                .getFirst();
        assertThat(group.byAi()).map(Rate::wins).containsExactly(0, 8);
        assertThat(group.byStart()).map(Rate::wins).containsExactly(4, 4);
        assertThat(group.byPlayer()).map(Rate::wins).containsExactly(4, 4);
        assertThat(group.favoured()).isEmpty();
    }

    @Test
    void aSweepChangesTheValueAndATimeLimitDraws() {
        Study study = study(8, new Settings(1, List.of(), 0.2, "soldier.health=30,30000"));
        Report report = run(study, 2, out, 2);
        assertThat(report.groups()).map(Report.Group::draws).containsExactly(0, 2);
        assertThat(report.groups().getLast().lengths().median()).isEqualTo(12);
        assertThat(report.matches()).map(Report.Row::seed).containsExactly(1L, 1L, 2L, 2L);
        for (Report.Row row : report.matches()) {
            Match again = Match.of(study.replay(row), module);
            again.step(row.ticks());
            assertThat(again.whyUnverifiable()).isEmpty();
            assertThat(again.divergedAt()).isEmpty();
            assertThat(again.checksum()).isEqualTo(row.checksums().getLast());
        }
    }

    @Test
    void aSweepTakesARangeAndAPlaceInAList() {
        Study study = study(0, new Settings(1, List.of(), 1, "sword.bonuses.1.factor=1..2:0.5"));
        assertThat(study.values()).containsExactly("1", "1.5", "2");
        assertThat(Json.write(catalog.on(study.trial(2).level())
                        .entry("sword")
                        .orElseThrow()
                        .fields()))
                .contains("[{\"against\":\"mail\",\"factor\":1.5}]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sword                  | TYPE.FIELD=VALUES
            swrod.damage=1         | "sword"
            sword.damge=1          | "damage"
            sword.damage=a         | not a number
            sword.damage=-5        | with -5
            sword.damage=1..5:0    | no values
            sword.damage=1..999999 | over 32
            sword.bonuses=1        | a table or a list
            sword.bonuses.2.factor=1 | from 1 to 1
            """)
    void aBadSweepIsRefusedByName(String sweep, String words) {
        assertThatThrownBy(() -> study(0, new Settings(1, List.of(), 1, sweep)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(words);
    }

    @Test
    void aFaultCostsOnlyItsMatch() {
        var study = new Study("one", Duel.level(8), catalog.with("gremlin", Fields.of("kind", "prop")), module, USUAL);
        Report report = run(study, 8, out, 2);
        Report.Group group = report.groups().getFirst();
        assertThat(group.faults()).isPositive().isLessThan(8).isEqualTo(8 - group.decided());
        assertThat(report.matches())
                .map(Report.Row::fault)
                .anyMatch(fault -> fault.startsWith("at tick 5, src/duel/Duel.java:") && fault.contains("gremlin"));
        assertThat(out.resolve(ReportFiles.PAGE))
                .content()
                .contains("&lt;b&gt;gremlin")
                .doesNotContain("<b>gremlin");
    }

    @Test
    void aFolderOfAnotherStudyIsRefusedUntilARestartWhichSparesOtherFiles() throws IOException {
        Files.writeString(out.resolve("notes.csv"), "mine");
        run(study(0, USUAL), 1, out, 1);
        Map<String, String> before = files(out);
        Map.of(
                        "another level",
                        study(1, USUAL),
                        "seed was 1",
                        study(0, new Settings(2, List.of(), 0.5, "")),
                        "other data",
                        new Study("one", Duel.level(0), catalog.without("hut"), module, USUAL),
                        "other game code",
                        new Study("one", Duel.level(0), catalog, GameModule.NONE, USUAL))
                .forEach((words, other) -> assertThatThrownBy(() -> run(other, 1, out, 1))
                        .hasMessageContaining(words)
                        .hasMessageContaining("--restart"));
        assertThat(files(out)).isEqualTo(before);

        new Batch(study(8, USUAL), 1, out)
                .run(
                        true,
                        1,
                        () -> assertThatThrownBy(() -> run(study(8, USUAL), 1, out, 1))
                                .hasMessageContaining("another run"));
        assertThat(files(out)).isNotEqualTo(before);
        assertThat(out.resolve("notes.csv")).hasContent("mine");
    }

    @ParameterizedTest
    @ValueSource(strings = {"units.csv", "report.html", Logbook.FILE})
    void aFileOfTheUsersIsNeverReplaced(String name) throws IOException {
        Files.writeString(out.resolve(name), "mine");
        assertThatThrownBy(() -> new Batch(study(0, USUAL), 1, out).run(true, 1, () -> {}))
                .hasMessageContaining(name + ": the lab did not write it");
        assertThat(out.resolve(name)).hasContent("mine");
        assertThat(out.toFile().list()).containsExactly(name);
    }

    @Test
    void namesStayTextInThePageAndInSpreadsheets() throws Exception {
        run(study(8, USUAL), 2, out, 1);
        Map<String, String> files = files(out);
        Document page = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(out.resolve(ReportFiles.PAGE).toFile());
        assertThat(page.getElementsByTagName("h1").item(0).getTextContent()).isEqualTo(Duel.HOSTILE);
        assertThat(page.getElementsByTagName("script").getLength()).isZero();
        assertThat(page.getElementsByTagName("polyline").getLength())
                .as("two curves, and the way between the starts")
                .isEqualTo(3);
        assertThat(files.get(ReportFiles.PAGE)).doesNotContainPattern("(href=\"|src=\"|url\\()(?!data:)");
        assertThat(files.get("units.csv")).contains(",\"'=cmd|");
        assertThat(files.get("curves.csv")).contains(",\"'=cmd|");
        assertThat(((Fields) Json.parse(Objects.requireNonNull(files.get("report.json")))).get("level"))
                .isEqualTo(Duel.HOSTILE);
    }

    @Test
    void threeStartsTakeEveryNumberAndStrengthInTurnWithTheirPermissions() {
        Level two = Duel.level(0);
        Level level = two.withEntities(two.entities().with(List.of(Entity.of(new EntityId(3), Entity.START, 16, 4, 4))))
                .withSettings(two.settings()
                        .with(
                                "allowed",
                                new Allowed(Fields.EMPTY).with("hut", 4, false).table()));
        var study = new Study("three", level, catalog, module, new Settings(1, List.of(Strength.values()), 1, ""));
        assertThat(IntStream.rangeClosed(1, 9).mapToObj(study::seatsOf).flatMap(List::stream))
                .hasSize(27)
                .doesNotHaveDuplicates();
        Level second = study.trial(2).level();
        assertThat(Entity.startOf(1, second.entities()).orElseThrow().z()).isEqualTo(4);
        assertThat(IntStream.of(1, 2, 4)
                        .mapToObj(player -> new Allowed(second.settings().allowed()).allows("hut", player)))
                .containsExactly(false, true, true);
    }
}
