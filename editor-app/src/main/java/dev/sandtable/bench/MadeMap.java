package dev.sandtable.bench;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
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
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Water;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** A generated project whose one level is edited all over, on every layer, as a finished map is. */
final class MadeMap {
    static final String LEVEL = "start";
    private static final List<String> GROUNDS = List.of("grass", "dirt", "sand", "rock");
    private static final List<String> TYPES = List.of("oak", "pine", "soldier");
    private static final int METRES_BETWEEN_ROADS = 128;

    private MadeMap() {}

    static Project project(Path root, int size, int entities) throws IOException {
        Project project = MadeArt.project(root, 0);
        GROUNDS.forEach(name -> project.writeToml(root.resolve("data/" + name + ".toml"), Fields.of("kind", "ground")));
        TYPES.forEach(name -> project.writeToml(
                root.resolve("data/" + name + ".toml"), Fields.of("kind", name.equals("soldier") ? "unit" : "prop")));
        project.writeLevel(LEVEL, level(size, TYPES, entities));
        return project;
    }

    /** Of every three entities, the third belongs to the first player. */
    static Level level(int size, List<String> types, int entities) {
        return Level.flat(size, "grass").withTerrain(terrain(size)).withEntities(entities(size, types, entities));
    }

    private static Terrain terrain(int size) {
        Terrain terrain = Terrain.flat(size, "grass")
                .withGrounds(GROUNDS)
                .withRules(List.of(
                        rule(Fields.of("ground", "rock").with("minSlope", 25)),
                        rule(Fields.of("ground", "sand").with("nearWater", 3))));
        terrain = filled(
                terrain,
                LayerKind.HEIGHT,
                (x, z) -> Terrain.MID_HEIGHT + (int) (700 * wave(x, z, 23) + 60 * wave(z, x, 2.9)));
        terrain = filled(terrain, LayerKind.CLIFF, (x, z) -> Cliff.GROUND_LEVEL + (wave(x, z, 23) > 0.5 ? 1 : 0));
        terrain = filled(terrain, LayerKind.WATER, (x, z) -> wave(x, z, 23) < -0.5 ? Water.at(-450) : Water.DRY);
        terrain = filled(
                terrain,
                LayerKind.PAINT,
                (x, z) -> Paint.cover(Paint.cover(0, 1, coverage(wave(x, z, 17))), 2, coverage(wave(z, x, 29))));
        var roads = new ArrayList<Spline>();
        for (int z = METRES_BETWEEN_ROADS / 2; z < size; z += METRES_BETWEEN_ROADS) {
            var points = new ArrayList<Point>();
            for (int x = 0; x <= size; x += 32) {
                points.add(new Point(x, z + x % 64 / 4.0));
            }
            roads.add(Schema.of(Spline.class)
                    .bind(Fields.of("id", new EntityId(z))
                            .with("kind", "road")
                            .with("points", points)
                            .with("ground", "dirt")));
        }
        return terrain.withSplines(roads);
    }

    private static PaintRule rule(Fields fields) {
        return Schema.of(PaintRule.class).bind(fields);
    }

    private static double wave(int x, int z, double length) {
        return Math.sin(x / length) * Math.cos(z / (length * 1.3));
    }

    private static int coverage(double wave) {
        return Math.clamp((long) (600 * wave), 0, Paint.FULL);
    }

    private static Terrain filled(Terrain terrain, LayerKind kind, IntBinaryOperator sample) {
        Layer layer = terrain.layer(kind);
        Layer.Draft draft = layer.draft();
        for (int z = 0; z < layer.side(); z++) {
            for (int x = 0; x < layer.side(); x++) {
                draft.set(x, z, sample.applyAsInt(x, z));
            }
        }
        return terrain.with(kind, draft.finish());
    }

    private static Entities entities(int size, List<String> types, int count) {
        var random = new Random(1);
        return Entities.EMPTY.with(IntStream.range(0, count)
                .mapToObj(i -> Entity.of(
                                new EntityId(1).derived(i),
                                types.get(i % types.size()),
                                Point.toMillimetre(random.nextDouble(size)),
                                Point.toMillimetre(random.nextDouble(size)),
                                i % 3 / 2)
                        .turnedTo(random.nextInt(360))
                        .scaledTo(random.nextInt(80, 120) / 100.0))
                .toList());
    }
}
