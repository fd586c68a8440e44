package dev.sandtable.edit.entity;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.arrange.Scattering;
import dev.sandtable.arrange.Sweep;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.Lookup;
import dev.sandtable.edit.NameWords;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.verb.Verb;
import java.util.HashSet;
import java.util.List;

/** Brushing props on and off. */
public final class ScatterVerbs {
    public static final double LARGEST_RADIUS = 128;

    static final String POINTS = "The brush's path, as [[x, z], …] in metres.";
    static final String RADIUS = "The brush's radius.";
    private static final int MOST_POINTS = 20_000;
    private static final double LONGEST_PATH = 200_000;
    /** Of the squares that each offer a prop; about a quarter of them get one. */
    private static final double MOST_SQUARES = 1_000_000;
    /** How many times a stroke may pass over those squares in all. */
    private static final double MOST_VISITS = 200_000_000;

    /** The props that are called one of {@code words} make a ready mix. */
    public enum Mix {
        FOREST("tree pine oak birch maple fir spruce palm willow beech elm cedar conifer", 7, 1.5),
        ROCKS("rock stone boulder pebble crag", 1.5, 2),
        MEADOW("bush shrub flower grass fern plant weed mushroom", 12, 0.5);

        public final double density;
        public final double spacing;

        private final String words;

        Mix(String words, double density, double spacing) {
            this.words = words;
            this.density = density;
            this.spacing = spacing;
        }

        public List<String> in(Catalog catalog) {
            return catalog.names(Kind.PROP::equals).stream()
                    .filter(name ->
                            NameWords.has(name, words) && !NameWords.has(name, "cut stump resource wall fence bridge"))
                    .toList();
        }
    }

    private ScatterVerbs() {}

    @Verb(
            name = "entity.scatter",
            label = "Scatter",
            doc =
                    "Strews props along a path, clear of cliffs, ramps, water, paths and other things, and answers {ids}. The result depends on the path and seed alone.")
    public record Scatter(
            @Doc("Prop types' names. One that is listed twice comes twice as often.")
            List<String> types,

            @Doc(POINTS) List<Point> points,

            @Doc(RADIUS) @Range(min = 0.5, max = LARGEST_RADIUS, unit = "m")
            double radius,

            @Doc("{density, spacing, minSlope, maxSlope, varySize, randomTurn}.") @Default("{}")
            Scattering.Rules rules,

            @Doc("Another gives another pattern.") @Default("1")
            long seed)
            implements Edit {
        @Override
        public Document apply(Document document) {
            return strewn(document, document, sweep(points, radius));
        }

        @Override
        public Document applyAfter(Edit earlier, Document previewed, Document document) {
            return earlier instanceof Scatter last && last.equals(new Scatter(types, last.points, radius, rules, seed))
                    ? sweep(points, radius)
                            .after(new Sweep(last.points, radius))
                            .map(rest -> strewn(document, previewed, rest))
                            .orElseGet(() -> apply(document))
                    : apply(document);
        }

        @Override
        public Object run(Desk desk) {
            return Fields.of("ids", EntityVerbs.added(desk.commit(this)));
        }

        /** Only what was there before the stroke is in the way. */
        private Document strewn(Document before, Document onto, Sweep sweep) {
            if (types.isEmpty()) {
                throw new BadInput("", "there is nothing to scatter", "Give at least one prop type in \"types\"");
            }
            types.forEach(type -> Lookup.type(
                    before.catalog(), type, kind -> kind == Kind.PROP && !type.equals(Entity.START), "prop type"));
            if (rules.minSlope() > rules.maxSlope()) {
                throw new BadInput("", "the least slope is above the greatest", "Lower minSlope, or raise maxSlope");
            }
            var scattering = new Scattering(before.level(), before.catalog(), types, rules, seed);
            double swept = 2 * radius * new Sweep(points, radius).length();
            double disc = 4 * radius * radius;
            double square = scattering.square() * scattering.square();
            int size = before.level().size();
            if (Math.min(swept + disc, (double) size * size) / square > MOST_SQUARES
                    || (swept + disc * points.size()) / square > MOST_VISITS) {
                throw new BadInput(
                        "",
                        "the stroke covers too much ground for props so close together",
                        "Use several shorter strokes, or a lower density");
            }
            return EntityVerbs.put(
                    onto,
                    scattering.under(sweep).stream()
                            .filter(entity -> onto.level().entities().get(entity.id()) == null)
                            .toList());
        }
    }

    @Verb(
            name = "entity.erase",
            label = "Erase props",
            doc = "Removes the props along a path, except start locations and what is locked or hidden.")
    public record Erase(
            @Doc(POINTS) List<Point> points,

            @Doc(RADIUS) @Range(min = 0.5, max = LARGEST_RADIUS, unit = "m")
            double radius,

            @Doc("Prop types' names. Default: all.") @Default("[]")
            List<String> types)
            implements Edit {
        @Override
        public Document apply(Document document) {
            return erased(document, sweep(points, radius));
        }

        @Override
        public Document applyAfter(Edit earlier, Document previewed, Document document) {
            return earlier instanceof Erase last && last.types.equals(types)
                    ? sweep(points, radius)
                            .after(new Sweep(last.points, last.radius))
                            .map(rest -> erased(previewed, rest))
                            .orElseGet(() -> apply(document))
                    : apply(document);
        }

        /** What it would remove. */
        public List<EntityId> targets(Document document) {
            return targets(document, sweep(points, radius));
        }

        private List<EntityId> targets(Document document, Sweep sweep) {
            Level level = document.level();
            var wanted = new HashSet<>(document.catalog().names(Kind.PROP::equals));
            if (!types.isEmpty()) {
                wanted.retainAll(types);
            }
            var ids = new HashSet<EntityId>();
            sweep.forEachPiece(
                    level.size(),
                    piece -> level.entities().within(piece.left(), piece.top(), piece.right(), piece.bottom()).stream()
                            .filter(entity -> piece.reaches(entity.x(), entity.z(), 0)
                                    && wanted.contains(entity.type())
                                    && level.settings().editable(entity))
                            .forEach(entity -> ids.add(entity.id())));
            return List.copyOf(ids);
        }

        private Document erased(Document document, Sweep sweep) {
            types.forEach(type -> Lookup.type(document.catalog(), type, Kind.PROP::equals, "prop type"));
            return document.withEntities(document.level().entities().without(targets(document, sweep)));
        }
    }

    private static Sweep sweep(List<Point> points, double radius) {
        var sweep = new Sweep(points, radius);
        if (points.isEmpty() || points.size() > MOST_POINTS || sweep.length() > LONGEST_PATH) {
            throw new BadInput("", "the path is empty or too long", "Give 1 to 20,000 points, over at most 200 km");
        }
        return sweep;
    }
}
