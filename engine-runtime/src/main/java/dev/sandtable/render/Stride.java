package dev.sandtable.render;

import dev.sandtable.asset.Clip;
import dev.sandtable.asset.Pose;
import dev.sandtable.asset.Vertex;
import dev.sandtable.catalog.Role;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Measures how fast a walk clip walks. */
final class Stride {
    private static final int STEPS = 32;
    private static final int MOST_VERTICES = 600;

    private Stride() {}

    /** For each of a figure's reels, the metres that one loop of it walks; 0 for one that plays by time. */
    static float[] ofEach(Figure figure, float height) {
        List<Repertoire.Reel> reels = figure.repertoire().reels;
        var strides = new float[reels.size()];
        for (int i = 0; i < strides.length; i++) {
            Repertoire.Reel reel = reels.get(i);
            if (reel.role() == Role.WALK && reel.clip() instanceof Clip walk) {
                double given = reel.take().strideSpeed() > 0
                        ? reel.take().strideSpeed()
                        : figure.look().strideSpeed();
                strides[i] = (given > 0 ? (float) given : measure(figure, walk, height)) * reel.seconds();
            }
        }
        return strides;
    }

    /** The usual speed at which the lowest point moves backwards, in metres a second; 0 if it hardly does. */
    private static float measure(Figure figure, Clip walk, float height) {
        var pose = new Pose(figure.model());
        ByteBuffer source = figure.vertices();
        List<int[]> used = figure.parts().stream().map(figure::verticesOf).toList();
        int skip = 1 + used.stream().mapToInt(vertices -> vertices.length).sum() / MOST_VERTICES;
        var skin = new Matrix4f();
        var frames = new ArrayList<List<Vector3f>>();
        for (int step = 0; step <= STEPS; step++) {
            float[] palette = pose.sample(walk, walk.seconds() * step / STEPS).palette();
            var points = new ArrayList<Vector3f>();
            for (int part = 0; part < used.size(); part++) {
                for (int i = 0; i < used.get(part).length; i += skip) {
                    int vertex = used.get(part)[i];
                    Vertex.matrix(
                            source, vertex, palette, figure.parts().get(part).palette(), skin);
                    points.add(Vertex.position(source, vertex, new Vector3f())
                            .mulPosition(skin)
                            .mulPosition(figure.fit()));
                }
            }
            frames.add(points);
        }
        // The lowest point also swings forward as a foot skims the ground, which says nothing of the pace.
        double[] backwards = IntStream.range(0, STEPS)
                .mapToDouble(step -> slip(frames.get(step), frames.get(step + 1)))
                .filter(slip -> slip > 0)
                .sorted()
                .toArray();
        double loop = backwards.length < STEPS / 4 ? 0 : backwards[backwards.length / 2] * STEPS;
        return loop < 0.15 * height ? 0 : (float) loop / walk.seconds();
    }

    private static double slip(List<Vector3f> before, List<Vector3f> after) {
        return IntStream.range(0, before.size())
                .boxed()
                .min(Comparator.comparingDouble(i -> before.get(i).y + after.get(i).y))
                .map(i -> before.get(i).z - after.get(i).z)
                .orElse(0f);
    }
}
