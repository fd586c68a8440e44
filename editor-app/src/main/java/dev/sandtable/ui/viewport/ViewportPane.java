package dev.sandtable.ui.viewport;

import dev.sandtable.asset.Assets;
import dev.sandtable.client.Bindings;
import dev.sandtable.client.CameraRig;
import dev.sandtable.client.Input;
import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Play;
import dev.sandtable.edit.window.ViewVerbs;
import dev.sandtable.ground.Ground;
import dev.sandtable.history.Document;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.level.Point;
import dev.sandtable.level.Value;
import dev.sandtable.render.Overlay;
import dev.sandtable.render.Renderer;
import dev.sandtable.render.Scene;
import dev.sandtable.render.Viewport;
import dev.sandtable.tool.Pointer;
import dev.sandtable.ui.balance.HeatKey;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Mailbox;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Thumbnails;
import dev.sandtable.ui.model.Viewpoint;
import dev.sandtable.ui.panel.Drops;
import dev.sandtable.ui.panel.MarkKey;
import dev.sandtable.ui.toolpage.ChartKey;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Window;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Joins the session, the camera and the mode into a scene for the renderer, and shows the frames that come back. */
public final class ViewportPane extends StackPane implements Viewpoint, AutoCloseable {

    private final Session session;
    private final Viewport viewport;
    private final Thumbnails thumbnails;
    private final CameraRig rig;
    private final ViewOptions options = new ViewOptions(this::redraw);
    private final Steering steering;
    private final Modes modes;
    private final ModelDrop modelDrop;
    private final Spawning spawning;
    private final SharedImage image = new SharedImage();
    private final Minimap minimap;
    private final StackPane message =
            new StackPane(Widgets.empty(MaterialDesignT.TIMER_SAND, "Starting the renderer…"));
    private final Picking picking;
    private final StringProperty hint = new SimpleStringProperty("");
    private final StringProperty position = new SimpleStringProperty("");
    private final LongProperty frames = new SimpleLongProperty();
    private final ObjectProperty<Assets> shownArt = new SimpleObjectProperty<>(Assets.EMPTY);
    private final CompletableFuture<Problem> failure = new CompletableFuture<>();
    private final AnimationTimer animation = new Animation();
    private final InputReader reader;
    private boolean closed;

    public ViewportPane(Session session, Drops drops) {
        this.session = session;
        Mailbox<Boolean> ready = new Mailbox<>(_ -> showFrame());
        viewport = new Viewport(new Viewport.Listener() {
            @Override
            public void frameReady() {
                ready.accept(true);
            }

            @Override
            public void failed(Problem problem) {
                Platform.runLater(() -> showFailure(problem));
            }
        });
        thumbnails = new Thumbnails(session, viewport);
        Level level = session.document().level();
        rig = new CameraRig(
                Ground.of(level),
                level.settings().camera(),
                Bindings.of(session.document().settings().bindings()));
        steering = new Steering(session, rig, this);
        modes = new Modes(session, rig, this);
        spawning = new Spawning(session, rig);
        picking = new Picking(session, this);
        minimap = new Minimap(thumbnails, this::lookAt);
        reader = new InputReader(this, this::on);
        layOut();
        listen();
        modelDrop = new ModelDrop(session, drops, modes.editing, this);
    }

    private void layOut() {
        setId("viewport");
        setMinSize(240, 160);
        setFocusTraversable(true);
        setAccessibleText("Viewport");
        image.fitWidthProperty().bind(widthProperty());
        image.fitHeightProperty().bind(heightProperty());
        setAlignment(minimap, Pos.BOTTOM_RIGHT);
        setMargin(minimap, new Insets(8));
        message.setId("viewport-message");
        message.setMouseTransparent(true);
        var notice = new Banner(Pos.TOP_CENTER);
        notice.setId("notice");
        session.notice()
                .subscribe((_, next) ->
                        Optional.ofNullable(next).ifPresent(news -> notice.flash(news.text(), news.error())));
        var ring = Widgets.styled(new Region(), "focus-ring");
        ring.setMouseTransparent(true);
        var frame = Widgets.styled(new Region(), "play-frame");
        frame.setMouseTransparent(true);
        frame.visibleProperty().bind(session.playing());
        session.live()
                .editing()
                .subscribe(on -> frame.pseudoClassStateChanged(PseudoClass.getPseudoClass("editing"), on));

        getChildren()
                .addAll(
                        image,
                        frame,
                        ring,
                        message,
                        minimap,
                        ChartKey.floating(session),
                        new HeatKey(session),
                        new MarkKey(session),
                        picking.banner,
                        new CameraSwitch(
                                steering.style(),
                                session.commanding()
                                        .flatMap(on -> modes.walking.active().map(walk -> on || walk))),
                        spawning.banner,
                        modes.walking.banner,
                        modes.dropping.banner,
                        notice);
    }

