package dev.sandtable.nav;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.catalog.Travel;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.ground.Footing;
import dev.sandtable.level.Access;
import dev.sandtable.level.Area;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Turn;
import dev.sandtable.level.Water;
import dev.sandtable.sim.Battlefield;
import dev.sandtable.sim.Scenario;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LandTest {
    private static final int SIZE = 71;
    private static final List<String> TYPES = List.of("house", "tower", "tree", "fence", "bridge", "flower");

    private static Land land(Level level) {
        return Land.of(level, Battlefield.TYPES);
    }

    /** Often exactly on a tile's edge or centre, and at a right angle. */
    private static Entity anything(Random random) {
        int steps = random.nextBoolean() ? 2 : 1000;
        return Entity.of(
                        new EntityId(random.nextLong(1, Long.MAX_VALUE)),
                        TYPES.get(random.nextInt(TYPES.size())),
                        random.nextInt(SIZE * steps) / (double) steps,
                        random.nextInt(SIZE * steps) / (double) steps,
                        0)
                .turnedTo(random.nextBoolean() ? 45 * random.nextInt(8) : random.nextInt(360_000) / 1000.0)
                .scaledTo(random.nextInt(12) == 0 ? 4 : 1);
    }

    private static Level edited(Level level, Random random) {
        if (random.nextInt(3) == 0) {
            return level.withEntities(
                    level.entities().size() > 15 && random.nextBoolean()
                            ? level.entities()
                                    .without(level.entities().stream()
                                            .limit(1)
                                            .map(Entity::id)
                                            .toList())
                            : level.entities().with(List.of(anything(random))));
        }
        LayerKind kind = List.of(LayerKind.HEIGHT, LayerKind.CLIFF, LayerKind.WATER, LayerKind.ACCESS)
                .get(random.nextInt(4));
        int sample = switch (kind) {
            case HEIGHT -> Terrain.MID_HEIGHT + random.nextInt(-300, 300);
            case CLIFF -> random.nextBoolean() ? random.nextInt(4, 6) : Cliff.withRamp(4, 256);
            case WATER -> Water.at(random.nextInt(400));
            default -> random.nextInt(9);
        };
        Layer.Draft draft = level.terrain().layer(kind).draft();
        int left = random.nextInt(SIZE);
        int top = random.nextInt(SIZE);
        int side = random.nextInt(1, 12);
        IntStream.range(0, side * side).forEach(i -> draft.set(left + i % side, top + i / side, sample));
        return level.withTerrain(level.terrain().with(kind, draft.finish()));
    }

    private static Level busy(Random random) {
        return Stream.iterate(Level.flat(SIZE, "grass"), level -> edited(level, random))
                .skip(120)
                .findFirst()
                .orElseThrow();
    }

    private static Level turned(Level level, Turn turn) {
        Terrain terrain = level.terrain();
        for (LayerKind kind : List.of(LayerKind.HEIGHT, LayerKind.CLIFF, LayerKind.WATER, LayerKind.ACCESS)) {
            Layer layer = terrain.layer(kind);
            Layer.Draft draft = layer.draft();
            int side = layer.side();
            IntStream.range(0, side * side)
                    .forEach(i -> draft.set(
                            turn.x(i % side, i / side, side - 1),
                            turn.z(i % side, i / side, side - 1),
                            layer.get(i % side, i / side)));
            terrain = terrain.with(kind, draft.finish());
        }
        return level.withTerrain(terrain)
                .withEntities(Entities.EMPTY.with(level.entities().stream()
                        .map(entity -> {
                            Point to = turn.of(entity.position(), SIZE, SIZE);
                            return entity.movedTo(to.x(), to.z()).turnedTo(turn.facing(entity.facing()));
                        })
                        .toList()));
    }

    @Test
    void eachKindOfGroundHasItsVerdict() {
        var field = new Battlefield(64)
                .river(0, 30, 2)
                .fill(LayerKind.CLIFF, 50, 0, 64, 64, 5)
                .fill(LayerKind.CLIFF, 49, 20, 49, 24, Cliff.withRamp(4, 256))
                .fill(LayerKind.ACCESS, 10, 10, 10, 10, Access.sample(Access.CLOSED, Access.AUTO))
                .fill(LayerKind.ACCESS, 32, 5, 32, 5, Access.sample(Access.OPEN, Access.CLOSED));
        field.place("house", 1, 20, 50);
        field.place("flower", 0, 20.5, 40.5);
        field.place("bridge", 0, 32, 20.5, 90);
        Level level = field.level();
        Tiles tiles = land(level.withSettings(level.settings().with("border", Fields.of("west", 3))))
                .read(new Area(0, 0, 64, 64));
        BiFunction<Integer, Integer, String> verdict = (x, z) -> tiles.walking(x, z) + " " + tiles.building(x, z);

        assertThat(verdict.apply(2, 8)).isEqualTo("BORDER BORDER");
        assertThat(verdict.apply(3, 8)).isEqualTo("NONE NONE");
        assertThat(verdict.apply(28, 8)).isEqualTo("NONE SHALLOW_WATER");
        assertThat(verdict.apply(32, 8)).isEqualTo("DEEP_WATER DEEP_WATER");
        assertThat(verdict.apply(49, 8)).isEqualTo("CLIFF CLIFF");
        assertThat(verdict.apply(49, 22)).isEqualTo("NONE RAMP");
        assertThat(verdict.apply(10, 10)).isEqualTo("PAINTED NONE");
        assertThat(verdict.apply(32, 5)).isEqualTo("NONE PAINTED");
        assertThat(verdict.apply(21, 51)).isEqualTo("FOOTPRINT FOOTPRINT");
        assertThat(verdict.apply(20, 40)).isEqualTo("NONE NONE");
        assertThat(verdict.apply(32, 20)).isEqualTo("NONE BRIDGE");
        assertThat(verdict.apply(27, 22)).isEqualTo("RAILING RAILING");
    }

    @Test
    void aBridgeLiesLevelWithItsBanksAndCarriesWhatStandsOnIt() {
        var field = new Battlefield(64).river(0, 64, 2);
        var bridge = new EntityId(field.place("bridge", 0, 32, 20, 90));
        var rider = new EntityId(field.place("worker", 1, 32, 20));
        Level level = field.level();
        Footing footing = Footing.of(level, Battlefield.TYPES);

        assertThat(footing.heightOf(Objects.requireNonNull(level.entities().get(bridge))))
                .isEqualTo(-0.25);
        assertThat(footing.heightOf(Objects.requireNonNull(level.entities().get(rider))))
                .isEqualTo(1);
        assertThat(footing.heightAt(38, 20)).isZero();
        assertThat(footing.heightAt(32, 24)).isEqualTo(-2);
    }

    @Test
    void aBridgeIsNoWayDownACliff() {
        var field = new Battlefield(64).fill(LayerKind.CLIFF, 32, 0, 64, 64, 5);
        field.place("bridge", 0, 32, 20, 90);

        Reach reach = Reach.of(NavMap.of(land(field.level())), 1);

        assertThat(reach.region(28, 20)).isEqualTo(reach.region(60, 20)).isNotEqualTo(reach.region(5, 20));
    }

    @Test
    void aRingOfFencesHasNoGap() {
        var random = new Random(5);
        for (int ring = 0; ring < 150; ring++) {
            var field = new Battlefield(64);
            int pieces = random.nextInt(8, 60);
            double radius = 1 / Math.tan(Math.PI / pieces);
            double middle = 32 + random.nextInt(4) / 4.0;
            double start = ring % 2 * random.nextDouble();
            for (int piece = 0; piece < pieces; piece++) {
                double angle = start + 2 * Math.PI * piece / pieces;
                field.place(
                        "fence",
                        0,
                        middle + radius * Math.sin(angle),
                        middle + radius * Math.cos(angle),
                        Math.toDegrees(angle));
            }
            Reach reach = Reach.of(NavMap.of(land(field.level())), 1);

            assertThat(reach.region(32, 32)).isNotIn(0, reach.region(0, 0));
        }
    }

    @ParameterizedTest
    @EnumSource(Turn.class)
    void aTurnedLevelHasExactlyTheTurnedTiles(Turn turn) {
        for (int seed = 0; seed < 6; seed++) {
            Level level = busy(new Random(seed));
            NavMap map = NavMap.of(land(level));
            NavMap image = NavMap.of(land(turned(level, turn)));

            assertThat(IntStream.range(0, SIZE * SIZE).filter(i -> {
                        int x = turn.x(i % SIZE, i / SIZE, SIZE - 1);
                        int z = turn.z(i % SIZE, i / SIZE, SIZE - 1);
                        return map.walking(i % SIZE, i / SIZE) != image.walking(x, z)
                                || map.building(i % SIZE, i / SIZE) != image.building(x, z);
                    }))
                    .isEmpty();
        }
    }

    @Test
    void aMapThatFollowsEditsAgreesWithAMatchAndWithAnyRectangle() {
        var random = new Random(11);
        Level level = Level.flat(SIZE, "grass");
        Reach reach = Reach.of(NavMap.of(land(level)), 1);
        for (int step = 0; step < 200; step++) {
            level = edited(level, random);
            int size = 1 + step / 20 % 3;
            Reach now = reach.after(reach.map().after(land(level)), size);
            reach = now;

            Scenario scenario = Scenario.of(level, Battlefield.TYPES);
            var blocked = new ArrayList<>(scenario.props());
            scenario.spawns()
                    .forEach(spawn -> blocked.add(new Footprint(
                            spawn.x(),
                            spawn.z(),
                            scenario.types().get(spawn.type()).site().halfWidth(),
                            scenario.types().get(spawn.type()).site().halfDepth(),
                            spawn.facing())));
            var closed = new BitSet();
            IntStream.range(0, SIZE * SIZE)
                    .filter(tile -> scenario.isClosed(tile, Travel.GROUND))
                    .forEach(closed::set);
            var grid = new NavGrid(SIZE, closed, blocked);
            Set<List<Integer>> pairs = IntStream.range(0, SIZE * SIZE)
                    .mapToObj(i -> List.of(
                            now.region(i % SIZE, i / SIZE),
                            grid.region(size, NavGrid.centre(i % SIZE), NavGrid.centre(i / SIZE))))
                    .collect(Collectors.toSet());
            assertThat(pairs)
                    .allMatch(pair -> (pair.getFirst() == 0) == (pair.getLast() == 0))
                    .map(List::getFirst)
                    .doesNotHaveDuplicates();
            assertThat(pairs).map(List::getLast).doesNotHaveDuplicates();

            var area = new Area(random.nextInt(-3, SIZE), random.nextInt(-3, SIZE), 9, 5);
            Tiles part = land(level).read(area);
            assertThat(IntStream.range(0, 45))
                    .allMatch(i -> part.building(area.x() + i % 9, area.z() + i / 9)
                            == now.map().building(area.x() + i % 9, area.z() + i / 9));
        }
    }
}
