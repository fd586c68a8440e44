package dev.sandtable.edit.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.edit.Edit;
import dev.sandtable.edit.OpenWorkspace;
import dev.sandtable.ground.Ground;
import dev.sandtable.history.Document;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import dev.sandtable.nav.Land;
import dev.sandtable.nav.Obstacle;
import dev.sandtable.sculpt.Falloff;
import dev.sandtable.sculpt.Lakes;
import dev.sandtable.sculpt.Swath;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WaterVerbsTest extends OpenWorkspace {

    private Ground ground() {
        return Ground.of(workspace.state().document().level());
    }

    private double depth(int x, int z) {
        return ground().depth(x, z) / 256.0;
    }

    private Obstacle walking(int x, int z) {
        Document document = workspace.state().document();
        return Land.of(document.level(), document.catalog()).walking(x, z);
    }

    /** The wet corners beside which the surface is not level, or the ground is lower and dry. */
    private List<String> hanging() {
        int[] heights = new int[97 * 97];
        int[] surfaces = new int[heights.length];
        ground().readHeights(0, 0, 97, 97, heights);
        ground().readSurfaces(0, 0, 97, 97, surfaces);
        var found = new ArrayList<String>();
        for (int at = 0; at < heights.length; at++) {
            for (int way = 0; way < 9 && surfaces[at] > heights[at]; way++) {
                int next = Math.clamp(at / 97 + way / 3 - 1L, 0, 96) * 97 + Math.clamp(at % 97 + way % 3 - 1L, 0, 96);
                if (surfaces[next] < surfaces[at]) {
                    found.add(at % 97 + ", " + at / 97);
                }
            }
        }
        return found;
    }

    @Test
    void unitsWadeThroughShallowWaterAndItsBanksButNotThroughDeep() {
        call("water.dig", "{'points':[[10,20],[80,20]],'radius':5,'depth':0.5}");
        assertThat(depth(40, 20)).isEqualTo(0.5);
        assertThat(IntStream.range(5, 35).mapToObj(z -> walking(40, z))).containsOnly(Obstacle.NONE);

        call("water.dig", "{'points':[[70,60]],'radius':6,'depth':5}");
        call("water.dig", "{'points':[[70,60],[10,60]],'radius':6}");
        assertThat(List.of(depth(70, 60), depth(40, 60))).containsExactly(5.0, 2.0);
        assertThat(walking(40, 60)).isEqualTo(Obstacle.DEEP_WATER);

        call("water.dig", "{'points':[[40,54],[40,66]],'radius':5,'depth':0.5}");
        assertThat(IntStream.range(45, 75).mapToObj(z -> walking(40, z)))
                .as("a ford")
                .containsOnly(Obstacle.NONE);
    }

    private List<Obstacle> wayAcross(int x) {
        return IntStream.range(18, 42).mapToObj(z -> walking(x, z)).toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"flat", "slope", "gorge"})
    void theShallowBrushFordsARiverAndTheDeepOneTakesTheFordAway(String land) {
        if (land.equals("slope")) {
            call("terrain.sculpt", "{'points':[[0,10]],'radius':90,'amount':6,'hardness':0}");
        } else if (land.equals("gorge")) {
            call("cliff.raise", "{'points':[[40,30]],'radius':16}");
        }
        call("spline.add", "{'kind':'river','points':[[2,30],[94,30]],'fields':{'width':8,'depth':3}}");
        assertThat(walking(40, 30)).isEqualTo(Obstacle.DEEP_WATER);

        call("water.dig", "{'points':[[40,22],[40,38]],'radius':4,'depth':0.5}");
        assertThat(land.equals("gorge") ? wayAcross(40).subList(8, 16) : wayAcross(40))
                .containsOnly(Obstacle.NONE);
        assertThat(depth(40, 30)).isBetween(0.3, 0.7);
        assertThat(List.of(depth(30, 30), depth(50, 30))).allMatch(depth -> depth > 2.5);
        Level forded = workspace.state().document().level();
        assertThat(LevelFile.read(LevelFile.write(forded), "one")).isEqualTo(forded);

        call("water.dig", "{'points':[[40,22],[40,38]],'radius':4}");
        assertThat(depth(40, 30)).isGreaterThan(2.5);
    }

    @Test
    void aRiversTreesGiveWayToAFord() {
        call("spline.add", "{'kind':'river','points':[[2,30],[94,30]],'fields':{'width':8,'depth':3,'prop':'tree'}}");
        assertThat(ground().props().within(38, 0, 42, 96)).isNotEmpty();

        call("water.dig", "{'points':[[40,22],[40,38]],'radius':4,'depth':0.5}");
        assertThat(ground().props().within(38, 0, 42, 96)).isEmpty();
    }

    @Test
    void aFordIsExactlySymmetric() {
        call("level.symmetry", "{'mode':'rotate-2'}");
        call("spline.add", "{'kind':'river','points':[[2,30],[50,33],[94,30]],'fields':{'width':8,'depth':3}}");
        call("water.dig", "{'points':[[38.3,22],[41,40]],'radius':4,'depth':0.5}");

        assertThat(depth(56, 64)).isBetween(0.3, 0.7);
        Ground ground = ground();
        assertThat(IntStream.range(0, 97 * 97))
                .allMatch(i -> ground.height(i % 97, i / 97) == ground.height(96 - i % 97, 96 - i / 97)
                        && ground.depth(i % 97, i / 97) == ground.depth(96 - i % 97, 96 - i / 97));
    }

    @Test
    void aLakePutsNoBarAcrossARiverThatRunsIntoIt() {
        call("water.dig", "{'points':[[20,30]],'radius':10,'depth':0.5}");
        call("spline.add", "{'kind':'river','points':[[20,30],[80,30]],'fields':{'width':8,'depth':3}}");
        call("water.dig", "{'points':[[80,30]],'radius':10}");

        assertThat(IntStream.range(20, 80).mapToObj(x -> walking(x, 30))).containsOnly(Obstacle.DEEP_WATER);
    }

    @Test
    void aStrokeJoinsTheBodyItStartsInAndBanksItUpOverLowerGround() {
        call("terrain.sculpt", "{'points':[[20,48]],'radius':30,'amount':4,'hardness':0.4}");
        call("water.dig", "{'points':[[20,48]],'radius':5}");
        int surface = ground().surface(20, 48);
        call("water.dig", "{'points':[[20,48],[80,48]],'radius':4}");
        call("water.dig", "{'points':[[70,80]],'radius':4}");

        assertThat(surface).isGreaterThan(3 * 256);
        assertThat(ground().surface(80, 48)).isEqualTo(surface);
        assertThat(ground().surface(70, 80)).isNegative();
        assertThat(hanging()).isEmpty();
    }

    @Test
    void aHollowFillsToItsBrimAndItsWaterCanBeMovedAndDrained() {
        call("terrain.sculpt", "{'points':[[30,30]],'radius':12,'amount':-4}");
        call("terrain.sculpt", "{'points':[[70,70]],'radius':12,'amount':-4}");
        Level dry = workspace.state().document().level();

        call("water.fill", "{'at':[34,30]}");
        assertThat(depth(30, 30)).isCloseTo(3.7, within(0.01));
        assertThat(depth(70, 70)).isZero();
        call("water.level", "{'at':[38,30],'level':-3}");
        assertThat(depth(30, 30)).isEqualTo(1);
        call("water.fill", "{'at':[30,30],'rise':0.5}");
        assertThat(depth(30, 30)).isEqualTo(1.5);
        call("water.drain", "{'at':[30,30]}");
        assertThat(workspace.state().document().level()).isEqualTo(dry);

        assertThatThrownBy(() -> call("water.fill", "{'at':[50,10]}")).hasMessageContaining("off the map");
        assertThatThrownBy(() -> call("water.drain", "{'at':[30,30]}")).hasMessageContaining("no lake");
    }

    @Test
    void waterStopsAtTheHighestAndLowestLevelsThatCanBeStored() {
        call("water.fill", "{'at':[30,30],'level':160,'rise':320}");
        call("water.fill", "{'at':[30,30],'rise':320}");
        call("terrain.sculpt", "{'points':[[30,30]],'radius':12,'amount':-4}");
        call("water.dig", "{'points':[[60,60]],'radius':6,'depth':0.5}");
        assertThat(ground().surface(90, 90)).isPositive();
        assertThat(hanging()).isEmpty();

        call("water.fill", "{'at':[30,30],'level':-160,'rise':-320}");
        assertThat(depth(30, 30)).isZero();
    }

    @Test
    void waterRunsIntoGroundLoweredBesideIt() {
        call("water.dig", "{'points':[[20,20]],'radius':6}");
        call("cliff.lower", "{'points':[[80,20],[24,20]],'radius':3}");

        assertThat(depth(80, 20)).isPositive();
        assertThat(ground().surface(80, 20)).isEqualTo(ground().surface(18, 20));
    }

    @Test
    void aBreachedLakeFallsToTheGapAndFloodsNothing() {
        call("cliff.level", "{'points':[[48,48]],'radius':20,'level':6}");
        call("water.dig", "{'points':[[48,48]],'radius':8,'depth':3}");
        call("cliff.level", "{'points':[[48,48],[90,48]],'radius':1,'level':5}");

        assertThat(ground().surface(48, 46)).isEqualTo(2 * 256);
        assertThat(depth(48, 46)).isPositive();
        assertThat(depth(80, 60)).isZero();
    }

    @Test
    void aLakeDugOverACliffsEdgeStopsShortOfIt() {
        call("cliff.raise", "{'points':[[30,48]],'radius':20}");
        call("water.dig", "{'points':[[30,48],[80,48]],'radius':5}");

        assertThat(depth(40, 48)).isCloseTo(2, within(0.01));
        assertThat(depth(70, 48)).isZero();
        assertThat(hanging()).isEmpty();
    }

    @Test
    void waterNeverHangsWhateverIsDoneBesideIt() {
        var random = new Random(4);
        Supplier<Point> anywhere = () -> new Point(random.nextDouble(-3, 99), random.nextDouble(-3, 99));
        int wetSteps = 0;
        for (int step = 0; step < 400; step++) {
            List<Point> path =
                    Stream.generate(anywhere).limit(1 + random.nextInt(2)).toList();
            Point at = path.getFirst();
            double radius = random.nextDouble(1, 10);
            Terrain terrain = workspace.state().document().level().terrain();
            var ramp = new CliffVerbs.AddRamp(at, null, 4);
            Edit edit = List.<Edit>of(
                            new WaterVerbs.Dig(path, radius, 2, 1),
                            new WaterVerbs.Dig(path, radius, 0.5, 0.5),
                            new WaterVerbs.Fill(at, null, random.nextDouble(-1, 1)),
                            new TerrainVerbs.Sculpt(path, radius, random.nextDouble(-3, 4), 0),
                            new TerrainVerbs.Smooth(path, radius, 1, 0.5),
                            new TerrainVerbs.Erode(path, radius, 8, 1, 1, 0.5, Tip.ROUND),
                            new TerrainVerbs.Slope(at, anywhere.get(), radius, 1, 0.5, Falloff.SMOOTH),
                            new CliffVerbs.Raise(path, radius, Swath.Shape.ROUND),
                            new CliffVerbs.Lower(path, radius, Swath.Shape.SQUARE),
                            ramp.fitted(terrain).isPresent() ? ramp : new CliffVerbs.EraseRamps(path, radius))
                    .get(random.nextInt(10));
            workspace.call(edit);
            assertThat(hanging()).as("after %s", edit).isEmpty();
            wetSteps += Lakes.surfaceNear(terrain, at, radius).isPresent() ? 1 : 0;
        }
        assertThat(wetSteps).isGreaterThan(100);
    }
}