    private void listen() {
        modes.listen();
        session.art().subscribe((_, _) -> redraw());

        session.tools().kind.subscribe((_, _) -> session.live().toTools());
        session.tools().onChange(this::redraw);
        session.lens().onChange(this::redraw);
        session.balance().heat().subscribe((_, _) -> redraw());
        session.scope().onChange(this::redraw);
        session.audit().answer().subscribe(this::redraw);
        thumbnails.onReady(this::showMinimap);
        session.chores().add(this::showMinimap);
        // A running match redraws by itself.
        session.match().subscribe((before, now) -> {
            if (before == null || now == null || before.paused() || now.paused()) {
                redraw();
            }
        });
        addEventHandler(ContextMenuEvent.CONTEXT_MENU_REQUESTED, event -> {
            if (event.isKeyboardTrigger() && modes.active() instanceof Editing) {
                modes.editing.menuByKey();
            }
        });
        setOnMouseExited(_ -> {
            modes.editing.mouseLeft();
            on(new Input.Exited());
        });
        layoutBoundsProperty().subscribe((_, _) -> resize());
        sceneProperty()
                .flatMap(javafx.scene.Scene::windowProperty)
                .flatMap(Window::outputScaleXProperty)
                .subscribe(_ -> resize());
    }

    /** Has the level drawn at about this many pixels while the rest of the window is being made. */
    public void drawAhead(double width, double height) {
        Document document = session.document();
        dev.sandtable.render.Camera camera = rig.camera();
        session.firstArt()
                .thenAccept(assets -> viewport.drawAhead(
                        Scene.of(document.level(), document.catalog(), assets).withCamera(camera),
                        (int) Math.clamp(width, 240, Renderer.LARGEST),
                        (int) Math.clamp(height, 160, Renderer.LARGEST)));
    }

    public void onMenuRequest(Consumer<MenuRequest> show) {
        modes.editing.onMenuRequest(show);
    }

    public Viewport renderer() {
        return viewport;
    }

    public ViewOptions options() {
        return options;
    }

    public Steering steering() {
        return steering;
    }

    public Modes modes() {
        return modes;
    }

    public Walking walking() {
        return modes.walking;
    }

    public Dropping dropping() {
        return modes.dropping;
    }

    /** The next click spawns one of a type in the match. */
    public void aimSpawn(String type) {
        spawning.aim(type, modes.playerInMatch());
        requestFocus();
    }

    public Thumbnails thumbnails() {
        return thumbnails;
    }

    public Picking picking() {
        return picking;
    }

    @Override
    public void goTo(Value value) {
        picking.goTo(value);
    }

    public BooleanProperty minimap() {
        return minimap.visibleProperty();
    }

    public ObservableValue<String> hint() {
        return hint;
    }

    /** The tile and height under the mouse. */
    public ObservableValue<String> position() {
        return position;
    }

    /** Counts the frames shown. */
    public ObservableValue<Number> frames() {
        return frames;
    }

    /** Completes when it first cannot draw. */
    public CompletionStage<Problem> failure() {
        return failure;
    }

    /** What the frame that shows was drawn with. */
    public ObservableValue<Assets> shownArt() {
        return shownArt;
    }

    public dev.sandtable.render.Camera camera() {
        return rig.camera();
    }

    @Override
    public Fields view() {
        return Schema.full(
                rig.asStartCamera(session.document().level().settings().camera()));
    }

    @Override
    public void goToBookmark(int slot) {
        session.run(new ViewVerbs.Go(slot), view -> steering.show((LevelSettings.StartCamera) view));
    }

    @Override
    public void setBookmark(int slot) {
        session.run(
                new ViewVerbs.SetBookmark(
                        slot,
                        rig.asStartCamera(session.document().level().settings().camera()),
                        null),
                _ -> session.announce("Bookmark " + slot + " keeps this view."));
    }

    @Override
    public void lookAt(Point point) {
        rig.lookAt(point.x(), point.z());
        redraw();
    }

    private boolean on(Input input) {
        redraw();
        boolean acts = input instanceof Input.Pressed
                || input instanceof Input.Wheel
                || (input instanceof Input.KeyDown(String key, var _) && key.equals("ESCAPE"));
        if (acts && session.tools().cameras.preview.get().isPresent()) {
            session.tools().cameras.preview.set(Optional.empty());
            return true;
        } else if (input instanceof Input.Pressed press && press.button() == Input.Button.LEFT) {
            picking.show(List.of());
        }
        return spawning.on(input) || modes.dropping.on(input) || modes.active().on(input, reader.modifiers());
    }

