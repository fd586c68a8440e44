package dev.sandtable.client;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Area;
import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.Paint;
import dev.sandtable.level.Water;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Paints a level from above, north up. It keeps the ground between pictures, and paints again only what changed. One thread at a time. */
public final class MapPicture {
    public static final int SIDE = 160;
    private static final int UNKNOWN_GROUND = 0x6f8f55;
    private static final int PROP = 0x1f3d1c;
    private static final int CLIFF = 0x4a443f;
    private static final int SHALLOWS = 0x5fa8c4;
    private static final int DEEPS = 0x24578f;

    /** Rows of 0xAARRGGBB, and the start locations. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Painted(int[] pixels, List<Entity> starts) {}

    private final int[] land = new int[SIDE * SIDE];
    private @Nullable Ground painted;
    private Map<String, Integer> paintedColours = Map.of();

    /** {@code colours} are the ground types', as 0xRRGGBB. In a match the units and buildings are left to the caller. */
    public Painted paint(Level level, Catalog catalog, Map<String, Integer> colours, boolean unitsToo) {
        Ground ground = Ground.of(level);
        stale(ground, colours).stream().forEach(pixel -> land[pixel] = groundAt(ground, colours, pixel));
        painted = ground;
        paintedColours = colours;

        int[] pixels = land.clone();
        int size = level.size();
        Set<String> props = Set.copyOf(catalog.names(Kind.PROP::equals));
        Set<String> buildings = Set.copyOf(catalog.names(Kind.BUILDING::equals));
        var starts = new ArrayList<Entity>();
        var owned = new ArrayList<Entity>();
        Stream.concat(ground.props().stream(), level.entities().stream()).forEach(entity -> {
            if (entity.type().equals(Entity.START)) {
                starts.add(entity);
            } else if (props.contains(entity.type())) {
                dot(entity, size, size > SIDE ? 1 : 2, pixel -> pixels[pixel] = mixed(land[pixel], PROP, 0.55));
            } else if (unitsToo) {
                owned.add(entity);
            }
        });
        for (Entity entity : owned) {
            int rgb = level.player(entity.player()).colour().rgb();
            dot(entity, size, buildings.contains(entity.type()) ? 4 : 2, pixel -> pixels[pixel] = rgb);
        }
        Area playable = level.playable();
        Arrays.setAll(
                pixels,
                pixel -> 0xff000000
                        | (playable.holds(metres(pixel % SIDE, size), metres(pixel / SIDE, size))
                                ? pixels[pixel]
                                : mixed(pixels[pixel], 0, 0.55)));
        return new Painted(pixels, starts);
    }

    private BitSet stale(Ground ground, Map<String, Integer> colours) {
        var stale = new BitSet();
        if (painted == null
                || painted.size() != ground.size()
                || !colours.equals(paintedColours)
                || !painted.grounds().equals(ground.grounds())) {
            stale.set(0, SIDE * SIDE);
            return stale;
        }
        double chunk = (double) Chunk.SIDE * SIDE / ground.size();
        ground.heightsChangedSince(painted).forEach(at -> cover(stale, at, chunk));
        ground.waterChangedSince(painted).forEach(at -> cover(stale, at, chunk));
        ground.paintChangedSince(painted).forEach(at -> cover(stale, at, chunk / Paint.SAMPLES_PER_TILE));
        return stale;
    }

    /** With a margin, since a pixel's shade and cliffs come from its neighbours' ground too. */
    private static void cover(BitSet stale, ChunkAt at, double pixels) {
        int margin = 2 + (int) (2 * pixels / Chunk.SIDE);
        int left = Math.clamp((int) (at.x() * pixels) - margin, 0, SIDE);
        int right = Math.clamp((int) ((at.x() + 1) * pixels) + margin, 0, SIDE);
        for (int row = Math.max(0, (int) (at.z() * pixels) - margin);
                row < Math.min(SIDE, (at.z() + 1) * pixels + margin);
                row++) {
            stale.set(row * SIDE + left, row * SIDE + right);
        }
    }

    private static int groundAt(Ground ground, Map<String, Integer> colours, int pixel) {
        double x = metres(pixel % SIDE, ground.size());
        double z = metres(pixel / SIDE, ground.size());
        double step = (double) ground.size() / SIDE;
        int depth = ground.depth((int) Math.round(x), (int) Math.round(z));
        if (depth > 0) {
            return depth >= Water.DEEP ? DEEPS : SHALLOWS;
        }
        // On a large map a cliff is thinner than a pixel, so it is found by the levels on either side.
        int reach = (int) Math.ceil(step / 2);
        boolean cliff = step <= 1
                ? ground.isCliff((int) x, (int) z)
                : isStep(ground, (int) x, (int) z, reach, 0) || isStep(ground, (int) x, (int) z, 0, reach);
        double slope = (ground.heightAt(x + step, z + step) - ground.heightAt(x - step, z - step)) / step;
        int rgb = cliff ? CLIFF : colours.getOrDefault(ground.typeAt(x, z), UNKNOWN_GROUND);
        double light = Math.clamp(slope * 0.2 + Math.clamp(ground.heightAt(x, z) * 0.015, -0.12, 0.12), -0.5, 0.3);
        return mixed(rgb, light < 0 ? 0 : 0xffffff, Math.abs(light));
    }

    private static boolean isStep(Ground ground, int x, int z, int east, int south) {
        return Math.abs(Cliff.height(ground.cliff(x - east, z - south))
                        - Cliff.height(ground.cliff(x + east, z + south)))
                >= Cliff.RISE;
    }

    private static void dot(Entity entity, int size, int side, IntConsumer paint) {
        int left = Math.clamp(Math.round(entity.x() * SIDE / size - side / 2.0), 0, SIDE - side);
        int top = Math.clamp(Math.round(entity.z() * SIDE / size - side / 2.0), 0, SIDE - side);
        for (int i = 0; i < side * side; i++) {
            paint.accept((top + i / side) * SIDE + left + i % side);
        }
    }

    private static double metres(int pixel, int size) {
        return (pixel + 0.5) * size / SIDE;
    }

    static int mixed(int from, int to, double share) {
        int rgb = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            rgb |= (int) (((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
        }
        return rgb;
    }
}
