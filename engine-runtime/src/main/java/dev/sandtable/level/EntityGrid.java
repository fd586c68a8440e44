package dev.sandtable.level;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;

/** Entities by the square of the map that they stand in, immutable. An edit copies the squares that it touches. */
final class EntityGrid {
    private static final int METRES = 32;
    private static final int ACROSS = Terrain.MAX_SIZE / METRES;
    static final EntityGrid EMPTY = new EntityGrid(EntityBuckets.empty(ACROSS));

    private final Entity[][][] rows;

    private EntityGrid(Entity[][][] rows) {
        this.rows = rows;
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

    /** The changes are in order of id. */
    EntityGrid after(List<Entities.Change> changes) {
        var squares = new HashMap<Integer, List<Entities.Change>>();
        for (Entities.Change change : changes) {
            if (change.before() != null) {
                squares.computeIfAbsent(key(change.before()), _ -> new ArrayList<>())
                        .add(new Entities.Change(change.id(), change.before(), null));
            }
            if (change.after() != null) {
                squares.computeIfAbsent(key(change.after()), _ -> new ArrayList<>())
                        .add(change);
            }
        }
        return new EntityGrid(EntityBuckets.after(rows, squares));
    }

    private static int key(Entity entity) {
        return index(entity.z()) * ACROSS + index(entity.x());
    }

    private static int index(double metres) {
        return Math.clamp((long) (metres / METRES), 0, ACROSS - 1);
    }
}