    /** Drops the gesture in progress, and its preview even if the tool has lost track of it. */
    public void cancelGesture() {
        try {
            modes.editing.cancel();
        } catch (RuntimeException e) {
            // To log it as a failure would cancel the gesture again, without end.
            Log.warn("The tool could not be reset: " + e);
        }
        session.workspace().discardPreview();
    }

    /** However many things change in one pulse, the scene is built once. */
    public void redraw() {
        if (!closed) {
            animation.start();
        }
    }

    /** What it shows now. */
    public Scene scene() {
        Document shown = session.state().getValue().shown();
        Scene edited = Scene.of(
                        shown.level(), shown.catalog(), session.art().getValue().assets())
                .withCamera(rig.camera())
                .withSeconds(options.seconds())
                .withOverlay(modelDrop.mark().withGrid(options.grid().get()));
        Scene drawn = session.tools()
                .cameras
                .previewed(shown.level())
                .map(camera -> edited.withCamera(camera).withOverlay(Overlay.NONE))
                .orElseGet(() -> modes.scene(edited))
                .withDisplay(options.display());
        return drawn.match() == null ? drawn : session.scope().over(drawn);
    }

    private void draw() {
        Document shown = session.state().getValue().shown();
        Scene scene = scene();
        boolean previewing = session.tools().cameras.preview.get().isPresent();
        viewport.submit(
                modes.usesTools() && !previewing
                        ? scene.withOverlay(
                                picking.over(scene.overlay(), options.regions().get(), modes.editing))
                        : scene);
        hint.set(
                previewing
                        ? "Previewing a camera path · Esc or a click gives your view back"
                        : modes.active().hint());
        position.set(modes.editing
                .pointer()
                .filter(_ -> modes.active() instanceof Editing)
                .map(Pointer::ground)
                .map(at -> String.format(
                        Locale.ROOT,
                        "tile %d, %d   height %.2f m",
                        (int) at.x(),
                        (int) at.z(),
                        Ground.of(shown.level()).heightAt(at.x(), at.z())))
                .orElse(""));
        showMinimap();
    }

    private void showMinimap() {
        boolean replaced = (modes.active() instanceof Playing game && game.hasScreen())
                || session.tools().cameras.preview.get().isPresent();
        minimap.setOpacity(replaced ? 0 : 1);
        minimap.setMouseTransparent(replaced);
        if (!replaced
                && minimap.isVisible()
                && getHeight() > 0
                && session.workspace().relaxed().isDone()) {
            Optional<Play> play = modes.play();
            Document document = session.document();
            minimap.show(
                    play.map(Play::level).orElse(document.level()),
                    document.catalog(),
                    play.map(running -> running.runner().views()),
                    rig.camera(),
                    getWidth() / getHeight());
        }
    }

    private void resize() {
        if (getScene() != null
                && getScene().getWindow() instanceof Window window
                && getWidth() >= 1
                && getHeight() >= 1
                && !closed) {
            viewport.resize((int) Math.round(getWidth() * window.getOutputScaleX()), (int)
                    Math.round(getHeight() * window.getOutputScaleY()));
            redraw();
        }
    }

    private void showFrame() {
        if (!closed && viewport.take() instanceof Viewport.Frame frame) {
            image.show(frame);
            message.setVisible(false);
            frames.set(frames.get() + 1);
            shownArt.set(frame.assets());
            if (modes.play().isPresent() || options.timeRuns().get()) {
                redraw();
            }
        }
    }

    private void showFailure(Problem problem) {
        message.getChildren()
                .setAll(Widgets.empty(
                        MaterialDesignM.MONITOR_OFF,
                        "The viewport cannot draw: " + problem.cause() + ".\n\n" + problem.fix() + "."));
        message.setVisible(true);
        Log.info("The viewport cannot draw: " + problem);
        failure.complete(problem);
    }

    @Override
    public void close() {
        closed = true;
        animation.stop();
        modes.close();
        viewport.close();
    }

    /** Runs for one pulse after any change, and for as long as keys or markers move. */
    private final class Animation extends AnimationTimer {
        private long last;

        @Override
        public void handle(long now) {
            double seconds = last == 0 ? 0 : (now - last) / 1e9;
            rig.advance(seconds);
            boolean previewing =
                    session.tools().cameras.advance(seconds, session.document().level());
            boolean more = modes.active().advance(seconds) || rig.isSteeredByKeys() || previewing;
            last = more ? now : 0;
            if (!more || closed) {
                stop();
            }
            if (!closed) {
                draw();
            }
        }
    }
}
