package dev.sandtable.symmetry;

import dev.sandtable.core.BadInput;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.level.Point;
import dev.sandtable.level.Symmetry;
import dev.sandtable.level.Turn;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Entities under a symmetry, on a map of this size. */
record EntityThings(Symmetry symmetry, int size) implements Things<Entity> {
    /** Closer than this, in metres, is the same place. */
    static final double NEAR = 0.002;

    @Override
    public EntityId id(Entity entity) {
        return entity.id();
    }

    @Override
    public @Nullable Entity find(Level level, EntityId id) {
        return level.entities().get(id);
    }

    @Override
    public Entity withId(Entity entity, EntityId id) {
        return entity.withId(id);
    }

    @Override
    public Entity image(Entity entity, Turn turn) {
        Point at = turn.of(entity.position(), size, size);
        return entity.copied(-1 - turn.ordinal())
                .movedTo(at.x(), at.z())
                .turnedWith(turn)
                .ownedBy(symmetry.player(entity.player(), turn));
    }

    /** Those of its size and lift come first, since on an axis a twin need not face as the image does. */
    @Override
    public List<Entity> like(Level level, Entity entity) {
        return level
                .entities()
                .within(entity.x() - NEAR, entity.z() - NEAR, entity.x() + NEAR, entity.z() + NEAR)
                .stream()
                .filter(other -> coincide(entity, other))
                .sorted(Comparator.comparing(other -> other.scale() != entity.scale() || other.lift() != entity.lift()))
                .toList();
    }

    @Override
    public boolean coincide(Entity one, Entity other) {
        return one.type().equals(other.type())
                && Math.abs(one.x() - other.x()) <= NEAR
                && Math.abs(one.z() - other.z()) <= NEAR;
    }

    @Override
    public Point middle(Entity entity) {
        return entity.position();
    }

    @Override
    public Entity matched(Entity twin, Entity image) {
        return twin.movedTo(image.x(), image.z())
                .turnedTo(image.facing())
                .scaledTo(image.scale())
                .liftedTo(image.lift())
                .tiltedTo(image.pitch(), image.roll())
                .ownedBy(image.player());
    }

    @Override
    public Level with(Level level, Collection<Entity> put, Collection<EntityId> removed) {
        Entities next = level.entities().without(removed).with(put);
        if (next.size() > Entities.MOST) {
            throw new BadInput(
                    "",
                    "with its symmetry, the level would have over " + Entities.MOST + " entities",
                    "Delete some first");
        }
        int players = put.stream()
                .mapToInt(Entity::player)
                .filter(player -> player != Player.HOSTILE)
                .reduce(level.players().size(), Math::max);
        return level.withEntities(next)
                .withPlayers(IntStream.rangeClosed(1, players)
                        .mapToObj(level::player)
                        .toList());
    }
}
