package dev.sandtable.render;

import dev.sandtable.catalog.UnitType;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.gfx.PipelineDesc;
import dev.sandtable.gfx.PipelineDesc.Attribute;
import dev.sandtable.gfx.PipelineDesc.Encoding;
import dev.sandtable.ground.Footing;
import dev.sandtable.level.Level;
import java.util.List;

/** The layout of one placed model, as {@code instance.glsl} reads it. */
final class Instances {
    static final int STRIDE = 64;
    static final PipelineDesc.Stream STREAM = new PipelineDesc.Stream(
            STRIDE,
            true,
            List.of(
                    new Attribute(8, Encoding.FLOAT4, 0),
                    new Attribute(9, Encoding.FLOAT2, 16),
                    new Attribute(10, Encoding.FLOAT3, 24),
                    new Attribute(11, Encoding.UNORM8X4, 36),
                    new Attribute(12, Encoding.FLOAT4, 40),
                    new Attribute(13, Encoding.FLOAT1, 56),
                    new Attribute(14, Encoding.SNORM16X2, 60)));

    /** Draws one of a rig's pieces, whose pipeline, material, vertices and indices are bound. */
    interface Draws {
        void draw(Pass pass, Rig.Piece piece);
    }

    /**
     * Instances that all have one rig.
     *
     * @param idleSeconds how far they have looped through the idle clip from their own rows; NaN to show those rows
     * @param deck whether they are bridges, which are tinted as the ground is
     */
    record Batch(Rig rig, double idleSeconds, boolean deck, Draws draws) {
        /** A range of a buffer, at full detail. */
        Batch(Rig rig, Gfx.Buffer buffer, int first, int count, double idleSeconds, float ring) {
            this(rig, idleSeconds, false, (pass, piece) -> {
                Rig.Range range = piece.ranges().getFirst();
                pass.vertices(1, buffer);
                pass.drawIndexed(range.firstIndex(), range.indexCount(), first, count);
            });
        }

        void draw(Pass pass, Rig.Piece piece) {
            draws.draw(pass, piece);
        }
    }

    private Instances() {}

    static int owner(Level level, int player) {
        return Srgb.bytes(level.player(player).colour().rgb(), player == 0 ? 0 : 255);
    }

    /** A number below 1,024 that keeps neighbours from moving in step. */
    static int phase(long id) {
        return (int) ((id * 0x9E3779B97F4A7C15L) >>> 54);
    }

    static float ringRadius(UnitType type) {
        return (float) type.radius() * 1.35f;
    }

    /** Starts an instance; {@link #finish} must follow. */
    static void place(Bytes out, double x, double y, double z, double facing, double scale) {
        out.room(STRIDE)
                .putFloat((float) x)
                .putFloat((float) y)
                .putFloat((float) z)
                .putFloat((float) scale)
                .putFloat((float) StrictMath.sin(Math.toRadians(facing)))
                .putFloat((float) StrictMath.cos(Math.toRadians(facing)));
    }

    static void finish(Bytes out, int row, double slopeX, double slopeZ, int owner) {
        out.room(0)
                .putFloat((float) row)
                .putFloat((float) slopeX)
                .putFloat((float) slopeZ)
                .putInt(owner)
                .putFloat((float) row)
                .putFloat(0)
                .putFloat(0)
                .putFloat(1)
                .putLong(0);
    }

    /** Tilts the last instance that was finished, by degrees as an entity's. */
    static void tilt(Bytes out, double pitch, double roll) {
        out.room(0)
                .putShort(out.size() - 4, (short) Math.round(pitch / 180 * Short.MAX_VALUE))
                .putShort(out.size() - 2, (short) Math.round(roll / 180 * Short.MAX_VALUE));
    }

    /** Mixes a share of another row's pose into the last instance that was finished. */
    static void blend(Bytes out, int row, double share) {
        out.room(0).putFloat(out.size() - 24, (float) row).putFloat(out.size() - 20, (float) share);
    }

    static void finish(Bytes out, int row, Footing footing, double x, double z, int owner) {
        double y = footing.heightAt(x, z);
        double slopeX = gentler(footing.heightAt(x + 0.5, z) - y, y - footing.heightAt(x - 0.5, z));
        double slopeZ = gentler(footing.heightAt(x, z + 0.5) - y, y - footing.heightAt(x, z - 0.5));
        finish(out, row, slopeX, slopeZ, owner);
    }

    /** The slope from two half metres' rises. At the brink of a cliff or a bridge, only the level side counts. */
    private static double gentler(double ahead, double behind) {
        return Math.abs(ahead - behind) < 0.25
                ? ahead + behind
                : 2 * (Math.abs(ahead) < Math.abs(behind) ? ahead : behind);
    }
}
