package dev.sandtable.generate;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.PaintRule;
import dev.sandtable.level.Point;
import dev.sandtable.level.Spline;
import dev.sandtable.level.Terrain;
import dev.sandtable.nav.Land;
import dev.sandtable.nav.NavMap;
import dev.sandtable.nav.Reach;
import dev.sandtable.survey.Foothold;
import dev.sandtable.symmetry.Echo;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a map, and walks it before handing it over. */
public final class Generator {
    /** Each attempt after the first few has fewer hills, cliffs and lakes, and the last is a plain with roads to its middle. */
    private static final int ATTEMPTS = 12;

    private static final int FULL_ATTEMPTS = 8;

    /** Lanes must let through a unit that needs three tiles. */
    private static final int WALKER_SIZE = 2;

    private Generator() {}

    /** Replaces all of a level but its lighting and its players' names. Throws {@link BadInput} for a type that is missing. */
    public static Level generate(Level old, Recipe recipe, Cast wanted, Catalog catalog) {
        Cast cast = wanted.completed(catalog, old.terrain().grounds().getFirst());
        var mirror = new Mirror(recipe.symmetry(), recipe.size());
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            var random = new Random(new EntityId(recipe.seed()).derived(attempt).value());
            Recipe tried = recipe.tamed(Math.min(1, (ATTEMPTS - 1.0 - attempt) / (ATTEMPTS - FULL_ATTEMPTS)));
            var layout = new Layout(
                    mirror,
                    attempt < ATTEMPTS - 1 ? Sites.of(tried, mirror, random) : Sites.star(tried, mirror, random),
                    random);
            Level level = build(blank(old, tried, cast, layout), tried, layout, cast, catalog, random);
            if (isConnected(level, layout, catalog)) {
                return level;
            }
        }
        throw new BadInput("", "these types leave no way between the bases", "Choose a smaller tree, resource or hall");
    }

    static EntityId id(Random random) {
        return new EntityId(Math.max(1, random.nextLong() >>> 1));
    }

    private static Level blank(Level old, Recipe recipe, Cast cast, Layout layout) {
        Point home = layout.sites.getFirst().at();
        int border = recipe.border();
        return Level.flat(recipe.size(), cast.ground())
                .withPlayers(IntStream.rangeClosed(1, recipe.players())
                        .mapToObj(old::player)
                        .toList())
                .withSettings(old.settings()
                        .with("symmetry", recipe.symmetry())
                        .with("bookmarks", List.of())
                        .with(
                                "camera",
                                Fields.of("x", home.x()).with("z", home.z()).with("distance", 55))
                        .with(
                                "border",
                                Fields.of("west", border)
                                        .with("north", border)
                                        .with("east", border)
                                        .with("south", border)));
    }

    private static Level build(Level blank, Recipe recipe, Layout layout, Cast cast, Catalog catalog, Random random) {
        var land = new Topography(recipe, layout, random.nextInt());
        var planting = new Planting(recipe, layout, land, random.nextInt());
        List<String> trees = cast.trees(catalog);
        List<Entity> plants = planting.plants(trees, catalog, random);
        List<Spline> roads = cast.road().isEmpty()
                ? List.of()
                : layout.lanes.stream()
                        .map(lane -> road(lane, cast.road(), random))
                        .toList();
        Level planted = Echo.of(
                blank,
                blank.withEntities(Entities.EMPTY.with(plants))
                        .withTerrain(blank.terrain().withSplines(roads)));
        Terrain terrain = planting.painted(land.on(planted.terrain()), cast, !trees.isEmpty())
                .withRules(rules(cast));
        return Settlement.on(planted.withTerrain(terrain), layout, cast, recipe.camps(), catalog, random);
    }

    /** It only paints: the lane under it is already gentle, and its ramps and fords must stay as they are. */
    private static Spline road(List<Point> lane, String ground, Random random) {
        return Schema.of(Spline.class)
                .bind(Schema.full(Spline.of(id(random), Spline.Kind.ROAD, lane))
                        .with("ground", ground)
                        .with("width", 2.6)
                        .with("levelling", 0));
    }

    private static List<PaintRule> rules(Cast cast) {
        return Stream.of(
                        Fields.of("ground", cast.patches())
                                .with("cover", 0.35)
                                .with("patchSize", 18)
                                .with("softness", 0.9),
                        Fields.of("ground", cast.slopes()).with("minSlope", 36),
                        Fields.of("ground", cast.shore()).with("nearWater", 1.5).with("maxHeight", 0.5))
                .filter(rule -> !"".equals(rule.get("ground")))
                .map(Schema.of(PaintRule.class)::bind)
                .toList();
    }

    private static boolean isConnected(Level level, Layout layout, Catalog catalog) {
        Reach reach = Reach.of(NavMap.of(Land.of(level, catalog)), WALKER_SIZE);
        Set<Integer> regions = layout.sites.stream()
                .map(site -> Foothold.near(reach, site.at()).region())
                .collect(Collectors.toSet());
        return regions.size() == 1 && !regions.contains(0);
    }
}
