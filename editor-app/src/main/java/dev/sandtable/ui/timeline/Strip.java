package dev.sandtable.ui.timeline;

import dev.sandtable.edit.Play;
import dev.sandtable.edit.play.PlayVerbs;
import dev.sandtable.history.Source;
import dev.sandtable.level.Point;
import dev.sandtable.match.Replay;
import dev.sandtable.match.TimeMark;
import dev.sandtable.match.Timeline;
import dev.sandtable.sim.Sim;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.Cursor;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The lanes under the mouse: the playhead, dragging, zooming, and what a mark is. */
final class Strip extends Pane {
    private static final double MARGIN = 10;
    private static final Duration BETWEEN_PICTURES = Duration.millis(200);

    private final Session session;
    private final TimelineCommands commands;
    private final Consumer<Point> look;
    private final TimeScale scale = new TimeScale();
    private final Lanes lanes = new Lanes(scale, () -> Platform.runLater(this::draw));
    private final Polygon playhead = Widgets.styled(new Polygon(), "playhead");
    private final Rectangle ahead = Widgets.styled(new Rectangle(), "ahead");
    private final Label tip = Widgets.label("", "timeline-tip");
    private final PauseTransition rest = new PauseTransition(BETWEEN_PICTURES);
    private final ContextMenu menu = new ContextMenu();
    private final Runnable onChange;
    private @Nullable Play play;
    private long drawnChanges;
    private int drawnReach;
    private int shownTick;
    private double lastX;
    private boolean dragging;

    /** {@code onChange} also hears of a replay that is being read ahead, which nothing else announces. */
    Strip(Session session, TimelineCommands commands, Consumer<Point> look, Runnable onChange) {
        this.session = session;
        this.commands = commands;
        this.look = look;
        this.onChange = onChange;
        setId("timeline-strip");
        setMinSize(0, 0);
        setPrefSize(0, 0);
        var clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
        tip.setId("timeline-tip");
        tip.setVisible(false);
        getChildren().addAll(lanes, ahead, playhead, tip);
        getChildren().forEach(child -> child.setMouseTransparent(true));
        layoutBoundsProperty().subscribe((_, _) -> draw());
        rest.setOnFinished(_ -> follow());
        setOnMouseMoved(this::hover);
        setOnMouseExited(_ -> tip.setVisible(false));
        setOnMousePressed(this::press);
        setOnMouseDragged(this::drag);
        setOnMouseReleased(this::release);
        setOnScroll(this::scroll);
        setFocusTraversable(true);

        setAccessibleText("Timeline");
        getStyleClass().add("focus-ring");
        setOnKeyPressed(this::key);
        addEventHandler(ContextMenuEvent.CONTEXT_MENU_REQUESTED, event -> {
            if (event.isKeyboardTrigger() && play instanceof Play shown) {
                offer(
                        shown.timeline().bookmarks().stream()
                                .filter(mark -> mark.tick() == shownTick)
                                .findFirst(),
                        shownTick,
                        event.getScreenX(),
                        event.getScreenY());
            }
        });
        setOnZoom(pinch -> zoom(pinch.getZoomFactor(), pinch.getX()));
    }

    /** Catches up with the match. The playhead moves at once, and the marks a few times a second. */
    void follow() {
        Play now = session.state().getValue().play().orElse(null);
        boolean other = now != null && (play == null || !now.runner().equals(play.runner()));
        play = now;
        if (now == null) {
            return;
        }
        if (other) {
            scale.fit();
        }
        Timeline timeline = now.timeline();
        int tick = now.runner().goal();
        boolean moved = cover(now) || other;
        moved |= tick != shownTick && !dragging && scale.reveal(tick);
        shownTick = dragging ? shownTick : tick;
        boolean stale = timeline.changes() != drawnChanges || timeline.reach() != drawnReach;
        boolean resting = rest.getStatus() == javafx.animation.Animation.Status.RUNNING;
        if (moved || (stale && !resting)) {
            draw();
        }
        if (!resting && (stale || timeline.isReadingAhead())) {
            rest.playFromStart();
        }
        placePlayhead(now);
        onChange.run();
    }

    /** Shows in red what taking over would drop. */
    void warn(boolean on) {
        ahead.pseudoClassStateChanged(javafx.css.PseudoClass.getPseudoClass("doomed"), on);
    }

    /** About the playhead. */
    void zoom(double factor) {
        zoom(factor, Lanes.GUTTER + Math.clamp(scale.x(shownTick), 0, scale.width()));
    }

    void fit() {
        scale.fit();
        draw();
    }

    private void zoom(double factor, double x) {
        scale.zoom(factor, x - Lanes.GUTTER);
        draw();
    }

    private boolean cover(Play shown) {
        return scale.cover(
                shown.timeline().first(),
                shown.timeline().last(),
                !shown.isReplay(),
                getWidth() - Lanes.GUTTER - MARGIN);
    }

