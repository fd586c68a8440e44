package dev.sandtable.ui.viewport;

import dev.sandtable.client.CameraRig;
import dev.sandtable.client.Input;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.State;
import dev.sandtable.edit.entity.EntityVerbs;
import dev.sandtable.edit.entity.GroupVerbs;
import dev.sandtable.ground.Ground;
import dev.sandtable.history.Document;
import dev.sandtable.history.Source;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.level.Point;
import dev.sandtable.render.Camera;
import dev.sandtable.render.Overlay;
import dev.sandtable.render.Picker;
import dev.sandtable.render.Scene;
import dev.sandtable.symmetry.Axes;
import dev.sandtable.tool.BrushTool;
import dev.sandtable.tool.Gesture;
import dev.sandtable.tool.Pointer;
import dev.sandtable.tool.SymmetryMarks;
import dev.sandtable.tool.Table;
import dev.sandtable.tool.Tool;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.ToolKind;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Gives the mouse to the camera or to the tool in hand. */
final class Editing implements Mode, Table {
    private static final Map<String, dev.sandtable.client.Action> STEERING = Map.of(
            "W",
            dev.sandtable.client.Action.PAN_UP,
            "A",
            dev.sandtable.client.Action.PAN_LEFT,
            "S",
            dev.sandtable.client.Action.PAN_DOWN,
            "D",
            dev.sandtable.client.Action.PAN_RIGHT,
            "Q",
            dev.sandtable.client.Action.ZOOM_OUT,
            "E",
            dev.sandtable.client.Action.ZOOM_IN);

    private static final double AXIS_PIXELS = 6;
    private static final double CLICK_PIXELS = 4;

    private final Session session;
    private final Sieve drawn = new Sieve(LevelSettings::shows);
    private final Sieve pickable = new Sieve(LevelSettings::editable);
    private Set<EntityId> selection = Set.of();
    private Set<Long> selected = Set.of();
    /** Of the last point that the mouse was over, in metres. */
    private double lastHeight;

    private final CameraRig rig;
    private final Region view;
    private final Picker picker = new Picker();
    private @Nullable Point2D mouse;
    private Input.Modifiers held = Input.Modifiers.NONE;
    private boolean spaceDown;
    private @Nullable LiveBodies bodies;
    /** The button that is standing in for the camera's own. */
    private Input.@Nullable Button steering;

    /** Where the right button went down, for as long as that may still be a click. */
    private @Nullable Point2D rightPress;

    private Consumer<MenuRequest> menu = _ -> {};

    Editing(Session session, CameraRig rig, Region view) {
        this.session = session;
        this.rig = rig;
        this.view = view;
        session.tools()
                .kind
                .subscribe((before, _) -> session.tools().tool(before).on(new Gesture.Cancel(), this));
    }

    @Override
    public boolean on(Input input, Input.Modifiers modifiers) {
        held = modifiers;
        rig.setHurried(modifiers.shift());
        if (input instanceof Input.Moved(double x, double y)) {
            mouse = new Point2D(x, y);
        }
        watchForRightClick(input);
        Tool tool = session.tools().inHand();
        if ((input instanceof Input.KeyDown(String key, var _) && tool.key(key, this)) || rig.on(forCamera(input))) {
            return true;
        }
        switch (input) {
            case Input.Moved(double x, double y) -> tool.on(new Gesture.Move(pointerAt(x, y)), this);
            case Input.Pressed(Input.Button button, double x, double y, var _)
            when button == Input.Button.LEFT -> tool.on(new Gesture.Press(pointerAt(x, y)), this);
            case Input.Released(Input.Button button, double x, double y)
            when button == Input.Button.LEFT -> tool.on(new Gesture.Release(pointerAt(x, y)), this);
            case Input.KeyDown(String key, var _) when key.equals(KeyCode.ESCAPE.name()) -> escape(tool);
            case Input.KeyDown(String key, var _) when key.equals(KeyCode.SPACE.name()) -> spaceDown = true;
            case Input.KeyUp(String key) when key.equals(KeyCode.SPACE.name()) -> spaceDown = false;
            case Input.KeyDown(String key, var with)
            when STEERING.containsKey(key) && !with.control() && !with.alt() ->
                rig.hold(Objects.requireNonNull(STEERING.get(key)), true);
            case Input.KeyUp(String key)
            when STEERING.containsKey(key) -> rig.hold(Objects.requireNonNull(STEERING.get(key)), false);
            case Input.FocusLost _ -> cancel();
            default -> {
                return false;
            }
        }
        return true;
    }

