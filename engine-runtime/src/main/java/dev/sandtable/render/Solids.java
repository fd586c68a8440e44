package dev.sandtable.render;

import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Bounds;
import dev.sandtable.asset.Model;
import dev.sandtable.asset.Pose;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.ChunkAt;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** The triangles that are drawn, for things to collide with. Needs no GPU. One thread at a time. */
public final class Solids {
    /** Bounds the cost of a detailed model: it may stray by 1/128 of its size. */
    private static final int DETAIL = 3;

    /** A type's model as it stands. {@code triangles} holds three corners for each, anticlockwise from outside. */
    public record Solid(List<Vector3f> triangles, Bounds bounds) {
        /** From its origin to its farthest corner. */
        public float reach() {
            return Figure.reach(bounds);
        }
    }

    private final LookCache<Solid> solids = new LookCache<>(Solids::solid, _ -> {});

    /** The very same value, until the type's look or art changes. */
    public Solid of(String type, Catalog catalog, Assets assets) {
        solids.update(catalog, assets);
        return solids.get(type);
    }

    private static Solid solid(Figure figure) {
        Bounds bounds = figure.bounds();
        var details = new Details(
                figure.fit(),
                new Pose(figure.model()).palette(),
                Vector3f.length(bounds.width(), bounds.height(), bounds.depth()));
        var triangles = new ArrayList<Vector3f>();
        var points = new Vector3f[figure.model().vertexCount()];
        for (Model.Part part : figure.parts()) {
            figure.standing(List.of(part), (point, vertex) -> points[vertex] = new Vector3f(point));
            Model.Lod lod = details.lod(part, DETAIL);
            for (int i = 0; i < lod.indexCount(); i++) {
                triangles.add(points[figure.model().indices()[lod.firstIndex() + i]]);
            }
        }
        return new Solid(triangles, bounds);
    }

    /** A chunk's ground and the faces of its cliffs, as {@link Solid#triangles}, in metres from the chunk's corner. */
    public static List<Vector3f> ground(Ground ground, ChunkAt chunk) {
        var terraces = new Terraces(new Corners(ground, chunk.x(), chunk.z()));
        var triangles = new ArrayList<Vector3f>();
        for (int at = 0; at < terraces.indices.size(); at += Integer.BYTES) {
            int vertex = terraces.indices.room(0).getInt(at);
            int spot = terraces.spots.room(0).getInt(vertex * Integer.BYTES);
            triangles.add(new Vector3f(
                    (spot & 255) / 2f,
                    terraces.vertices.room(0).getFloat(vertex * TileMesh.STRIDE),
                    (spot >> 8 & 255) / 2f));
        }
        for (Terraces.Face face : terraces.faces) {
            for (int corner : new int[] {0, 1, 3, 0, 3, 2}) {
                Terraces.Post post = (corner & 1) == 0 ? face.left() : face.right();
                triangles.add(new Vector3f(post.x(), corner < 2 ? post.low() : post.high(), post.z()));
            }
        }
        return triangles;
    }
}
