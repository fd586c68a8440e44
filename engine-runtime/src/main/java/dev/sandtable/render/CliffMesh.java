package dev.sandtable.render;

import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A chunk with cliffs, from near by: its ground in terraces, which is drawn in place of its {@link TileMesh}, and its rock.
 *
 * @param firstIndex as in {@link Terraces}
 * @param outline what stands for the facets from farther away
 * @param walls the plain upright faces that the facets stand before
 *
 */
@SuppressWarnings("ArrayRecordComponent")
record CliffMesh(
        Gfx.Buffer vertices,
        Gfx.Buffer spots,
        Gfx.Buffer indices,
        int[] firstIndex,
        List<Terraces.Face> faces,
        Rocks.@Nullable Mesh outline,
        Rocks.@Nullable Mesh walls) {

    static CliffMesh build(Gfx gfx, Corners corners, Rocks.Colours colours) {
        var terraces = new Terraces(corners);
        var rocks = new Rocks(corners, colours);
        terraces.faces.forEach(rocks::outline);
        Rocks.Mesh outline = rocks.upload(gfx);
        terraces.faces.forEach(rocks::wall);

        return new CliffMesh(
                terraces.vertices.upload(gfx, "terraces", Lifetime.LEVEL),
                terraces.spots.upload(gfx, "terrace spots", Lifetime.LEVEL),
                terraces.indices.upload(gfx, "terrace indices", Lifetime.LEVEL),
                terraces.firstIndex,
                terraces.faces,
                outline,
                rocks.upload(gfx));
    }

    /** Draws the ground of a range of {@link TileMesh#SQUARES}. */
    void drawSquares(Pass pass, int from, int to) {
        pass.indices(indices);
        pass.drawIndexed(firstIndex[from], firstIndex[to] - firstIndex[from], 0, 1);
    }

    void free(Gfx gfx) {
        Stream.of(vertices, spots, indices).forEach(gfx::destroy);
        Stream.of(outline, walls)
                .filter(Objects::nonNull)
                .map(Rocks.Mesh::vertices)
                .forEach(gfx::destroy);
    }
}
