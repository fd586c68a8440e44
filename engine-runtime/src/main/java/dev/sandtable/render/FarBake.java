package dev.sandtable.render;

import dev.sandtable.ground.Ground;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.Paint;
import dev.sandtable.level.Terrain;
import java.nio.ByteBuffer;
import java.util.List;
import org.joml.Vector3f;

/** The two textures that {@code far.frag} draws a tile larger than a chunk from. It reads the ground once a texel, on any thread. */
final class FarBake {
    private static final int SIDE = 128;
    /** How wide a cliff's rock is from above, and how much wider its face makes it look for each metre of its height. */
    private static final float ROCK_METRES = 0.9f;

    private static final float FACE_SHARE = 0.2f;
    /** Darker than the facets of {@link Rocks} are, to stand for the shadows among them. */
    private static final float ROCK_LIGHT = 0.45f;
    /** The greatest depth that a texel holds, in metres. */
    private static final float DEEPEST = 16;

    /** The square root of the albedo. */
    final List<ByteBuffer> colours;
    /** The normal's x and z, the square root of the water's depth, and the share that is wet. */
    final List<ByteBuffer> relief;

    private final Tile tile;
    /** Metres between the corners that are read. */
    private final int step;

    private final int cells;
    private final int[] heights;
    private final int[] depths;
    private final int[] cliffs;
    private final float[] rock;

    FarBake(Ground ground, Tile tile, List<GroundLook> looks, Textures textures) {
        this.tile = tile;
        step = Math.max(tile.side() / SIDE, 1);
        cells = tile.side() / step;
        heights = new int[(cells + 1) * (cells + 1)];
        depths = new int[heights.length];
        cliffs = new int[heights.length];
        rock = new float[cells * cells];
        for (int i = 0; i < heights.length; i++) {
            int x = tile.left() + i % (cells + 1) * step;
            int z = tile.north() + i / (cells + 1) * step;
            heights[i] = ground.height(x, z);
            depths[i] = Math.max(ground.surface(x, z) - heights[i], 0);
            cliffs[i] = ground.cliff(x, z);
        }
        relief = Mips.of(relief(), cells);
        colours = Mips.of(colours(ground, looks, textures), SIDE);
    }

    private byte[] relief() {
        var texels = new byte[cells * cells * 4];
        for (int i = 0; i < cells * cells; i++) {
            int first = i + i / cells;
            int wet = 0;
            int ramps = 0;
            int deepest = 0;
            int lowest = Integer.MAX_VALUE;
            int highest = Integer.MIN_VALUE;
            float east = 0;
            float south = 0;
            for (int corner = 0; corner < 4; corner++) {
                int at = first + (corner & 1) + (corner >> 1) * (cells + 1);
                wet += depths[at] > 0 ? 1 : 0;
                ramps += Cliff.isRamp(cliffs[at]) ? 1 : 0;
                deepest += depths[at];
                lowest = Math.min(lowest, Cliff.height(cliffs[at]));
                highest = Math.max(highest, Cliff.height(cliffs[at]));
                east += (corner & 1) == 0 ? -heights[at] : heights[at];
                south += corner < 2 ? -heights[at] : heights[at];
            }
            if (highest - lowest > Cliff.RISE / 2 && ramps < 3) {
                float face = (float) (highest - lowest) / Terrain.STEPS_PER_METRE;
                // Rock is given more than its share of a wide texel, or cliffs would vanish from a view of the whole
                // map.
                rock[i] = Math.min((ROCK_METRES + FACE_SHARE * face) / (float) Math.sqrt(step), 1);
            }
            // Rock is lit as the upright face that it is, not as the slope from one corner to the next.
            float run = 2f * step * Terrain.STEPS_PER_METRE * (1 - 0.75f * rock[i]);
            float length = (float) Math.sqrt(east * east + run * run + south * south);
            texels[4 * i] = (byte) (128 - Math.round(127 * east / length));
            texels[4 * i + 1] = (byte) (128 - Math.round(127 * south / length));
            texels[4 * i + 2] = TileBake.root(deepest / (4 * DEEPEST * Terrain.STEPS_PER_METRE));
            texels[4 * i + 3] = (byte) (wet * 255 / 4);
        }
        return texels;
    }

    private int[] paint(Ground ground) {
        if (cells == SIDE) {
            return ground.samplePaint(tile.left() + step / 2, tile.north() + step / 2, step, SIDE);
        }
        var samples = new int[SIDE * SIDE];
        ground.readPaint(tile.x * SIDE, tile.z * SIDE, SIDE, SIDE, samples);
        return samples;
    }

    private byte[] colours(Ground ground, List<GroundLook> looks, Textures textures) {
        int[] paint = paint(ground);
        var means = new float[looks.size()][];
        var stones = looks.stream()
                .map(look -> Srgb.linear(look.type.cliff().rgb()).mul(ROCK_LIGHT))
                .toArray(Vector3f[]::new);
        float metres = (float) tile.side() / SIDE;
        var wavesZ = new float[SIDE];
        for (int i = 0; i < SIDE; i++) {
            wavesZ[i] = GroundNoise.waveZ(tile.left() + (i + 0.5f) * metres);
        }
        var texels = new byte[SIDE * SIDE * 4];
        var noise = new float[4];
        var sum = new Vector3f();
        for (int row = 0; row < SIDE; row++) {
            float z = tile.north() + (row + 0.5f) * metres;
            float waveX = GroundNoise.waveX(z);
            for (int column = 0; column < SIDE; column++) {
                int i = row * SIDE + column;
                int sample = paint[i];
                float total = 0;
                sum.zero();
                for (int part = 0; part < 3; part++) {
                    int type = part == 0 ? 0 : part == 1 ? Paint.firstType(sample) : Paint.secondType(sample);
                    // As sharp as a blend by height is, on average.
                    float weight = part > 0 && type == 0 ? 0 : (float) Paint.weightOf(sample, type);
                    weight *= weight * weight;
                    if (weight > 0) {
                        int known = Math.min(type, means.length - 1);
                        if (means[known] == null) {
                            means[known] = looks.get(known).mean(textures);
                        }
                        sum.add(means[known][0] * weight, means[known][1] * weight, means[known][2] * weight);
                        total += weight;
                    }
                }
                GroundNoise.sample(tile.left() + (column + 0.5f) * metres, z, waveX, wavesZ[column], noise);
                sum.div(total).mul(1 + noise[0] * 0.6f, 1 + noise[0] * 0.45f, 1 + noise[0] * 0.2f);
                int cell = row * cells / SIDE * cells + column * cells / SIDE;
                if (Cliff.isRamp(cliffs[cell + cell / cells])) {
                    float green = Math.max(sum.y - Math.max(sum.x, sum.z), 0);
                    sum.add(0.75f * green, -0.35f * green, 0.2f * green);
                }
                sum.lerp(stones[Math.min(Paint.strongest(sample), stones.length - 1)], rock[cell]);
                texels[4 * i] = TileBake.root(sum.x);
                texels[4 * i + 1] = TileBake.root(sum.y);
                texels[4 * i + 2] = TileBake.root(sum.z);
            }
        }
        return texels;
    }
}
