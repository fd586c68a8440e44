package dev.sandtable.edit.terrain;

import dev.sandtable.ground.Ground;
import dev.sandtable.level.Chunk;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.Layer;
import dev.sandtable.level.Level;
import dev.sandtable.level.Paint;
import dev.sandtable.level.Point;
import java.util.ArrayDeque;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Floods the connected paint samples that are like the one under a point. Reads only the chunks that it reaches. */
final class PaintFill {
    /** How many samples of a soft edge the fill follows, beyond the area itself. */
    private static final int FRINGE = 32;
    /** The flags of a sample, above how much of the type under the point it shows. */
    private static final int OPEN = 1 << 8;

    private static final int FILLED = 1 << 9;

    private final Layer paint;
    private final Ground ground;
    private final boolean sameType;
    private final boolean stopAtCliffs;
    private final int startX;
    private final int startZ;
    private final int old;
    private final boolean onRamp;
    private final short[] @Nullable [] states;

    PaintFill(Level level, Point at, boolean sameType, boolean stopAtCliffs) {
        this.paint = level.terrain().paint();
        this.ground = Ground.of(level);
        this.sameType = sameType;
        this.stopAtCliffs = stopAtCliffs;
        startX = Math.min((int) (at.x() * Paint.SAMPLES_PER_TILE), paint.side() - 1);
        startZ = Math.min((int) (at.z() * Paint.SAMPLES_PER_TILE), paint.side() - 1);
        old = Paint.strongest(ground.paint(startX, startZ));
        onRamp = Cliff.isRamp(ground.cliff((startX + 1) / 2, (startZ + 1) / 2));
        states = new short[paint.chunks() * paint.chunks()][];
    }

    /** The paint layer with the area in a type. */
    Layer with(int type) {
        flood();
        Layer.Draft draft = paint.draft();
        int[] last = {};
        for (int index = 0; index < states.length; index++) {
            short[] state = states[index];
            if (state != null) {
                int[] samples = paint.chunk(index % paint.chunks(), index / paint.chunks())
                        .samples();
                for (int i = 0; i < Chunk.AREA; i++) {
                    if ((state[i] & FILLED) != 0) {
                        samples[i] = sameType
                                ? exchanged(samples[i], state[i] & Paint.FULL, type)
                                : Paint.of(type, Paint.FULL, 0, 0);
                    }
                }
                // Equal chunks share one array, or filling a large map would take hundreds of megabytes.
                boolean inner = Math.max(index % paint.chunks(), index / paint.chunks()) < paint.chunks() - 1;
                last = inner && Arrays.equals(samples, last) ? last : samples;
                draft.put(index % paint.chunks(), index / paint.chunks(), last);
            }
        }
        return draft.finish();
    }

    /** The new type takes the old one's share, whether that was painted or showed through, so soft edges stay soft. */
    private int exchanged(int sample, int shown, int type) {
        int first = Paint.firstType(sample);
        int second = Paint.secondType(sample);
        int kept = first == old || first == type ? 0 : Paint.firstWeight(sample);
        int alsoKept = second == old || second == type ? 0 : Paint.secondWeight(sample);
        int painted = Paint.firstWeight(sample) + Paint.secondWeight(sample);
        int own = (first == old ? Paint.firstWeight(sample) : 0) + (second == old ? Paint.secondWeight(sample) : 0);
        int gained = painted - kept - alsoKept + Math.clamp(2L * (shown - own), 0, Paint.FULL - painted);
        return gained < alsoKept && kept > 0
                ? sample
                : Paint.of(type, gained, kept > 0 ? first : second, kept + alsoKept);
    }

    /** A row at a time. */
    private void flood() {
        var seeds = new ArrayDeque<int[]>();
        seeds.push(new int[] {startX, startZ});
        while (!seeds.isEmpty()) {
            int[] seed = seeds.pop();
            int z = seed[1];
            if (!isWaiting(seed[0], z)) {
                continue;
            }
            int left = seed[0];
            int right = seed[0];
            while (isWaiting(left - 1, z)) {
                left--;
            }
            while (isWaiting(right + 1, z)) {
                right++;
            }
            for (int x = left; x <= right; x++) {
                fill(x, z);
            }
            fringe(left, z, -1, 0);
            fringe(right, z, 1, 0);
            for (int step = -1; step <= 1; step += 2) {
                boolean running = false;
                for (int x = left; x <= right; x++) {
                    int state = state(x, z + step);
                    boolean waiting = (state & (OPEN | FILLED)) == OPEN;
                    if (waiting && !running) {
                        seeds.push(new int[] {x, z + step});
                    } else if ((state & OPEN) == 0) {
                        fringe(x, z, 0, step);
                    }
                    running = waiting;
                }
            }
        }
    }

    /** Goes on outwards for as long as the old type is fading. */
    private void fringe(int x, int z, int dx, int dz) {
        int before = Paint.FULL;
        for (int step = 1; step <= FRINGE; step++) {
            int state = state(x + step * dx, z + step * dz);
            int shown = state & Paint.FULL;
            if ((state & OPEN) != 0 || shown == 0 || shown > before) {
                return;
            }
            fill(x + step * dx, z + step * dz);
            before = shown;
        }
    }

    private boolean isWaiting(int x, int z) {
        return (state(x, z) & (OPEN | FILLED)) == OPEN;
    }

    private int state(int x, int z) {
        return Math.min(x, z) < 0 || Math.max(x, z) >= paint.side()
                ? 0
                : chunk(x, z)[z % Chunk.SIDE * Chunk.SIDE + x % Chunk.SIDE];
    }

    private void fill(int x, int z) {
        chunk(x, z)[z % Chunk.SIDE * Chunk.SIDE + x % Chunk.SIDE] |= (short) FILLED;
    }

    private short[] chunk(int x, int z) {
        int index = (z >> Chunk.SHIFT) * paint.chunks() + (x >> Chunk.SHIFT);
        short[] state = states[index];
        if (state == null) {
            state = read(x - x % Chunk.SIDE, z - z % Chunk.SIDE);
            states[index] = state;
        }
        return state;
    }

    /** A sample belongs to its nearest corner, so a fill reaches halfway across a cliff and leaves no rim. */
    private short[] read(int left, int top) {
        int side = Chunk.SIDE / 2 + 1;
        int[] samples = new int[Chunk.AREA];
        int[] cliffs = new int[side * side];
        if (sameType) {
            ground.readPaint(left, top, Chunk.SIDE, Chunk.SIDE, samples);
        }
        ground.readCliffs(left / 2, top / 2, side, side, cliffs);
        int start = ground.cliff((startX + 1) / 2, (startZ + 1) / 2);
        short[] state = new short[Chunk.AREA];
        for (int i = 0; i < Chunk.AREA; i++) {
            int cliff = cliffs[(i / Chunk.SIDE + 1) / 2 * side + (i % Chunk.SIDE + 1) / 2];
            if (!stopAtCliffs || (onRamp ? Cliff.isRamp(cliff) : cliff == start)) {
                state[i] = (short)
                        (!sameType
                                ? OPEN
                                : Paint.weightOf(samples[i], old) | (Paint.strongest(samples[i]) == old ? OPEN : 0));
            }
        }
        return state;
    }
}
