package dev.sandtable.prefab;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.PrefabType;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.PrefabLink;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One placing of a prefab, read from its members. Tools move members as plain entities, so its frame is found from where they stand. */
public final class Instance {
    private final List<Entity> members;
    private final int size;
    private final PrefabLink link;
    private final PrefabLink.Frame frame;

    Instance(List<Entity> members, int size) {
        this.members = members.stream()
                .sorted(Comparator.comparingInt(member -> partOf(member).number()))
                .toList();
        this.size = size;
        link = linkOf(this.members.getFirst());
        frame = findFrame();
    }

    public EntityId id() {
        return link.instance();
    }

    public String prefab() {
        return link.name();
    }

    /** In the order of their parts. */
    public List<Entity> members() {
        return members;
    }

    public Set<Aspect> overrides(Entity member) {
        PrefabLink.Part base = partOf(member);
        PrefabLink.Part own = PrefabSpace.part(frame, member, base.number());
        Set<Aspect> found = EnumSet.allOf(Aspect.class);
        found.removeIf(aspect -> switch (aspect) {
            case POSITION -> PrefabSpace.inPlace(frame, base, member, size);
            case FACING -> PrefabSpace.aligned(frame, base, member);
            default -> aspect.of(base).equals(aspect.of(own));
        });
        return found;
    }

    /** The prefab's parts whose members were deleted here. */
    public List<PrefabLink.Part> removed(PrefabType type) {
        return absent(type).filter(part -> part.number() <= link.made()).toList();
    }

    /** The prefab that has this instance as it stands, and {@code added} as new parts. */
    public PrefabType asPrefab(PrefabType old, List<Entity> added) {
        var parts = new LinkedHashMap<Integer, PrefabLink.Part>();
        for (Entity member : members) {
            PrefabLink.Part base = partOf(member);
            PrefabLink.Part own = PrefabSpace.part(frame, member, base.number());
            Set<Aspect> overrides = overrides(member);
            PrefabLink.Part placed = overrides.contains(Aspect.POSITION) ? own : base;
            double facing = (overrides.contains(Aspect.FACING) ? own : base).facing();
            parts.put(
                    base.number(),
                    new PrefabLink.Part(
                            base.number(),
                            own.type(),
                            own.name(),
                            placed.x(),
                            placed.z(),
                            facing,
                            own.scale(),
                            own.lift(),
                            own.pitch(),
                            own.roll()));
        }
        int made = old.made();
        for (Entity entity : added) {
            made++;
            parts.put(made, PrefabSpace.part(frame, entity, made));
        }
        return new PrefabType(List.copyOf(parts.values()), made);
    }

    /** Makes members of the entities that {@link #asPrefab} added to make {@code type}. */
    public List<Entity> adopting(PrefabType type, List<Entity> added) {
        List<PrefabLink.Part> parts = type.parts()
                .subList(type.parts().size() - added.size(), type.parts().size());
        return Stream.concat(
                        members.stream(),
                        IntStream.range(0, added.size())
                                .mapToObj(i -> added.get(i)
                                        .filed(added.get(i)
                                                .filing()
                                                .inGroup(members.getFirst()
                                                        .filing()
                                                        .group())
                                                .linked(linkTo(type, parts.get(i))))))
                .toList();
    }

    /** Its members once they have taken the prefab's changes, except where they override it. */
    List<Entity> following(PrefabType type, Catalog catalog) {
        var next = new ArrayList<Entity>();
        for (Entity member : members) {
            type.part(partOf(member).number()).ifPresent(part -> {
                Set<Aspect> taken = EnumSet.allOf(Aspect.class);
                taken.removeAll(overrides(member));
                taken.removeIf(aspect -> aspect.of(part).equals(aspect.of(partOf(member))));
                next.add(taking(member, type, part, taken));
            });
        }
        absent(type).filter(part -> part.number() > link.made()).forEach(part -> next.add(fresh(type, part, catalog)));
        return next;
    }

    /** A member without its overrides of these aspects. */
    public Entity reverted(Entity member, PrefabType type, Set<Aspect> aspects) {
        Set<Aspect> taken = overrides(member);
        taken.retainAll(aspects);
        return taken.isEmpty() ? member : taking(member, type, partOf(member), taken);
    }

    /** The members that were deleted here, made again. */
    public List<Entity> restored(PrefabType type, Catalog catalog) {
        return removed(type).stream().map(part -> fresh(type, part, catalog)).toList();
    }

    boolean isBehind(PrefabType type) {
        return members.stream()
                .map(Instance::linkOf)
                .anyMatch(own -> own.made() < type.made() || !type.parts().contains(own.part()));
    }

    private Entity taking(Entity member, PrefabType type, PrefabLink.Part part, Set<Aspect> aspects) {
        Entity model = Prefabs.member(linkTo(type, part), frame, size);
        Entity next = member.filed(member.filing().linked(model.filing().prefab()));
        for (Aspect aspect : aspects) {
            next = aspect.copy(model, next);
        }
        return next;
    }

    private Entity fresh(PrefabType type, PrefabLink.Part part, Catalog catalog) {
        int player = members.stream()
                .mapToInt(Entity::player)
                .filter(owner -> owner != 0)
                .findFirst()
                .orElse(0);
        Entity made = Prefabs.owned(Prefabs.member(linkTo(type, part), frame, size), player, catalog);
        // Its usual id may have gone with a member that has since left the instance.
        return made.withId(made.id().derived(members.getFirst().id().value() + type.made()))
                .filed(members.getFirst().filing().linked(made.filing().prefab()));
    }

    private PrefabLink linkTo(PrefabType type, PrefabLink.Part part) {
        return new PrefabLink(prefab(), id(), part, type.made(), frame);
    }

    private Stream<PrefabLink.Part> absent(PrefabType type) {
        Set<Integer> present =
                members.stream().map(member -> partOf(member).number()).collect(Collectors.toSet());
        return type.parts().stream().filter(part -> !present.contains(part.number()));
    }

    /** The frame last noted, while any member still stands by it; else the one that most members agree on. */
    private PrefabLink.Frame findFrame() {
        for (Entity member : members) {
            if (linkOf(member).frame() instanceof PrefabLink.Frame noted && agreement(noted, member) == 2) {
                return noted;
            }
        }
        PrefabLink.Frame best = PrefabSpace.fitting(members.getFirst(), link.part(), false);
        int most = 0;
        for (int i = 0; i < 2 * members.size() && most < 2 * members.size(); i++) {
            Entity member = members.get(i / 2);
            PrefabLink.Frame candidate = PrefabSpace.fitting(member, partOf(member), i % 2 == 1);
            int votes = members.stream()
                    .mapToInt(voter -> agreement(candidate, voter))
                    .sum();
            if (votes > most) {
                most = votes;
                best = candidate;
            }
        }
        return best;
    }

    private int agreement(PrefabLink.Frame candidate, Entity member) {
        return (PrefabSpace.inPlace(candidate, partOf(member), member, size) ? 1 : 0)
                + (PrefabSpace.aligned(candidate, partOf(member), member) ? 1 : 0);
    }

    private static PrefabLink linkOf(Entity member) {
        return Objects.requireNonNull(member.filing().prefab());
    }

    private static PrefabLink.Part partOf(Entity member) {
        return linkOf(member).part();
    }
}
