package dev.sandtable.ui.viewport;

import dev.sandtable.asset.Assets;
import dev.sandtable.client.Bindings;
import dev.sandtable.client.CameraRig;
import dev.sandtable.client.Input;
import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.AssetKind;
import dev.sandtable.edit.EntityVerbs;
import dev.sandtable.edit.Play;
import dev.sandtable.edit.State;
import dev.sandtable.edit.ViewVerbs;
import dev.sandtable.ground.Ground;
import dev.sandtable.history.Document;
import dev.sandtable.level.Area;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.level.Point;
import dev.sandtable.level.Value;
import dev.sandtable.render.Display;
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
import dev.sandtable.ui.panel.ChartKey;
import dev.sandtable.ui.panel.Drops;
import dev.sandtable.ui.panel.MarkKey;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Joins the session, the camera and the mode into a scene for the renderer, and shows the frames that come back. */
public final class ViewportPane extends StackPane implements Viewpoint, AutoCloseable {
    private static final double SMALLEST_FRAMED_METRES = 6;

    private final Session session;
    private final Viewport viewport;
    private final Thumbnails thumbnails;
    private final CameraRig rig;
    private final Editing editing;
    private final Walking walking;
    private final Dropping dropping;
    private final Spawning spawning;
    private final SharedImage image = new SharedImage();
    private final Minimap minimap;
    private final StackPane message =
            new StackPane(Widgets.empty(MaterialDesignT.TIMER_SAND, "Starting the renderer…"));
    private final BooleanProperty grid = new SimpleBooleanProperty();
    private final ObjectProperty<Display.Grade> grade = new SimpleObjectProperty<>(Display.Grade.AUTOMATIC);
    private final ObjectProperty<Display.Shading> shading = new SimpleObjectProperty<>(Display.Shading.LIT);
    private final BooleanProperty regions = new SimpleBooleanProperty(true);
    private final Picking picking;
    private final BooleanProperty timeRuns = new SimpleBooleanProperty();
    private final StringProperty hint = new SimpleStringProperty("");
    private final StringProperty position = new SimpleStringProperty("");
    private final LongProperty frames = new SimpleLongProperty();
    private final ObjectProperty<Assets> shownArt = new SimpleObjectProperty<>(Assets.EMPTY);
    private final CompletableFuture<Problem> failure = new CompletableFuture<>();
    private final AnimationTimer animation = new Animation();
    private final InputReader reader;
    private final ObjectProperty<CameraRig.Style> style = new SimpleObjectProperty<>(CameraRig.Style.ORBIT);
    private Mode mode;
    private dev.sandtable.render.Camera beforeMatch;
    private Overlay dropMark = Overlay.NONE;
    private @Nullable Glide glide;
    private long timeStartedNanos;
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
        rig = new CameraRig(Ground.of(level), level.settings().camera(), bindings());
        beforeMatch = rig.camera();
        editing = new Editing(session, rig, this);
        mode = editing;
        walking = new Walking(session, rig, editing, this);
        dropping = new Dropping(session);
        spawning = new Spawning(session, rig);
        picking = new Picking(session, this);
        minimap = new Minimap(thumbnails, this::lookAt);
        reader = new InputReader(this, this::on);
        layOut();
        listen();
        acceptModels(drops);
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
                        message,
                        minimap,
                        ChartKey.floating(session),
                        new HeatKey(session),
                        new MarkKey(session),
                        picking.banner,
                        new CameraSwitch(
                                style,
                                session.commanding()
                                        .flatMap(on -> walking.active().map(walk -> on || walk))),
                        spawning.banner,
                        walking.banner,
                        dropping.banner,
                        notice);
    }

    private void listen() {
        session.state().subscribe(this::changed);
        session.art().subscribe((_, _) -> redraw());
        session.live().editing().subscribe((_, _) -> changeHands());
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
        grid.subscribe((_, _) -> redraw());
        regions.subscribe((_, _) -> redraw());
        grade.subscribe((_, _) -> redraw());
        shading.subscribe((_, _) -> redraw());
        timeRuns.subscribe((_, _) -> {
            timeStartedNanos = System.nanoTime();
            redraw();
        });
        style.subscribe((_, next) -> restyle(next));
        setOnMouseExited(_ -> {
            editing.mouseLeft();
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

    public Viewport renderer() {
        return viewport;
    }

    public Walking walking() {
        return walking;
    }

    public Dropping dropping() {
        return dropping;
    }

    private Mode active() {
        return walking.active().getValue() ? walking : usesTools() ? editing : mode;
    }

    private boolean usesTools() {
        return mode instanceof Editing || session.live().editing().getValue();
    }

    private void changeHands() {
        if (mode instanceof Playing playing) {
            walking.leave();
            editing.cancel();
            rig.on(new Input.FocusLost());
            playing.letGo();
            rig.setLevel(playing.play().level(), usesTools() ? style.get() : CameraRig.Style.GAME);
            showFog(session.state().getValue());
            requestFocus();
            redraw();
        }
    }

    /** The tools see the whole map. */
    private void showFog(State state) {
        state.play().ifPresent(play -> play.runner().views().showFog(play.fog() && !usesTools()));
    }

    /** The units that are selected, by the tools or by the player, whichever has the mouse. */
    public List<EntityId> selectedInMatch() {
        return mode instanceof Playing playing && !usesTools()
                ? playing.selection().stream().sorted().map(EntityId::new).toList()
                : session.state().getValue().selectedIds();
    }

    public int playerInMatch() {
        return mode instanceof Playing playing ? Math.max(1, playing.player()) : 1;
    }

    /** The next click spawns one of a type in the match. */
    public void aimSpawn(String type) {
        spawning.aim(type, playerInMatch());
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

    /** Whether regions, points and routes show outside their own tool. */
    public BooleanProperty regions() {
        return regions;
    }

    public void show(dev.sandtable.render.Camera view) {
        rig.restore(view);
        redraw();
    }

    public BooleanProperty grid() {
        return grid;
    }

    public ObjectProperty<Display.Grade> grade() {
        return grade;
    }

    public ObjectProperty<Display.Shading> shading() {
        return shading;
    }

    /** Whether idle clips, wind, water and particles move while editing. */
    public BooleanProperty timeRuns() {
        return timeRuns;
    }

    /** How the camera moves while editing. */
    public ObjectProperty<CameraRig.Style> style() {
        return style;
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

    public void showStartCamera() {
        show(session.document().level().settings().camera());
    }

    @Override
    public void goToBookmark(int slot) {
        session.run(new ViewVerbs.Go(slot), view -> show((LevelSettings.StartCamera) view));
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

    public void show(LevelSettings.StartCamera view) {
        rig.show(view);
        redraw();
    }

    /** The game's view opens with the start camera's angles and distance, over the place that was in view. */
    private void restyle(CameraRig.Style next) {
        Level level = session.document().level();
        rig.setLevel(level, next);
        if (next == CameraRig.Style.GAME) {
            dev.sandtable.render.Camera before = rig.camera();
            rig.show(level.settings().camera());
            rig.lookAt(before.x(), before.z());
        }
        requestFocus();
        redraw();
    }

    public void frameMap() {
        if (style.get() == CameraRig.Style.GAME && usesTools()) {
            style.set(CameraRig.Style.ORBIT);
        }
        rig.frameMap();
        redraw();
    }

    public void flyTo(Area place) {
        if (glide != null) {
            glide.stop();
        }
        glide = new Glide(rig, session.document().level().settings().camera(), place, this::redraw);
        glide.play();
    }

    public void frameSelection() {
        List<Entity> selected = session.state().getValue().selectedEntities();
        if (!selected.isEmpty()) {
            Point centre = EntityVerbs.centreOf(selected);
            double reach = selected.stream()
                    .mapToDouble(entity -> centre.distanceTo(new Point(entity.x(), entity.z())))
                    .max()
                    .orElse(0);
            rig.frame(centre.x(), centre.z(), reach + SMALLEST_FRAMED_METRES);
            redraw();
        }
    }

    @Override
    public void lookAt(Point point) {
        rig.lookAt(point.x(), point.z());
        redraw();
    }

    private Bindings bindings() {
        return Bindings.of(session.document().settings().bindings());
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
        return spawning.on(input) || dropping.on(input) || active().on(input, reader.modifiers());
    }

    /** Drops the gesture in progress, and its preview even if the tool has lost track of it. */
    public void cancelGesture() {
        try {
            editing.cancel();
        } catch (RuntimeException e) {
            // To log it as a failure would cancel the gesture again, without end.
            Log.warn("The tool could not be reset: " + e);
        }
        session.workspace().discardPreview();
    }

    private void changed(State before, State now) {
        Optional<Play> play = now.play();
        if (!play.map(Play::runner).equals(before.play().map(Play::runner))
                || !play.map(Play::vantage).equals(before.play().map(Play::vantage))) {
            walking.leave();
            editing.cancel();
            if (mode instanceof Editing) {
                beforeMatch = rig.camera();
            }
            dev.sandtable.render.Camera view = rig.camera();
            stopPlaying();
            mode = play.<Mode>map(started -> new Playing(session, started, rig, bindings(), this, this::redraw))
                    .orElse(editing);
            editing.pickAmong(mode instanceof Playing playing ? playing.bodies : null);
            dropping.cancel();
            if (play.isEmpty()) {
                rig.setLevel(now.document().level(), style.get());
                rig.restore(beforeMatch);
            } else if (now.reruns().last().isPresent()) {
                rig.restore(view);
            }
            requestFocus();
        }
        Level level = play.map(Play::level).orElse(now.document().level());
        rig.setLevel(level, usesTools() ? style.get() : CameraRig.Style.GAME);
        if (usesTools() && !play.equals(before.play())) {
            showFog(now);
        }
        if (!now.document().settings().equals(before.document().settings())) {
            rig.setBindings(bindings());
        }
        boolean opened = !now.history()
                        .steps()
                        .getFirst()
                        .time()
                        .equals(before.history().steps().getFirst().time())
                && now.history().steps().size() <= 2;
        if (play.isEmpty()
                && (opened || level.size() != before.document().level().size())) {
            walking.leave();
            rig.show(level.settings().camera());
        }
        redraw();
    }

    private void stopPlaying() {
        if (mode instanceof Playing playing) {
            playing.close();
        }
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
                .withSeconds(timeRuns.get() ? (System.nanoTime() - timeStartedNanos) / 1e9 : 0)
                .withOverlay(dropMark.withGrid(grid.get()));
        Scene drawn = session.tools()
                .cameras
                .previewed(shown.level())
                .map(camera -> edited.withCamera(camera).withOverlay(Overlay.NONE))
                .orElseGet(() -> mode instanceof Playing playing && usesTools()
                        ? playing.over(active().scene(playing.under(edited)))
                        : active().scene(edited))
                .withDisplay(new Display(grade.get(), shading.get()));
        return drawn.match() == null ? drawn : session.scope().over(drawn);
    }

    private void draw() {
        Document shown = session.state().getValue().shown();
        Scene scene = scene();
        boolean previewing = session.tools().cameras.preview.get().isPresent();
        viewport.submit(
                usesTools() && !previewing
                        ? scene.withOverlay(picking.over(scene.overlay(), regions.get(), editing))
                        : scene);
        hint.set(previewing ? "Previewing a camera path · Esc or a click gives your view back" : active().hint());
        position.set(editing.pointer()
                .filter(_ -> active() instanceof Editing)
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
        boolean replaced = (active() instanceof Playing game && game.hasScreen())
                || session.tools().cameras.preview.get().isPresent();
        minimap.setOpacity(replaced ? 0 : 1);
        minimap.setMouseTransparent(replaced);
        if (!replaced
                && minimap.isVisible()
                && getHeight() > 0
                && session.workspace().relaxed().isDone()) {
            Optional<Play> play = mode instanceof Playing playing ? Optional.of(playing.play()) : Optional.empty();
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
            if (mode instanceof Playing || timeRuns.get()) {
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

    private void acceptModels(Drops drops) {
        addEventFilter(MouseDragEvent.MOUSE_DRAG_OVER, event -> {
            Point at = editing.pointerAt(event.getX(), event.getY()).ground();
            boolean model = drops.carried().stream()
                            .filter(path -> AssetKind.of(path) == AssetKind.MODEL)
                            .count()
                    == 1;
            dropMark = at == null || !model
                    ? Overlay.NONE
                    : Overlay.NONE.withBrush(new Overlay.Brush(at.x(), at.z(), 0.4, 1.5, 0xffffff));
            redraw();
        });
        addEventFilter(MouseDragEvent.MOUSE_DRAG_EXITED, _ -> {
            dropMark = Overlay.NONE;
            redraw();
        });
        drops.accept(this, "assets", path -> AssetKind.of(path) == AssetKind.MODEL, (models, where) -> {
            // A whole pack dropped here is only imported.
            if (models.size() == 1
                    && editing.pointerAt(where.getX(), where.getY()).ground() instanceof Point at) {
                session.placeModel(models.getFirst(), at);
                requestFocus();
            }
        });
    }

    @Override
    public void close() {
        closed = true;
        walking.leave();
        dropping.cancel();
        animation.stop();
        stopPlaying();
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
            boolean more = active().advance(seconds) || rig.isSteeredByKeys() || previewing;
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
