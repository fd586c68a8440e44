package dev.sandtable.edit.entity;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.catalog.BuildingType;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.PrefabType;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.Lookup;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import dev.sandtable.prefab.Aspect;
import dev.sandtable.prefab.Instance;
import dev.sandtable.prefab.Prefabs;
import dev.sandtable.project.FileNames;
import dev.sandtable.verb.Verb;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Prefabs and their instances. A prefab is a type, so it is shared by all levels and saved under {@code data/}. */
public final class PrefabVerbs {
    static final String MEMBERS = "Ids of any members of the instances.";

    private PrefabVerbs() {}

    @Verb(
            name = "prefab.make",
            label = "Make prefab",
            doc = "Makes a prefab of up to 500 entities, which become its first instance.")
    public record Make(
            @Doc("Becomes its file's name.") String name,
            @Doc(EntityVerbs.IDS) List<EntityId> ids) implements Edit {
        @Override
        public Document apply(Document document) {
            FileNames.requireNew(
                    name,
                    Stream.concat(document.catalog().all().keySet().stream(), Stream.of(Entity.START))
                            .toList());
            List<Entity> entities = Lookup.entities(document.level(), ids);
            requireParts(entities.size());
            // The first part anchors an instance whose members disagree, so buildings come first.
            List<Entity> ordered = entities.stream()
                    .sorted(Comparator.comparing((Entity entity) -> document.catalog()
                                    .find(entity.type(), BuildingType.class)
                                    .isEmpty())
                            .thenComparing(Entity::id))
                    .toList();
            Prefabs.Made made = Prefabs.made(name, ordered.getFirst().id().derived(name.hashCode()), ordered);
            return document.withCatalog(document.catalog().with(made.type().entry(name)))
                    .withEntities(document.level().entities().with(made.members()));
        }

        @Override
        public String label() {
            return "Make prefab " + name;
        }
    }

    @Verb(
            name = "prefab.place",
            label = "Place prefab",
            doc = "Places an instance of a prefab, and answers {ids}: its members.")
    public record Place(
            @Doc("The prefab's name.") String name,

            @Doc("Metres from the west edge.") @Range(min = 0, max = Terrain.MAX_SIZE)
            double x,

            @Doc("Metres from the north edge.") @Range(min = 0, max = Terrain.MAX_SIZE)
            double z,

            @Doc("The owner of its units and buildings, from 1; 0 is neutral.")
            @Range(min = 0, max = Player.HOSTILE)
            @Default("0")
            int player,

            @Doc("Anticlockwise from how it was made.") @Range(min = -360, max = 360) @Default("0")
            double facing,

            @Doc("The instance's id. Default: a random one.") @Nullable
            EntityId id)
            implements Edit {
        @Override
        public Document apply(Document document) {
            prefab(document, name);
            Level level = document.level();
            if (Math.max(x, z) > level.size()) {
                throw new BadInput(
                        "",
                        "the point " + Json.write(List.of(x, z)) + " is off the map",
                        "Give x and z from 0 to " + level.size());
            }
            List<Entity> members = Prefabs.laidOut(
                    level,
                    document.catalog(),
                    name,
                    id != null ? id : EntityId.random(),
                    new Point(x, z),
                    facing,
                    player);
            if (members.stream().anyMatch(member -> level.entities().get(member.id()) != null)) {
                throw new BadInput("", "there is already an instance " + id, "Leave \"id\" out");
            }
            return EntityVerbs.put(
                    document,
                    members.stream().map(level.settings()::onCurrentLayer).toList());
        }

        @Override
        public Object run(Desk desk) {
            return Fields.of("ids", EntityVerbs.added(desk.commit(this)));
        }

        @Override
        public String label() {
            return "Place " + name;
        }
    }

