package dev.sandtable.prefab;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.PrefabType;
import dev.sandtable.catalog.PropType;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Filing;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.level.PrefabLink;
import java.util.ArrayList;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** Makes prefabs and their instances, and keeps the instances up to date. */
public final class Prefabs {
    private Prefabs() {}

    /** The members of a new instance, whose ids follow from {@code id}; none if there is no such prefab. Props go to nobody. */
    public static List<Entity> laidOut(
            Level level, Catalog catalog, String name, EntityId id, Point at, double facing, int player) {
        var frame = new PrefabLink.Frame(at.x() + 0.0, at.z() + 0.0, facing + 0.0, false);
        return catalog.find(name, PrefabType.class).stream()
                .flatMap(type -> type.parts().stream().map(part -> new PrefabLink(name, id, part, type.made(), frame)))
                .map(link -> owned(member(link, frame, level.size()), player, catalog))
                .toList();
    }

    /** A new prefab, and the members of its first instance. */
    public record Made(PrefabType type, List<Entity> members) {}

    /** A prefab of these entities, which become its first instance. Its middle is the tile corner nearest theirs, so that it snaps as they do. */
    public static Made made(String name, EntityId id, List<Entity> entities) {
        var frame = new PrefabLink.Frame(middle(entities, Entity::x), middle(entities, Entity::z), 0, false);
        var parts = new ArrayList<PrefabLink.Part>();
        var linked = new ArrayList<Entity>();
        for (Entity entity : entities) {
            parts.add(PrefabSpace.part(frame, entity, parts.size() + 1));
            linked.add(entity.filed(entity.filing()
                    .inGroup(null)
                    .linked(new PrefabLink(name, id, parts.getLast(), entities.size(), frame))));
        }
        return new Made(new PrefabType(parts, parts.size()), linked);
    }

    /** The level's instances whose links are wanted. */
    public static List<Instance> instances(Level level, Predicate<PrefabLink> wanted) {
        var members = new TreeMap<EntityId, List<Entity>>();
        level.entities().stream().forEach(entity -> {
            if (entity.filing().prefab() instanceof PrefabLink link && wanted.test(link)) {
                members.computeIfAbsent(link.instance(), _ -> new ArrayList<>()).add(entity);
            }
        });
        return members.values().stream()
                .map(some -> new Instance(some, level.size()))
                .toList();
    }

    /** The instances that any of these entities belongs to. */
    public static List<Instance> around(Level level, Collection<Entity> entities) {
        var ids = new HashSet<EntityId>();
        for (Entity entity : entities) {
            if (entity.filing().prefab() instanceof PrefabLink link) {
                ids.add(link.instance());
            }
        }
        return ids.isEmpty() ? List.of() : instances(level, link -> ids.contains(link.instance()));
    }

    /** With every instance brought up to date; the same level if none is behind. An instance of a missing prefab stays as it is. */
    public static Level followed(Level level, Catalog catalog) {
        var old = new ArrayList<EntityId>();
        var next = new ArrayList<Entity>();
        for (Instance instance : instances(level, _ -> true)) {
            catalog.find(instance.prefab(), PrefabType.class)
                    .filter(instance::isBehind)
                    .ifPresent(type -> {
                        instance.members().forEach(member -> old.add(member.id()));
                        next.addAll(instance.following(type, catalog));
                    });
        }
        return old.isEmpty()
                ? level
                : level.withEntities(level.entities().without(old).with(next));
    }

    static Entity member(PrefabLink link, PrefabLink.Frame frame, int size) {
        PrefabLink.Part part = link.part();
        Point at = PrefabSpace.onMap(PrefabSpace.position(frame, part), size);
        return new Entity(
                link.instance().derived(part.number()),
                part.type(),
                part.name(),
                0,
                at.x() + 0.0,
                at.z() + 0.0,
                PrefabSpace.facing(frame, part),
                part.scale(),
                part.lift(),
                part.pitch(),
                (frame.flipped() ? -part.roll() : part.roll()) + 0.0,
                Filing.NONE.linked(link),
                Fields.EMPTY);
    }

    static Entity owned(Entity member, int player, Catalog catalog) {
        boolean scenery = catalog.find(member.type(), PropType.class).isPresent()
                && !member.type().equals(Entity.START);
        return member.ownedBy(scenery ? 0 : player);
    }

    private static double middle(List<Entity> entities, ToDoubleFunction<Entity> axis) {
        DoubleSummaryStatistics spread = entities.stream().mapToDouble(axis).summaryStatistics();
        return Math.rint((spread.getMin() + spread.getMax()) / 2);
    }
}
