package dev.sandtable.render;

import dev.sandtable.asset.Model;
import dev.sandtable.asset.Morphs;
import dev.sandtable.asset.Pose;
import dev.sandtable.catalog.Look;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Joins an attachment into its carrier, so that the two are posed, drawn and picked as one model. */
final class Assembly {
    private Assembly() {}

    /** {@code scale} is the look's. An attachment whose joint is not there stands at the origin. */
    static Model attach(Model carrier, Model carried, Look.Attachment how, double scale) {
        int anchor = carrier.nodes().size();
        int shift = anchor + 1;
        var nodes = new ArrayList<>(carrier.nodes());
        nodes.add(anchor(carrier, how, scale));
        for (Model.Node node : carried.nodes()) {
            nodes.add(new Model.Node(node.name(), node.parent() + shift, node.rest(), node.weights()));
        }
        // A palette has all the nodes before any skin's joints.
        var parts = new ArrayList<Model.Part>();
        for (Model.Part part : carrier.parts()) {
            int palette = part.palette() + (part.palette() < anchor ? 0 : nodes.size() - anchor);
            parts.add(
                    new Model.Part(part.node(), part.material(), palette, part.shapedBy(), part.lods(), part.bounds()));
        }
        for (Model.Part part : carried.parts()) {
            parts.add(new Model.Part(
                    part.node() + shift,
                    part.material() + carrier.materials().size(),
                    part.palette() + (part.palette() < carried.nodes().size() ? shift : carrier.paletteSize() + 1),
                    part.shapedBy() + shift,
                    part.lods().stream()
                            .map(lod -> new Model.Lod(
                                    lod.firstIndex() + carrier.indices().length, lod.indexCount(), lod.error()))
                            .toList(),
                    part.bounds()));
        }
        Stream<Model.Skin> skins = carried.skins().stream()
                .map(skin -> new Model.Skin(shifted(skin.joints(), shift).toArray(), skin.inverseBind()));
        return new Model(
                ByteBuffer.allocate(carrier.vertices().length + carried.vertices().length)
                        .put(carrier.vertices())
                        .put(carried.vertices())
                        .array(),
                IntStream.concat(Arrays.stream(carrier.indices()), shifted(carried.indices(), carrier.vertexCount()))
                        .toArray(),
                nodes,
                parts,
                Stream.concat(carrier.materials().stream(), carried.materials().stream())
                        .toList(),
                Stream.concat(carrier.skins().stream(), skins).toList(),
                carrier.clips(),
                carrier.sourceTriangles() + carried.sourceTriangles(),
                padded(carrier.morphs(), carried.vertexCount()));
    }

    /** It undoes the joint's own scale, which is 0.01 in many exports, and any mirroring. */
    private static Model.Node anchor(Model carrier, Look.Attachment how, double scale) {
        int joint = Figure.nodeOf(carrier, how.joint());
        var matrix = new Matrix4f();
        if (joint >= 0) {
            matrix.set(new Pose(carrier).palette(), joint * 16);
        }
        Vector3f undo = new Vector3f(matrix.determinant3x3() < 0 ? -1 : 1, 1, 1)
                .div(matrix.getScale(new Vector3f()).max(new Vector3f(1e-9f)));
        Vector3f offset = new Vector3f((float) how.x(), (float) how.y(), (float) how.z())
                .mul(undo)
                .div((float) scale);
        Quaternionf turn = new Quaternionf()
                .rotationYXZ((float) Math.toRadians(how.turn()), (float) Math.toRadians(how.pitch()), (float)
                        Math.toRadians(how.roll()));
        undo.mul((float) how.scale());
        return new Model.Node("", joint, new float[] {
            offset.x, offset.y, offset.z, turn.x, turn.y, turn.z, turn.w, undo.x, undo.y, undo.z
        });
    }

    private static IntStream shifted(int[] values, int by) {
        return Arrays.stream(values).map(value -> value + by);
    }

    private static Morphs padded(Morphs morphs, int vertices) {
        int length = morphs.starts().length;
        if (length == 0) {
            return morphs;
        }
        int[] starts = Arrays.copyOf(morphs.starts(), length + vertices);
        Arrays.fill(starts, length, starts.length, starts[length - 1]);
        return new Morphs(starts, morphs.targets(), morphs.offsets());
    }
}
