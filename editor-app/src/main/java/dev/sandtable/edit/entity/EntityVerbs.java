package dev.sandtable.edit.entity;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.Lookup;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Patch;
import dev.sandtable.level.Player;
import dev.sandtable.level.Point;
import dev.sandtable.verb.Verb;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Placing and changing units, buildings and props. */
public final class EntityVerbs {
    static final String IDS = "The entities' ids.";

    private EntityVerbs() {}

    @Verb(name = "entity.types", label = "List types", doc = "Answers [{name, kind}]: the types that can be placed.")
    public record Types() implements Action {
        @Override
        public Object run(Desk desk) {
            return desk.document().catalog().entries().stream()
                    .filter(type -> type.kind().placeable())
                    .map(type -> Fields.of("name", type.name()).with("kind", type.kind()))
                    .toList();
        }
    }

    @Verb(
            name = "entity.list",
            label = "List entities",
            doc = "Answers [{id, type, x, z, player, …}]: the level's entities, during play too.")
    public record ListAll() implements Action {
        @Override
        public Object run(Desk desk) {
            return desk.document().level().entities().stream().toList();
        }
    }

    @Verb(name = "entity.place", label = "Place", doc = "Places an entity exactly there, and answers {id}.")
    public record Place(
            @Doc("A unit, building or prop type's name.") String type,
            @Doc("Metres from the west edge.") double x,
            @Doc("Metres from the north edge.") double z,

            @Doc("Its owner, from 1; 0 is neutral and 9 hostile.") @Range(min = 0, max = Player.HOSTILE) @Default("0")
            int player,

            @Doc("0 faces south, 90 east.") @Default("0") double facing,

            @Doc("Size, relative to its type's.") @Range(min = 0.05, max = 20) @Default("1")
            double scale,

            @Doc("Default: a random one.") @Nullable EntityId id)
            implements Edit {
        @Override
        public Document apply(Document document) {
            Lookup.placeable(document.catalog(), type);
            if (id != null && document.level().entities().get(id) != null) {
                throw new BadInput("", "there is already an entity " + id, "Leave \"id\" out");
            }
            var entity =
                    new Entity(id != null ? id : EntityId.random(), type, "", player, 0, 0, 0, scale, 0, Fields.EMPTY);
            return put(document, List.of(entity.movedTo(x, z).turnedTo(facing)));
        }

        @Override
        public Object run(Desk desk) {
            EntityId own = id != null ? id : EntityId.random();
            desk.commit(new Place(type, x, z, player, facing, scale, own));
            return Fields.of("id", own);
        }

        @Override
        public String label() {
            return "Place " + type;
        }
    }

    @Verb(
            name = "entity.move",
            label = "Move",
            doc = "Moves entities together, as far as the map's edge lets them all go.")
    public record Move(
            @Doc(IDS) List<EntityId> ids,
            @Doc("Metres east.") @Default("0") double dx,
            @Doc("Metres south.") @Default("0") double dz)
            implements Edit {
        @Override
        public Document apply(Document document) {
            return put(document, shifted(document.level(), editable(document.level(), ids), dx, dz));
        }
    }

    @Verb(name = "entity.rotate", label = "Rotate", doc = "Turns entities about their common centre.")
    public record Rotate(
            @Doc(IDS) List<EntityId> ids,
            @Doc("Anticlockwise, seen from above.") double degrees) implements Edit {
        @Override
        public Document apply(Document document) {
            List<Entity> entities = editable(document.level(), ids);
            Point centre = centreOf(entities);
            double sin = StrictMath.sin(Math.toRadians(degrees));
            double cos = StrictMath.cos(Math.toRadians(degrees));
            int size = document.level().size();
            var turned = new ArrayList<Entity>();
            for (Entity entity : entities) {
                double x = entity.x() - centre.x();
                double z = entity.z() - centre.z();
                Entity moved = entities.size() == 1
                        ? entity
                        : entity.movedTo(
                                onMap(centre.x() + x * cos + z * sin, size),
                                onMap(centre.z() - x * sin + z * cos, size));
                turned.add(moved.turnedTo(entity.facing() + degrees));
            }
            return put(document, turned);
        }
    }

    @Verb(
            name = "entity.duplicate",
            label = "Duplicate",
            doc = "Copies entities, selects the copies, and answers {ids}.")
    public record Duplicate(
            @Doc(IDS) List<EntityId> ids,
            @Doc("Metres east.") @Default("1") double dx,
            @Doc("Metres south.") @Default("1") double dz)
            implements Edit {
        @Override
        public Document apply(Document document) {
            List<Entity> moved = shifted(document.level(), editable(document.level(), ids), dx, dz);
            long salt = Double.doubleToLongBits(dx) * 31
                    + Double.doubleToLongBits(dz)
                    + moved.stream().mapToLong(entity -> entity.id().value()).sum();
            while (anyTaken(document.level(), moved, salt)) {
                salt++;
            }
            long free = salt;
            return put(
                    document, moved.stream().map(entity -> entity.copied(free)).toList());
        }

        private static boolean anyTaken(Level level, List<Entity> originals, long salt) {
            return originals.stream()
                    .anyMatch(entity -> level.entities().get(entity.copied(salt).id()) != null);
        }

        @Override
        public Object run(Desk desk) {
            List<EntityId> copies = added(desk.commit(this));
            desk.select(copies);
            return Fields.of("ids", copies);
        }
    }

