package dev.sandtable.generate;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Paint;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Turn;
import dev.sandtable.sculpt.Noise;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Forests, undergrowth and the paint under them, on the ground that a layout leaves free. */
final class Planting {
    private static final double TREE_SPACING = 2;

    /** On a large map forests cover less, and undergrowth is thinner, so as to stay near these counts. */
    private static final int MOST_TREES = 120_000;

    private static final int MOST_UNDERGROWTH = 30_000;

    private final Recipe recipe;
    private final Layout layout;
    private final Topography land;
    private final Mirror mirror;
    private final int seed;

    /** Above 0 in a forest; about metres inside its edge. */
    private final Field intoForest;

    private final BitSet taken = new BitSet();

    Planting(Recipe recipe, Layout layout, Topography land, int seed) {
        this.recipe = recipe;
        this.layout = layout;
        this.land = land;
        this.mirror = layout.mirror;
        this.seed = seed;
        double area = (double) recipe.size() * recipe.size();
        double share = recipe.forest() * Math.min(0.95, MOST_TREES * TREE_SPACING * TREE_SPACING / area);
        double edge = mirror.threshold(this::fertility, (x, z) -> room(x, z) > 0 && intoPlay(x, z) > 3, share);
        intoForest = mirror.field((x, z) -> Math.min(fertility(x, z) - edge, room(x, z)));
    }

    /** One of each set that match. */
    List<Entity> plants(List<String> trees, Catalog catalog, Random random) {
        var plants = new ArrayList<Entity>();
        sow(
                TREE_SPACING,
                random,
                plants,
                (x, z) -> trees.isEmpty() || intoForest.at(x, z) < random.nextDouble(0, 0.8)
                        ? List.of()
                        : species(trees, x, z, random));
        List<String> reeds = Cast.named(catalog, Kind.PROP, "reed", "rush").toList();
        List<String> rocks =
                Cast.named(catalog, Kind.PROP, "rock", "boulder", "stone").toList();
        List<String> bushes =
                Cast.named(catalog, Kind.PROP, "bush", "shrub", "fern").toList();
        List<String> flowers = Cast.named(catalog, Kind.PROP, "flower").toList();
        sow(Math.max(2, recipe.size() / Math.sqrt(MOST_UNDERGROWTH / 0.06)), random, plants, (x, z) -> {
            double chance = random.nextDouble();
            if (layout.fromLane.at(x, z) < 0) {
                return List.of();
            } else if (land.intoLake.at(x, z) > -1) {
                return land.intoLake.at(x, z) < 1 && chance < 0.45 ? reeds : List.of();
            } else if (room(x, z) > 1 && chance < 0.015 + 0.06 * land.levels.at(x, z)) {
                return rocks;
            } else if (intoForest.at(x, z) > -2 && room(x, z) > 0) {
                return chance < 0.2 ? bushes : List.of();
            }
            return chance < 0.035 ? flowers : List.of();
        });
        return plants;
    }

    /** Woodland under the trees, and a trodden yard round each start. */
    Terrain painted(Terrain terrain, Cast cast, boolean wooded) {
        var yards = new Field(recipe.size(), Layout.FAR);
        layout.sites.stream()
                .filter(site -> site.player() != 0)
                .forEach(site -> yards.approach(site.at(), site.at(), site.radius() * 0.5, 6));
        // One field holds both: woodland above 0 and yards below.
        Field cover = mirror.field((x, z) -> yards.at(x, z) < 5
                ? -0.85 * Field.ease(-yards.at(x, z) + 2.5 * mirror.noise(seed + 5, x, z, 6, 2), -2, 2)
                : wooded ? 0.9 * Field.ease(intoForest.at(x, z), -1.5, 2) : 0);
        List<String> grounds = Stream.of(
                        cast.ground(), cast.woodland(), cast.road(), cast.patches(), cast.slopes(), cast.shore())
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
        int woodland = grounds.indexOf(cast.woodland());
        int yard = grounds.indexOf(cast.road());
        return terrain.withGrounds(grounds).withPaint(Topography.layer(terrain.paint(), (column, row) -> {
            int x = (column + 1) / 2;
            int z = (row + 1) / 2;
            int otherX = column % 2 == 0 ? x + 1 : x - 1;
            int otherZ = row % 2 == 0 ? z + 1 : z - 1;
            int weight = (9 * cover.steps(x, z)
                            + 3 * cover.steps(otherX, z)
                            + 3 * cover.steps(x, otherZ)
                            + cover.steps(otherX, otherZ))
                    / 16;
            int type = weight > 0 ? woodland : yard;
            return type < 0 ? 0 : Paint.cover(0, type, Math.abs(weight));
        }));
    }

    /** Forests favour the border and high ground. */
    private double fertility(int x, int z) {
        return 12 * mirror.noise(seed, x, z, 10 + 1.2 * Math.sqrt(recipe.size()), 2)
                + 9 * Field.ease(-intoPlay(x, z), -4, 1)
                + Math.min(1, land.levels.at(x, z));
    }

    private int intoPlay(int x, int z) {
        return Math.min(Math.min(x, z), recipe.size() - Math.max(x, z)) - recipe.border();
    }

    private double room(int x, int z) {
        return Math.min(
                Math.min(layout.fromSite.at(x, z), layout.fromLane.at(x, z) - 0.5), -land.intoLake.at(x, z) - 2);
    }

    /** Stands of one kind, with a few strays, and the first kind on high ground. */
    private List<String> species(List<String> trees, int x, int z, Random random) {
        if (random.nextInt(6) == 0) {
            return trees;
        }
        return List.of(trees.get(
                land.levels.at(x, z) > 0 || Noise.at(seed + 7, x / 30.0, z / 30.0) > 0.1
                        ? 0
                        : Math.min(1, trees.size() - 1)));
    }

    private interface Choice {
        List<String> at(int x, int z);
    }

    /** Tries a shaken grid of places, clear of cliffs and of what was sown before. */
    private void sow(double spacing, Random random, List<Entity> plants, Choice choice) {
        int count = (int) (recipe.size() / spacing);
        for (int cell = 0; cell < count * count; cell++) {
            int row = cell / count;
            var at = new Point(
                    Point.toMillimetre((cell % count + random.nextDouble(0.15, 0.85)) * spacing),
                    Point.toMillimetre((row + random.nextDouble(0.15, 0.85)) * spacing));
            int x = (int) Math.round(at.x());
            int z = (int) Math.round(at.z());
            List<String> types = mirror.leads(x, z) ? choice.at(x, z) : List.of();
            if (!types.isEmpty()
                    && land.levels.around(x, z, Math::min) == land.levels.around(x, z, Math::max)
                    && claim(at, x, z)) {
                plants.add(Entity.of(Generator.id(random), types.get(random.nextInt(types.size())), at.x(), at.z(), 0)
                        .turnedTo(random.nextInt(360))
                        .scaledTo(random.nextInt(80, 125) / 100.0));
            }
        }
    }

    private boolean claim(Point at, int x, int z) {
        int side = recipe.size() + 3;
        if (taken.get((z + 1) * side + x + 1)
                || mirror.images(at).stream()
                        .skip(1)
                        .anyMatch(image -> Math.abs(image.x() - at.x()) + Math.abs(image.z() - at.z()) < 1.8)) {
            return false;
        }
        for (Turn turn : recipe.symmetry().turns()) {
            int corner = (turn.z(x, z, recipe.size()) + 1) * side + turn.x(x, z, recipe.size()) + 1;
            taken.set(corner - 1, corner + 2);
            taken.set(corner - side);
            taken.set(corner + side);
        }
        return true;
    }
}
