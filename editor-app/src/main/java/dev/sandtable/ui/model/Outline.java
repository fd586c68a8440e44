package dev.sandtable.ui.model;

import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** A level's entities grouped by owner and type, kept up to date from what changed. */
public final class Outline {
    /** One line of the outliner. */
    public sealed interface Row {}

    public record Owner(int player) implements Row {}

    public record Group(int player, String type) implements Row {
        public static Group of(Entity entity) {
            return new Group(entity.player(), entity.type());
        }
    }

    public record Item(EntityId id) implements Row {}

    // Neutral things are mostly scenery, so they go last.
    private static final Comparator<Group> ORDER = Comparator.comparing((Group group) -> group.player() == 0)
            .thenComparingInt(Group::player)
            .thenComparing(Group::type);

    private final SortedMap<Group, SortedSet<EntityId>> groups = new TreeMap<>(ORDER);
    /** Owners start open and groups closed; these are the other way round. */
    private final Set<Row> toggled = new HashSet<>();

    private Entities entities = Entities.EMPTY;

    /** Tells whether any entity changed. */
    public boolean update(Entities next) {
        List<Entities.Change> changes = next.changedSince(entities);
        for (Entities.Change change : changes) {
            if (change.before() instanceof Entity before) {
                groups.computeIfPresent(
                        Group.of(before), (_, ids) -> ids.remove(before.id()) && ids.isEmpty() ? null : ids);
            }
            if (change.after() instanceof Entity after) {
                groups.computeIfAbsent(Group.of(after), _ -> new TreeSet<>()).add(after.id());
            }
        }
        entities = next;
        return !changes.isEmpty();
    }

    public boolean isOpen(Row row) {
        return row instanceof Owner != toggled.contains(row);
    }

    public void setOpen(Row row, boolean open) {
        if (open == row instanceof Owner) {
            toggled.remove(row);
        } else {
            toggled.add(row);
        }
    }

    public List<Row> rows() {
        var rows = new ArrayList<Row>();
        int player = -1;
        for (var group : groups.entrySet()) {
            var owner = new Owner(group.getKey().player());
            if (owner.player() != player) {
                player = owner.player();
                rows.add(owner);
            }
            if (isOpen(owner)) {
                rows.add(group.getKey());
                if (isOpen(group.getKey())) {
                    group.getValue().forEach(id -> rows.add(new Item(id)));
                }
            }
        }
        return rows;
    }

    /** The entities that a row stands for. */
    public Stream<EntityId> under(Row row) {
        return row instanceof Item(EntityId id) ? Stream.of(id) : setsUnder(row).flatMap(Set::stream);
    }

    public int count(Row row) {
        return setsUnder(row).mapToInt(Set::size).sum();
    }

    private Stream<SortedSet<EntityId>> setsUnder(Row row) {
        return groups.entrySet().stream()
                .filter(group -> row.equals(group.getKey())
                        || row.equals(new Owner(group.getKey().player())))
                .map(Map.Entry::getValue);
    }
}
