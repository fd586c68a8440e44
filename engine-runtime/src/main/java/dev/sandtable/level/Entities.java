package dev.sandtable.level;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A level's entities, immutable and in order of id. They sit in a two-level tree by the id's top bits, so an edit
 * copies one small bucket and {@link #changedSince} skips all that two versions share.
 */
public final class Entities implements Iterable<Entity> {
    /** One entity's change: added if {@code before} is null, removed if {@code after} is. */
    public record Change(
            EntityId id, @Nullable Entity before, @Nullable Entity after) {}

    public static final int MOST = 1_000_000;

    private static final int FAN = 64;
    public static final Entities EMPTY = new Entities(EntityBuckets.empty(FAN), 0, EntityGrid.EMPTY);

    private final Entity[][][] buckets;
    private final int size;

    private final EntityGrid grid;

    private Entities(Entity[][][] buckets, int size, EntityGrid grid) {
        this.grid = grid;
        this.buckets = buckets;
        this.size = size;
    }

    public int size() {
        return size;
    }

    public @Nullable Entity get(EntityId id) {
        Entity[] bucket = buckets[slot(id) / FAN][slot(id) % FAN];
        int low = 0;
        int high = bucket.length - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int order = bucket[middle].id().compareTo(id);
            if (order == 0) {
                return bucket[middle];
            } else if (order < 0) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return null;
    }

    /** Those that stand in a rectangle or on its edge, in a stable order. The time follows the rectangle's size. */
    public List<Entity> within(double left, double top, double right, double bottom) {
        return grid.within(left, top, right, bottom);
    }

    /** Adds the entities, each replacing any of its id. */
    public Entities with(Collection<Entity> entities) {
        return edited(entities.stream().map(entity -> new Change(entity.id(), get(entity.id()), entity)));
    }

    public Entities without(Collection<EntityId> ids) {
        return edited(ids.stream().map(id -> new Change(id, get(id), null)));
    }

    /** In order of id. */
    @SuppressWarnings("ReferenceEquality")
    public List<Change> changedSince(Entities before) {
        var changes = new ArrayList<Change>();
        for (int branch = 0; branch < FAN; branch++) {
            if (buckets[branch] == before.buckets[branch]) {
                continue;
            }
            for (int leaf = 0; leaf < FAN; leaf++) {
                if (buckets[branch][leaf] != before.buckets[branch][leaf]) {
                    compare(before.buckets[branch][leaf], buckets[branch][leaf], changes);
                }
            }
        }
        return changes;
    }

    public Stream<Entity> stream() {
        return Arrays.stream(buckets).flatMap(Arrays::stream).flatMap(Arrays::stream);
    }

    @Override
    public Iterator<Entity> iterator() {
        return stream().iterator();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Entities entities
                && size == entities.size
                && changedSince(entities).isEmpty();
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(buckets);
    }

    private static int slot(EntityId id) {
        return (int) (id.value() >>> 51) & (FAN * FAN - 1);
    }

    /** Of several changes to one id, the last holds. */
    private Entities edited(Stream<Change> wanted) {
        List<Change> sorted = wanted.sorted(Comparator.comparing(Change::id)).toList();
        List<Change> changes = IntStream.range(0, sorted.size())
                .filter(i -> i + 1 == sorted.size()
                        || !sorted.get(i).id().equals(sorted.get(i + 1).id()))
                .mapToObj(sorted::get)
                .filter(change -> !Objects.equals(change.before(), change.after()))
                .toList();
        int added = changes.stream()
                .mapToInt(change -> change.before() == null ? 1 : change.after() == null ? -1 : 0)
                .sum();
        return changes.isEmpty()
                ? this
                : new Entities(
                        EntityBuckets.after(
                                buckets, changes.stream().collect(Collectors.groupingBy(change -> slot(change.id())))),
                        size + added,
                        grid.after(changes));
    }

    private static void compare(Entity[] before, Entity[] after, List<Change> changes) {
        int i = 0;
        int j = 0;
        while (i < before.length || j < after.length) {
            int order = i == before.length
                    ? 1
                    : j == after.length ? -1 : before[i].id().compareTo(after[j].id());
            if (order < 0) {
                changes.add(new Change(before[i].id(), before[i], null));
            } else if (order > 0) {
                changes.add(new Change(after[j].id(), null, after[j]));
            } else if (!before[i].equals(after[j])) {
                changes.add(new Change(after[j].id(), before[i], after[j]));
            }
            i += order <= 0 ? 1 : 0;
            j += order >= 0 ? 1 : 0;
        }
    }
}
