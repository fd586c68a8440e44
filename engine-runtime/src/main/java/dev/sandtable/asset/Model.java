package dev.sandtable.asset;

import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * A cooked model: one vertex buffer, one index buffer of triangles with counter-clockwise fronts, and the parts that
 * draw from them.
 *
 * @param vertices laid out as {@link Vertex} says
 * @param indices counted from the first vertex of the model
 * @param nodes parents first
 * @param sourceTriangles as in the source file, each mesh once
 */
public record Model(
        byte[] vertices,
        int[] indices,
        List<Node> nodes,
        List<Part> parts,
        List<Material> materials,
        List<Skin> skins,
        List<Clip> clips,
        int sourceTriangles,
        Morphs morphs) {

    /**
     * A named place in the hierarchy.
     *
     * @param parent -1 for a root
     * @param rest translation (3), rotation as a quaternion x, y, z, w (4), scale (3)
     * @param weights of its mesh's morph targets, at rest
     */
    public record Node(String name, int parent, float[] rest, float[] weights) {
        public Node(String name, int parent, float[] rest) {
            this(name, parent, rest, new float[0]);
        }
    }

    /**
     * One draw. A part that its node mirrors at rest already has its winding and bitangents reversed.
     *
     * @param palette the matrix of {@link Pose#palette} that joint 0 of its vertices means: its node's own if it is
     *     rigid, or its skin's first
     * @param shapedBy the node whose weights morph it: its own, or that of which it is an instance
     * @param lods finest first; at least one
     * @param bounds at rest, in the model's space
     */
    public record Part(int node, int material, int palette, int shapedBy, List<Lod> lods, Bounds bounds) {}

    /** A range of the indices, and how far it strays from the full mesh, in the mesh's own units. */
    public record Lod(int firstIndex, int indexCount, float error) {}

    /**
     * The joints that move a mesh.
     *
     * @param joints nodes, parents first; at most 256
     * @param inverseBind a column-major 4x4 matrix for each
     */
    public record Skin(int[] joints, float[] inverseBind) {}

    public static Model read(byte[] blob) {
        return ModelFormat.read(blob);
    }

    public byte[] toBytes() {
        return ModelFormat.write(this);
    }

    public int vertexCount() {
        return vertices.length / Vertex.STRIDE;
    }

    /** The number of matrices in a pose: one for each node, then one for each joint of each skin. */
    public int paletteSize() {
        return nodes.size()
                + skins.stream().mapToInt(skin -> skin.joints.length).sum();
    }

    public Optional<Clip> clip(String name) {
        return clips.stream().filter(clip -> clip.name().equals(name)).findFirst();
    }

    /** Each texture once. */
    public List<AssetKey> textureKeys() {
        return materials.stream()
                .flatMap(material -> material.textureKeys().stream())
                .distinct()
                .toList();
    }

    /** The parts that are left when the named nodes, and all below them, are hidden. */
    public List<Part> visibleParts(Collection<String> hiddenNodes) {
        var hidden = new boolean[nodes.size()];
        for (int i = 0; i < hidden.length; i++) {
            Node node = nodes.get(i);
            hidden[i] = hiddenNodes.contains(node.name) || (node.parent >= 0 && hidden[node.parent]);
        }
        return parts.stream().filter(part -> !hidden[part.node]).toList();
    }

    /** At rest. */
    public Bounds bounds() {
        return bounds(List.of());
    }

    /** At rest, of {@link #visibleParts}. */
    public Bounds bounds(Collection<String> hiddenNodes) {
        return visibleParts(hiddenNodes).stream()
                .map(Part::bounds)
                .reduce(Bounds::union)
                .orElse(Bounds.ORIGIN);
    }
}