    void onMenuRequest(Consumer<MenuRequest> show) {
        menu = show;
    }

    private void watchForRightClick(Input input) {
        switch (input) {
            case Input.Pressed(Input.Button button, double x, double y, var _) ->
                rightPress = button == Input.Button.RIGHT
                                && !session.tools().inHand().busy()
                        ? new Point2D(x, y)
                        : null;
            case Input.Moved(double x, double y)
            when rightPress != null && rightPress.distance(x, y) > CLICK_PIXELS -> rightPress = null;
            case Input.KeyDown _, Input.FocusLost _ -> rightPress = null;
            case Input.Released(Input.Button button, double x, double y)
            when button == Input.Button.RIGHT && rightPress != null -> {
                rightPress = null;
                menuAt(x, y);
            }
            default -> {}
        }
    }

    /** A thing that is not selected yet becomes the selection. */
    private void menuAt(double x, double y) {
        Pointer pointer = pointerAt(x, y);
        Optional<EntityId> thing = entityAt(pointer);
        var request =
                new MenuRequest(view.localToScreen(x, y), thing.isPresent(), Optional.ofNullable(pointer.ground()));
        thing.filter(id -> !state().selection().contains(id))
                .ifPresentOrElse(
                        id -> session.run(
                                new EntityVerbs.Select(List.copyOf(
                                        GroupVerbs.whole(session.document().level(), List.of(id)))),
                                Source.MOUSE,
                                _ -> menu.accept(request)),
                        () -> menu.accept(request));
    }

    /** For the selection, or else for the ground in the middle of the view. */
    void menuByKey() {
        double x = view.getWidth() / 2;
        double y = view.getHeight() / 2;
        menu.accept(new MenuRequest(
                view.localToScreen(x, y),
                !state().selection().isEmpty(),
                Optional.ofNullable(pointerAt(x, y).ground())));
    }

    /** While editing, the right button orbits and Space with the left one pans, for those with no middle button. */
    private Input forCamera(Input input) {
        if (input instanceof Input.Pressed(Input.Button button, double x, double y, var _)
                && steering == null
                && (button == Input.Button.RIGHT || (button == Input.Button.LEFT && spaceDown))) {
            steering = button;
            return new Input.Pressed(
                    Input.Button.MIDDLE,
                    x,
                    y,
                    button == Input.Button.RIGHT ? Input.Modifiers.ALT : Input.Modifiers.NONE);
        }
        if (input instanceof Input.Released(Input.Button button, double x, double y) && button == steering) {
            steering = null;
            return new Input.Released(Input.Button.MIDDLE, x, y);
        }
        return input;
    }

    private void escape(Tool tool) {
        if (tool.busy()) {
            cancel();
        } else if (session.audit().question().getValue().isPresent()) {
            session.audit().clear();
        } else if (session.tools().kind.get() != ToolKind.SELECT) {
            session.tools().kind.set(ToolKind.SELECT);
        } else {
            session.run(new EntityVerbs.Select(List.of()));
        }
    }

    void cancel() {
        spaceDown = false;
        steering = null;
        if (session.tools().inHand().busy()) {
            session.tools().inHand().on(new Gesture.Cancel(), this);
        }
    }

    /** Null while no match is running. */
    void pickAmong(@Nullable LiveBodies live) {
        bodies = live;
    }

    void mouseLeft() {
        mouse = null;
    }

    Optional<Pointer> pointer() {
        return Optional.ofNullable(mouse).map(at -> pointerAt(at.getX(), at.getY()));
    }

    Pointer pointerAt(double x, double y) {
        Optional<Ground.Hit> hit = rig.pick(x, y);
        hit.ifPresent(found -> lastHeight = found.y());
        Point ground = hit.map(found -> new Point(found.x(), found.z()))
                .or(() -> pastTheEdge(x, y))
                .map(at -> new Point(Point.toMillimetre(at.x()), Point.toMillimetre(at.z())))
                .map(at -> Axes.snapped(
                        session.document().level(), at, AXIS_PIXELS * metresPerPixel(at.x(), lastHeight, at.z())))
                .orElse(null);
        return new Pointer(x, y, ground, held.shift(), held.control());
    }

