package dev.sandtable.symmetry;

import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.level.Turn;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What symmetry needs to know of entities, or of splines. */
interface Things<T extends Record> {
    EntityId id(T thing);

    @Nullable
    T find(Level level, EntityId id);

    T withId(T thing, EntityId id);

    /** The thing as it is in another part of the map, with an id of its own. */
    T image(T thing, Turn turn);

    /** Those of the level's that stand where this one does, and are the same sort of thing. */
    List<T> like(Level level, T thing);

    boolean coincide(T one, T other);

    /** Decides which part of the map it belongs to. */
    Point middle(T thing);

    /** {@code twin} in the place and pose of {@code image}. */
    T matched(T twin, T image);

    Level with(Level level, Collection<T> put, Collection<EntityId> removed);
}
