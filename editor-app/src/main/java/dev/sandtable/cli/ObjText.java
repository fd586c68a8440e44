package dev.sandtable.cli;

import dev.sandtable.asset.Model;
import dev.sandtable.asset.Morphs;
import dev.sandtable.asset.Pose;
import dev.sandtable.asset.Vertex;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A posed model as Wavefront OBJ, with an object for each part. */
final class ObjText {
    private final Model model;
    private final ByteBuffer vertices;
    private final Pose pose;
    private final float[] palette;
    private final float[] restPalette;
    private final StringBuilder text = new StringBuilder();
    private int written;

    private ObjText(Model model, Pose pose) {
        this.model = model;
        this.pose = pose;
        vertices = ByteBuffer.wrap(model.vertices()).order(ByteOrder.LITTLE_ENDIAN);
        palette = pose.palette();
        restPalette = new Pose(model).palette();
    }

    static String of(Model model, Pose pose) {
        var obj = new ObjText(model, pose);
        model.parts().forEach(obj::part);
        return obj.text.toString();
    }

    private void part(Model.Part part) {
        text.append("o ")
                .append(model.nodes().get(part.node()).name().replaceAll("\\s", "_"))
                .append('\n');
        // The cooked winding is right at rest, but a clip may mirror the part.
        boolean flip = mirrors(palette, part) != mirrors(restPalette, part);
        Model.Lod range = part.lods().getFirst();
        var numbers = new HashMap<Integer, Integer>();
        var faces = new StringBuilder();
        for (int i = range.firstIndex(); i < range.firstIndex() + range.indexCount(); i += 3) {
            faces.append('f');
            for (int corner = 0; corner < 3; corner++) {
                int index = model.indices()[i + (flip ? 2 - corner : corner)];
                int number = numbers.computeIfAbsent(index, _ -> vertex(part, index));
                faces.append(' ')
                        .append(number)
                        .append('/')
                        .append(number)
                        .append('/')
                        .append(number);
            }
            faces.append('\n');
        }
        text.append(faces);
    }

    private static boolean mirrors(float[] matrices, Model.Part part) {
        return new Matrix4f().set(matrices, part.palette() * 16).determinant3x3() < 0;
    }

    private int vertex(Model.Part part, int index) {
        Matrix4f matrix = Vertex.matrix(vertices, index, palette, part.palette(), new Matrix4f());
        Vector3f position = Vertex.position(vertices, index, new Vector3f());
        line("v", pose.morph(part, index, Morphs.POSITION, position).mulPosition(matrix));
        int uv = index * Vertex.STRIDE + Vertex.UV0;
        text.append("vt ")
                .append(vertices.getFloat(uv))
                .append(' ')
                .append(1 - vertices.getFloat(uv + 4))
                .append('\n');
        Vector3f normal = pose.morph(part, index, Morphs.NORMAL, Vertex.normal(vertices, index, new Vector3f()));
        Vector3f turned =
                normal.mul(new Matrix3f(matrix).normal(), new Vector3f()).normalize();
        line("vn", turned.isFinite() ? turned : normal);
        return ++written;
    }

    private void line(String kind, Vector3f value) {
        text.append(kind)
                .append(' ')
                .append(value.x)
                .append(' ')
                .append(value.y)
                .append(' ')
                .append(value.z)
                .append('\n');
    }
}
