package dev.sandtable.render;

import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.gfx.PassDesc;
import dev.sandtable.gfx.PipelineDesc;
import dev.sandtable.gfx.Sampling;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Chunk;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The translucent fills of one frame's regions. Each pixel is tested where it lies, so a fill follows any ground. */
final class Zones {
    private static final int STRIDE = 44;
    private static final Program ZONE = Program.of("zone.vert", "zone.frag", Strokes.STREAM);

    /** How far above the ground and water a bridge's deck is still filled, in metres. */
    private static final float HEADROOM = 3;

    private final Bytes pieces = new Bytes();

    /** Returns whether any of it is in view. */
    boolean add(Sketch.Zone zone, Ground ground, View view) {
        List<Point> corners = zone.corners();
        double west = Double.MAX_VALUE;
        double north = Double.MAX_VALUE;
        double east = -Double.MAX_VALUE;
        double south = -Double.MAX_VALUE;
        for (Point corner : corners) {
            west = Math.min(west, corner.x() - zone.radius());
            north = Math.min(north, corner.z() - zone.radius());
            east = Math.max(east, corner.x() + zone.radius());
            south = Math.max(south, corner.z() + zone.radius());
        }
        float low = Float.MAX_VALUE;
        float high = (float) ground.topAt((west + east) / 2, (north + south) / 2);
        for (int z = chunk(north, ground); z <= chunk(south, ground); z++) {
            for (int x = chunk(west, ground); x <= chunk(east, ground); x++) {
                low = Math.min(low, ground.lowest(x, z) / (float) Terrain.STEPS_PER_METRE - 1);
                high = Math.max(high, ground.highest(x, z) / (float) Terrain.STEPS_PER_METRE);
            }
        }
        high += HEADROOM;
        if (!view.seen.testAab((float) west, low, (float) north, (float) east, high, (float) south)) {
            return false;
        }
        if (zone.radius() > 0) {
            piece(zone, west, east, west, east, north, south, low, high);
        } else {
            trapezoids(zone, low, high);
        }
        return true;
    }

    private static int chunk(double metres, Ground ground) {
        return Math.clamp((long) metres, 0, ground.size() - 1) / Chunk.SIDE;
    }

    /** Cuts a polygon from west to east through each corner. In each band, the sides that cross it pair up. */
    private void trapezoids(Sketch.Zone zone, float low, float high) {
        record Side(double north, double south) {}
        List<Point> corners = zone.corners();
        var cuts = new double[corners.size()];
        Arrays.setAll(cuts, i -> corners.get(i).z());
        Arrays.sort(cuts);
        var sides = new ArrayList<Side>();
        for (int band = 1; band < cuts.length; band++) {
            double north = cuts[band - 1];
            double south = cuts[band];
            sides.clear();
            for (int i = 0; north < south && i < corners.size(); i++) {
                Point from = corners.get(i);
                Point to = corners.get((i + 1) % corners.size());
                if ((from.z() <= north) != (to.z() <= north)) {
                    double slope = (to.x() - from.x()) / (to.z() - from.z());
                    sides.add(new Side(from.x() + slope * (north - from.z()), from.x() + slope * (south - from.z())));
                }
            }
            sides.sort(Comparator.comparingDouble(side -> side.north + side.south));
            for (int i = 1; i < sides.size(); i += 2) {
                Side west = sides.get(i - 1);
                Side east = sides.get(i);
                piece(zone, west.north, east.north, west.south, east.south, north, south, low, high);
            }
        }
    }

    private void piece(Sketch.Zone zone, double... sidesAndBounds) {
        ByteBuffer out = pieces.room(STRIDE);
        for (double value : sidesAndBounds) {
            out.putFloat((float) value);
        }
        out.putFloat(zone.radius() > 0 ? 1 : 0).putFloat((float) zone.fill()).putInt(Srgb.bytes(zone.colour(), 255));
    }

    boolean isEmpty() {
        return pieces.size() == 0;
    }

    /** Draws what has been gathered, in a pass of its own, and forgets it. */
    void flush(Gfx gfx, Programs programs, Gfx.Buffer uniforms, View view) {
        if (isEmpty()) {
            return;
        }
        int count = pieces.size() / STRIDE;
        Gfx.Buffer buffer = pieces.upload(gfx, "zones", Lifetime.FRAME);
        var constants = new float[Gfx.CONSTANTS];
        constants[0] = view.projection.m22();
        constants[1] = view.projection.m32();
        try (Pass pass = gfx.begin(new PassDesc(PassDesc.Attachment.kept(view.targets.output), null))) {
            pass.uniforms(uniforms);
            pass.pipeline(programs.get(ZONE, Targets.FINISH, PipelineDesc.Blend.OVER, PipelineDesc.Depth.IGNORE));
            pass.bothSides(false);
            pass.texture(2, view.targets.depth, Sampling.EXACT);
            pass.texture(3, view.targets.light, Sampling.EXACT);
            pass.constants(constants);
            pass.vertices(0, buffer);
            pass.draw(36, 0, count);
        }
    }
}
