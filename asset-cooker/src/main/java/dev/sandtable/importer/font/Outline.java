package dev.sandtable.importer.font;

import dev.sandtable.asset.Font;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A glyph's contours as short straight edges, in pixels, and the distances to them. stb's own distance field ignores
 * the cubic curves of OpenType, and shows a seam wherever contours overlap.
 */
final class Outline {
    private record Edge(float x0, float y0, float x1, float y1) {}

    private static final float STEP = 1.5f;
    private static final int MAX_STEPS = 64;
    private static final float BESIDE = 0.02f;

    private final List<Edge> edges = new ArrayList<>();
    private float penX;
    private float penY;
    private float minX = Float.POSITIVE_INFINITY;
    private float minY = Float.POSITIVE_INFINITY;
    private float maxX = Float.NEGATIVE_INFINITY;
    private float maxY = Float.NEGATIVE_INFINITY;

    void moveTo(float x, float y) {
        penX = x;
        penY = y;
        minX = Math.min(minX, x);
        minY = Math.min(minY, y);
        maxX = Math.max(maxX, x);
        maxY = Math.max(maxY, y);
    }

    void lineTo(float x, float y) {
        if (x != penX || y != penY) {
            edges.add(new Edge(penX, penY, x, y));
            moveTo(x, y);
        }
    }

    void quadraticTo(float cx, float cy, float x, float y) {
        cubicTo((penX + 2 * cx) / 3, (penY + 2 * cy) / 3, (x + 2 * cx) / 3, (y + 2 * cy) / 3, x, y);
    }

    void cubicTo(float ax, float ay, float bx, float by, float x, float y) {
        float x0 = penX;
        float y0 = penY;
        int steps = steps(length(ax - x0, ay - y0) + length(bx - ax, by - ay) + length(x - bx, y - by));
        for (int i = 1; i < steps; i++) {
            float t = (float) i / steps;
            lineTo(cubic(x0, ax, bx, x, t), cubic(y0, ay, by, y, t));
        }
        lineTo(x, y);
    }

    float extent() {
        return edges.isEmpty() ? 0 : Math.max(maxX - minX, maxY - minY);
    }

    Face.Field field(int spread) {
        if (edges.isEmpty()) {
            return new Face.Field(0, 0, 0, 0, new byte[0]);
        }
        int left = (int) Math.floor(minX) - spread;
        int top = (int) Math.floor(minY) - spread;
        int width = (int) Math.ceil(maxX) + spread - left;
        int height = (int) Math.ceil(maxY) + spread - top;
        var squares = new float[width * height];
        Arrays.fill(squares, (float) spread * spread);
        for (Edge edge : boundary()) {
            int x0 = Math.max(0, (int) (Math.min(edge.x0, edge.x1) - left) - spread);
            int x1 = Math.min(width - 1, (int) (Math.max(edge.x0, edge.x1) - left) + spread);
            int y0 = Math.max(0, (int) (Math.min(edge.y0, edge.y1) - top) - spread);
            int y1 = Math.min(height - 1, (int) (Math.max(edge.y0, edge.y1) - top) + spread);
            for (int y = y0; y <= y1; y++) {
                for (int x = x0; x <= x1; x++) {
                    float square = square(edge, left + x + 0.5f, top + y + 0.5f);
                    if (square < squares[y * width + x]) {
                        squares[y * width + x] = square;
                    }
                }
            }
        }
        var values = new byte[width * height];
        for (int y = 0; y < height; y++) {
            var turns = new int[width];
            float middle = top + y + 0.5f;
            for (Edge edge : edges) {
                if (crosses(edge, middle)) {
                    turns[Math.round(crossing(edge, middle) - left)] += edge.y1 > edge.y0 ? 1 : -1;
                }
            }
            int winding = 0;
            for (int x = 0; x < width; x++) {
                winding += turns[x];
                double away = Math.sqrt(squares[y * width + x]) / spread;
                long value = Math.round(Font.Atlas.EDGE * (winding == 0 ? 1 - away : 1 + away));
                values[y * width + x] = (byte) Math.min(255, value);
            }
        }
        return new Face.Field(left, top, width, height, values);
    }

    /** The pieces of the edges that have ink on one side only. */
    private List<Edge> boundary() {
        var kept = new ArrayList<Edge>();
        for (Edge edge : edges) {
            float dx = edge.x1 - edge.x0;
            float dy = edge.y1 - edge.y0;
            float length = length(dx, dy);
            float nx = dy / length * BESIDE;
            float ny = -dx / length * BESIDE;
            int steps = steps(length);
            int from = 0;
            for (int i = 0; i <= steps; i++) {
                float x = edge.x0 + dx * (i + 0.5f) / steps;
                float y = edge.y0 + dy * (i + 0.5f) / steps;
                if (i == steps || (inked(x + nx, y + ny) && inked(x - nx, y - ny))) {
                    float t0 = (float) from / steps;
                    float t1 = (float) i / steps;
                    if (i > from) {
                        kept.add(new Edge(edge.x0 + dx * t0, edge.y0 + dy * t0, edge.x0 + dx * t1, edge.y0 + dy * t1));
                    }
                    from = i + 1;
                }
            }
        }
        return kept;
    }

    private boolean inked(float x, float y) {
        int winding = 0;
        for (Edge edge : edges) {
            if (crosses(edge, y) && crossing(edge, y) < x) {
                winding += edge.y1 > edge.y0 ? 1 : -1;
            }
        }
        return winding != 0;
    }

    private static boolean crosses(Edge edge, float y) {
        return (edge.y0 <= y) != (edge.y1 <= y);
    }

    private static float crossing(Edge edge, float y) {
        return edge.x0 + (y - edge.y0) / (edge.y1 - edge.y0) * (edge.x1 - edge.x0);
    }

    private static float square(Edge edge, float x, float y) {
        float dx = edge.x1 - edge.x0;
        float dy = edge.y1 - edge.y0;
        float along = ((x - edge.x0) * dx + (y - edge.y0) * dy) / (dx * dx + dy * dy);
        float t = along > 1 ? 1 : along > 0 ? along : 0;
        float awayX = edge.x0 + dx * t - x;
        float awayY = edge.y0 + dy * t - y;
        return awayX * awayX + awayY * awayY;
    }

    private static int steps(float length) {
        return Math.clamp((long) Math.ceil(length / STEP), 1, MAX_STEPS);
    }

    private static float length(float x, float y) {
        return (float) Math.sqrt(x * x + y * y);
    }

    private static float cubic(float a, float b, float c, float d, float t) {
        float s = 1 - t;
        return s * s * (s * a + 3 * t * b) + t * t * (3 * s * c + t * d);
    }
}
