package dev.sandtable.survey;

import dev.sandtable.core.Log;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Point;
import java.util.List;
import java.util.Optional;

/**
 * Something wrong in a level. Its words are as {@link Problem}'s.
 *
 * @param entities those at fault, if any are
 * @param place where on the map it is, for a fault that is no entity's
 */
public record Flaw(Log.Severity severity, String cause, String fix, List<EntityId> entities, Optional<Point> place) {
    static Flaw error(String cause, String fix, List<Entity> entities) {
        return of(Log.Severity.ERROR, cause, fix, entities);
    }

    static Flaw of(Log.Severity severity, String cause, String fix, List<Entity> entities) {
        return new Flaw(severity, cause, fix, entities.stream().map(Entity::id).toList(), Optional.empty());
    }

    /** Such as "the archer at 12, 30". */
    public static String naming(Entity entity) {
        String what = entity.name().isEmpty()
                ? "the " + entity.type().replace('_', ' ').replace('-', ' ')
                : '"' + entity.name() + '"';
        return what + " at " + Math.round(entity.x()) + ", " + Math.round(entity.z());
    }
}