    private void draw() {
        if (play instanceof Play shown && getWidth() > 0) {
            cover(shown);
            drawnChanges = shown.timeline().changes();
            drawnReach = shown.timeline().reach();
            lanes.draw(shown.timeline(), shown.level(), getWidth(), getHeight());
            double foot = lanes.bottom();
            playhead.getPoints().setAll(-5.0, 6.0, 6.0, 6.0, 1.5, 14.0, 1.5, foot, -0.5, foot, -0.5, 14.0);
            ahead.setY(Lanes.RULER);
            ahead.setHeight(foot - Lanes.RULER);
            placePlayhead(shown);
        }
    }

    private void placePlayhead(Play shown) {
        double x = scale.x(shownTick);
        playhead.setVisible(x >= 0 && x <= scale.width() + 1);
        playhead.setTranslateX(Math.floor(Lanes.GUTTER + x));
        double left = Math.clamp(x, 0, scale.width());
        ahead.setX(Lanes.GUTTER + left);
        ahead.setWidth(
                shown.runner().status().paused() || shown.timeline().last() - shownTick > Sim.TICKS_PER_SECOND
                        ? Math.max(0, Math.min(scale.x(shown.timeline().last()), scale.width()) - left)
                        : 0);
    }

    private void hover(MouseEvent mouse) {
        if (play instanceof Play shown) {
            Optional<String> text = lanes.bookmarkAt(mouse.getX(), mouse.getY())
                    .map(bookmark -> TimeScale.clock(bookmark.tick()) + "  " + bookmark.name()
                            + " · right-click to rename or delete")
                    .or(() -> lanes.blipAt(mouse.getX(), mouse.getY()).map(blip -> blip.describe(shown.level())));
            setCursor(text.isPresent() ? Cursor.HAND : null);
            tip.setVisible(text.isPresent());
            tip.setText(text.orElse(""));
            tip.autosize();
            tip.relocate(
                    Math.max(0, Math.min(mouse.getX() + 12, getWidth() - tip.getWidth() - 4)),
                    Math.max(0, mouse.getY() - tip.getHeight() - 6));
        }
    }

    private void press(MouseEvent mouse) {
        lastX = mouse.getX();
        menu.hide();
        tip.setVisible(false);
    }

    private void drag(MouseEvent mouse) {
        if (mouse.getButton() != MouseButton.PRIMARY) {
            scale.pan(lastX - mouse.getX());
            lastX = mouse.getX();
            draw();
        } else if (play instanceof Play shown && !mouse.isStillSincePress()) {
            dragging = true;
            int tick = tickAt(shown, mouse);
            shownTick = tick;
            shown.runner().headFor(_ -> tick);
            placePlayhead(shown);
        }
    }

    private void release(MouseEvent mouse) {
        if (!(play instanceof Play shown)) {
            return;
        }
        Optional<Replay.Bookmark> bookmark =
                lanes.bookmarkAt(mouse.getX(), mouse.getY()).filter(_ -> !dragging);
        if (mouse.getButton() == MouseButton.PRIMARY && (dragging || mouse.getX() >= Lanes.GUTTER - MARGIN)) {
            Optional<TimeMark> mark = lanes.blipAt(mouse.getX(), mouse.getY())
                    .map(Blip::mark)
                    .filter(_ -> !dragging && bookmark.isEmpty());
            int under = tickAt(shown, mouse);
            int tick = bookmark.map(Replay.Bookmark::tick)
                    .or(() -> mark.map(found -> found.kind() == TimeMark.Kind.FIGHT
                            ? Math.clamp(under, found.tick(), found.until())
                            : found.tick()))
                    .orElse(under);
            dragging = false;
            session.run(new PlayVerbs.Seek(tick, false), Source.MOUSE, _ -> {});
            mark.map(TimeMark::place).ifPresent(look);
        } else if (mouse.getButton() == MouseButton.SECONDARY && mouse.isStillSincePress()) {
            offer(bookmark, tickAt(shown, mouse), mouse.getScreenX(), mouse.getScreenY());
        }
    }

    private void offer(Optional<Replay.Bookmark> bookmark, int tick, double screenX, double screenY) {
        menu.getItems().setAll(bookmark.map(commands::itemsFor).orElseGet(() -> commands.itemsAt(tick)));
        menu.show(this, screenX, screenY);
    }

    private void key(KeyEvent key) {
        if (key.getCode() == KeyCode.LEFT || key.getCode() == KeyCode.RIGHT) {
            key.consume();
            (key.getCode() == KeyCode.LEFT ? commands.secondBack : commands.secondForward)
                    .action()
                    .run();
        }
    }

    private void scroll(ScrollEvent wheel) {
        if (wheel.isShiftDown() || Math.abs(wheel.getDeltaX()) > Math.abs(wheel.getDeltaY())) {
            scale.pan(-wheel.getDeltaX() - wheel.getDeltaY());
            draw();
        } else {
            zoom(Math.pow(1.25, wheel.getDeltaY() / 40), wheel.getX());
        }
        wheel.consume();
    }

    private int tickAt(Play shown, MouseEvent mouse) {
        int first = shown.timeline().first();
        return Math.clamp(
                scale.tick(mouse.getX() - Lanes.GUTTER),
                first,
                Math.max(first, shown.timeline().last()));
    }
}
