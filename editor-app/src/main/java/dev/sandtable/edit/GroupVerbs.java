package dev.sandtable.edit;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Filing;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.verb.Verb;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Groups, layers, hiding and locking. None of them changes a match. */
public final class GroupVerbs {
    public static final int MOST_LAYERS = 64;
    /** How the window shows the layer whose name is empty. */
    public static final String BASE_LAYER = "Base";

    private static final int LONGEST_NAME = 60;
    static final String LAYER = "The layer's name; empty for the base layer.";

    private GroupVerbs() {}

    /** These entities, with the rest of any group or prefab instance that they belong to, as far as that is editable. */
    public static List<EntityId> whole(Level level, Collection<EntityId> ids) {
        var all = new LinkedHashSet<>(ids);
        var bundles = new HashSet<EntityId>();
        for (EntityId id : ids) {
            if (level.entities().get(id) instanceof Entity entity
                    && entity.filing().bundle() instanceof EntityId bundle) {
                bundles.add(bundle);
            }
        }
        if (!bundles.isEmpty()) {
            level.entities().stream()
                    .filter(entity -> bundles.contains(entity.filing().bundle())
                            && level.settings().editable(entity))
                    .forEach(entity -> all.add(entity.id()));
        }
        return List.copyOf(all);
    }

    @Verb(
            name = "group.make",
            label = "Group",
            doc = "Puts entities in a new group, which a click selects as one. They leave any other group.")
    public record Make(
            @Doc(EntityVerbs.IDS) List<EntityId> ids,

            @Doc("As the outliner shows it.") @Default("Group")
            String name) implements Edit {
        @Override
        public Document apply(Document document) {
            EntityId id = ids.stream()
                    .min(Comparator.naturalOrder())
                    .orElseThrow(() -> new BadInput("", "a group needs a member", "Give one id or more"));
            Set<EntityId> taken = new HashSet<>();
            document.level().entities().stream()
                    .forEach(entity -> taken.add(entity.filing().bundle()));
            do {
                id = id.derived(-2);
            } while (taken.contains(id));
            var group = new Filing.Group(id, checked(name));
            return refiled(document, Lookup.entities(document.level(), ids), filing -> filing.inGroup(group));
        }
    }

    @Verb(name = "group.dissolve", label = "Ungroup", doc = "Takes entities out of their groups.")
    public record Dissolve(@Doc(EntityVerbs.IDS) List<EntityId> ids) implements Edit {
        @Override
        public Document apply(Document document) {
            return refiled(document, Lookup.entities(document.level(), ids), filing -> filing.inGroup(null));
        }
    }

    @Verb(name = "group.rename", label = "Rename group", doc = "Names a group.")
    public record Rename(
            @Doc("The id of any member.") EntityId member,
            @Doc("The new name.") String name) implements Edit {
        @Override
        public Document apply(Document document) {
            if (!(Lookup.entities(document.level(), List.of(member))
                            .getFirst()
                            .filing()
                            .group()
                    instanceof Filing.Group old)) {
                throw new BadInput("", "the entity " + member + " is in no group", "Use group.make first");
            }
            var group = new Filing.Group(old.id(), checked(name));
            return refiled(
                    document,
                    where(document, filing -> old.id().equals(filing.bundle())),
                    filing -> filing.inGroup(group));
        }
    }

    @Verb(
            name = "entity.hide",
            label = "Hide",
            doc = "Hides entities in the editor, or shows them. Hidden ones still play.")
    public record Hide(
            @Doc(EntityVerbs.IDS) List<EntityId> ids,
            @Doc("False shows them.") @Default("true") boolean hidden) implements Edit {
        @Override
        public Document apply(Document document) {
            return refiled(document, Lookup.entities(document.level(), ids), filing -> filing.withHidden(hidden));
        }

        @Override
        public Object run(Desk desk) {
            return deselecting(desk, this);
        }

        @Override
        public String label() {
            return hidden ? "Hide" : "Show";
        }
    }

