package dev.sandtable.match;

import dev.sandtable.game.Cue;
import dev.sandtable.game.Staging;
import dev.sandtable.level.Player;
import dev.sandtable.sim.Sim;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * One tick of a match, as it is drawn and picked from. Borrow it from {@link MatchViews#acquire}, only read it, and
 * close it; the arrays are then reused. They may be longer than their counts.
 *
 * <p>Positions are metres on the ground plane, and facings are degrees as in a level. Props are not here: they never
 * change, so they are drawn from the level.
 */
public final class MatchView implements AutoCloseable {
    /** In the order of the sim's numbers for them. */
    public enum Activity {
        IDLE,
        WALK,
        /** Starts again with each blow or shot. */
        ATTACK,
        DEAD,
        WORK,
        CAST
    }

    /** The units and buildings that the watcher knows of, the dead that still lie there included. A row's index lasts for this view only. */
    public static final class Units {
        public int count;
        /** The lasting id: for a placed entity, its own. */
        public long[] id = {};
        /** An index into {@link MatchView#typeNames}. */
        public int[] type = {};

        public int[] player = {};
        public boolean[] building = {};

        /** False for a building that is shown as it was last seen. */
        public boolean[] seen = {};

        /** The height of a flyer or a boat, or else {@link MatchView#GROUNDED}. */
        public float[] y = {};

        public float[] x = {};
        public float[] z = {};
        public float[] facing = {};
        public float[] lastX = {};
        public float[] lastZ = {};
        /** Within 180 degrees of {@link #facing}, so the two can be blended as plain numbers. */
        public float[] lastFacing = {};
        /** A unit's radius, or half of the longer side of a building's footprint. */
        public float[] radius = {};
        /** The placed entity's scale, which only the picture knows of. */
        public float[] scale = {};
        /** The placed entity's height above the ground, which only the picture knows of. */
        public float[] lift = {};
        /** The share of its health that is left, from 0 to 1. */
        public float[] health = {};

        public Activity[] activity = {};
        /** Whole ticks since the activity began. */
        public int[] activityTicks = {};
        /** Ticks from one attack to the next, to fit the attack clip to; 0 if unarmed. */
        public int[] attackTicks = {};
        /** What it was doing until its activity began. */
        public Activity[] before = {};
        /** How many ticks that had lasted; 0 if this is its first activity. */
        public int[] beforeTicks = {};
        /** The metres that it has covered while walking, since the match began. */
        public float[] walked = {};
        /** From its facing to where its look's aiming node points, in degrees. */
        public float[] aim = {};
        /** Within 180 degrees of {@link #aim}. */
        public float[] lastAim = {};
        /** How much of it has been built, from 0 to 1. */
        public float[] built = {};

        public float x(int row, float fraction) {
            return lastX[row] + (x[row] - lastX[row]) * fraction;
        }

        public float z(int row, float fraction) {
            return lastZ[row] + (z[row] - lastZ[row]) * fraction;
        }

        public float facing(int row, float fraction) {
            return lastFacing[row] + (facing[row] - lastFacing[row]) * fraction;
        }

        /** The height of its feet, given that of the ground under it. */
        public float foot(int row, double ground) {
            return above(y[row], ground) + lift[row];
        }

        /** Leaves no rows, and room for this many. */
        void clear(int rows) {
            count = 0;
            if (rows <= id.length) {
                return;
            }
            int capacity = rows + rows / 2;
            id = new long[capacity];
            type = new int[capacity];
            player = new int[capacity];
            building = new boolean[capacity];
            seen = new boolean[capacity];
            y = new float[capacity];
            x = new float[capacity];
            z = new float[capacity];
            facing = new float[capacity];
            lastX = new float[capacity];
            lastZ = new float[capacity];
            lastFacing = new float[capacity];
            radius = new float[capacity];
            scale = new float[capacity];
            lift = new float[capacity];
            health = new float[capacity];
            activity = new Activity[capacity];
            Arrays.fill(activity, Activity.IDLE);
            activityTicks = new int[capacity];
            attackTicks = new int[capacity];
            before = activity.clone();
            beforeTicks = new int[capacity];
            walked = new float[capacity];
            aim = new float[capacity];
            lastAim = new float[capacity];
            built = new float[capacity];
        }
    }

    /** Projectiles in flight. The simulation is flat, so their height and arc are the renderer's to choose. */
    public static final class Projectiles {
        public int count;
        public int[] player = {};
        public float[] x = {};
        public float[] z = {};
        public float[] lastX = {};
        public float[] lastZ = {};
        /** The shooter's, as an index into {@link MatchView#typeNames}. */
        public int[] type = {};
        /** Where it was shot from. */
        public float[] fromX = {};

        public float[] fromZ = {};
        /** Where it is heading now. */
        public float[] toX = {};

        public float[] toZ = {};

        /** The heights of its shooter and its target, as {@link Units#y}. */
        public float[] fromY = {};

        public float[] toY = {};

        void clear(int rows) {
            count = 0;
            if (rows <= player.length) {
                return;
            }
            int capacity = Math.max(64, rows * 2);
            player = new int[capacity];
            x = new float[capacity];
            z = new float[capacity];
            lastX = new float[capacity];
            lastZ = new float[capacity];
            type = new int[capacity];
            fromX = new float[capacity];
            fromZ = new float[capacity];
            toX = new float[capacity];
            toZ = new float[capacity];
            fromY = new float[capacity];
            toY = new float[capacity];
        }
    }

    public static final int TICKS_PER_SECOND = Sim.TICKS_PER_SECOND;

    /** In place of the height of something that stands on the ground or a bridge. */
    public static final float GROUNDED = -1e9f;

    public static final int GROUPS = 10;

    public final Fog fog = new Fog();
    public final Aftermath aftermath = new Aftermath();
    public final Units units = new Units();
    public final Projectiles projectiles = new Projectiles();

    private final MatchViews owner;
    int readers;
    long serial;
    int tick;
    List<String> typeNames = List.of();
    final long[][] selections = new long[Player.MOST + 1][0];
    final long[][] groups = new long[selections.length * GROUPS][0];
    List<Cue> cues = List.of();
    final Staging[] stagings =
            Collections.nCopies(selections.length, Staging.NONE).toArray(Staging[]::new);
    long publishedNanos;
    float fractionWhenPublished = 1;
    double ticksPerNano;

    MatchView(MatchViews owner) {
        this.owner = owner;
    }

    /** A height from a view, or that of the ground in place of {@link #GROUNDED}. */
    public static float above(float y, double ground) {
        return y > GROUNDED ? y : (float) ground;
    }

    /** The lasting ids in one of a player's control groups, according to the stream of orders. */
    public long[] group(int player, int number) {
        return groups[player * GROUPS + number];
    }

    /** Differs for each view ever published, by any match. */
    public long serial() {
        return serial;
    }

    public int tick() {
        return tick;
    }

    /** The catalog names that {@link Units#type} indexes. The same list until the match takes other types; a name may repeat. */
    public List<String> typeNames() {
        return typeNames;
    }

    /** The rules' latest, oldest first, whoever they are for. */
    public List<Cue> cues() {
        return cues;
    }

    public Staging staging(int player) {
        return stagings[player];
    }

    /** The lasting ids that a player last selected, according to the stream of orders. */
    public long[] selection(int player) {
        return selections[player];
    }

    /**
     * How far to blend from the tick before (0) to this one (1) at a moment of {@link System#nanoTime}. Always 1 while
     * the match is paused or stepped by hand, so such a frame does not depend on the clock.
     */
    public float fraction(long nowNanos) {
        return (float) Math.clamp(fractionWhenPublished + (nowNanos - publishedNanos) * ticksPerNano, 0, 1);
    }

    /** Whether the match is running in real time, so that later frames will differ from this one. */
    public boolean running() {
        return ticksPerNano > 0;
    }

    @Override
    public void close() {
        owner.release(this);
    }
}
