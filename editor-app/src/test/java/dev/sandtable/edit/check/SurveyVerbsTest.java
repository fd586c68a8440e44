package dev.sandtable.edit.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Fixed;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.edit.OpenWorkspace;
import dev.sandtable.edit.TestProject;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.PaintRule;
import dev.sandtable.level.Point;
import dev.sandtable.level.Spline;
import dev.sandtable.level.Symmetry;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Turn;
import dev.sandtable.nav.Land;
import dev.sandtable.nav.NavMap;
import dev.sandtable.render.Sketch;
import dev.sandtable.sim.Order;
import dev.sandtable.sim.Scenario;
import dev.sandtable.sim.Sim;
import dev.sandtable.survey.Chart;
import dev.sandtable.survey.Flaw;
import dev.sandtable.survey.LevelCheck;
import dev.sandtable.survey.Ranges;
import dev.sandtable.survey.Shade;
import dev.sandtable.survey.Shading;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SurveyVerbsTest extends OpenWorkspace {

    @Override
    protected void addFiles() {
        TestProject.write(root.resolve("data/cart.toml"), "kind = \"unit\"\nradius = 1.2\n");
    }

    private Fields ask(String verb, String parameters) {
        return (Fields) call(verb, parameters);
    }

    private static double number(Object answer, String field) {
        return ((Number) Objects.requireNonNull(((Fields) answer).get(field))).doubleValue();
    }

    private EntityId place(String type, double x, double z, int player) {
        return EntityId.parse(String.valueOf(
                ask("entity.place", "{'type':'%s','x':%s,'z':%s,'player':%d}".formatted(type, x, z, player))
                        .get("id")));
    }

    private List<String> causes() {
        return new LevelCheck()
                        .flaws(
                                workspace.state().document().level(),
                                workspace.state().document().catalog())
                        .stream()
                        .map(Flaw::cause)
                        .toList();
    }

    private void closeTheMiddle() {
        call("terrain.access", "{'points':[[48,0],[48,96]],'radius':1,'walking':'closed'}");
    }

    @Test
    void paintingOneOverrideKeepsTheOther() {
        call("terrain.access", "{'points':[[20,20]],'radius':3,'building':'closed'}");
        call("terrain.access", "{'points':[[22,20]],'radius':2,'walking':'closed'}");

        assertThat(ask("nav.at", "{'x':18,'z':20}").asMap())
                .containsEntry("walkable", true)
                .containsEntry("building", "painted");
        assertThat(ask("nav.at", "{'x':21,'z':20}").asMap())
                .containsEntry("walkable", false)
                .containsEntry("buildable", false);
    }

    @Test
    void overOpenGroundTheWalkIsTheStraightLine() {
        Fields answer = ask("nav.distance", "{'from':[3,7],'to':[91,44],'unit':'soldier'}");

        assertThat(number(answer, "distance")).isEqualTo(number(answer, "straight"));
        assertThat(number(answer, "seconds")).isCloseTo(Math.hypot(88, 37) / 3, within(0.001));
    }

    @Test
    void aGapLetsThroughOnlyTheUnitsThatFit() {
        closeTheMiddle();
        call("terrain.access", "{'points':[[46,70],[50,70]],'radius':1,'walking':'auto'}");

        assertThat(number(ask("nav.distance", "{'from':[20,20],'to':[76,20]}"), "distance"))
                .isCloseTo(2 + 2 * Math.hypot(27, 49), within(0.5));
        assertThat(ask("nav.distance", "{'from':[20,20],'to':[76,20],'unit':'cart'}")
                        .asMap())
                .containsEntry("reachable", false)
                .doesNotContainKey("distance");
    }

    @Test
    void aUnitInAMatchTakesAboutTheRulersTime() {
        call("cliff.raise", "{'points':[[70,30]],'radius':15}");
        call("cliff.ramp", "{'at':[70,45]}");
        long soldier = place("soldier", 10, 10, 1).value();
        double seconds = number(ask("nav.distance", "{'from':[10,10],'to':[70,25],'unit':'soldier'}"), "seconds");

        var sim = new Sim(
                Scenario.of(
                        workspace.state().document().level(),
                        workspace.state().document().catalog()),
                1);
        sim.apply(Order.move(1, new long[] {soldier}, Fixed.of(70), Fixed.of(25)));
        while (sim.ticks() < 6000
                && Fixed.length(sim.units().x[0] - Fixed.of(70), sim.units().z[0] - Fixed.of(25)) > Fixed.HALF) {
            sim.tick();
        }

        assertThat(sim.ticks() / 60.0).isCloseTo(seconds, within(seconds * 0.05));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void matchingStartsOnAFairMapAreEquallyFarApart(int seed) {
        call("level.symmetry", "{'mode':'rotate-4'}");
        call("cliff.raise", "{'points':[[14,14],[22,16]],'radius':12}");
        call("cliff.ramp", "{'at':[20,28]}");
        var random = new Random(seed);
        IntStream.range(0, 80)
                .forEach(_ -> place("tree", 5 + random.nextInt(430) / 10.0, 34 + random.nextInt(280) / 10.0, 0));
        place("hut", 16, 14, 1);
        place(Entity.START, 16, 14, 1);

        List<Double> walks = ((List<?>) call("nav.starts", "{}"))
                .stream().map(pair -> number(pair, "distance")).sorted().toList();

        assertThat(walks).hasSize(6);
        assertThat(walks.get(3)).isCloseTo(walks.get(0), within(0.01));
        assertThat(walks.get(5)).isCloseTo(walks.get(4), within(0.01));
        assertThat(causes()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"MIRROR_X", "MIRROR_DIAGONAL", "ROTATE_4"})
    void riversWallsAndBridgesKeepAFollowedMapTrueAndSymmetric(Symmetry symmetry) {
        call("level.symmetry", "{'mode':'%s'}".formatted(Schema.plain(symmetry)));
        TestProject.write(
                root.resolve("data/span.toml"), "kind = \"prop\"\n[footprint]\nwidth = 3\ndepth = 10\nbridge = true\n");
        workspace.call(new LevelVerbs.Refresh());
        Supplier<Land> land = () -> Land.of(
                workspace.state().document().level(),
                workspace.state().document().catalog());
        var random = new Random(4);
        Supplier<String> point = () -> "[" + random.nextInt(192) / 2.0 + "," + random.nextInt(96_000) / 1000.0 + "]";
        NavMap followed = NavMap.of(land.get());
        for (int step = 0; step < 15; step++) {
            String points = "'points':[" + point.get() + "," + point.get() + "," + point.get() + "]";
            switch (step % 5) {
                case 0 -> call("spline.add", "{'kind':'river'," + points + ",'fields':{'width':6,'depth':2}}");
                case 1 -> call("spline.add", "{'kind':'wall'," + points + ",'fields':{'prop':'tree'}}");
                case 2 -> place("span", random.nextInt(96), random.nextInt(96), 0);
                case 3 -> call("cliff.raise", "{" + points + ",'radius':4}");
                default -> call("terrain.sculpt", "{" + points + ",'radius':9,'amount':3}");
            }
            NavMap map = followed.after(land.get());
            followed = map;

            assertThat(map.walksAs(NavMap.of(land.get()))).isTrue();
            for (Turn turn : symmetry.turns()) {
                assertThat(IntStream.range(0, 96 * 96)
                                .filter(i -> map.building(i % 96, i / 96)
                                        != map.building(turn.x(i % 96, i / 96, 95), turn.z(i % 96, i / 96, 95))))
                        .as("step %d", step)
                        .isEmpty();
            }
        }
    }

    @Test
    void badQuestionsAreRefusedWithTheirCause() {
        assertThatThrownBy(() -> call("nav.distance", "{'from':[1,1],'to':[200,1]}"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("off the map");
        assertThatThrownBy(() -> call("nav.starts", "{'unit':'soldeir'}"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("soldier");
        assertThatThrownBy(() -> call("terrain.access", "{'points':[[1,1]],'radius':2}"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("nothing to paint");
    }

    @Test
    void thingsInTheWrongPlaceAreFoundAndLeadToTheirEntities() {
        call("cliff.raise", "{'points':[[20,20]],'radius':8,'shape':'square'}");
        call("water.dig", "{'points':[[60,60]],'radius':8}");
        call("level.set", "{'fields':{'border':{'south':6}}}");
        place("soldier", 28.5, 20, 1);
        EntityId swimmer = place("soldier", 60, 60, 1);
        place("soldier", 40, 93, 2);
        place("hut", 70, 10, 1);
        place("hut", 71, 11, 1);
        place("hut", 80, 10, 1);
        place("hut", 82, 10, 1);

        assertThat(causes())
                .hasSize(4)
                .contains(
                        "the soldier at 29, 20 stands in a cliff",
                        "the soldier at 60, 60 stands in deep water",
                        "the soldier at 40, 93 stands outside the playable area")
                .anyMatch(cause -> cause.matches("the hut at 7., 1. overlaps the hut at 7., 1."));
        var report = (SurveyVerbs.Check.Report) workspace.call(new SurveyVerbs.Check(/* saved= */ false));
        assertThat(report.errors()).isEqualTo(4);
        assertThat(report.problems())
                .filteredOn(item -> item.message().contains("deep water"))
                .flatMap(SurveyVerbs.Check.Item::entities)
                .containsExactly(swimmer);
    }

    @Test
    void startsAreCheckedOnlyOnceThereAreSome() {
        closeTheMiddle();
        assertThat(causes()).isEmpty();

        place(Entity.START, 10, 10, 1);
        assertThat(causes()).containsExactly("player Red has no start location");

        place(Entity.START, 80, 10, 2);
        assertThat(causes()).containsExactly("player Red's start is cut off from player Blue's");

        place(Entity.START, 12, 30, 2);
        assertThat(causes()).containsExactly("player Red has 2 start locations");
    }

    @Test
    void aCrowdInTheWrongPlaceIsSummedUp() {
        closeTheMiddle();
        IntStream.range(0, 30).forEach(i -> place("soldier", 48, i + 1, 1));

        assertThat(causes()).hasSize(11).last().isEqualTo("20 more units stand on ground that is painted closed");
    }

    @Test
    void missingTypesInSplinesAndRulesAreFound() {
        Level level = workspace.state().document().level();
        Spline road = Schema.of(Spline.class)
                .bind(Schema.full(Spline.of(
                                new EntityId(1), Spline.Kind.ROAD, List.of(new Point(5, 5), new Point(50, 9))))
                        .with("ground", "tar")
                        .with("prop", "lamp"));
        Terrain terrain = level.terrain()
                .withSplines(List.of(road))
                .withRules(List.of(Schema.of(PaintRule.class).bind(Fields.of("ground", "lava"))));

        List<Flaw> flaws = new LevelCheck()
                .flaws(level.withTerrain(terrain), workspace.state().document().catalog());

        assertThat(flaws)
                .map(Flaw::cause)
                .containsExactly(
                        "a paint rule lays the missing ground type \"lava\"",
                        "a road paints the missing ground type \"tar\"",
                        "a road is lined with the missing type \"lamp\"");
        assertThat(flaws.getLast().place()).contains(new Point(50, 9));
    }

    @Test
    void anOverlayRedrawsOnlyTheChunksThatAnEditRecolours() {
        Supplier<Land> land = () -> Land.of(
                workspace.state().document().level(),
                workspace.state().document().catalog());
        place(Entity.START, 10, 10, 1);
        call("terrain.access", "{'points':[[5,80]],'radius':2,'walking':'closed'}");
        Shading before = Shading.of(Chart.REACH, land.get(), 1);

        closeTheMiddle();
        Shading after = before.after(Chart.REACH, land.get(), 1);

        assertThat(after.chunk(0, 2)).isSameAs(before.chunk(0, 2));
        assertThat(after.chunk(2, 1)).containsOnly(Shade.UNREACHABLE.argb());
        assertThat(after.chunk(1, 1))
                .isEqualTo(Shading.of(Chart.REACH, land.get(), 1).chunk(1, 1))
                .contains(Shade.FROM_ALL.argb(), Shade.CLOSED.argb());
        assertThat(after.after(Chart.WALKABLE, land.get(), 2).chunk(1, 1))
                .contains(Shade.OPEN.argb(), Shade.NARROW.argb(), Shade.PAINTED_CLOSED.argb());
    }

    @Test
    void rangesAreDrawnFromTheEdgeOfTheSelectedUnit() {
        EntityId chosen = place("soldier", 10, 10, 1);
        place("soldier", 20, 10, 2);
        place("hut", 30, 10, 2);
        Document document = workspace.state().document();

        assertThat(Ranges.of(document.level(), document.catalog(), Set.of()))
                .map(sketch -> ((Sketch.Ring) sketch).x())
                .containsOnly(10.0, 20.0);
        assertThat(Ranges.of(document.level(), document.catalog(), Set.of(chosen)))
                .map(sketch -> (Sketch.Ring) sketch)
                .isNotEmpty()
                .allMatch(ring -> ring.x() == 10 && ring.radius() == 0.6 + 0.45);
    }
}