    @Verb(
            name = "entity.lock",
            label = "Lock",
            doc = "Locks entities against being picked, moved or erased, or unlocks them.")
    public record Lock(
            @Doc(EntityVerbs.IDS) List<EntityId> ids,
            @Doc("False unlocks them.") @Default("true") boolean locked) implements Edit {
        @Override
        public Document apply(Document document) {
            return refiled(document, Lookup.entities(document.level(), ids), filing -> filing.withLocked(locked));
        }

        @Override
        public Object run(Desk desk) {
            return deselecting(desk, this);
        }

        @Override
        public String label() {
            return locked ? "Lock" : "Unlock";
        }
    }

    @Verb(name = "entity.showAll", label = "Show all", doc = "Shows every hidden entity and layer.")
    public record ShowAll() implements Edit {
        @Override
        public Document apply(Document document) {
            return withLayers(
                    refiled(document, where(document, Filing::hidden), filing -> filing.withHidden(false)),
                    layers(document).stream()
                            .map(layer ->
                                    new LevelSettings.EntityLayer(layer.name(), false, layer.locked(), layer.rest()))
                            .toList(),
                    current(document));
        }

        @Override
        public boolean mirrored() {
            return false;
        }
    }

    @Verb(name = "entity.unlockAll", label = "Unlock all", doc = "Unlocks every entity and layer.")
    public record UnlockAll() implements Edit {
        @Override
        public Document apply(Document document) {
            return withLayers(
                    refiled(document, where(document, Filing::locked), filing -> filing.withLocked(false)),
                    layers(document).stream()
                            .map(layer ->
                                    new LevelSettings.EntityLayer(layer.name(), layer.hidden(), false, layer.rest()))
                            .toList(),
                    current(document));
        }

        @Override
        public boolean mirrored() {
            return false;
        }
    }

    @Verb(
            name = "layer.add",
            label = "Add layer",
            doc = "Adds a layer of entities, up to 64, and makes it the one that new things go on.")
    public record AddLayer(@Doc("Its name.") String name) implements Edit {
        @Override
        public Document apply(Document document) {
            if (layers(document).stream()
                            .filter(layer -> !layer.name().isEmpty())
                            .count()
                    >= MOST_LAYERS) {
                throw new BadInput("", "a level holds at most " + MOST_LAYERS + " layers", "Delete one first");
            }
            var layer = new LevelSettings.EntityLayer(fresh(document, name), false, false, Fields.EMPTY);
            return withLayers(
                    document,
                    Stream.concat(layers(document).stream(), Stream.of(layer)).toList(),
                    layer.name());
        }

        @Override
        public boolean mirrored() {
            return false;
        }
    }

    @Verb(
            name = "layer.set",
            label = "Change layer",
            doc = "Hides, locks or renames a layer, or makes it the one that new things go on.")
    public record SetLayer(
            @Doc(LAYER) String name,
            @Doc("Default: as it is.") @Nullable Boolean hidden,
            @Doc("Default: as it is.") @Nullable Boolean locked,
            @Doc("A new name.") @Nullable String as,

            @Doc("True makes it the current layer.") @Default("false")
            boolean current)
            implements Edit {
        @Override
        public Document apply(Document document) {
            LevelSettings.EntityLayer old = layer(document, name);
            if (as != null && name.isEmpty()) {
                throw new BadInput("", "the base layer cannot be renamed", "Add a layer instead");
            }
            var next = new LevelSettings.EntityLayer(
                    as == null || as.equals(name) ? name : fresh(document, as),
                    Objects.requireNonNullElse(hidden, old.hidden()),
                    Objects.requireNonNullElse(locked, old.locked()),
                    old.rest());
            var layers = new ArrayList<>(layers(document));
            if (layers.contains(old)) {
                layers.set(layers.indexOf(old), next);
            } else {
                layers.add(next);
            }
            String active = GroupVerbs.current(document);
            return withLayers(
                    as == null ? document : moved(document, name, next.name()),
                    layers,
                    current || active.equals(name) ? next.name() : active);
        }

        @Override
        public Object run(Desk desk) {
            return deselecting(desk, this);
        }

        @Override
        public boolean mirrored() {
            return false;
        }
    }

