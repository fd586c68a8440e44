package dev.sandtable.edit.entity;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.arrange.Bridges;
import dev.sandtable.arrange.Formation;
import dev.sandtable.arrange.Levelling;
import dev.sandtable.arrange.Plot;
import dev.sandtable.arrange.Spot;
import dev.sandtable.arrange.Walls;
import dev.sandtable.catalog.Footprint;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.Lookup;
import dev.sandtable.ground.Footing;
import dev.sandtable.ground.Ground;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Player;
import dev.sandtable.level.Point;
import dev.sandtable.verb.Verb;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Placing many things at once, and fitting them to the ground. */
public final class PlacementVerbs {
    static final int MOST_SPOTS = 100_000;

    static final String TYPE = "A unit, building or prop type's name.";
    static final String OWNER = "The owner, from 1; 0 is neutral and 9 hostile.";

    private PlacementVerbs() {}

    /** An edit that puts things down, and answers their ids. */
    public interface Placing extends Edit {
        String type();

        @Override
        default Object run(Desk desk) {
            return Fields.of("ids", EntityVerbs.added(desk.commit(this)));
        }

        @Override
        default String label() {
            return "Place " + type();
        }
    }

    @Verb(
            name = "entity.placeMany",
            label = "Place several",
            doc =
                    "Places one type exactly at each spot, and answers {ids}. A start location replaces its player's last.")
    public record PlaceMany(
            @Doc(TYPE) String type,

            @Doc("Each {x, z, facing, scale, lift}; up to 100,000.")
            List<Spot> spots,

            @Doc(OWNER) @Range(min = 0, max = Player.HOSTILE) @Default("0")
            int player,

            @Doc("Levels the ground under each.") @Default("false")
            boolean levelGround)
            implements Placing {
        @Override
        public Document apply(Document document) {
            Lookup.placeable(document.catalog(), type);
            if (spots.size() > MOST_SPOTS) {
                throw new BadInput(
                        "", "there are " + spots.size() + " spots", "Give at most " + MOST_SPOTS + " at a time");
            }
            var ids = new HashSet<EntityId>();
            var entities = new ArrayList<Entity>();
            for (Spot spot : spots) {
                var id = new EntityId(type.hashCode())
                        .derived(Double.doubleToLongBits(spot.x()))
                        .derived(Double.doubleToLongBits(spot.z()))
                        .derived(entities.size());
                while (document.level().entities().get(id) != null || !ids.add(id)) {
                    id = id.derived(MOST_SPOTS);
                }
                entities.add(spot.entity(id, type, player));
            }
            Document placed = EntityVerbs.put(type.equals(Entity.START) ? withoutStart(document) : document, entities);
            return levelGround ? placed.withLevel(Levelling.under(placed.level(), placed.catalog(), entities)) : placed;
        }

        private Document withoutStart(Document document) {
            if (spots.size() != 1 || player == 0 || player == Player.HOSTILE) {
                throw new BadInput(
                        "",
                        "each player has one start location, and the neutral and hostile have none",
                        "Give one spot, and a player from 1 to " + Player.MOST);
            }
            Entities entities = document.level().entities();
            return document.withEntities(entities.without(entities.stream()
                    .filter(entity -> entity.player() == player && entity.type().equals(type))
                    .map(Entity::id)
                    .toList()));
        }
    }

    @Verb(
            name = "entity.placeFormation",
            label = "Place a formation",
            doc = "Places a formation as a drag between two points does, whatever the ground, and answers {ids}.")
    public record PlaceFormation(
            @Doc(TYPE) String type,
            @Doc("line, box, wedge or circle.") Formation shape,

            @Doc("One end of the front rank, or the middle of a wedge or circle.")
            Point from,

            @Doc("The rank's other end, where the wedge points, or a point on the circle.")
            Point to,

            @Doc("How many.") @Range(min = 1, max = Formation.MOST) @Default("9")
            int count,

            @Doc("The least distance between neighbours.") @Range(min = 0.1, max = 128, unit = "m") @Default("1.5")
            double spacing,

            @Doc(OWNER) @Range(min = 0, max = Player.HOSTILE) @Default("0")
            int player)
            implements Placing {
        @Override
        public Document apply(Document document) {
            return new PlaceMany(type, shape.dragged(from, to, count, spacing), player, false).apply(document);
        }
    }

    @Verb(
            name = "entity.placeWall",
            label = "Place a wall",
            doc = "Lays pieces end to end between two points, overlapping a little to fit, and answers {ids}.")
    public record PlaceWall(
            @Doc(TYPE) String type,
            @Doc("Where it starts.") Point from,
            @Doc("Where it ends.") Point to,

            @Doc(OWNER) @Range(min = 0, max = Player.HOSTILE) @Default("0")
            int player)
            implements Placing {
        @Override
        public Document apply(Document document) {
            return new PlaceMany(
                            type, Walls.run(footprint(document, type).width(), from, to, true, false), player, false)
                    .apply(document);
        }
    }

