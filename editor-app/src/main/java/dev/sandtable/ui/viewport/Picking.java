package dev.sandtable.ui.viewport;

import dev.sandtable.edit.mission.RegionVerbs;
import dev.sandtable.ground.Ground;
import dev.sandtable.history.Source;
import dev.sandtable.level.Area;
import dev.sandtable.level.CameraPath;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Marker;
import dev.sandtable.level.Markers;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Point;
import dev.sandtable.level.Value;
import dev.sandtable.render.Overlay;
import dev.sandtable.render.Sketch;
import dev.sandtable.tool.MarkerMarks;
import dev.sandtable.tool.PickTool;
import dev.sandtable.tool.Table;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.ToolKind;
import dev.sandtable.ui.model.Toolbox;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.layout.StackPane;

/** Asks the designer for something on the map, points such things out, and draws the level's regions. */
public final class Picking {
    public enum Want {
        UNIT,
        REGION,
        ROUTE,
        POINT
    }

    private static final int LEAST_FRAMED_METRES = 24;

    final Banner banner = new Banner(Pos.TOP_CENTER);

    private final Session session;
    private final Toolbox tools;
    private final ViewportPane viewport;
    private final BooleanProperty markersShown = new SimpleBooleanProperty();
    private final BooleanProperty active = new SimpleBooleanProperty();
    private List<Value> shown = List.of();

    Picking(Session session, ViewportPane viewport) {
        this.session = session;
        this.viewport = viewport;
        tools = session.tools();
        banner.setId("pick-hint");
        StackPane.setMargin(banner, new Insets(44, 10, 10, 10));
        markersShown.subscribe((_, _) -> viewport.redraw());
        tools.kind.subscribe((_, _) -> cancel());
        session.commanding().subscribe((_, _) -> cancel());
    }

    /** Takes the mouse from the tool in hand until a click answers. {@code then} is not called after a cancel. */
    public void pick(Want want, Consumer<Value> then) {
        if (!session.live().toTools()) {
            session.announce("Stop the replay to pick on the map.");
            return;
        }
        viewport.cancelGesture();
        tools.cameras.preview.set(Optional.empty());
        Marker.Shape shape = switch (want) {
            case UNIT -> null;
            case REGION -> Marker.Shape.RECTANGLE;
            case ROUTE -> Marker.Shape.ROUTE;
            case POINT -> Marker.Shape.POINT;
        };
        var tool = new PickTool(shape, tools.select.snapping, new PickTool.Asker() {
            @Override
            public void picked(Value value) {
                cancel();
                then.accept(value);
            }

            @Override
            public void drew(RegionVerbs.Create verb) {
                session.run(
                        verb,
                        Source.MOUSE,
                        _ -> picked(new Value.Ref(Value.Ref.Kind.MARKER, Objects.requireNonNull(verb.id()))));
            }

            @Override
            public void cancelled() {
                cancel();
            }
        });
        tools.borrowed.set(Optional.of(tool));
        banner.setText(tool.question());
        active.set(true);
        viewport.requestFocus();
    }

    public void cancel() {
        tools.borrowed.set(Optional.empty());
        banner.setText("");
        active.set(false);
    }

    /** Whether a question is open. */
    public ObservableValue<Boolean> active() {
        return active;
    }

    /** While it is true, markers are drawn as brightly as in their own tool. */
    public BooleanProperty markersShown() {
        return markersShown;
    }

    /** Lights up these entities, markers and places, in place of any before, until the next click in the viewport. */
    public void show(List<Value> values) {
        shown = List.copyOf(values);
        viewport.redraw();
    }

    /** Lights something up and flies to it. A value with no place on the map changes nothing. */
    public void goTo(Value value) {
        Level level = session.document().level();
        Mission.Item item = value instanceof Value.Ref ref ? level.mission().get(ref) : null;
        List<Point> points = switch (value) {
            case Value.At(double x, double z) -> List.of(new Point(x, z));
            case Value.Ref ref
            when level.entities().get(ref.id()) instanceof Entity entity -> List.of(entity.position());
            case Value.Ref _ when item instanceof Marker marker -> marker.points();
            case Value.Ref _
            when item instanceof CameraPath path ->
                path.keys().stream().map(key -> new Point(key.x(), key.z())).toList();
            default -> List.of();
        };
        if (item instanceof CameraPath) {
            tools.kind.set(ToolKind.CAMERAS);
            tools.cameras.path.set(Optional.of(item.id()));
        }
        if (!points.isEmpty()) {
            Point least = Markers.least(points);
            Point most = Markers.most(points);
            Point middle = Markers.between(least, most);
            int side = (int) Math.max(
                    LEAST_FRAMED_METRES,
                    item instanceof Marker marker && marker.radius() > 0
                            ? 2 * marker.radius()
                            : least.distanceTo(most));
            show(List.of(value));
            viewport.steering().flyTo(new Area((int) middle.x() - side / 2, (int) middle.z() - side / 2, side, side));
        }
    }

    /** Adds the markers. With {@code always} off, only those that are being worked on or asked for. */
    Overlay over(Overlay base, boolean always, Table table) {
        Level level = table.state().shown().level();
        var lit = new HashSet<EntityId>();
        var hovered = new HashSet<>(base.hovered());
        var marks = new ArrayList<Sketch>();
        tools.regions.selected.get().ifPresent(lit::add);
        for (Value value : shown) {
            if (value instanceof Value.At(double x, double z)) {
                MarkerMarks.draw(
                        marks,
                        Marker.Shape.POINT,
                        List.of(new Point(x, z)),
                        0,
                        0xffffff,
                        MarkerMarks.Light.LIT,
                        Ground.of(level));
            } else if (value instanceof Value.Ref ref && level.entities().get(ref.id()) instanceof Entity entity) {
                hovered.add(ref.id().value());
                marks.add(new Sketch.Zone(List.of(entity.position()), 1.5, 0xffc83d, 0.3, 2.5, 1));
            } else if (value instanceof Value.Ref ref) {
                lit.add(ref.id());
            }
        }
        boolean bright = active.get() || markersShown.get() || tools.kind.get() == ToolKind.REGIONS;
        List<Marker> markers = level.mission().markers().stream()
                .filter(marker -> tools.inHand() instanceof PickTool asking
                        ? asking.suits(marker)
                        : bright || always || lit.contains(marker.id()))
                .toList();
        marks.addAll(MarkerMarks.all(markers, bright ? MarkerMarks.Light.PLAIN : MarkerMarks.Light.DIM, lit, table));
        return base.withHovered(hovered).under(marks);
    }
}