    @Verb(name = "entity.delete", label = "Delete", doc = "Removes entities.")
    public record Delete(@Doc(IDS) List<EntityId> ids) implements Edit {
        @Override
        public Document apply(Document document) {
            return document.withEntities(document.level()
                    .entities()
                    .without(editable(document.level(), ids).stream()
                            .map(Entity::id)
                            .toList()));
        }
    }

    @Verb(
            name = "entity.set",
            label = "Change",
            doc =
                    "Sets fields of entities: type, name, player, x, z, facing, scale, lift, pitch, roll, or game, which holds the game's components.")
    public record SetFields(
            @Doc(IDS) List<EntityId> ids,

            @Doc("The fields to change; null restores a default.")
            Fields fields) implements Edit {
        @Override
        public Document apply(Document document) {
            if (fields.get("id") != null) {
                throw new BadInput("", "an entity's id cannot change", "Leave \"id\" out of \"fields\"");
            }
            if (fields.get("type") instanceof String type) {
                Lookup.placeable(document.catalog(), type);
            }
            return put(
                    document,
                    Lookup.entities(document.level(), ids).stream()
                            .map(entity -> Lookup.changed(Entity.class, entity, fields))
                            .toList());
        }

        @Override
        public String label() {
            return "Change " + String.join(", ", fields.asMap().keySet());
        }
    }

    @Verb(name = "selection.set", label = "Select", doc = "Selects these entities and no others.")
    public record Select(@Doc(IDS) List<EntityId> ids) implements Action {
        @Override
        public Object run(Desk desk) {
            Lookup.entities(desk.document().level(), ids);
            desk.select(ids);
            return DONE;
        }
    }

    @Verb(name = "selection.get", label = "Read the selection", doc = "Answers the selected entities' ids.")
    public record Selected() implements Action {
        @Override
        public Object run(Desk desk) {
            return desk.state().selection();
        }
    }

    /** The mean position, about which entities turn. */
    public static Point centreOf(List<Entity> entities) {
        return new Point(
                entities.stream().mapToDouble(Entity::x).average().orElse(0),
                entities.stream().mapToDouble(Entity::z).average().orElse(0));
    }

    public static List<EntityId> added(Patch patch) {
        return patch.entities().stream()
                .filter(change -> change.before() == null)
                .map(Entities.Change::id)
                .toList();
    }

    /** Those that are neither hidden nor locked. Refuses if all are. */
    public static List<Entity> editable(Level level, List<EntityId> ids) {
        List<Entity> entities = Lookup.entities(level, ids).stream()
                .filter(level.settings()::editable)
                .toList();
        if (entities.isEmpty() && !ids.isEmpty()) {
            throw new BadInput("", "what is chosen is locked or hidden", "Unlock and show it in the outliner first");
        }
        return entities;
    }

    private static List<Entity> shifted(Level level, List<Entity> entities, double dx, double dz) {
        double east = limited(dx, entities, Entity::x, level.size());
        double south = limited(dz, entities, Entity::z, level.size());
        return entities.stream()
                .map(entity -> entity.movedTo(
                        east == 0 ? entity.x() : onMap(entity.x() + east, level.size()),
                        south == 0 ? entity.z() : onMap(entity.z() + south, level.size())))
                .toList();
    }

    private static double limited(double shift, List<Entity> entities, ToDoubleFunction<Entity> axis, int size) {
        DoubleSummaryStatistics spread = entities.stream().mapToDouble(axis).summaryStatistics();
        return Math.min(Math.max(shift, -spread.getMin()), size - spread.getMax());
    }

    public static double onMap(double metres, int size) {
        return Math.clamp(Point.toMillimetre(metres), 0, size);
    }

    /** Stores entities, refusing any off the map, and lists each owner among the level's players. */
    public static Document put(Document document, List<Entity> entities) {
        Level level = document.level();
        var players = new ArrayList<>(level.players());
        for (Entity entity : entities) {
            if (Math.min(entity.x(), entity.z()) < 0 || Math.max(entity.x(), entity.z()) > level.size()) {
                throw new BadInput(
                        "",
                        "the point " + Json.write(List.of(entity.x(), entity.z())) + " is off the map",
                        "Give x and z from 0 to " + level.size());
            }
            while (players.size() < entity.player() && entity.player() != Player.HOSTILE) {
                players.add(Player.numbered(players.size() + 1));
            }
        }
        Entities next = level.entities()
                .with(entities.stream()
                        .map(entity -> level.entities().get(entity.id()) == null
                                ? level.settings().onCurrentLayer(entity)
                                : entity)
                        .toList());
        if (next.size() > Entities.MOST) {
            throw new BadInput("", "a level holds at most " + Entities.MOST + " entities", "Delete some first");
        }
        return document.withLevel(level.withEntities(next).withPlayers(players));
    }
}