    @Verb(
            name = "entity.placeBridge",
            label = "Place a bridge",
            doc =
                    "Turns and sizes a bridge to cross the water or gully at a point by the shortest way, and answers {ids}.")
    public record PlaceBridge(
            @Doc(TYPE) String type,
            @Doc("A point between the banks.") Point at) implements Placing {
        @Override
        public Document apply(Document document) {
            Footprint footprint = footprint(document, type);
            if (!footprint.bridge()) {
                throw new BadInput("", type + " is not a bridge", "Choose a type whose footprint has \"bridge\" set");
            }
            Spot spot = Bridges.across(Ground.of(document.level()), footprint.depth(), at)
                    .map(bridge -> Bridges.single(document.level(), footprint.width(), bridge))
                    .orElseThrow(() -> new BadInput(
                            "",
                            "there are no banks there that " + type + " can reach",
                            "Choose a narrower place, or use entity.place"));
            return new PlaceMany(type, List.of(spot), 0, false).apply(document);
        }
    }

    @Verb(
            name = "entity.scale",
            label = "Scale",
            doc =
                    "Makes entities larger or smaller about their common centre, as far as the limits of size let them all.")
    public record Scale(
            @Doc(EntityVerbs.IDS) List<EntityId> ids,

            @Doc("Multiplies sizes and distances.") @Range(min = 0.001, max = 1000)
            double factor)
            implements Edit {
        @Override
        public Document apply(Document document) {
            List<Entity> entities = EntityVerbs.editable(document.level(), ids);
            DoubleSummaryStatistics sizes =
                    entities.stream().mapToDouble(Entity::scale).summaryStatistics();
            double by = Math.min(Math.max(factor, Spot.SMALLEST / sizes.getMin()), Spot.LARGEST / sizes.getMax());
            Point centre = EntityVerbs.centreOf(entities);
            int size = document.level().size();
            return EntityVerbs.put(
                    document,
                    entities.stream()
                            .map(entity -> entities.size() == 1
                                    ? entity
                                    : entity.movedTo(
                                            EntityVerbs.onMap(centre.x() + (entity.x() - centre.x()) * by, size),
                                            EntityVerbs.onMap(centre.z() + (entity.z() - centre.z()) * by, size)))
                            .map(entity -> entity.scaledTo(Spot.of(entity)
                                    .scaledTo(entity.scale() * by)
                                    .scale()))
                            .toList());
        }
    }

    @Verb(name = "entity.lift", label = "Lift", doc = "Raises or lowers entities, to at most 100 m from the ground.")
    public record Lift(
            @Doc(EntityVerbs.IDS) List<EntityId> ids,
            @Doc("Metres up.") double dy) implements Edit {
        @Override
        public Document apply(Document document) {
            return lifted(document, ids, entity -> entity.lift() + dy);
        }
    }

    @Verb(
            name = "entity.drop",
            label = "Drop to the ground",
            doc = "Stands entities upright on the ground, or on the bridge under them.")
    public record Drop(@Doc(EntityVerbs.IDS) List<EntityId> ids) implements Edit {
        @Override
        public Document apply(Document document) {
            return EntityVerbs.put(
                    document,
                    EntityVerbs.editable(document.level(), ids).stream()
                            .map(entity -> entity.liftedTo(0).tiltedTo(0, 0))
                            .toList());
        }
    }

    @Verb(
            name = "entity.glide",
            label = "Move",
            doc = "As entity.move, but each keeps its height instead of following the ground.")
    public record Glide(
            @Doc(EntityVerbs.IDS) List<EntityId> ids,
            @Doc("Metres east.") @Default("0") double dx,
            @Doc("Metres south.") @Default("0") double dz)
            implements Edit {
        @Override
        public Document apply(Document document) {
            Document moved = new EntityVerbs.Move(ids, dx, dz).apply(document);
            Footing before = Footing.of(document.level(), document.catalog());
            Footing after = Footing.of(moved.level(), moved.catalog());
            Entities were = document.level().entities();
            return lifted(
                    moved,
                    ids,
                    entity -> entity.lift()
                            + before.heightOf(Objects.requireNonNull(were.get(entity.id())))
                            - after.heightOf(entity));
        }
    }

    @Verb(
            name = "entity.levelGround",
            label = "Level the ground",
            doc = "Makes the ground flat under the buildings and props among these, and slopes it back within 4 m.")
    public record LevelGround(@Doc(EntityVerbs.IDS) List<EntityId> ids) implements Edit {
        @Override
        public Document apply(Document document) {
            return document.withLevel(
                    Levelling.under(document.level(), document.catalog(), Lookup.entities(document.level(), ids)));
        }
    }

    @Verb(
            name = "selection.sameType",
            label = "Select the same types",
            doc = "Selects every entity of the types that are selected.")
    public record SelectSameType() implements Action {
        @Override
        public Object run(Desk desk) {
            Set<String> types =
                    desk.state().selectedEntities().stream().map(Entity::type).collect(Collectors.toSet());
            desk.select(desk.document().level().entities().stream()
                    .filter(entity -> types.contains(entity.type())
                            && desk.document().level().settings().editable(entity))
                    .map(Entity::id)
                    .toList());
            return DONE;
        }
    }

    private static Footprint footprint(Document document, String type) {
        return Plot.footprintOf(
                (Placeable) Lookup.placeable(document.catalog(), type).value());
    }

    private static Document lifted(Document document, List<EntityId> ids, ToDoubleFunction<Entity> lift) {
        return EntityVerbs.put(
                document,
                EntityVerbs.editable(document.level(), ids).stream()
                        .map(entity -> entity.liftedTo(Spot.of(entity)
                                .liftedTo(lift.applyAsDouble(entity))
                                .lift()))
                        .toList());
    }
}
