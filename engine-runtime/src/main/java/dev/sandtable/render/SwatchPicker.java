package dev.sandtable.render;

import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Bounds;
import dev.sandtable.asset.Material;
import dev.sandtable.asset.Model;
import dev.sandtable.catalog.Look;
import dev.sandtable.core.schema.Colour;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.joml.Intersectionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Turns a click on a study into a patch of its texture. It needs no GPU, and is too slow for the JavaFX thread. */
public final class SwatchPicker {
    /** Neighbouring texels of one gradient differ by less than this, out of 255. */
    private static final int STEP = 7;

    private record Hit(float metres, Material material, Vector2f uv, List<Vector2f> corners) {}

    private SwatchPicker() {}

    /**
     * The look's swatches, less the one under a point or else with one more. Empty if the point misses the model.
     *
     * @param x from 0 at the picture's left to 1 at its right, as {@code y} is from top to bottom
     */
    public static Optional<List<Look.Swatch>> toggle(Study study, Assets assets, double x, double y) {
        Figure figure = Figure.of(study.look(), study.stage(), false, assets);
        Bounds box = figure.bounds();
        Camera.Ray ray = study.orbit().round(box).ray(x, y, 1, 1);
        return nearest(figure, ray.origin().add(0, study.sunk(box), 0, new Vector3f()), ray.direction())
                .map(hit -> {
                    var swatches = new ArrayList<>(study.look().teamSwatches());
                    if (!swatches.removeIf(
                            old -> old.material().equals(hit.material.name()) && old.contains(hit.uv.x, hit.uv.y))) {
                        swatches.add(grow(figure, hit));
                    }
                    return swatches;
                });
    }

    private static Optional<Hit> nearest(Figure figure, Vector3fc origin, Vector3fc direction) {
        Model model = figure.model();
        ByteBuffer vertices = figure.vertices();
        var points = new Vector3f[model.vertexCount()];
        Hit best = null;
        for (Model.Part part : figure.parts()) {
            figure.standing(List.of(part), (point, vertex) -> points[vertex] = new Vector3f(point));
            Material material = model.materials().get(part.material());
            Model.Lod lod = part.lods().getFirst();
            for (int at = lod.firstIndex(); at < lod.firstIndex() + lod.indexCount(); at += 3) {
                int[] corners = Arrays.copyOfRange(model.indices(), at, at + 3);
                float metres = Intersectionf.intersectRayTriangle(
                        origin, direction, points[corners[0]], points[corners[1]], points[corners[2]], 1e-12f);
                if (metres > 0 && (best == null || metres < best.metres)) {
                    List<Vector2f> uvs = Arrays.stream(corners)
                            .mapToObj(vertex -> TeamColour.uv(vertices, vertex, material))
                            .toList();
                    var centre = new Vector2f();
                    uvs.forEach(uv -> centre.fma(1 / 3f, uv));
                    best = new Hit(metres, material, centre, uvs);
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** Pushes each side of a rectangle outwards until it meets an edge in the picture. */
    private static Look.Swatch grow(Figure figure, Hit hit) {
        Texels texels = Texels.of(Texels.baseColourKey(hit.material), figure.assets());
        int left = (int) Math.floor(hit.uv.x * texels.width());
        int top = (int) Math.floor(hit.uv.y * texels.height());
        int right = left;
        int bottom = top;
        int size = -1;
        while (size < right - left + bottom - top) {
            size = right - left + bottom - top;
            left -= continues(texels, left, top, bottom - top, -1, 0) ? 1 : 0;
            right += continues(texels, right, top, bottom - top, 1, 0) ? 1 : 0;
            top -= continues(texels, left, top, right - left, 0, -1) ? 1 : 0;
            bottom += continues(texels, left, bottom, right - left, 0, 1) ? 1 : 0;
        }
        Vector2f min = new Vector2f(left, top).div(texels.width(), texels.height());
        Vector2f max = new Vector2f(right + 1f, bottom + 1f).div(texels.width(), texels.height());
        hit.corners.forEach(uv -> {
            min.min(uv);
            max.max(uv);
        });
        // The model may use only the dark end of a gradient.
        ByteBuffer vertices = figure.vertices();
        List<Integer> used = figure.parts().stream()
                .filter(part ->
                        figure.model().materials().get(part.material()).name().equals(hit.material.name()))
                .flatMap(part -> Arrays.stream(figure.verticesOf(part))
                        .mapToObj(vertex -> TeamColour.uv(vertices, vertex, hit.material)))
                .filter(uv -> uv.x >= min.x && uv.x <= max.x && uv.y >= min.y && uv.y <= max.y)
                .map(texels::sample)
                .sorted(Comparator.comparingDouble(Texels::brightness))
                .toList();
        return new Look.Swatch(
                hit.material.name(),
                Math.floor(min.x * 1e4) / 1e4,
                Math.floor(min.y * 1e4) / 1e4,
                Math.ceil(max.x * 1e4) / 1e4,
                Math.ceil(max.y * 1e4) / 1e4,
                new Colour(used.get(used.size() * 9 / 10)));
    }

    /** Whether the texels one step beyond a side are like those on it. The side starts at x and y, and lies across the step. */
    private static boolean continues(Texels texels, int x, int y, int length, int stepX, int stepY) {
        if (Math.floorDiv(x + stepX, texels.width()) != Math.floorDiv(x, texels.width())
                || Math.floorDiv(y + stepY, texels.height()) != Math.floorDiv(y, texels.height())) {
            return false;
        }
        int edges = 0;
        for (int i = 0; i <= length; i++) {
            int atX = x + i * Math.abs(stepY);
            int atY = y + i * Math.abs(stepX);
            var near = new Colour(texels.at(atX, atY));
            var far = new Colour(texels.at(atX + stepX, atY + stepY));
            edges += Math.max(
                                    Math.abs(near.red() - far.red()),
                                    Math.max(Math.abs(near.green() - far.green()), Math.abs(near.blue() - far.blue())))
                            < STEP
                    ? 0
                    : 1;
        }
        return edges * 8 <= length;
    }
}
