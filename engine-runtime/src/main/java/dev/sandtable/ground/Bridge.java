package dev.sandtable.ground;

import dev.sandtable.catalog.Footprint;
import dev.sandtable.core.Fixed;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Terrain;
import java.util.function.IntBinaryOperator;

/**
 * A bridge's deck, which runs along its entity's depth and lies level with its banks. Lengths and heights are {@code
 * Fixed} metres, so a mirrored bridge has exactly the mirrored deck.
 *
 * @param deck the deck's height at its ends
 * @param frontBank the ground's height at the end that it faces, as {@code backBank} is at the other
 */
public record Bridge(
        int x, int z, int halfWidth, int halfDepth, int sin, int cos, int deck, int arch, int frontBank, int backBank) {
    /** The most that a unit steps up or down between a bank and a deck. */
    public static final int STEP = Fixed.of(1.25);

    private static final int PER_GROUND_STEP = Fixed.ONE / Terrain.STEPS_PER_METRE;

    public static Bridge of(Entity entity, Footprint footprint, Ground ground) {
        int x = Fixed.of(entity.x());
        int z = Fixed.of(entity.z());
        int facing = Fixed.angleOfDegrees(entity.facing());
        int halfDepth = Fixed.of(footprint.depth() * entity.scale() / 2);
        int endX = Fixed.mul(halfDepth, Fixed.sin(facing));
        int endZ = Fixed.mul(halfDepth, Fixed.cos(facing));
        int front = between(ground::height, x + endX, z + endZ);
        int back = between(ground::height, x - endX, z - endZ);
        // Midway between banks that are nearly level, but never dragged down by an end that falls short of its bank.
        int banks = Math.max(front, back) - Math.min(Math.abs(front - back), Fixed.ONE) / 2;
        int afloat =
                between((cornerX, cornerZ) -> ground.height(cornerX, cornerZ) + ground.depth(cornerX, cornerZ), x, z);
        boolean wet = afloat > between(ground::height, x, z);
        return new Bridge(
                x,
                z,
                Math.max(Fixed.HALF, Fixed.of(footprint.width() * entity.scale() / 2)),
                Math.max(1, halfDepth),
                Fixed.sin(facing),
                Fixed.cos(facing),
                (wet ? Math.max(banks, afloat) : banks) + Fixed.of(entity.lift()),
                Fixed.of(footprint.deckArch() * entity.scale()),
                front,
                back);
    }

    /** How far a point lies to one side of its middle line. */
    public int across(int pointX, int pointZ) {
        return Math.abs(Fixed.mul(pointX - x, cos) - Fixed.mul(pointZ - z, sin));
    }

    /** How far a point lies in front of its middle; negative behind. */
    public int along(int pointX, int pointZ) {
        return Fixed.mul(pointX - x, sin) + Fixed.mul(pointZ - z, cos);
    }

    /** Whether units can step on and off at the end on this side of its middle. */
    public boolean meetsBank(int along) {
        return Math.abs(deck - (along > 0 ? frontBank : backBank)) <= STEP;
    }

    public int deckAt(int along) {
        int part = Fixed.scale(Math.min(Math.abs(along), halfDepth), Fixed.ONE, halfDepth);
        return deck + Fixed.mul(arch, Fixed.ONE - Fixed.mul(part, part));
    }

    /** Whether the deck is over a corner of this height, in the ground's steps, or at most a step under it. */
    public boolean clears(int along, int groundHeight) {
        return groundHeight * PER_GROUND_STEP <= deckAt(along) + STEP;
    }

    private static int between(IntBinaryOperator corners, int x, int z) {
        int left = x >> Fixed.BITS;
        int top = z >> Fixed.BITS;
        long east = x & (Fixed.ONE - 1);
        long south = z & (Fixed.ONE - 1);
        long upper = corners.applyAsInt(left, top) * (Fixed.ONE - east) + corners.applyAsInt(left + 1, top) * east;
        long lower =
                corners.applyAsInt(left, top + 1) * (Fixed.ONE - east) + corners.applyAsInt(left + 1, top + 1) * east;
        return (int) ((upper * (Fixed.ONE - south) + lower * south) / Fixed.ONE / Terrain.STEPS_PER_METRE);
    }
}
