package dev.sandtable.ui.viewport;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.match.MatchView;
import dev.sandtable.match.MatchViews;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Thumbnails;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import org.joml.Vector3f;

/** The whole map from above, north up, with the view's outline. A click or drag moves the camera there. */
final class Minimap extends StackPane {
    private static final int SIDE = 120;
    private static final int UNKNOWN_GROUND = 0x6f8f55;
    private static final int PROP = 0xff24401f;

    private final Canvas canvas = new Canvas(SIDE, SIDE);
    private final WritableImage image = new WritableImage(SIDE, SIDE);
    private final Thumbnails thumbnails;
    private Object drawn = "";
    private int size = 1;

    Minimap(Thumbnails thumbnails, Consumer<Point> go) {
        this.thumbnails = thumbnails;
        setId("minimap");
        getStyleClass().add("minimap");
        getChildren().add(canvas);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        addEventHandler(MouseEvent.ANY, event -> {
            if (event.isPrimaryButtonDown()) {
                Point2D at = canvas.sceneToLocal(event.getSceneX(), event.getSceneY());
                go.accept(new Point(
                        Math.clamp(at.getX() / SIDE, 0, 1) * size, Math.clamp(at.getY() / SIDE, 0, 1) * size));
            }
            event.consume();
        });
    }

    /** With a match, its units are drawn in place of the level's. */
    void show(
            Level level,
            Catalog catalog,
            Optional<MatchViews> match,
            dev.sandtable.render.Camera camera,
            double aspect) {
        size = level.size();
        int[] colours = level.terrain().grounds().stream()
                .mapToInt(name ->
                        catalog.entry(name).flatMap(thumbnails::meanColour).orElse(UNKNOWN_GROUND))
                .toArray();
        Object wanted = List.of(level, catalog, match.isPresent(), Arrays.toString(colours));
        if (!wanted.equals(drawn)) {
            drawn = wanted;
            int[] pixels = terrain(level, colours);
            markEntities(pixels, level, catalog, match.isEmpty());
            image.getPixelWriter().setPixels(0, 0, SIDE, SIDE, PixelFormat.getIntArgbInstance(), pixels, 0, SIDE);
        }
        GraphicsContext pen = canvas.getGraphicsContext2D();
        pen.clearRect(0, 0, SIDE, SIDE);
        pen.drawImage(image, 0, 0);
        match.ifPresent(views -> markUnits(pen, level, views));
        outline(pen, camera, aspect);
    }

    private int[] terrain(Level level, int[] colours) {
        Ground ground = Ground.of(level);
        int[] pixels = new int[SIDE * SIDE];
        double step = (double) size / SIDE;
        for (int i = 0; i < pixels.length; i++) {
            double x = (i % SIDE + 0.5) * step;
            double z = (Math.floorDiv(i, SIDE) + 0.5) * step;
            double slope = (ground.heightAt(x + step, z + step) - ground.heightAt(x - step, z - step)) / step;
            double light = Math.clamp(1 + slope * 0.35, 0.5, 1.35);
            int rgb = colours[ground.grounds().indexOf(ground.typeAt(x, z))];
            pixels[i] = 0xff000000;
            for (int shift = 0; shift < 24; shift += 8) {
                pixels[i] |= (int) Math.min(255, ((rgb >> shift) & 255) * light) << shift;
            }
        }
        return pixels;
    }

    private void markEntities(int[] pixels, Level level, Catalog catalog, boolean unitsToo) {
        Set<String> props = Set.copyOf(catalog.names(Kind.PROP::equals));
        Set<String> buildings = Set.copyOf(catalog.names(Kind.BUILDING::equals));
        for (Entity entity : level.entities()) {
            boolean prop = props.contains(entity.type());
            int side = prop ? (size > SIDE ? 1 : 2) : buildings.contains(entity.type()) ? 4 : 2;
            int left = Math.clamp(Math.round(entity.x() * SIDE / size - side / 2.0), 0, SIDE - side);
            int top = Math.clamp(Math.round(entity.z() * SIDE / size - side / 2.0), 0, SIDE - side);
            for (int row = top; row < top + side && (prop || unitsToo); row++) {
                Arrays.fill(
                        pixels,
                        row * SIDE + left,
                        row * SIDE + left + side,
                        prop
                                ? PROP
                                : 0xff000000
                                        | level.player(entity.player()).colour().rgb());
            }
        }
    }

    private void markUnits(GraphicsContext pen, Level level, MatchViews views) {
        var taken = new BitSet(SIDE * SIDE);
        try (MatchView view = views.acquire()) {
            for (int i = 0; i < view.units.count; i++) {
                int x = (int) (view.units.x[i] * SIDE / size);
                int z = (int) (view.units.z[i] * SIDE / size);
                if (view.units.activity[i] != MatchView.Activity.DEAD && !taken.get(z * SIDE + x)) {
                    taken.set(z * SIDE + x);
                    int reach = view.units.building[i] ? 2 : 1;
                    pen.setFill(Widgets.color(level.player(view.units.player[i]).colour()));
                    pen.fillRect(x - reach, z - reach, 2 * reach, 2 * reach);
                }
            }
        }
    }

    private void outline(GraphicsContext pen, dev.sandtable.render.Camera camera, double aspect) {
        double[] xs = new double[4];
        double[] zs = new double[4];
        for (int corner = 0; corner < 4; corner++) {
            var ray = camera.ray(corner == 1 || corner == 2 ? aspect : 0, corner < 2 ? 0 : 1, aspect, 1);
            Vector3f far = ray.at((float) ((ray.origin().y() - camera.y())
                    / Math.max(0.05, -ray.direction().y())));
            xs[corner] = far.x * SIDE / size;
            zs[corner] = far.z * SIDE / size;
        }
        pen.setStroke(Color.WHITE);
        pen.strokePolygon(xs, zs, 4);
    }
}
