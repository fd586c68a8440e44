package dev.sandtable.bench;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.level.Chunk;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A map of engagements, each in a square of its own: two armies face each other across rocks and copses. An army is a
 * line of companies, four swordsmen to one archer.
 */
final class Front {
    static final int ENGAGEMENT = 1264;

    /** The sample's numbers, but fixed here, so that its balance can change and the figures still compare. */
    static final Catalog TYPES = Catalog.fromJson("""
        {"sword": {"kind": "weapon", "damage": 12, "range": 0.6, "cooldown": 1, "windUp": 0.4},
         "bow": {"kind": "weapon", "damage": 8, "range": 10, "cooldown": 1.5, "windUp": 0.7, "projectileSpeed": 22},
         "swordsman": {"kind": "unit", "health": 160, "speed": 3, "radius": 0.45, "sight": 12, "weapon": "sword"},
         "archer": {"kind": "unit", "health": 70, "speed": 3.2, "radius": 0.45, "sight": 14, "weapon": "bow"},
         "pine": {"kind": "prop", "footprint": {"width": 1.2, "depth": 1.2, "blocksSight": true}}}
        """, "the benchmark's types");

    private static final int SQUARE = 146;
    private static final int COMPANIES = 4;
    private static final int COMPANY_WIDTH = 30;
    /** From the middle of the field to the front rank. */
    private static final int APART = 22;

    /** It musters with the middle of its front rank at (x, z), and marches to {@code goalX}. */
    record Company(int player, int x, int z, int goalX, int swordsmen, int archers) {}

    final Level level;
    final List<Company> companies = new ArrayList<>();

    Front(int units) {
        int engagements = Math.ceilDiv(units, ENGAGEMENT);
        int across = (int) Math.ceil(Math.sqrt(engagements));
        Level flat = Level.flat(Math.ceilDiv(across * SQUARE, Chunk.SIDE) * Chunk.SIDE, "grass");
        Layer.Draft cliffs = flat.terrain().layer(LayerKind.CLIFF).draft();
        List<Point> trees = new ArrayList<>();
        var random = new Random(1);
        for (int square = 0; square < across * across; square++) {
            int x = square % across * SQUARE + SQUARE / 2;
            int z = square / across * SQUARE + SQUARE / 2;
            dress(x, z, cliffs, trees, random);
            for (int i = 0; square < engagements && i < 2 * COMPANIES; i++) {
                int all = engagements * 2 * COMPANIES;
                int size = (units + companies.size()) / all;
                int side = i % 2 * 2 - 1;
                int archers = Math.round(size / 5f);
                companies.add(new Company(
                        1 + i % 2,
                        x + side * APART,
                        z + (i / 2 * 2 + 1 - COMPANIES) * COMPANY_WIDTH / 2,
                        x - side * APART,
                        size - archers,
                        archers));
            }
        }
        level = flat.withTerrain(flat.terrain().with(LayerKind.CLIFF, cliffs.finish()))
                .withEntities(Entities.EMPTY.with(IntStream.range(0, trees.size())
                        .mapToObj(i -> Entity.of(
                                new EntityId(i + 1L),
                                "pine",
                                trees.get(i).x(),
                                trees.get(i).z(),
                                0))
                        .toList()))
                .withSettings(flat.settings().with("match", Fields.of("unitCap", units)));
    }

    /** Before each company stands a crag or a copse. */
    private static void dress(int middleX, int middleZ, Layer.Draft cliffs, List<Point> trees, Random random) {
        for (int i = 0; i < 2 * COMPANIES; i++) {
            int x = middleX + (i % 2 * 2 - 1) * 13;
            int z = middleZ + (i / 2 * 2 + 1 - COMPANIES) * COMPANY_WIDTH / 2 + random.nextInt(-6, 7);
            boolean crag = i / 2 % 2 == i % 2;
            for (int corner = 0; crag && corner < 4 * 7; corner++) {
                cliffs.set(x - 2 + corner % 4, z - 3 + corner / 4, Cliff.GROUND_LEVEL + 1);
            }
            for (int tree = 0; !crag && tree < 14; tree++) {
                trees.add(new Point(x + random.nextInt(-16, 17) / 4.0, z + random.nextInt(-28, 29) / 4.0));
            }
        }
    }
}
