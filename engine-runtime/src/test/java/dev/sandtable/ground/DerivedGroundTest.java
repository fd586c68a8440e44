package dev.sandtable.ground;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.Paint;
import dev.sandtable.level.PaintRule;
import dev.sandtable.level.Point;
import dev.sandtable.level.Spline;
import dev.sandtable.level.Symmetry;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Turn;
import dev.sandtable.level.Water;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DerivedGroundTest {
    private static final int METRE = Terrain.STEPS_PER_METRE;
    private static final List<PaintRule> RULES = List.of(
            rule("moss", "{\"cover\": 0.4}"),
            rule("sand", "{\"nearWater\": 16, \"softness\": 1}"),
            rule("rock", "{\"minSlope\": 20}"),
            rule("snow", "{\"minHeight\": 2, \"maxSlope\": 30}"));

    private static PaintRule rule(String ground, String json) {
        return Schema.of(PaintRule.class).bind(((Fields) Json.parse(json)).with("ground", ground));
    }

    private static Spline spline(Spline.Kind kind, String json, double... xz) {
        List<Point> points = IntStream.range(0, xz.length / 2)
                .mapToObj(i -> new Point(xz[2 * i], xz[2 * i + 1]))
                .toList();
        return Schema.of(Spline.class)
                .bind(Schema.full(Spline.of(new EntityId(1).derived(points.hashCode()), kind, points))
                        .patched((Fields) Json.parse(json)));
    }

    private static Terrain filled(Terrain terrain, LayerKind kind, IntBinaryOperator sample) {
        Layer.Draft draft = terrain.layer(kind).draft();
        int side = terrain.layer(kind).side();
        for (int i = 0; i < side * side; i++) {
            draft.set(i % side, i / side, sample.applyAsInt(i % side, i / side));
        }
        return terrain.with(kind, draft.finish());
    }

    private static Terrain land(int size, DoubleBinaryOperator metres) {
        return filled(
                Terrain.flat(size, "grass"),
                LayerKind.HEIGHT,
                (x, z) -> Terrain.MID_HEIGHT + (int) Math.rint(metres.applyAsDouble(x, z) * METRE));
    }

    private static Terrain hills(int size) {
        Terrain terrain = land(size, (x, z) -> 2 * StrictMath.sin(x / 7) * StrictMath.cos(z / 9 + x / 30) + x / 40);
        terrain = filled(terrain, LayerKind.CLIFF, (x, z) -> Cliff.GROUND_LEVEL + ((x / 19 + z / 23) % 3 == 1 ? 1 : 0));
        return filled(terrain, LayerKind.WATER, (x, z) -> x < 25 && z < 30 ? Water.at(-METRE) : Water.DRY);
    }

    private static Spline anySpline(Random random, int size) {
        return spline(
                Spline.Kind.values()[random.nextInt(3)],
                "{\"width\": %s, \"ground\": \"%s\", \"prop\": \"post\", \"variety\": %d, \"curved\": %b}"
                        .formatted(
                                random.nextInt(10, 90) / 10.0,
                                List.of("dirt", "sand", "stone").get(random.nextInt(3)),
                                random.nextInt(2),
                                random.nextInt(4) > 0),
                random.ints(2L * random.nextInt(2, 5), -5_000, size * 1000 + 5_000)
                        .mapToDouble(millimetres -> millimetres / 1000.0)
                        .toArray());
    }

    private static Ground ground(Terrain terrain, Spline... splines) {
        return Ground.of(Level.flat(32, "grass")
                .withTerrain(splines.length == 0 ? terrain : terrain.withSplines(List.of(splines))));
    }

    private static Ground ground(Terrain terrain, Symmetry symmetry) {
        Level level = Level.flat(32, "grass").withTerrain(terrain);
        return Ground.of(level.withSettings(level.settings().with("symmetry", symmetry)));
    }

    private interface Reader {
        void read(int left, int top, int width, int depth, int[] out);
    }

    private static int[] whole(Reader reader, int side) {
        int[] out = new int[side * side];
        reader.read(0, 0, side, side, out);
        return out;
    }

    @Test
    void aRoadIsLevelAcrossAndSmoothAlong() {
        Ground ground = ground(
                land(64, (x, z) -> z / 4 + (x % 2) / 2),
                spline(Spline.Kind.ROAD, "{\"width\": 4, \"ground\": \"dirt\"}", 4, 32, 60, 32));

        assertThat(ground.height(30, 30)).isEqualTo(ground.height(30, 34));
        assertThat(ground.height(30, 32)).isCloseTo(ground.height(31, 32), within(METRE / 20));
        assertThat(ground.heightAt(30, 42)).isEqualTo(10.5);
        assertThat(List.of(ground.typeAt(30, 33), ground.typeAt(30, 36))).containsExactly("dirt", "grass");
        assertThat(List.of(ground.onPath(30, 33.9), ground.onPath(30, 34.1))).containsExactly(true, false);
    }

    @Test
    void aRoadLeavesACliffStanding() {
        Terrain step = filled(Terrain.flat(64, "grass"), LayerKind.CLIFF, (x, _) -> x > 30 ? 5 : 4);
        Ground ground = ground(step, spline(Spline.Kind.ROAD, "{}", 4, 32, 60, 32));

        assertThat(ground.height(31, 32) - ground.height(30, 32)).isEqualTo(Cliff.RISE);
        assertThat(ground.isCliff(30, 32)).isTrue();
    }

    @Test
    void aRiverRunsDownhillAtItsOwnDepthWhicheverWayItWasDrawn() {
        Terrain hills = land(96, (x, z) -> StrictMath.sin(x / 6) + x / 20 + z / 10);
        Ground shallow = ground(hills, spline(Spline.Kind.RIVER, "{\"width\": 6}", 5, 48, 90, 48));
        Ground deep = ground(hills, spline(Spline.Kind.RIVER, "{\"width\": 6, \"depth\": 2}", 90, 48, 5, 48));

        for (int x = 6; x < 90; x++) {
            assertThat(shallow.surface(x, 48))
                    .isLessThanOrEqualTo(shallow.surface(x + 1, 48))
                    .isEqualTo(deep.surface(x, 48));
            assertThat(shallow.depth(x, 48)).isBetween(METRE / 2, Water.DEEP - 1);
            assertThat(deep.depth(x, 48)).isGreaterThan(Water.DEEP);
        }
    }

    @Test
    void aRiverCutsAGorgeThroughAPlateau() {
        Terrain plateau = filled(Terrain.flat(64, "grass"), LayerKind.CLIFF, (x, _) -> x > 20 && x < 40 ? 6 : 4);
        Ground ground = ground(plateau, spline(Spline.Kind.RIVER, "{\"width\": 4}", 4, 32, 60, 32));

        assertThat(ground.surface(30, 32)).isEqualTo(ground.surface(10, 32));
        assertThat(ground.isCliff(20, 32)).isFalse();
        assertThat(ground.isCliff(30, 35)).isTrue();
        assertThat(ground.heightAt(30, 37)).isEqualTo(4);
    }

    @Test
    void riversNeverHangInTheAir() {
        var random = new Random(3);
        Terrain dry = hills(96).with(LayerKind.WATER, Terrain.flat(96, "grass").layer(LayerKind.WATER));
        Ground ground = ground(
                dry, Stream.generate(() -> anySpline(random, 96)).limit(12).toArray(Spline[]::new));
        int wet = 0;
        for (int i = 0; i < 96 * 96; i++) {
            int x = i % 96;
            int z = i / 96;
            if (ground.depth(x, z) > 0) {
                wet++;
                assertThat(ground.depth(x, z)).isLessThan(Water.DEEP);
                assertThat(IntStream.of(
                                ground.surface(x - 1, z),
                                ground.surface(x + 1, z),
                                ground.surface(x, z - 1),
                                ground.surface(x, z + 1)))
                        .doesNotContain(Water.surface(Water.DRY));
            }
        }
        assertThat(wet).isGreaterThan(500);
    }

    @Test
    void wallPiecesJoinEndToEndAndOpenForARoad() {
        Spline wall = spline(Spline.Kind.WALL, "{\"prop\": \"wall\", \"curved\": false}", 10, 10, 31, 10, 31, 40);
        Terrain flat = Terrain.flat(64, "grass");
        Entities whole = ground(flat, wall).props();

        List<Entity> north = whole.within(0, 10, 64, 10).stream()
                .sorted(Comparator.comparingDouble(Entity::x))
                .toList();
        assertThat(north.getFirst().x() - north.getFirst().scale()).isCloseTo(10, within(0.01));
        assertThat(north.getLast().x() + north.getLast().scale()).isCloseTo(31, within(0.01));
        assertThat(north).hasSize(11).allMatch(piece -> piece.facing() == 180);
        assertThat(whole.within(31, 11, 31, 40)).hasSize(15).allMatch(piece -> piece.facing() == 90);

        Entities gated = ground(flat, wall, spline(Spline.Kind.ROAD, "{\"width\": 4}", 20, 24, 50, 24))
                .props();
        assertThat(gated.changedSince(whole)).hasSize(2).allMatch(change -> change.after() == null);
    }

    @Test
    void rulesFollowTheGroundUnderWhatIsPaintedByHand() {
        Terrain terrain = land(96, (x, _) -> x < 10 ? -1 : Math.clamp(x - 40, 0, 10))
                .withGrounds(List.of("grass", "dirt"))
                .withRules(List.of(
                        rule("sand", "{\"nearWater\": 4}"),
                        rule("snow", "{\"minHeight\": 8}"),
                        rule("rock", "{\"minSlope\": 30}")));
        terrain = filled(terrain, LayerKind.WATER, (x, _) -> x < 12 ? Water.at(-METRE / 2) : Water.DRY);
        Ground ground = ground(filled(terrain, LayerKind.PAINT, (_, z) -> z > 100 ? Paint.cover(0, 1, Paint.FULL) : 0));

        assertThat(Stream.of(11, 20, 45, 70).map(x -> ground.typeAt(x, 20)))
                .containsExactly("sand", "grass", "rock", "snow");
        assertThat(Stream.of(11, 20, 45, 70).map(x -> ground.typeAt(x, 70))).containsOnly("dirt");
    }

    @Test
    void patchesCoverAboutTheShareAskedFor() {
        Ground ground = ground(
                Terrain.flat(256, "grass").withRules(List.of(rule("moss", "{\"cover\": 0.3, \"patchSize\": 6}"))));

        assertThat(Arrays.stream(whole(ground::readPaint, 512))
                        .map(Paint::strongest)
                        .average()
                        .orElseThrow())
                .isBetween(0.22, 0.38);
    }

    @ParameterizedTest
    @EnumSource(value = Symmetry.class, mode = EnumSource.Mode.EXCLUDE, names = "NONE")
    void aSymmetricLevelDerivesExactlySymmetricGround(Symmetry symmetry) {
        for (int size : new int[] {64, 77}) {
            var random = new Random(size + symmetry.ordinal());
            Terrain hills = hills(size);
            Terrain terrain = hills.withRules(RULES);
            for (LayerKind kind : List.of(LayerKind.HEIGHT, LayerKind.CLIFF, LayerKind.WATER)) {
                terrain = filled(
                        terrain,
                        kind,
                        (x, z) -> symmetry.turns().stream()
                                .mapToInt(turn -> hills.layer(kind).get(turn.x(x, z, size), turn.z(x, z, size)))
                                .max()
                                .orElseThrow());
            }
            var splines = new ArrayList<Spline>();
            for (int i = 0; i < 5; i++) {
                Spline drawn = anySpline(random, size);
                symmetry.turns()
                        .forEach(turn -> splines.add(drawn.withId(new EntityId(random.nextLong(1, Long.MAX_VALUE)))
                                .through(drawn.points().stream()
                                        .map(point -> turn.of(point, size, size))
                                        .toList())));
            }
            if (symmetry.turns().size() == 2) {
                Turn turn = symmetry.turns().getLast();
                for (Spline.Kind kind : Spline.Kind.values()) {
                    Spline half = spline(
                            kind,
                            "{\"ground\": \"dirt\", \"prop\": \"post\"}",
                            3.217 + 9 * kind.ordinal(),
                            11.5,
                            20.04,
                            27.333 - 7 * kind.ordinal());
                    splines.add(half.through(Stream.concat(
                                    half.points().stream(),
                                    half.points().reversed().stream().map(point -> turn.of(point, size, size)))
                            .toList()));
                }
            }
            Ground ground = ground(terrain.withSplines(splines), symmetry);

            for (Turn turn : symmetry.turns()) {
                assertSymmetric(whole(ground::readHeights, size + 1), size, turn);
                assertSymmetric(whole(ground::readCliffs, size + 1), size, turn);
                assertSymmetric(whole(ground::readSurfaces, size + 1), size, turn);
                assertSymmetric(whole(ground::readPaint, 2 * size), 2 * size - 1, turn);
                assertThat(ground.props()).isNotEmpty().allSatisfy(prop -> {
                    Point image = turn.of(prop.position(), size, size);
                    assertThat(ground.props().within(image.x(), image.z(), image.x(), image.z()))
                            .anyMatch(other -> other.scale() == prop.scale());
                });
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void patchesHaveNoSymmetryButTheLevelsAndNoSeam(Symmetry symmetry) {
        Terrain terrain = Terrain.flat(256, "grass").withRules(List.of(rule("moss", "{\"cover\": 0.5}")));
        Ground ground = ground(terrain, symmetry);
        int[] moss = Arrays.stream(whole(ground::readPaint, 512))
                .map(Paint::strongest)
                .toArray();

        for (Turn turn : Turn.values()) {
            long unlike = IntStream.range(0, moss.length)
                    .filter(i -> moss[i] != moss[turn.z(i % 512, i / 512, 511) * 512 + turn.x(i % 512, i / 512, 511)])
                    .count();
            assertThat(unlike > moss.length / 4)
                    .as("%s changes it", turn)
                    .isNotEqualTo(symmetry.turns().contains(turn));
        }
        assertThat(IntStream.range(0, 512)
                        .filter(i -> moss[255 * 512 + i] != moss[256 * 512 + i]
                                || moss[i * 512 + 255] != moss[i * 512 + 256]))
                .as("edges of patches on the axes, where a seam would give about 380")
                .hasSizeLessThan(128);
        assertThat(ground.paintChangedSince(ground(terrain)).isEmpty()).isEqualTo(symmetry == Symmetry.NONE);
    }

    @Test
    void liningKeepsOutOfDeepWaterAndOffCliffsButAWallLeavesNoGap() {
        Spline avenue = spline(Spline.Kind.ROAD, "{\"prop\": \"tree\", \"variety\": 1}", 4, 20, 92, 20);
        Spline wall = spline(Spline.Kind.WALL, "{\"prop\": \"wall\"}", 4, 60, 92, 60);
        Terrain dry = land(96, (x, _) -> x >= 20 && x <= 40 ? -3 : 0);
        Entities before = ground(dry, avenue, wall).props();
        Terrain wet = filled(dry, LayerKind.WATER, (x, _) -> x >= 19 && x <= 41 ? Water.at(-METRE / 4) : Water.DRY);
        Entities after = ground(filled(wet, LayerKind.CLIFF, (x, _) -> x > 70 ? 5 : 4), avenue, wall)
                .props();

        assertThat(List.of(after.within(22, 0, 38, 96), after.within(69.5, 0, 71.5, 40)))
                .allMatch(List::isEmpty);
        assertThat(List.of(before.within(22, 0, 38, 40), before.within(69.5, 0, 71.5, 40)))
                .noneMatch(List::isEmpty);
        assertThat(after.within(41, 60, 96, 60)).hasSameSizeAs(before.within(41, 60, 96, 60));
        assertThat(ground(dry, avenue, wall).props()).isEqualTo(before);
    }

    private static void assertSymmetric(int[] samples, int last, Turn turn) {
        int side = last + 1;
        assertThat(IntStream.range(0, samples.length)
                        .filter(i -> samples[i]
                                != samples[turn.z(i % side, i / side, last) * side + turn.x(i % side, i / side, last)])
                        .limit(3))
                .as("samples that %s changes", turn)
                .isEmpty();
    }

    @Test
    void everyDerivedChangeIsReportedAndEveryWayOfReadingAgrees() {
        var random = new Random(8);
        int size = 150;
        Terrain terrain = hills(size).withRules(RULES);
        for (int step = 0; step < 30; step++) {
            Ground before = ground(terrain);
            terrain = edited(terrain, random);
            Ground after = ground(terrain);

            assertReported(before::readHeights, after::readHeights, size + 1, after.heightsChangedSince(before));
            assertReported(before::readCliffs, after::readCliffs, size + 1, after.heightsChangedSince(before));
            assertReported(before::readSurfaces, after::readSurfaces, size + 1, after.waterChangedSince(before));
            assertReported(before::readPaint, after::readPaint, 2 * size, after.paintChangedSince(before));
            Set<Point> kept = places(after);
            if (step % 5 == 4) {
                List<Spline> renamed = terrain.splines().stream()
                        .map(spline -> spline.withId(spline.id().derived(0)))
                        .toList();
                assertThat(kept)
                        .as("props kept up to date, against props stood afresh")
                        .isEqualTo(places(ground(terrain.withSplines(renamed))));
            }
            int[] heights = new int[200];
            int[] paint = new int[200];
            int z = random.nextInt(size);
            after.readHeights(-20, z, 200, 1, heights);
            after.readPaint(120, z, 200, 1, paint);
            for (int i = 0; i < 200; i++) {
                int chunk = Math.clamp(i - 20, 0, size) / Chunk.SIDE;
                assertThat(heights[i])
                        .isEqualTo(after.height(i - 20, z))
                        .isBetween(after.lowest(chunk, z / Chunk.SIDE), after.highest(chunk, z / Chunk.SIDE));
                assertThat(paint[i]).isEqualTo(after.paint(120 + i, z));
            }
        }
    }

    private static Set<Point> places(Ground ground) {
        return ground.props().stream().map(Entity::position).collect(Collectors.toSet());
    }

    private static Terrain edited(Terrain terrain, Random random) {
        var splines = new ArrayList<>(terrain.splines());
        int choice = random.nextInt(6);
        if (choice < 3) {
            LayerKind kind =
                    List.of(LayerKind.HEIGHT, LayerKind.CLIFF, LayerKind.WATER).get(choice);
            int sample = List.of(Terrain.MID_HEIGHT - 3 * METRE, 3, Water.at(5 * METRE))
                    .get(choice);
            int left = random.nextInt(terrain.size());
            int top = random.nextInt(terrain.size());
            return filled(
                    terrain,
                    kind,
                    (x, z) -> Math.abs(x - left) < 6 && Math.abs(z - top) < 6
                            ? sample
                            : terrain.layer(kind).get(x, z));
        }
        if (choice == 3 && !splines.isEmpty()) {
            splines.remove(random.nextInt(splines.size()));
        } else {
            splines.add(anySpline(random, terrain.size()));
        }
        return terrain.withSplines(splines);
    }

    private static void assertReported(Reader before, Reader after, int side, List<ChunkAt> reported) {
        int[] old = whole(before, side);
        int[] now = whole(after, side);
        assertThat(IntStream.range(0, now.length)
                        .filter(i -> old[i] != now[i])
                        .mapToObj(i -> new ChunkAt(i % side / Chunk.SIDE, i / side / Chunk.SIDE))
                        .distinct()
                        .filter(chunk -> !reported.contains(chunk)))
                .isEmpty();
    }

    @Test
    void aDabOrAMovedPointChangesOnlyTheChunksNearIt() {
        Spline road = spline(Spline.Kind.ROAD, "{\"ground\": \"dirt\"}", 10, 80, 100, 80, 200, 80, 900, 80);
        Terrain terrain = Terrain.flat(1024, "grass").withRules(RULES).withSplines(List.of(road));
        Layer.Draft dab = terrain.heights().draft();
        dab.set(496, 80, Terrain.MAX_HEIGHT);
        Ground dabbed = ground(terrain.withHeights(dab.finish()));
        var moved = new ArrayList<>(road.points());
        moved.set(0, new Point(10, 70));

        assertThat(dabbed.heightsChangedSince(ground(terrain))).containsExactly(new ChunkAt(15, 2));
        assertThat(dabbed.paintChangedSince(ground(terrain))).hasSize(4);
        assertThat(ground(terrain, road.through(moved)).heightsChangedSince(ground(terrain)))
                .isNotEmpty()
                .allMatch(chunk -> chunk.x() < 7);
    }
}
