package dev.sandtable.level;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** A square table of buckets, each an array of entities in order of id, which versions share. */
final class EntityBuckets {
    private EntityBuckets() {}

    static Entity[][][] empty(int side) {
        Entity[][] row = new Entity[side][];
        Arrays.fill(row, new Entity[0]);
        Entity[][][] rows = new Entity[side][][];
        Arrays.fill(rows, row);
        return rows;
    }

    /** {@code changes} are by bucket, counted along the rows, and in order of id. */
    static Entity[][][] after(Entity[][][] rows, Map<Integer, List<Entities.Change>> changes) {
        Entity[][][] next = rows.clone();
        changes.keySet().stream()
                .map(key -> key / rows.length)
                .distinct()
                .forEach(row -> next[row] = rows[row].clone());
        changes.forEach((key, some) ->
                next[key / rows.length][key % rows.length] = merged(rows[key / rows.length][key % rows.length], some));
        return next;
    }

    private static Entity[] merged(Entity[] old, List<Entities.Change> changes) {
        var merged = new ArrayList<Entity>(old.length + changes.size());
        int at = 0;
        for (Entities.Change change : changes) {
            for (; at < old.length && old[at].id().compareTo(change.id()) <= 0; at++) {
                if (!old[at].id().equals(change.id())) {
                    merged.add(old[at]);
                }
            }
            if (change.after() != null) {
                merged.add(change.after());
            }
        }
        merged.addAll(Arrays.asList(old).subList(at, old.length));
        return merged.toArray(Entity[]::new);
    }
}
