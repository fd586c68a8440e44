package dev.sandtable.ui.model;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.State;
import dev.sandtable.edit.entity.EntityVerbs;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.prefab.Instance;
import dev.sandtable.prefab.Prefabs;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the inspector needs of a selection, whatever its size.
 *
 * @param editable the ids of those that are neither hidden nor locked, in order
 * @param samples a few of them, which differ in each field in which any two do
 * @param centre their mean position
 */
public record Selected(
        int count,
        List<EntityId> editable,
        List<Entity> samples,
        Set<String> types,
        Point centre,
        List<Instance> instances) {
    private static final List<Function<Entity, Object>> FIELDS = List.of(
            Entity::type,
            Entity::name,
            Entity::player,
            Entity::facing,
            Entity::scale,
            Entity::lift,
            Entity::pitch,
            Entity::roll);

    /** The selection must not be empty. Where all of it is locked, the samples are of that. */
    public static Selected of(State state) {
        Level level = state.document().level();
        List<Entity> all = state.selectedEntities();
        List<Entity> free = all.stream().filter(level.settings()::editable).toList();
        List<Entity> shown = free.isEmpty() ? all : free;
        Entity first = shown.getFirst();
        List<Entity> samples = Stream.concat(
                        Stream.of(first),
                        FIELDS.stream()
                                .flatMap(field -> shown.stream()
                                        .filter(other -> !field.apply(other).equals(field.apply(first)))
                                        .limit(1)))
                .distinct()
                .toList();
        return new Selected(
                all.size(),
                free.stream().map(Entity::id).toList(),
                samples,
                all.stream().map(Entity::type).collect(Collectors.toSet()),
                EntityVerbs.centreOf(shown),
                Prefabs.around(level, all));
    }

    /** The samples' fields, each with the position of the centre. */
    public List<Fields> values() {
        return samples.stream()
                .map(entity ->
                        Schema.full(entity.movedTo(Point.toMillimetre(centre.x()), Point.toMillimetre(centre.z()))))
                .toList();
    }

    /** A new position is the centre's, so several things keep their formation. */
    public Edit changing(Fields patch) {
        if (editable.size() > 1 && (patch.get("x") != null || patch.get("z") != null)) {
            return new EntityVerbs.Move(
                    editable,
                    patch.get("x") instanceof Number x ? x.doubleValue() - centre.x() : 0,
                    patch.get("z") instanceof Number z ? z.doubleValue() - centre.z() : 0);
        }
        return new EntityVerbs.SetFields(editable, patch);
    }
}
