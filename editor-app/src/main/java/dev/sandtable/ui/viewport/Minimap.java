package dev.sandtable.ui.viewport;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.client.MapPicture;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.match.Fog;
import dev.sandtable.match.MatchView;
import dev.sandtable.match.MatchViews;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Thumbnails;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The whole map from above, north up, with the view's outline. A click or drag moves the camera there. */
final class Minimap extends StackPane {
    private static final int SIDE = 136;

    private final Canvas canvas = new Canvas(SIDE, SIDE);
    private final WritableImage image = new WritableImage(MapPicture.SIDE, MapPicture.SIDE);
    private final WritableImage shroud = new WritableImage(SIDE, SIDE);
    private long shroudSerial;
    private final MapPicture painter = new MapPicture();
    private final Thumbnails thumbnails;
    private List<Entity> starts = List.of();
    private Runnable showAgain = () -> {};
    private Object drawn = "";
    private boolean painting;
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

    /** With a match, its units are drawn in place of the level's. A changed level shows as soon as another thread has painted it. */
    void show(
            Level level,
            Catalog catalog,
            Optional<MatchViews> match,
            dev.sandtable.render.Camera camera,
            double aspect) {
        size = level.size();
        showAgain = () -> show(level, catalog, match, camera, aspect);
        var colours = new HashMap<String, Integer>();
        for (String name : Ground.of(level).grounds()) {
            catalog.entry(name).flatMap(thumbnails::meanColour).ifPresent(rgb -> colours.put(name, rgb));
        }
        Object wanted = List.of(level, catalog, match.isPresent(), colours);
        if (!painting && !wanted.equals(drawn)) {
            drawn = wanted;
            painting = true;
            var _ = CompletableFuture.supplyAsync(() -> painter.paint(level, catalog, colours, match.isEmpty()))
                    .whenCompleteAsync(this::painted, Platform::runLater);
        }
        GraphicsContext pen = canvas.getGraphicsContext2D();
        pen.clearRect(0, 0, SIDE, SIDE);
        pen.drawImage(image, 0, 0, SIDE, SIDE);
        match.ifPresentOrElse(
                views -> markUnits(pen, level, views), () -> starts.forEach(start -> markStart(pen, level, start)));
        outline(pen, camera, aspect);
    }

    private void painted(MapPicture.@Nullable Painted picture, @Nullable Throwable failure) {
        painting = false;
        if (picture != null) {
            int side = MapPicture.SIDE;
            image.getPixelWriter()
                    .setPixels(0, 0, side, side, PixelFormat.getIntArgbInstance(), picture.pixels(), 0, side);
            starts = picture.starts();
        } else if (failure != null) {
            Session.report(failure);
        }
        showAgain.run();
    }

    private void markStart(GraphicsContext pen, Level level, Entity start) {
        double x = start.x() * SIDE / size;
        double z = start.z() * SIDE / size;
        pen.setFill(Color.WHITE);
        pen.fillOval(x - 7, z - 7, 14, 14);
        pen.setFill(Widgets.color(level.player(start.player()).colour()));
        pen.fillOval(x - 6, z - 6, 12, 12);
        pen.setFill(Color.WHITE);
        pen.setFont(javafx.scene.text.Font.font("Inter SemiBold", 9));
        pen.setTextAlign(TextAlignment.CENTER);
        pen.fillText(Integer.toString(start.player()), x, z + 3.3);
    }

    private void markUnits(GraphicsContext pen, Level level, MatchViews views) {
        var taken = new BitSet(SIDE * SIDE);
        try (MatchView view = views.acquire()) {
            shade(pen, view.fog);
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

    private void shade(GraphicsContext pen, Fog fog) {
        if (fog.across() == 0) {
            return;
        }
        if (fog.serial() != shroudSerial) {
            shroudSerial = fog.serial();
            var pixels = new int[SIDE * SIDE];
            for (int pixel = 0; pixel < pixels.length; pixel++) {
                int row = pixel / SIDE;
                int cell = fog.cellAt((pixel % SIDE + 0.5f) * size / SIDE, (row + 0.5f) * size / SIDE);
                pixels[pixel] = fog.isVisible(cell) ? 0 : fog.isExplored(cell) ? 0x8005060a : 0xff05060a;
            }
            shroud.getPixelWriter().setPixels(0, 0, SIDE, SIDE, PixelFormat.getIntArgbInstance(), pixels, 0, SIDE);
        }
        pen.drawImage(shroud, 0, 0);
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
