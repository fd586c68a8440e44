package dev.sandtable.edit.entity;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.area.Clipping;
import dev.sandtable.area.Part;
import dev.sandtable.area.Paste;
import dev.sandtable.area.Region;
import dev.sandtable.area.Stamps;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.Lookup;
import dev.sandtable.history.Document;
import dev.sandtable.level.Area;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Turn;
import dev.sandtable.sculpt.Lakes;
import dev.sandtable.verb.Registry;
import dev.sandtable.verb.Verb;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Copying, pasting and stamping parts of a map. */
public final class AreaVerbs {
    static final String OUTLINE = "Three or more corners, [[x, z], …], in order. Each goes to the nearest tile corner.";
    static final String LAYERS = "Any of heights, cliffs, paint, water, access, entities and splines.";
    static final String ALL = "[\"heights\", \"cliffs\", \"paint\", \"water\", \"access\", \"entities\", \"splines\"]";

    private AreaVerbs() {}

    @Verb(
            name = "area.copy",
            label = "Copy",
            doc =
                    "Puts an area on the clipboard, which outlives the open level. Answers {width, depth, entities, splines}.")
    public record Copy(
            @Doc(OUTLINE) List<Point> outline,
            @Doc(LAYERS) @Default(ALL) List<Part> layers) implements Action {
        @Override
        public Object run(Desk desk) {
            return hold(desk, clipping(desk.document(), outline, layers));
        }
    }

    @Verb(name = "area.cut", label = "Cut", doc = "Copies an area, and then clears it. Answers as area.copy does.")
    public record Cut(
            @Doc(OUTLINE) List<Point> outline,
            @Doc(LAYERS) @Default(ALL) List<Part> layers) implements Action {
        @Override
        public Object run(Desk desk) {
            return cut(desk, clipping(desk.document(), outline, layers));
        }
    }

    @Verb(
            name = "area.clear",
            label = "Clear area",
            doc = "Removes the chosen layers from an area, and levels its ground with its rim.")
    public record Clear(
            @Doc(OUTLINE) List<Point> outline,
            @Doc(LAYERS) @Default(ALL) List<Part> layers) implements Edit {
        @Override
        public Document apply(Document document) {
            return settled(document, clipping(document, outline, layers).cut());
        }
    }

    @Verb(
            name = "entity.copy",
            label = "Copy",
            doc = "Puts entities on the clipboard, for area.paste. Answers as area.copy does.")
    public record CopyEntities(
            @Doc("The entities.") List<EntityId> ids,
            @Doc("Deletes them too.") @Default("false") boolean cut) implements Action {
        @Override
        public Object run(Desk desk) {
            if (ids.isEmpty()) {
                throw new BadInput("", "there is nothing to copy", "Give at least one id");
            }
            Level level = desk.document().level();
            Object answer = hold(desk, Clipping.of(level, Lookup.entities(level, ids)));
            if (cut) {
                desk.commit(new Cutting(new EntityVerbs.Delete(ids)));
            }
            return answer;
        }
    }

    private record Cutting(Edit removal) implements Edit {
        @Override
        public Document apply(Document document) {
            return removal.apply(document);
        }

        @Override
        public String label() {
            return Registry.about(Cut.class).label();
        }
    }

    @Verb(
            name = "area.paste",
            label = "Paste",
            doc =
                    "Lays the clipboard down. Ground types are matched by name, and what falls off the map is left out. Answers the new entities' ids.")
    public record PasteAt(
            @Doc("Its west edge, after the turn.") @Range(min = -Terrain.MAX_SIZE, max = Terrain.MAX_SIZE)
            int x,

            @Doc("Its north edge, after the turn.") @Range(min = -Terrain.MAX_SIZE, max = Terrain.MAX_SIZE)
            int z,

            @Doc("Turns are anticlockwise.") @Default("none")
            Turn turn,

            @Doc("On-ground raises or lowers it until its rim meets the ground.") @Default("absolute")
            Paste.Heights heights,

            @Doc("Metres over which its heights and paint fade in.") @Range(min = 0, max = 32) @Default("0")
            double blend,

            @Doc("Removes the entities and splines under pasted ground.") @Default("true")
            boolean replace,

            @Doc(LAYERS) @Default(ALL) List<Part> layers,

            @Doc("The copies' ids follow from it. Default: a random one.") @Nullable
            EntityId id)
            implements Action {
        @Override
        public Object run(Desk desk) {
            return new Pasting(new Paste(
                            held(desk).only(layers),
                            x,
                            z,
                            turn,
                            new Paste.Options(heights, blend, replace),
                            id != null ? id : EntityId.random()))
                    .run(desk);
        }
    }

