package dev.sandtable.survey;

import dev.sandtable.level.Access;
import dev.sandtable.level.Chunk;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.nav.Land;
import dev.sandtable.nav.NavMap;
import dev.sandtable.nav.Obstacle;
import dev.sandtable.nav.Reach;
import dev.sandtable.nav.Tiles;
import dev.sandtable.render.Tint;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One version of a level, coloured by a {@link Chart}. The next shares the chunks whose colours cannot have changed. */
public final class Shading implements Tint {
    private static final Map<Shade, int[]> PLAIN = Arrays.stream(Shade.values())
            .collect(Collectors.toUnmodifiableMap(
                    shade -> shade,
                    shade -> IntStream.generate(shade::argb).limit(Chunk.AREA).toArray()));

    private final Chart chart;
    private final Reach reach;
    private final Layer access;
    private final Entities entities;
    private final Entities starts;
    /** The regions that the players start in. */
    private final int[] homes;

    private final int[][] chunks;

    private Shading(Chart chart, Reach reach, @Nullable Shading before) {
        this.chart = chart;
        this.reach = reach;
        Level level = reach.map().land().level();
        access = level.terrain().layer(LayerKind.ACCESS);
        entities = level.entities();
        starts = startsAfter(before);
        homes = starts.size() == 0
                ? new int[] {reach.largestRegion()}
                : starts.stream()
                        .mapToInt(
                                start -> Foothold.near(reach, start.position()).region())
                        .distinct()
                        .toArray();
        int across = reach.map().chunks();
        chunks = new int[across * across][];
        for (int z = 0; z < across; z++) {
            for (int x = 0; x < across; x++) {
                chunks[z * across + x] =
                        before != null && isAs(before, x, z) ? before.chunks[z * across + x] : colour(x, z);
            }
        }
    }

    /** {@code size} is the unit's, as {@link NavGrid#sizeOf} gives. The chart must have a legend. */
    public static Shading of(Chart chart, Land land, int size) {
        return new Shading(chart, Reach.of(NavMap.of(land), size), null);
    }

    /** The same as {@link #of}, in time that follows the difference. */
    public Shading after(Chart next, Land land, int size) {
        return new Shading(next, reach.after(reach.map().after(land), size), this);
    }

    @Override
    public int @Nullable [] chunk(int chunkX, int chunkZ) {
        int across = reach.map().chunks();
        return chunkX < 0 || chunkZ < 0 || chunkX >= across || chunkZ >= across
                ? null
                : chunks[chunkZ * across + chunkX];
    }

    private Entities startsAfter(@Nullable Shading before) {
        List<Entities.Change> changes = entities.changedSince(before == null ? Entities.EMPTY : before.entities);
        Entities known = before == null ? Entities.EMPTY : before.starts;
        return known.without(changes.stream()
                        .map(Entities.Change::id)
                        .filter(id -> known.get(id) != null)
                        .toList())
                .with(changes.stream()
                        .flatMap(change -> Stream.ofNullable(change.after()))
                        .filter(entity -> entity.type().equals(Entity.START))
                        .toList());
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isAs(Shading before, int x, int z) {
        return chart == before.chart
                && reach.sharesChunk(before.reach, x, z)
                && reach.map().chunk(x, z) == before.reach.map().chunk(x, z)
                && access.chunk(x, z) == before.access.chunk(x, z)
                && (chart != Chart.REACH
                        || reach.regionsIn(x, z)
                                .mapToObj(this::ofRegion)
                                .toList()
                                .equals(before.reach
                                        .regionsIn(x, z)
                                        .mapToObj(before::ofRegion)
                                        .toList()));
    }

    private int[] colour(int chunkX, int chunkZ) {
        Tiles tiles = reach.map().chunk(chunkX, chunkZ);
        var colours = new int[Chunk.AREA];
        Shade shade = Shade.OPEN;
        for (int i = 0; i < Chunk.AREA; i++) {
            shade = shade(tiles, chunkX * Chunk.SIDE + i % Chunk.SIDE, chunkZ * Chunk.SIDE + i / Chunk.SIDE);
            colours[i] = shade.argb();
        }
        int[] plain = Objects.requireNonNull(PLAIN.get(shade));
        return Arrays.equals(colours, plain) ? plain : colours;
    }

    private Shade shade(Tiles tiles, int x, int z) {
        return switch (chart) {
            case WALKABLE ->
                tiles.isWalkable(x, z) && reach.region(x, z) == 0
                        ? Shade.NARROW
                        : ofObstacle(tiles.walking(x, z), Access.walking(access.get(x, z)));
            case BUILDABLE ->
                tiles.building(x, z) == Obstacle.STEEP && tiles.isWalkable(x, z)
                        ? Shade.WALK_ONLY
                        : ofObstacle(tiles.building(x, z), Access.building(access.get(x, z)));
            case SLOPE -> ofSlope(tiles.slopeDegrees(x, z));
            case REACH -> ofRegion(reach.region(x, z));
            case NONE, RANGES -> throw new IllegalArgumentException(chart + " does not colour the ground");
        };
    }

    private static Shade ofObstacle(Obstacle obstacle, Access painted) {
        return switch (obstacle) {
            case NONE -> painted == Access.OPEN ? Shade.PAINTED_OPEN : Shade.OPEN;
            case BORDER -> Shade.BORDER;
            case PAINTED -> Shade.PAINTED_CLOSED;
            case CLIFF, STEEP -> Shade.ROUGH;
            case DEEP_WATER, AGROUND -> Shade.DEEP;
            case FOOTPRINT, RAILING -> Shade.COVERED;
            case SHALLOW_WATER, RAMP, BRIDGE -> Shade.WALK_ONLY;
        };
    }

    private static Shade ofSlope(double degrees) {
        return degrees < 5
                ? Shade.FLAT
                : degrees < 20 ? Shade.GENTLE : degrees < 30 ? Shade.SLOPING : degrees < 40 ? Shade.HARD : Shade.SHEER;
    }

    private Shade ofRegion(int region) {
        if (region == 0) {
            return Shade.CLOSED;
        }
        for (int home : homes) {
            if (home == region) {
                return homes.length == 1 ? Shade.FROM_ALL : Shade.FROM_SOME;
            }
        }
        return Shade.UNREACHABLE;
    }
}