    /** A gesture that leaves the map goes on over level ground. A brush follows it out; anything else slides along the edge. */
    private Optional<Point> pastTheEdge(double x, double y) {
        Tool tool = session.tools().inHand();
        Camera.Ray ray = rig.camera().ray(x, y, view.getWidth(), view.getHeight());
        double metres = (lastHeight - ray.origin().y()) / ray.direction().y();
        if (!tool.busy() || !(metres > 0)) {
            return Optional.empty();
        }
        int size = session.document().level().size();
        int margin = tool instanceof BrushTool ? size : 0;
        Vector3f at = ray.at((float) metres);
        return Optional.of(
                new Point(Math.clamp(at.x, -margin, size + margin), Math.clamp(at.z, -margin, size + margin)));
    }

    @Override
    public Scene scene(Scene edited) {
        if (!selection.equals(state().selection())) {
            selected = Set.of(state().selection().stream().map(EntityId::value).toArray(Long[]::new));
        }
        selection = state().selection();
        Overlay base = edited.overlay().withSelected(selected);
        Overlay marked = steering != null
                ? base
                : session.tools().inHand().overlay(base, pointer().orElse(null), this);
        return edited.withLevel(drawn.of(edited.level()))
                .withOverlay(session.balance()
                        .over(session.lens()
                                .over(session.audit()
                                        .over(session.conflicts().over(SymmetryMarks.over(marked, edited.level()))))));
    }

    @Override
    public String hint() {
        return rig.style() == CameraRig.Style.FLY && (steering != null || rig.isSteeredByKeys())
                ? "Flying · W A S D: move · Q, E: down, up · Right-drag: look · Shift: faster"
                : session.tools().inHand().hint();
    }

    @Override
    public boolean advance(double seconds) {
        return false;
    }

    @Override
    public State state() {
        return session.state().getValue();
    }

    @Override
    public Optional<EntityId> entityAt(Pointer pointer) {
        Camera.Ray ray = rig.camera().ray(pointer.x(), pointer.y(), view.getWidth(), view.getHeight());
        return Optional.ofNullable(bodies)
                .flatMap(live -> live.at(ray, view.getHeight()))
                .or(() -> picker.at(picked(), ray).map(Entity::id));
    }

    @Override
    public Point placeOf(Entity entity) {
        return bodies == null
                ? entity.position()
                : bodies.places(Set.of(entity.id())).getOrDefault(entity.id(), entity.position());
    }

    @Override
    public List<EntityId> entitiesIn(Pointer from, Pointer to) {
        double aspect = view.getWidth() / view.getHeight();
        return Stream.concat(
                        picker.within(picked(), box(from, to), aspect).stream().map(Entity::id),
                        bodies == null ? Stream.empty() : bodies.within(rig.camera(), aspect, box(from, to)).stream())
                .toList();
    }

    private Scene picked() {
        Document document = session.document();
        return Scene.of(
                        bodies == null ? pickable.of(document.level()) : bodies.propsOf(document.level()),
                        document.catalog(),
                        session.art().getValue().assets())
                .withCamera(rig.camera());
    }

    @Override
    public Overlay.Box box(Pointer from, Pointer to) {
        return new Overlay.Box(
                from.x() / view.getWidth(),
                from.y() / view.getHeight(),
                to.x() / view.getWidth(),
                to.y() / view.getHeight());
    }

    @Override
    public Optional<Vector2f> onScreen(double x, double y, double z) {
        return rig.camera().toPixel(x, y, z, view.getWidth(), view.getHeight());
    }

    @Override
    public double metresPerPixel(double x, double y, double z) {
        return Camera.metresPerPixel(rig.camera().eye().distance((float) x, (float) y, (float) z), view.getHeight());
    }

    @Override
    public void preview(Edit edit) {
        session.workspace().preview(edit);
    }

    @Override
    public void discardPreview() {
        session.workspace().discardPreview();
    }

    @Override
    public void run(Action action) {
        session.run(action, Source.MOUSE, _ -> {});
    }
}
