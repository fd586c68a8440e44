package dev.sandtable.ui.inspector;

import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.State;
import dev.sandtable.edit.mission.CameraPathVerbs;
import dev.sandtable.edit.mission.RegionVerbs;
import dev.sandtable.level.CameraPath;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Marker;
import dev.sandtable.level.Markers;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;

/** The inspector's pages for a region, point, route or camera path. */
record MarkerPages(Session session, Forms forms) {
    /** A marker's place and size, as numbers. */
    record Extent(
            @Doc("Its middle, from the west edge.") @Range(min = 0, max = Terrain.MAX_SIZE, unit = "m")
            double x,

            @Doc("Its middle, from the north edge.") @Range(min = 0, max = Terrain.MAX_SIZE, unit = "m")
            double z,

            @Doc("From west to east.") @Range(min = Markers.SMALLEST, max = Terrain.MAX_SIZE, unit = "m")
            double width,

            @Doc("From north to south.") @Range(min = Markers.SMALLEST, max = Terrain.MAX_SIZE, unit = "m")
            double depth) {
        static Extent of(Marker marker) {
            Point least = Markers.least(marker.points());
            Point most = Markers.most(marker.points());
            Point middle = Markers.between(least, most);
            return new Extent(
                    middle.x(),
                    middle.z(),
                    Math.max(Markers.SMALLEST, most.x() - least.x()),
                    Math.max(Markers.SMALLEST, most.z() - least.z()));
        }
    }

    static Optional<Mission.Item> find(State state, EntityId id) {
        Mission mission = state.document().level().mission();
        return Optional.<Mission.Item>ofNullable(mission.marker(id)).or(() -> Optional.ofNullable(mission.camera(id)));
    }

    static String about(Mission.Item item) {
        if (item instanceof CameraPath path) {
            return "Camera path · " + Numbers.count(path.keys().size(), "key") + " · " + Numbers.format(path.seconds())
                    + " s";
        }
        Marker marker = (Marker) item;
        return switch (marker.shape()) {
            case POINT -> "Point";
            case ROUTE -> "Route · " + Numbers.count(marker.points().size(), "stop");
            case RECTANGLE, CIRCLE, POLYGON ->
                String.format(
                        Locale.ROOT,
                        "%s · %,.0f m²",
                        Widgets.capitalised(marker.shape().name()),
                        Markers.area(marker));
        };
    }

    Page page(Mission.Item item) {
        if (item instanceof CameraPath path) {
            int key = session.tools().cameras.keyOf(path);
            return new Page("Camera", List.of(path.id(), key), () -> camera(path, key));
        }
        Marker marker = (Marker) item;
        return new Page("Region", List.of(marker.id(), marker.shape()), () -> marker(marker));
    }

    private List<Node> marker(Marker first) {
        String id = first.id().toString();
        Function<State, Optional<Marker>> now =
                state -> Optional.ofNullable(state.document().level().mission().marker(first.id()));
        Marker.Shape shape = first.shape();
        return List.of(
                forms.form(
                        Schema.of(Marker.class),
                        state -> now.apply(state).map(Schema::full).stream().toList(),
                        (_, patch) -> new RegionVerbs.SetFields(id, patch),
                        path -> switch (path.getFirst()) {
                            case "name", "colour" -> true;
                            case "radius" -> shape == Marker.Shape.CIRCLE;
                            case "closed" -> shape == Marker.Shape.ROUTE;
                            default -> false;
                        }),
                forms.form(
                        Schema.of(Extent.class),
                        state -> now.apply(state).map(Extent::of).map(Schema::full).stream()
                                .toList(),
                        (state, patch) -> placed(now.apply(state).orElse(first), patch),
                        path -> shape == Marker.Shape.RECTANGLE
                                || List.of("x", "z").contains(path.getFirst())),
                new UsedBy(session, first.ref()::equals));
    }

    private static Edit placed(Marker marker, Fields patch) {
        Extent old = Extent.of(marker);
        Extent next = Schema.of(Extent.class).bind(Schema.full(old).patched(patch));
        return next.width == old.width && next.depth == old.depth
                ? new RegionVerbs.Move(marker.id().toString(), next.x - old.x, next.z - old.z)
                : new RegionVerbs.Reshape(
                        marker.id().toString(),
                        List.of(
                                new Point(next.x - next.width / 2, next.z - next.depth / 2),
                                new Point(next.x + next.width / 2, next.z + next.depth / 2)),
                        null);
    }

    private List<Node> camera(CameraPath first, int key) {
        String id = first.id().toString();
        Function<State, Stream<CameraPath>> now =
                state -> Stream.ofNullable(state.document().level().mission().camera(first.id()));
        var nodes = new ArrayList<Node>();
        nodes.add(forms.form(
                Schema.of(CameraPath.class),
                state -> now.apply(state).map(Schema::full).toList(),
                (_, patch) -> new CameraPathVerbs.Rename(id, String.valueOf(patch.get("name"))),
                path -> path.getFirst().equals("name")));
        if (key > 0) {
            nodes.add(Widgets.heading("Key " + key));
            nodes.add(forms.form(
                    Schema.of(CameraPath.Key.class),
                    state -> now.apply(state)
                            .flatMap(path -> path.keys().stream().skip(key - 1).limit(1))
                            .map(Schema::full)
                            .toList(),
                    (_, patch) -> new CameraPathVerbs.SetKey(id, key, patch),
                    path -> !path.getFirst().equals("seconds")));
        }
        nodes.add(new UsedBy(session, first.ref()::equals));
        return nodes;
    }
}
