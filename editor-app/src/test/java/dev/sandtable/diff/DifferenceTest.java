package dev.sandtable.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.code.GameModule;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import dev.sandtable.history.Document;
import dev.sandtable.history.History;
import dev.sandtable.level.Area;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Filing;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Paint;
import dev.sandtable.level.PaintRule;
import dev.sandtable.level.Player;
import dev.sandtable.level.Point;
import dev.sandtable.level.Spline;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Trigger;
import dev.sandtable.merge.Merge;
import dev.sandtable.project.Project;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DifferenceTest {
    private static final Level FLAT = Level.flat(96, "grass");

    @TempDir
    Path root;

    private static Level filled(Level level, LayerKind kind, int left, int top, int side, int value) {
        Layer.Draft draft = level.terrain().layer(kind).draft();
        IntStream.range(0, side * side).forEach(i -> draft.set(left + i % side, top + i / side, value));
        return level.withTerrain(level.terrain().with(kind, draft.finish()));
    }

    private static Level raised(Level level, int left, int top) {
        return filled(level, LayerKind.HEIGHT, left, top, 5, Terrain.MID_HEIGHT + 640);
    }

    private static Level holding(Entity... entities) {
        return FLAT.withEntities(Entities.EMPTY.with(List.of(entities)));
    }

    private static Entity entity(int id, String type, double x, double z) {
        return Entity.of(new EntityId(id), type, x, z, 1);
    }

    private static List<String> told(Level before, Level after) {
        return Difference.between(before, after).sentences();
    }

    private List<String> afterVerbs(String... calls) {
        try (Workspace workspace = Workspace.open(TestProject.in(root), "one")) {
            for (String call : calls) {
                TestProject.call(workspace, call.substring(0, call.indexOf(' ')), call.substring(call.indexOf(' ')));
            }
            History history = workspace.state().history();
            return Difference.ofStep(history, history.position(), GameModule.NONE)
                    .sentences();
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyLayerIsDescribedAndHighlightedWhereItChanged(LayerKind kind) {
        Level changed = filled(FLAT, kind, 40 * kind.perTile(), 20 * kind.perTile(), 1, kind.blank() + 1);
        for (Difference difference : List.of(Difference.between(FLAT, changed), Difference.between(changed, FLAT))) {
            assertThat(difference.sentences()).singleElement().asString().containsPattern("m² .*near 4[01], 2[01]$");
            var highlight = new Highlight(difference, 96);
            assertThat(highlight.tile(40, 20)).isNotZero();
            assertThat(List.of(highlight.tile(41, 20), highlight.tile(40, 21), highlight.tile(38, 20)))
                    .containsOnly(0);
        }
    }

    @Test
    void everyPartOfADocumentIsDescribed() {
        Project project = TestProject.in(root);
        var start = new Document(FLAT, project.readCatalog(), project.settings());
        Terrain terrain = FLAT.terrain();
        Level clashed = Merge.levels(FLAT, raised(FLAT, 1, 1), filled(FLAT, LayerKind.HEIGHT, 1, 1, 1, 7));
        Map<String, Level> levels = Map.of(
                "Terrain.layers",
                raised(FLAT, 1, 1),
                "Terrain.grounds",
                FLAT.withTerrain(terrain.withGrounds(List.of("grass", "sand"))),
                "Terrain.rules",
                FLAT.withTerrain(terrain.withRules(List.of(PaintRule.of("rock")))),
                "Terrain.splines",
                FLAT.withTerrain(terrain.withSplines(List.of(
                        Spline.of(new EntityId(1), Spline.Kind.ROAD, List.of(new Point(1, 1), new Point(9, 9)))))),
                "Level.terrain",
                Level.flat(64, "grass").withSettings(FLAT.settings()),
                "Level.entities",
                holding(entity(1, "tree", 1, 1)),
                "Level.mission",
                FLAT.withMission(Mission.EMPTY.with(Trigger.of(new EntityId(1), "Ambush"))),
                "Level.players",
                FLAT.withPlayers(List.of(Player.numbered(1))),
                "Level.settings",
                FLAT.withSettings(FLAT.settings().with("unknown", 1)),
                "Level.conflicts",
                FLAT.withConflicts(clashed.conflicts()));
        var examples = new HashMap<String, Document>();
        levels.forEach((part, level) -> examples.put(part, start.withLevel(level)));
        examples.put("Document.level", start.withLevel(clashed));
        examples.put("Document.catalog", start.withCatalog(start.catalog().without("hut")));
        examples.put("Document.settings", start.withSettings(start.settings().withStartLevel("two")));

        assertThat(examples.keySet())
                .as("a new part needs its words, and an example here")
                .containsExactlyInAnyOrderElementsOf(Stream.of(Document.class, Level.class, Terrain.class)
                        .flatMap(type -> Arrays.stream(type.getRecordComponents())
                                .map(part -> type.getSimpleName() + "." + part.getName()))
                        .toList());
        examples.forEach((part, changed) -> {
            assertThat(Difference.between(start, changed).changes()).as(part).isNotEmpty();
            assertThat(Difference.between(changed, start).changes()).as(part).isNotEmpty();
        });
        assertThat(Difference.between(start, start).summary()).isEqualTo("No changes");
    }

    @Test
    void groundIsToldByPatchAndManyPatchesTogether() {
        Level two = raised(raised(FLAT, 30, 29), 70, 70);
        assertThat(told(FLAT, two))
                .containsExactly("Raised 25 m² by up to 2.5 m near 32, 31", "Raised 25 m² by up to 2.5 m near 72, 72");
        assertThat(Difference.between(FLAT, two).changes().getFirst().place()).isEqualTo(new Area(30, 29, 4, 4));
        assertThat(told(raised(raised(two, 2, 2), 7, 2), FLAT))
                .containsExactly("Lowered 100 m² by up to 2.5 m in 3 places, the largest near 6, 4");
    }

    @Test
    void paintIsToldByNameHoweverItIsNumbered() {
        Level second = filled(
                FLAT.withTerrain(FLAT.terrain().withGrounds(List.of("grass", "sand", "rock"))),
                LayerKind.PAINT,
                20,
                20,
                8,
                Paint.of(1, 255, 0, 0));
        Level third = filled(
                FLAT.withTerrain(FLAT.terrain().withGrounds(List.of("grass", "rock", "sand"))),
                LayerKind.PAINT,
                20,
                20,
                8,
                Paint.of(2, 255, 0, 0));
        assertThat(told(FLAT, second)).containsExactly("Painted 16 m² with sand near 12, 12");
        assertThat(told(second, FLAT)).containsExactly("Erased paint from 16 m² near 12, 12");
        assertThat(new Highlight(Difference.between(second, third), 96).legend())
                .isEmpty();
        assertThat(told(
                        second,
                        second.withTerrain(
                                second.terrain().withGrounds(third.terrain().grounds()))))
                .containsExactly("Painted 16 m² with rock near 12, 12");
    }

    @Test
    void entitiesAreToldSinglyWhenFewAndByTypeWhenMany() {
        Entity archer = entity(1, "archer", 4, 5);
        assertThat(told(holding(archer), holding(archer.movedTo(10.5, 7).ownedBy(2))))
                .containsExactly("Moved archer from 4, 5 to 10.5, 7", "archer at 10.5, 7: player 1 → 2");
        assertThat(told(holding(archer.named("Ann")), FLAT)).containsExactly("Removed archer \"Ann\" at 4, 5");
        assertThat(told(holding(archer), holding(archer.filed(Filing.NONE.withHidden(true)))))
                .containsExactly("archer at 4, 5: hidden off → on");
        Entity[] oaks = IntStream.rangeClosed(1, 120)
                .mapToObj(i -> entity(i, "oak", 10 + i % 11, 20))
                .toArray(Entity[]::new);
        assertThat(told(FLAT, holding(oaks))).containsExactly("Added 120 oaks near 15, 20");
        assertThat(told(
                        holding(oaks),
                        holding(Arrays.stream(oaks).map(oak -> oak.scaledTo(2)).toArray(Entity[]::new))))
                .containsExactly("120 oaks near 15, 20: scale 1 → 2");
    }

    @Test
    void aHugeChangeStaysShortAndIsStillAllHighlighted() {
        Level full = holding(IntStream.rangeClosed(1, 5000)
                .mapToObj(i -> entity(i, "kind" + i % 50, i % 90, i / 90.0))
                .toArray(Entity[]::new));
        Difference difference = Difference.between(FLAT, full);
        assertThat(difference.sentences()).hasSize(8).last().isEqualTo("… and 43 more changes to the entities");
        assertThat(difference.changes()).hasSize(50);
        assertThat(new Highlight(difference, 96).tile(50, 55) & 0xffffff).isEqualTo(Mark.ADDED.rgb());
    }

    @Test
    void aTypesFieldsAreToldWithTheValuesThatItHadByInheritance() {
        assertThat(afterVerbs(
                        "type.set {'name': 'soldier', 'fields': {'health': 60, 'game': {'cost': {'gold': 5}}}}",
                        "type.new {'name': 'archer', 'kind': 'unit', 'fields': {'extends': 'soldier'}}",
                        "type.set {'name': 'archer', 'fields': {'health': 80, 'game': {'cost': {'gold': 9}}}}"))
                .containsExactly("archer: health 60 → 80, cost gold 5 → 9");
        assertThat(afterVerbs("type.rename {'name': 'hut', 'to': 'house'}"))
                .containsExactly("Renamed the type hut to house");
    }

    @Test
    void settingsPlayersPathsAndFilesAreToldInWords() {
        assertThat(afterVerbs("level.set {'fields': {'sun': {'bearing': 180}}}"))
                .containsExactly("Level: sun bearing 220 → 180");
        assertThat(afterVerbs("player.set {'player': 2, 'fields': {'team': 1}}"))
                .containsExactly("Player 2 (Red): team 2 → 1");
        assertThat(afterVerbs("spline.add {'kind': 'road', 'points': [[4, 4], [30, 8]]}"))
                .containsExactly("Added a road from 4, 4 to 30, 8");
        TestProject.write(root.resolve("assets/notes.txt"), "x");
        assertThat(afterVerbs("asset.move {'paths': ['assets/notes.txt'], 'folder': 'assets/old'}"))
                .containsExactly("Moved the file assets/notes.txt to assets/old/notes.txt");
    }

    @Test
    void aSmallChangeToTheLargestMapIsFoundWithoutReadingIt() {
        Level large = Level.flat(Terrain.MAX_SIZE, "grass");
        Level changed = raised(large, 4000, 4000);
        long began = System.nanoTime();
        for (int i = 0; i < 200; i++) {
            assertThat(Difference.between(large, changed).changes()).hasSize(1);
        }
        assertThat(java.time.Duration.ofNanos(System.nanoTime() - began))
                .as("reading its 150 million samples 200 times takes far longer")
                .isLessThan(java.time.Duration.ofSeconds(5));
    }
}