    /** A paste that holds its clipping, and so can be previewed. */
    public record Pasting(Paste paste) implements Edit {
        @Override
        public Document apply(Document document) {
            // The clipboard may hold instances from before their prefab changed.
            return settled(document, paste.onto(document.level())).withPrefabsFollowed();
        }

        @Override
        public Object run(Desk desk) {
            desk.commit(this);
            Level level = desk.document().level();
            List<EntityId> ids = paste.entities(level.size()).stream()
                    .map(Entity::id)
                    .filter(id -> level.entities().get(id) != null)
                    .toList();
            if (!paste.clipping().hasGround()) {
                desk.select(ids);
            }
            return ids;
        }

        @Override
        public String label() {
            return Registry.about(PasteAt.class).label();
        }
    }

    @Verb(
            name = "stamp.save",
            label = "Save stamp",
            reversible = false,
            doc = "Writes the clipboard to stamps/NAME.stamp.")
    public record SaveStamp(
            @Doc("The stamp's name.") String name,

            @Doc("Replaces a stamp of that name.") @Default("false")
            boolean overwrite)
            implements Action {
        @Override
        public Object run(Desk desk) {
            new Stamps(desk.project()).save(name, held(desk), overwrite);
            return DONE;
        }
    }

    @Verb(name = "stamp.load", label = "Take stamp", doc = "Puts a stamp on the clipboard. Answers as area.copy does.")
    public record LoadStamp(@Doc("The stamp's name.") String name) implements Action {
        @Override
        public Object run(Desk desk) {
            return hold(desk, new Stamps(desk.project()).read(name));
        }
    }

    @Verb(name = "stamp.list", label = "List stamps", doc = "Answers the stamps' names.")
    public record ListStamps() implements Action {
        @Override
        public Object run(Desk desk) {
            return new Stamps(desk.project()).names();
        }
    }

    @Verb(
            name = "stamp.delete",
            label = "Delete stamp",
            reversible = false,
            doc = "Deletes a stamp's file. Undo does not bring it back.")
    public record DeleteStamp(@Doc("The stamp's name.") String name) implements Action {
        @Override
        public Object run(Desk desk) {
            new Stamps(desk.project()).delete(name);
            return DONE;
        }
    }

    private static Clipping clipping(Document document, List<Point> outline, List<Part> layers) {
        if (layers.isEmpty()) {
            throw new BadInput("", "no layer is chosen", "Choose at least one");
        }
        return new Clipping(
                document.level(), Region.of(outline, document.level().size()), Set.copyOf(layers));
    }

    private static Document settled(Document before, Level after) {
        return before.withLevel(after.withTerrain(Lakes.settle(before.level().terrain(), after.terrain())));
    }

    private static Object cut(Desk desk, Clipping clipping) {
        desk.commit(new Cutting(new Clear(clipping.region().outline(), List.copyOf(clipping.parts()))));
        return hold(desk, clipping);
    }

    private static Fields hold(Desk desk, Clipping clipping) {
        desk.clipboard(clipping);
        Area bounds = clipping.region().bounds();
        return Fields.of("width", bounds.width())
                .with("depth", bounds.depth())
                .with("entities", clipping.entities().size())
                .with("splines", clipping.splines().size());
    }

    private static Clipping held(Desk desk) {
        return desk.clipboard().orElseThrow(() -> new BadInput("", "the clipboard is empty", "Copy something first"));
    }
}