    @Verb(
            name = "prefab.apply",
            label = "Apply to prefab",
            doc = "Makes a prefab like one instance. The others follow, except in what they override.")
    public record Apply(
            @Doc("Ids of any members of the instance, and of other entities to add to it.")
            List<EntityId> ids) implements Edit {
        @Override
        public Document apply(Document document) {
            List<Instance> found = instances(document, ids);
            if (found.size() > 1) {
                throw new BadInput(
                        "", "these entities belong to " + found.size() + " instances", "Choose one instance to apply");
            }
            Instance instance = found.getFirst();
            List<Entity> added = Lookup.entities(document.level(), ids).stream()
                    .filter(entity -> entity.filing().prefab() == null)
                    .toList();
            requireParts(instance.members().size() + added.size());
            PrefabType type = instance.asPrefab(prefab(document, instance.prefab()), added);
            return document.withCatalog(document.catalog().with(type.entry(instance.prefab())))
                    .withEntities(document.level().entities().with(instance.adopting(type, added)))
                    .withPrefabsFollowed();
        }
    }

    @Verb(
            name = "prefab.revert",
            label = "Revert to prefab",
            doc = "Drops these members' overrides. An instance that is given whole also gets its deleted members back.")
    public record Revert(
            @Doc("The members' ids.") List<EntityId> ids,

            @Doc("One of type, name, position, facing, scale, lift and tilt. Default: all.") @Nullable
            Aspect only)
            implements Edit {
        @Override
        public Document apply(Document document) {
            Set<EntityId> chosen = Set.copyOf(ids);
            Set<Aspect> aspects = only == null ? EnumSet.allOf(Aspect.class) : EnumSet.of(only);
            var next = new ArrayList<Entity>();
            for (Instance instance : instances(document, ids)) {
                PrefabType type = prefab(document, instance.prefab());
                List<Entity> members = instance.members().stream()
                        .filter(member -> chosen.contains(member.id()))
                        .toList();
                members.forEach(member -> next.add(instance.reverted(member, type, aspects)));
                if (only == null && members.size() == instance.members().size()) {
                    next.addAll(instance.restored(type, document.catalog()));
                }
            }
            return EntityVerbs.put(document, next);
        }
    }

    @Verb(
            name = "prefab.unpack",
            label = "Unpack prefab",
            doc = "Makes instances into plain entities, which no longer follow their prefab.")
    public record Unpack(@Doc(MEMBERS) List<EntityId> ids) implements Edit {
        @Override
        public Document apply(Document document) {
            return document.withEntities(document.level()
                    .entities()
                    .with(instances(document, ids).stream()
                            .flatMap(instance -> instance.members().stream())
                            .map(member -> member.filed(member.filing().linked(null)))
                            .toList()));
        }
    }

    @Verb(
            name = "prefab.overrides",
            label = "List overrides",
            doc = "Answers [{id, prefab, instance, overrides}] for each member of these instances.")
    public record Overrides(@Doc(MEMBERS) List<EntityId> ids) implements Action {
        @Override
        public Object run(Desk desk) {
            return instances(desk.document(), ids).stream()
                    .flatMap(instance -> instance.members().stream()
                            .map(member -> Fields.of("id", member.id())
                                    .with("prefab", instance.prefab())
                                    .with("instance", instance.id())
                                    .with("overrides", instance.overrides(member))))
                    .toList();
        }
    }

    private static PrefabType prefab(Document document, String name) {
        return (PrefabType) Lookup.type(document.catalog(), name, Kind.PREFAB::equals, "prefab")
                .value();
    }

    private static List<Instance> instances(Document document, List<EntityId> ids) {
        List<Instance> found = Prefabs.around(document.level(), Lookup.entities(document.level(), ids));
        if (found.isEmpty()) {
            throw new BadInput("", "none of these entities belongs to a prefab", "Choose a member of an instance");
        }
        return found;
    }

    private static void requireParts(int count) {
        if (count < 1 || count > PrefabType.MOST_PARTS) {
            throw new BadInput(
                    "",
                    "a prefab cannot have " + count + " parts",
                    "Choose from 1 to " + PrefabType.MOST_PARTS + " entities");
        }
    }
}
