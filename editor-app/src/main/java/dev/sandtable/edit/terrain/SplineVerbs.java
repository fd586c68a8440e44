package dev.sandtable.edit.terrain;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Footprint;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.PropType;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.Lookup;
import dev.sandtable.history.Document;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Point;
import dev.sandtable.level.Spline;
import dev.sandtable.level.Terrain;
import dev.sandtable.verb.Verb;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Roads, rivers and walls. */
public final class SplineVerbs {
    static final String ID = "The spline's id.";
    static final String FIELDS =
            "width, ground, prop, spacing, verge, turn, variety, depth, levelling or curved. A new prop brings the spacing, turn and variety that suit it, unless they are given.";

    private static final int LONGEST_METRES = 30_000;

    private SplineVerbs() {}

    @Verb(
            name = "spline.list",
            label = "List paths",
            doc = "Answers [{id, kind, points, width, …}]: the level's roads, rivers and walls.")
    public record ListAll() implements Action {
        @Override
        public Object run(Desk desk) {
            return desk.document().level().terrain().splines();
        }
    }

    @Verb(
            name = "spline.add",
            label = "Draw path",
            doc = "Draws a road, river or wall through points, and answers {id}.")
    public record Add(
            @Doc("What it is.") Spline.Kind kind,

            @Doc("[[x, z], …] in metres. Ending on the first point closes a loop.")
            List<Point> points,

            @Doc("Any of " + FIELDS) @Default("{}") Fields fields,
            @Doc("Default: a random one.") @Nullable EntityId id)
            implements Edit {
        @Override
        public Document apply(Document document) {
            List<Spline> splines = document.level().terrain().splines();
            if (splines.stream().anyMatch(spline -> spline.id().equals(id))) {
                throw new BadInput("", "there is already a spline " + id, "Leave \"id\" out");
            }
            if (splines.size() >= Terrain.MAX_SPLINES) {
                throw new BadInput(
                        "", "a level holds at most " + Terrain.MAX_SPLINES + " splines", "Delete some first");
            }
            Spline plain = usual(kind, document.catalog()).withId(id != null ? id : EntityId.random());
            return put(document, plain, fields.with("points", points));
        }

        @Override
        public Object run(Desk desk) {
            EntityId own = id != null ? id : EntityId.random();
            desk.commit(new Add(kind, points, fields, own));
            return Fields.of("id", own);
        }

        @Override
        public String label() {
            return "Draw " + Schema.plain(kind);
        }
    }

    @Verb(name = "spline.set", label = "Change path", doc = "Sets fields of a road, river or wall.")
    public record SetFields(
            @Doc(ID) EntityId id,
            @Doc("Any of points, kind, " + FIELDS) Fields fields) implements Edit {
        @Override
        public Document apply(Document document) {
            return put(document, find(document, id), fields);
        }

        @Override
        public String label() {
            return "Change path " + String.join(", ", fields.asMap().keySet());
        }
    }

    @Verb(
            name = "spline.delete",
            label = "Delete path",
            doc = "Removes a road, river or wall. The ground under it is as it was.")
    public record Delete(@Doc(ID) EntityId id) implements Edit {
        @Override
        public Document apply(Document document) {
            var splines = new ArrayList<>(document.level().terrain().splines());
            splines.remove(find(document, id));
            return document.withTerrain(document.level().terrain().withSplines(splines));
        }
    }

    /** What a new spline of a kind is like, with the project's types whose names suit it. It has no points. */
    public static Spline usual(Spline.Kind kind, Catalog catalog) {
        return styled(
                Spline.of(new EntityId(1), kind, List.of()),
                switch (kind) {
                    case ROAD ->
                        Fields.of(
                                "ground",
                                GroundSlots.named(catalog, Kind.GROUND, "road", "path", "dirt", "cobble", "gravel"));
                    case RIVER ->
                        Fields.of("width", 5)
                                .with(
                                        "ground",
                                        GroundSlots.named(catalog, Kind.GROUND, "river", "sand", "mud", "gravel"));
                    case WALL ->
                        Fields.of("width", 2)
                                .with("ground", GroundSlots.named(catalog, Kind.GROUND, "dirt", "gravel"))
                                .with("prop", GroundSlots.named(catalog, Kind.PROP, "wall", "palisade", "fence"));
                },
                catalog);
    }

    /** With the changes made. A long prop joins end to end; a round one beside a road or river stands apart and varies. */
    public static Spline styled(Spline spline, Fields changes, Catalog catalog) {
        Spline changed = Lookup.changed(Spline.class, spline, changes);
        if (changed.prop().equals(spline.prop())) {
            return changed;
        }
        Footprint footprint = catalog.find(changed.prop(), PropType.class)
                .map(PropType::footprint)
                .orElse(null);
        if (footprint == null) {
            return changed;
        }
        double length = Math.max(footprint.width(), footprint.depth());
        boolean joins =
                changed.kind() == Spline.Kind.WALL || length >= 1.5 * Math.min(footprint.width(), footprint.depth());
        Fields fitted = Fields.of("spacing", Math.clamp(joins ? length : Math.ceil(2 * length + 1), 0.25, 64))
                .with("turn", joins && footprint.depth() > footprint.width() ? 90 : 0)
                .with("variety", joins ? 0 : 0.7);
        return Lookup.changed(Spline.class, spline, fitted.patched(changes));
    }

    private static Spline find(Document document, EntityId id) {
        return document.level().terrain().splines().stream()
                .filter(spline -> spline.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new BadInput("", "there is no spline " + id, "Take an id from spline.list"));
    }

    private static Document put(Document document, Spline old, Fields changes) {
        if (changes.get("id") != null) {
            throw new BadInput("", "a spline's id cannot change", "Leave \"id\" out of \"fields\"");
        }
        Spline changed = styled(old, changes, document.catalog());
        if (!changed.ground().isEmpty() && !changed.ground().equals(old.ground())) {
            GroundSlots.check(document.catalog(), changed.ground());
        }
        if (!changed.prop().isEmpty() && !changed.prop().equals(old.prop())) {
            Lookup.type(document.catalog(), changed.prop(), Kind.PROP::equals, "prop type");
        }
        var splines = new ArrayList<>(document.level().terrain().splines());
        splines.remove(old);
        splines.add(changed.through(tidied(changed.points())));
        return document.withTerrain(
                GroundSlots.with(document.level().terrain().withSplines(splines), changed.ground()));
    }

    /** To the millimetre, which a mirror keeps exact, and with no point twice running. */
    private static List<Point> tidied(List<Point> points) {
        var tidy = new ArrayList<Point>();
        double length = 0;
        for (Point given : points) {
            var point = new Point(Point.toMillimetre(given.x()) + 0.0, Point.toMillimetre(given.z()) + 0.0);
            if (tidy.isEmpty() || !tidy.getLast().equals(point)) {
                length += tidy.isEmpty() ? 0 : tidy.getLast().distanceTo(point);
                tidy.add(point);
            }
        }
        if (tidy.size() < 2 || tidy.size() > Spline.MOST_POINTS) {
            throw new BadInput(
                    "", "the spline has " + tidy.size() + " different points", "Give from 2 to " + Spline.MOST_POINTS);
        }
        if (length > LONGEST_METRES) {
            throw new BadInput("", "the spline is over " + LONGEST_METRES + " m long", "Draw it as several");
        }
        return tidy;
    }
}
