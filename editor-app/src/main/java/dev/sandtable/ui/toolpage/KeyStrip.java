package dev.sandtable.ui.toolpage;

import dev.sandtable.arrange.Snapping;
import dev.sandtable.edit.mission.CameraPathVerbs;
import dev.sandtable.edit.window.CameraVerbs;
import dev.sandtable.level.CameraPath;
import dev.sandtable.level.Point;
import dev.sandtable.tool.CameraTool;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** A camera path's keys along its time. Dragging a key retimes it, and dragging anywhere else scrubs the preview. */
final class KeyStrip extends Pane {
    private static final double MARGIN = 12;
    private static final double KEY_Y = 15;
    private static final double GRAB_PIXELS = 9;
    private static final double STEP_SECONDS = 0.1;

    private final Session session;
    private final CameraTool tool;

    /** The number of the key that is held; 0 while scrubbing, and -1 with the button up. */
    private int held = -1;

    private double pressX;
    private CameraPathVerbs.@Nullable MoveKey dragged;

    KeyStrip(Session session) {
        this.session = session;
        tool = session.tools().cameras;
        setId("key-strip");
        setMinHeight(54);
        setPrefSize(100, 54);
        setAccessibleText("Keys");
        setFocusTraversable(true);
        getStyleClass().add("focus-ring");
        widthProperty().subscribe(this::refresh);
        session.state().subscribe(this::refresh);
        tool.settings().forEach(setting -> setting.listen(_ -> refresh()));
        setOnMousePressed(event -> path().filter(path -> !path.keys().isEmpty()).ifPresent(path -> press(path, event)));
        setOnMouseDragged(event -> path().ifPresent(path -> drag(path, event)));
        setOnMouseReleased(_ -> release());
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE && held >= 0) {
                dragged = null;
                session.workspace().discardPreview();
                release();
            } else if (event.getCode() == KeyCode.DELETE && held < 0) {
                path().filter(path -> tool.keyOf(path) > 0)
                        .ifPresent(path -> session.fromPanel(
                                new CameraPathVerbs.RemoveKey(path.id().toString(), tool.keyOf(path))));
            } else if (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT) {
                int step = event.getCode() == KeyCode.LEFT ? -1 : 1;
                path().filter(path -> !path.keys().isEmpty())
                        .ifPresent(path -> tool.key.set(Math.clamp(
                                tool.keyOf(path) + (long) step, 1, path.keys().size())));
            } else if (event.getCode() == KeyCode.ESCAPE) {
                session.run(new CameraVerbs.StopPreview());
            } else {
                return;
            }
            event.consume();
        });
    }

    private Optional<CameraPath> path() {
        return tool.chosen(session.document().level());
    }

    /** The seconds across it, with room to drag the last key later. */
    private static double span(CameraPath path) {
        return Math.max(5, Math.ceil(path.seconds() * 1.15));
    }

    private double xOf(CameraPath path, double seconds) {
        return MARGIN + Math.min(1, seconds / span(path)) * (getWidth() - 2 * MARGIN);
    }

    private void press(CameraPath path, MouseEvent event) {
        requestFocus();
        pressX = event.getX();
        IntToDoubleFunction pixels =
                number -> Math.abs(xOf(path, path.keys().get(number - 1).seconds()) - pressX);
        held = IntStream.rangeClosed(1, path.keys().size())
                .filter(number -> event.getY() < 2 * KEY_Y && pixels.applyAsDouble(number) < GRAB_PIXELS)
                .boxed()
                .min(Comparator.comparingDouble(pixels::applyAsDouble))
                .orElse(0);
        if (held == 0) {
            drag(path, event);
            return;
        }
        tool.key.set(held);
        if (event.getClickCount() == 2) {
            session.run(new CameraVerbs.GoToKey(null, held));
        }
    }

    private void drag(CameraPath path, MouseEvent event) {
        double seconds = Math.clamp((event.getX() - MARGIN) / (getWidth() - 2 * MARGIN), 0, 1) * span(path);
        if (held == 0) {
            session.run(new CameraVerbs.Preview(null, Math.min(seconds, path.seconds()), false));
        } else if (held > 0 && held <= path.keys().size() && (dragged != null || Math.abs(event.getX() - pressX) > 3)) {
            double time = Snapping.round(seconds, STEP_SECONDS);
            boolean free = event.isShiftDown()
                    ? held == 1 || time > path.keys().get(held - 2).seconds()
                    : IntStream.range(0, path.keys().size())
                            .noneMatch(i -> i != held - 1 && path.keys().get(i).seconds() == time);
            if (free) {
                dragged = new CameraPathVerbs.MoveKey(path.id().toString(), held, time, event.isShiftDown());
                session.workspace().preview(dragged);
            }
        }
    }

    private void release() {
        if (dragged != null) {
            retime(dragged);
        } else if (held == 0) {
            session.run(new CameraVerbs.StopPreview());
        }
        held = -1;
        dragged = null;
    }

    /** The key stays chosen, whatever its number becomes. */
    void retime(CameraPathVerbs.MoveKey verb) {
        session.fromPanel(
                verb,
                _ -> path().ifPresent(path -> tool.key.set(1
                        + (int) path.keys().stream()
                                .filter(key -> key.seconds() < Point.toMillimetre(verb.seconds()))
                                .count())));
    }

    private void refresh() {
        getChildren().clear();
        CameraPath path = path().orElse(null);
        if (path == null
                || !(session.state().getValue().shown().level().mission().camera(path.id())
                        instanceof CameraPath shown)) {
            return;
        }
        double step = DoubleStream.of(1, 2, 5, 10, 30, 60, 300)
                .filter(seconds -> span(path) / seconds <= 6)
                .findFirst()
                .orElse(900);
        for (int tick = 0; tick * step <= span(path); tick++) {
            double x = Math.floor(xOf(path, tick * step)) + 0.5;
            var text = Widgets.styled(new Text(Numbers.format(tick * step)), "time");
            text.relocate(x - text.getLayoutBounds().getWidth() / 2, 36);
            getChildren().addAll(Widgets.styled(new Line(x, 29, x, 34), "tick"), text);
        }
        List<CameraPath.Key> keys = shown.keys();
        for (int i = 1; i < keys.size(); i++) {
            getChildren()
                    .add(Widgets.styled(
                            new Line(
                                    xOf(path, keys.get(i - 1).seconds()),
                                    KEY_Y,
                                    xOf(path, keys.get(i).seconds()),
                                    KEY_Y),
                            keys.get(i).cut() ? "hold" : "leg"));
        }
        tool.preview
                .get()
                .ifPresent(now -> getChildren()
                        .add(Widgets.styled(
                                new Line(xOf(path, now.seconds()), 2, xOf(path, now.seconds()), 52), "playhead")));
        for (int i = 0; i < keys.size(); i++) {
            double x = xOf(path, keys.get(i).seconds());
            boolean chosen = dragged != null ? keys.get(i).seconds() == dragged.seconds() : i + 1 == tool.keyOf(path);
            getChildren()
                    .add(Widgets.styled(
                            new Polygon(x - 7, KEY_Y, x, KEY_Y - 8, x + 7, KEY_Y, x, KEY_Y + 8),
                            chosen ? "chosen-key" : "camera-key"));
        }
        getChildren().forEach(child -> child.setMouseTransparent(true));
    }
}
