package dev.sandtable.edit.check;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Art;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.State;
import dev.sandtable.edit.terrain.Stroke;
import dev.sandtable.edit.terrain.StrokeEdit;
import dev.sandtable.edit.terrain.TerrainVerbs;
import dev.sandtable.ground.Footing;
import dev.sandtable.history.Document;
import dev.sandtable.level.Access;
import dev.sandtable.level.Area;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.TriggerSpot;
import dev.sandtable.nav.Land;
import dev.sandtable.nav.Obstacle;
import dev.sandtable.nav.Tiles;
import dev.sandtable.survey.LevelCheck;
import dev.sandtable.survey.MapReport;
import dev.sandtable.survey.Ruler;
import dev.sandtable.survey.Walk;
import dev.sandtable.verb.Verb;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where units can walk and build. */
public final class SurveyVerbs {
    static final String UNIT = "The unit type whose size and speed count. Default: the smallest size.";

    private SurveyVerbs() {}

    @Verb(
            name = "terrain.access",
            label = "Paint access",
            doc =
                    "Opens or closes the tiles along one stroke to walking or building, whatever their ground is, or leaves them to it again.")
    public record PaintAccess(
            @Doc(TerrainVerbs.PATH) List<Point> points,

            @Doc(TerrainVerbs.RADIUS) @Range(min = 0.5, max = 4096, unit = "m")
            double radius,

            @Doc("For walking. Default: as it was.") @Nullable
            Access walking,

            @Doc("For building. Default: as it was.") @Nullable
            Access building)
            implements StrokeEdit {
        @Override
        public StrokeEdit along(List<Point> path) {
            return new PaintAccess(path, radius, walking, building);
        }

        @Override
        public Terrain draw(Document before, Terrain drawn, int from) {
            if (walking == null && building == null) {
                throw new BadInput(
                        "", "there is nothing to paint", "Give \"walking\" or \"building\" as open, closed or auto");
            }
            Layer access = before.level().terrain().layer(LayerKind.ACCESS);
            return new Stroke(points, radius, 1)
                    .draw(
                            drawn,
                            LayerKind.ACCESS,
                            from,
                            (x, z, _) -> Access.sample(
                                    Objects.requireNonNullElse(walking, Access.walking(access.get(x, z))),
                                    Objects.requireNonNullElse(building, Access.building(access.get(x, z)))));
        }
    }

    @Verb(
            name = "nav.at",
            label = "Survey a tile",
            doc =
                    "Answers {walkable, buildable, walking, building, slope, height} for the tile at a point. The third and fourth name what is in the way, or are none.")
    public record At(
            @Doc("From the west edge.") @Range(min = 0, max = Terrain.MAX_SIZE, unit = "m")
            double x,

            @Doc("From the north edge.") @Range(min = 0, max = Terrain.MAX_SIZE, unit = "m")
            double z)
            implements Action {
        @Override
        public Object run(Desk desk) {
            Land land = land(desk);
            requireOnMap(land, new Point(x, z));
            int column = Math.min((int) x, land.level().size() - 1);
            int row = Math.min((int) z, land.level().size() - 1);
            Tiles tile = land.read(new Area(column, row, 1, 1));
            return Fields.of("walkable", tile.isWalkable(column, row))
                    .with("buildable", tile.building(column, row) == Obstacle.NONE)
                    .with("walking", tile.walking(column, row))
                    .with("building", tile.building(column, row))
                    .with("slope", Math.round(tile.slopeDegrees(column, row)))
                    .with(
                            "height",
                            Point.toMillimetre(
                                    Footing.of(land.level(), land.catalog()).heightAt(x, z)));
        }
    }

    @Verb(
            name = "nav.distance",
            label = "Measure",
            doc =
                    "Finds the shortest walk between two points. Answers {reachable, straight}, with {distance, route} if there is a way, and {seconds} for a unit.")
    public record Distance(
            @Doc("[x, z] in metres.") Point from,
            @Doc("[x, z] in metres.") Point to,
            @Doc(UNIT) @Nullable String unit) implements Action {
        @Override
        public Object run(Desk desk) {
            Land land = land(desk);
            requireOnMap(land, from);
            requireOnMap(land, to);
            Optional<UnitType> walker = walker(land, unit);
            Walk walk = new Ruler(land, Ruler.sizeOf(walker)).walk(from, to);
            Fields answer = describe(walk, walker);
            return walk.reachable()
                    ? answer.with(
                            "route",
                            walk.route().stream()
                                    .map(corner ->
                                            new Point(Point.toMillimetre(corner.x()), Point.toMillimetre(corner.z())))
                                    .toList())
                    : answer;
        }
    }