    @Verb(name = "layer.delete", label = "Delete layer", doc = "Removes a layer. Its entities go to the base layer.")
    public record DeleteLayer(@Doc("The layer's name.") String name) implements Edit {
        @Override
        public Document apply(Document document) {
            LevelSettings.EntityLayer old = layer(document, name);
            if (name.isEmpty()) {
                throw new BadInput("", "the base layer cannot be deleted", "Name another layer");
            }
            return withLayers(
                    moved(document, name, ""),
                    layers(document).stream()
                            .filter(layer -> !layer.equals(old))
                            .toList(),
                    current(document).equals(name) ? "" : current(document));
        }

        @Override
        public boolean mirrored() {
            return false;
        }
    }

    @Verb(name = "layer.assign", label = "Move to layer", doc = "Puts entities on a layer.")
    public record Assign(
            @Doc(EntityVerbs.IDS) List<EntityId> ids,
            @Doc(LAYER) String layer) implements Edit {
        @Override
        public Document apply(Document document) {
            GroupVerbs.layer(document, layer);
            return refiled(document, Lookup.entities(document.level(), ids), filing -> filing.onLayer(layer));
        }

        @Override
        public Object run(Desk desk) {
            return deselecting(desk, this);
        }
    }

    @Verb(name = "selection.all", label = "Select all", doc = "Selects every entity that is neither hidden nor locked.")
    public record SelectAll() implements Action {
        @Override
        public Object run(Desk desk) {
            Level level = desk.document().level();
            desk.select(level.entities().stream()
                    .filter(level.settings()::editable)
                    .map(Entity::id)
                    .toList());
            return DONE;
        }
    }

    /** What has just been hidden or locked leaves the selection. */
    private static Object deselecting(Desk desk, Edit edit) {
        desk.commit(edit);
        Level level = desk.document().level();
        desk.select(Lookup.entities(level, desk.state().selection()).stream()
                .filter(level.settings()::editable)
                .map(Entity::id)
                .toList());
        return Action.DONE;
    }

    /** Entities pasted from another level can be on a layer that this one does not list. */
    private static LevelSettings.EntityLayer layer(Document document, String name) {
        List<String> names =
                layers(document).stream().map(LevelSettings.EntityLayer::name).toList();
        if (!name.isEmpty()
                && !names.contains(name)
                && where(document, filing -> filing.layer().equals(name)).isEmpty()) {
            throw new BadInput("", "there is no layer \"" + name + "\"", Spelling.hint(name, names));
        }
        return document.level().settings().layer(name);
    }

    private static String fresh(Document document, String name) {
        String wanted = checked(name);
        if (wanted.equalsIgnoreCase(BASE_LAYER)
                || layers(document).stream().anyMatch(layer -> layer.name().equals(wanted))) {
            throw new BadInput("", "there is already a layer \"" + wanted + "\"", "Choose another name");
        }
        return wanted;
    }

    static String checked(String name) {
        if (name.isBlank() || name.length() > LONGEST_NAME) {
            throw new BadInput("", "the name is empty or too long", "Give 1 to " + LONGEST_NAME + " characters");
        }
        return name.strip();
    }

    private static List<LevelSettings.EntityLayer> layers(Document document) {
        return document.level().settings().layers();
    }

    private static String current(Document document) {
        return document.level().settings().currentLayer();
    }

    private static Document withLayers(Document document, List<LevelSettings.EntityLayer> layers, String current) {
        Level level = document.level();
        var idle = new LevelSettings.EntityLayer("", false, false, Fields.EMPTY);
        return document.withLevel(level.withSettings(level.settings()
                .with(
                        "layers",
                        layers.stream().filter(layer -> !layer.equals(idle)).toList())
                .with("currentLayer", current)));
    }

    private static Document moved(Document document, String from, String to) {
        return refiled(document, where(document, filing -> filing.layer().equals(from)), filing -> filing.onLayer(to));
    }

    private static List<Entity> where(Document document, Predicate<Filing> wanted) {
        return document.level().entities().stream()
                .filter(entity -> wanted.test(entity.filing()))
                .toList();
    }

    private static Document refiled(Document document, List<Entity> entities, UnaryOperator<Filing> change) {
        return document.withEntities(document.level()
                .entities()
                .with(entities.stream()
                        .map(entity -> entity.filed(change.apply(entity.filing())))
                        .toList()));
    }
}
