package dev.sandtable.level;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Entities by the square of the map that they stand in, immutable. An edit copies the squares that it touches. */
final class EntityGrid {
    private static final int METRES = 32;
    private static final int ACROSS = Terrain.MAX_SIZE / METRES;
    private static final Entity[] NONE = {};
    static final EntityGrid EMPTY = empty();

    private final Entity[][][] rows;

    private EntityGrid(Entity[][][] rows) {
        this.rows = rows;
    }

    private static EntityGrid empty() {
        Entity[][] row = new Entity[ACROSS][];
        Arrays.fill(row, NONE);
        Entity[][][] rows = new Entity[ACROSS][][];
        Arrays.fill(rows, row);
        return new EntityGrid(rows);
    }

    List<Entity> within(double left, double top, double right, double bottom) {
        var found = new ArrayList<Entity>();
        for (int z = index(top); z <= index(bottom); z++) {
            for (int x = index(left); x <= index(right); x++) {
                for (Entity entity : rows[z][x]) {
                    if (entity.x() >= left && entity.x() <= right && entity.z() >= top && entity.z() <= bottom) {
                        found.add(entity);
                    }
                }
            }
        }
        return found;
    }

    EntityGrid after(List<Entities.Change> changes) {
        var squares = new HashMap<Integer, Map<EntityId, Entity>>();
        for (Entities.Change change : changes) {
            if (change.before() != null) {
                squares.computeIfAbsent(key(change.before()), this::unpacked).remove(change.id());
            }
            if (change.after() != null) {
                squares.computeIfAbsent(key(change.after()), this::unpacked).put(change.id(), change.after());
            }
        }
        Entity[][][] next = rows.clone();
        var copied = new BitSet();
        squares.forEach((key, entities) -> {
            int z = key / ACROSS;
            if (!copied.get(z)) {
                copied.set(z);
                next[z] = rows[z].clone();
            }
            next[z][key % ACROSS] = entities.values().toArray(NONE);
        });
        return new EntityGrid(next);
    }

    private Map<EntityId, Entity> unpacked(int key) {
        var square = new TreeMap<EntityId, Entity>();
        for (Entity entity : rows[key / ACROSS][key % ACROSS]) {
            square.put(entity.id(), entity);
        }
        return square;
    }

    private static int key(Entity entity) {
        return index(entity.z()) * ACROSS + index(entity.x());
    }

    private static int index(double metres) {
        return Math.clamp((long) (metres / METRES), 0, ACROSS - 1);
    }
}
