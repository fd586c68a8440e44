package dev.sandtable.edit.window;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.arrange.Spot;
import dev.sandtable.asset.Usage;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.Travel;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.cook.AssetFiles;
import dev.sandtable.cook.CookResult;
import dev.sandtable.cook.Cooker;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Lookup;
import dev.sandtable.edit.State;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Point;
import dev.sandtable.physics.Course;
import dev.sandtable.physics.Physics;
import dev.sandtable.physics.Walker;
import dev.sandtable.verb.Verb;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Walks a unit's model over the level. None of them changes it. */
public sealed interface WalkVerbs extends WindowAction {
    String ANSWER = " Answers {x, y, z, facing, swimming}.";
    String TYPE = "A unit type. Default: the selected unit's, or else the first that walks.";

    @Verb(name = "walk.start", label = "Walk the level", doc = "Starts walking, at the nearest clear place." + ANSWER)
    record Start(
            @Doc("[x, z] in metres. Default: the point looked at.") @Nullable
            Point at,

            @Doc(TYPE) @Nullable String type)
            implements WalkVerbs {}

    @Verb(
            name = "walk.move",
            label = "Walk on",
            doc = "Moves the walker at once, as far as holding the forward key would." + ANSWER)
    record Move(
            @Doc("As the camera's: 0 goes north, and 90 west.") @Range(min = -360, max = 360)
            double yaw,

            @Doc("For how long.") @Range(min = 0, max = 60) double seconds,
            @Doc("Whether it sprints.") @Default("false") boolean sprint)
            implements WalkVerbs {}

    @Verb(
            name = "walk.fly",
            label = "Swap with the fly camera",
            doc = "Leaves the walker standing and flies, or goes back to it.")
    record Fly() implements WalkVerbs {}

    @Verb(name = "walk.stop", label = "Stop walking", doc = "Gives back the view from before the walk.")
    record Stop() implements WalkVerbs {}

    @Verb(
            name = "walk.route",
            label = "Try a route",
            doc =
                    "Walks unseen from point to point in straight lines, until something bars the way. It needs no window. Answers {x, y, z, facing, swimming, arrived, seconds}.")
    record Route(
            @Doc("[[x, z], …] in metres, from the start.") List<Point> points,
            @Doc(TYPE) @Nullable String type) implements WalkVerbs {
        private static final double CLOSE = 0.3;
        /** It gives up after so many steps that bring it no nearer. */
        private static final int PATIENCE = 120;

        @Override
        public Object run(Desk desk) {
            return walk(cooked(desk), desk.state());
        }

        public Fields walk(Course course, State state) {
            if (points.size() < 2) {
                throw new BadInput("", "a route needs a start and an end", "Give two points or more");
            }
            points.forEach(point -> requireOnMap(point, course.level().size()));
            try (var walker = new Walker(course, unit(state, type, points.getFirst()))) {
                Walker.View view = walker.advance(0, new Walker.Intent(0, 0, false, 0, 0));
                int futile = 0;
                for (Point goal : points.subList(1, points.size())) {
                    for (double nearest = Double.MAX_VALUE; nearest > CLOSE && futile < PATIENCE; ) {
                        double yaw = Spot.facing(goal, view.puppet().unit().position());
                        view = walker.advance(Physics.STEP, new Walker.Intent(1, 0, false, yaw, 0));
                        double left = goal.distanceTo(view.puppet().unit().position());
                        futile = left < nearest - 0.01 ? 0 : futile + 1;
                        nearest = futile == 0 ? left : nearest;
                    }
                }
                return answer(view)
                        .with("arrived", futile < PATIENCE)
                        .with("seconds", Point.toMillimetre(view.puppet().seconds()));
            }
        }
    }

    static Fields answer(Walker.View view) {
        Entity unit = view.puppet().unit();
        return Fields.of("x", Point.toMillimetre(unit.x()))
                .with("y", Point.toMillimetre(view.puppet().y()))
                .with("z", Point.toMillimetre(unit.z()))
                .with("facing", Point.toMillimetre(unit.facing()))
                .with("swimming", view.swimming());
    }

    static Optional<Entity> selectedUnit(State state) {
        return state.selectedEntities().stream()
                .filter(entity -> state.document()
                        .catalog()
                        .find(entity.type(), UnitType.class)
                        .isPresent())
                .findFirst();
    }

    static Optional<String> firstWalker(Catalog catalog) {
        return catalog.names(Kind.UNIT::equals).stream()
                .min(Comparator.comparing(name -> catalog.find(name, UnitType.class)
                        .filter(unit -> unit.travel() == Travel.GROUND)
                        .isEmpty()));
    }

    /** The unit that walks from a point. */
    static Entity unit(State state, @Nullable String type, Point at) {
        Catalog catalog = state.document().catalog();
        requireOnMap(at, state.document().level().size());
        Optional<Entity> selected = type == null ? selectedUnit(state) : Optional.empty();
        if (selected.isPresent()) {
            return selected.get().movedTo(at.x(), at.z());
        }
        String name = type != null
                ? Lookup.type(catalog, type, Kind.UNIT::equals, "unit type").name()
                : firstWalker(catalog)
                        .orElseThrow(() -> new BadInput(
                                "", "the project has no unit type to walk as", "Make one in the data editor"));
        return Entity.of(new EntityId(1), name, at.x(), at.z(), 1);
    }

    static void requireOnMap(Point at, int size) {
        if (Math.min(at.x(), at.z()) < 0 || Math.max(at.x(), at.z()) > size) {
            throw new BadInput(
                    "",
                    "the point " + Json.write(List.of(at.x(), at.z())) + " is off the map",
                    "Give x and z from 0 to " + size);
        }
    }

    /** For a host with no window, where nothing has cooked the models yet. */
    static Course cooked(Desk desk) {
        Physics.require();
        Document document = desk.document();
        try (Cooker cooker = Cooker.open(desk.project())) {
            CookResult result = cooker.cook(
                    AssetFiles.keysOf(document.catalog()).stream()
                            .filter(key -> key.usage() == Usage.MODEL)
                            .toList(),
                    Cooker.Progress.NONE);
            result.failed().forEach(problem -> Log.warn(problem.toString()));
            return new Course(document.level(), document.catalog(), result.assets());
        }
    }
}
