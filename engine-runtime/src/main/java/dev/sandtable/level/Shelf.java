package dev.sandtable.level;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A mission's things of one kind, immutable and in order, to be found by id or by name. */
final class Shelf<T extends Mission.Item> {
    private final Class<T> type;
    private final Comparator<T> order;
    private final List<T> items;
    private final Map<EntityId, T> byId;
    private final Map<String, T> byName;

    Shelf(Class<T> type, Comparator<T> order, Collection<T> all) {
        this.type = type;
        this.order = order;
        items = all.stream().sorted(order).toList();
        byId = HashMap.newHashMap(items.size());
        byName = HashMap.newHashMap(items.size());
        for (T item : items) {
            if (byId.put(item.id(), item) != null) {
                throw new IllegalArgumentException("two have the id " + item.id());
            }
            byName.putIfAbsent(item.name(), item);
        }
    }

    List<T> items() {
        return items;
    }

    @Nullable
    T get(EntityId id) {
        return byId.get(id);
    }

    @Nullable
    T named(String name) {
        return byName.get(name);
    }

    /** This very shelf, if nothing on it is touched. */
    Shelf<T> edited(Collection<? extends Mission.Item> put, Collection<EntityId> gone) {
        List<T> own = put.stream()
                .filter(type::isInstance)
                .map(type::cast)
                .filter(item -> !item.equals(get(item.id())))
                .toList();
        if (own.isEmpty() && gone.stream().noneMatch(byId::containsKey)) {
            return this;
        }
        var next = LinkedHashMap.<EntityId, T>newLinkedHashMap(items.size() + own.size());
        items.forEach(item -> next.put(item.id(), item));
        gone.forEach(next::remove);
        own.forEach(item -> next.put(item.id(), item));
        MissionLimits.count(type, next.size());
        return new Shelf<>(type, order, next.values());
    }

    @SuppressWarnings("ReferenceEquality")
    void changedSince(Shelf<T> before, List<Mission.Change> changes) {
        if (before == this) {
            return;
        }
        for (T item : items) {
            T old = before.get(item.id());
            if (old != item && !item.equals(old)) {
                changes.add(new Mission.Change(item.id(), old, item));
            }
        }
        before.items.stream()
                .filter(old -> get(old.id()) == null)
                .forEach(old -> changes.add(new Mission.Change(old.id(), old, null)));
    }
}