    @Verb(
            name = "nav.starts",
            label = "Measure between starts",
            doc =
                    "Measures as nav.distance does between each pair of start locations. Answers a list, each with its two {players} and no route.")
    public record Starts(@Doc(UNIT) @Nullable String unit) implements Action {
        @Override
        public Object run(Desk desk) {
            Land land = land(desk);
            Optional<UnitType> walker = walker(land, unit);
            var ruler = new Ruler(land, Ruler.sizeOf(walker));
            List<Entity> starts = Ruler.starts(land.level());
            return starts.stream()
                    .flatMap(from -> starts.stream()
                            .filter(to -> to.player() > from.player())
                            .map(to -> describe(ruler.bestWalk(from.position(), to.position()), walker)
                                    .with("players", List.of(from.player(), to.player()))))
                    .toList();
        }
    }

    @Verb(
            name = "level.survey",
            label = "Map report",
            doc =
                    "Judges how fair the map is, without playing. Answers {unit, reach, starts, walks, chokes, symmetry, findings}.")
    public record Survey(
            @Doc("The unit type whose size and speed count. Default: the one that the level has most of.") @Nullable
            String unit,

            @Doc("The longest walk to a deposit that counts as a start's own.")
            @Range(min = 1, max = 4096, unit = "m")
            @Default("60")
            double reach)
            implements Action {
        @Override
        public MapReport run(Desk desk) {
            return MapReport.of(desk.document().level(), desk.document().catalog(), unit, reach);
        }
    }

    @Verb(
            name = "level.check",
            label = "Check",
            doc =
                    "Cooks the art, and lists all that Problems would show. Answers {errors, warnings, problems}, each problem as {severity, path, line, message, entities}, and in a trigger with {spot}: {trigger, statement, path}.")
    public record Check(
            @Doc("Checks every level as it is saved, in place of the open one.") @Default("false")
            boolean saved) implements Action {
        /** {@code line} is 0 where the fault has none. */
        public record Item(
                Log.Severity severity,
                String path,
                int line,
                String message,
                List<EntityId> entities,
                @Nullable TriggerSpot spot) {}

        public record Report(int errors, int warnings, List<Item> problems) {}

        @Override
        public Report run(Desk desk) {
            desk.code().latest();
            State state = desk.state();
            Art.Status art = desk.art().cookAll();
            var found =
                    new ArrayList<>(Finding.inProject(state, art, desk.usages().found()));
            found.addAll(new LookCheck().findings(state, art.assets()));
            if (saved) {
                Stream.concat(
                                state.project().levelNames().stream(),
                                Stream.of(state.document().settings().startLevel())
                                        .filter(Predicate.not(String::isEmpty)))
                        .distinct()
                        .forEach(name -> found.addAll(Finding.inSavedLevel(state, name)));
            } else {
                found.addAll(Finding.inLevel(
                        state, state.levelName(), state.document().level(), new LevelCheck()));
            }
            List<Item> items = found.stream()
                    .sorted(Comparator.comparing(Finding::severity).reversed())
                    .map(one -> new Item(
                            one.severity(),
                            one.problem().file(),
                            one.problem().line(),
                            one.problem().toString(),
                            one.entities(),
                            one.spot().orElse(null)))
                    .toList();
            int errors = (int) items.stream()
                    .filter(item -> item.severity() == Log.Severity.ERROR)
                    .count();
            return new Report(errors, items.size() - errors, items);
        }
    }

    private static Land land(Desk desk) {
        return Land.of(desk.document().level(), desk.document().catalog());
    }

    private static void requireOnMap(Land land, Point point) {
        int size = land.level().size();
        if (!new Area(0, 0, size, size).holds(point.x(), point.z())) {
            throw new BadInput(
                    "", point.x() + ", " + point.z() + " is off the map", "Keep x and z between 0 and " + size);
        }
    }

    private static Optional<UnitType> walker(Land land, @Nullable String name) {
        return Optional.ofNullable(name)
                .map(given -> land.catalog()
                        .find(given, UnitType.class)
                        .orElseThrow(() -> new BadInput(
                                "",
                                "there is no unit type \"" + given + "\"",
                                Spelling.hint(given, land.catalog().names(Kind.UNIT::equals)))));
    }

    private static Fields describe(Walk walk, Optional<UnitType> walker) {
        Fields answer =
                Fields.of("reachable", walk.reachable()).with("straight", Point.toMillimetre(walk.straightMetres()));
        OptionalDouble seconds = walker.map(walk::seconds).orElse(OptionalDouble.empty());
        return answer.with("distance", walk.reachable() ? Point.toMillimetre(walk.metres()) : null)
                .with("seconds", seconds.isPresent() ? Point.toMillimetre(seconds.getAsDouble()) : null);
    }
}
