package dev.sandtable.edit.mission;

import dev.sandtable.level.Block;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.level.Variable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;

/** Makes copies for a mission: each gets new ids, and what it names follows the ids that have been replaced. */
final class Renewal {
    private final Mission mission;
    private final Map<EntityId, EntityId> ids = new HashMap<>();

    Renewal(Mission mission) {
        this.mission = mission;
    }

    void replace(EntityId old, EntityId next) {
        ids.put(old, next);
    }

    /** With names that the mission does not have yet. */
    List<Trigger> triggers(List<Trigger> originals) {
        for (Trigger trigger : originals) {
            replace(trigger.id(), EntityId.random());
            trigger.variables().forEach(variable -> replace(variable.id(), EntityId.random()));
        }
        var names = new HashSet<String>();
        return originals.stream()
                .map(old -> old.with("id", id(old.id()))
                        .with(
                                "name",
                                Missions.freeName(
                                        old.name(), name -> mission.trigger(name) != null || !names.add(name)))
                        .withVariables(
                                old.parameters().stream().map(this::variable).toList(),
                                old.locals().stream().map(this::variable).toList())
                        .withBlocks(blocks(old.events()), blocks(old.conditions()), blocks(old.actions())))
                .toList();
    }

    List<Block> blocks(List<Block> originals) {
        return originals.stream()
                .map(old -> new Block(
                        EntityId.random(),
                        old.word(),
                        blanks(old.with()),
                        blocks(old.then()),
                        blocks(old.otherwise()),
                        old.disabled(),
                        old.comment(),
                        old.rest()))
                .toList();
    }

    Variable variable(Variable old) {
        return new Variable(
                id(old.id()),
                old.name(),
                old.type(),
                old.initial() instanceof Value value ? value(value) : null,
                old.comment(),
                old.rest());
    }

    /** An argument's blank is named by its parameter's id. */
    private Map<String, Value> blanks(Map<String, Value> with) {
        var next = new HashMap<String, Value>();
        with.forEach((name, value) ->
                next.put(Missions.id(name).map(id -> id(id).toString()).orElse(name), value(value)));
        return next;
    }

    private Value value(Value value) {
        return switch (value) {
            case Value.Ref ref -> new Value.Ref(ref.kind(), id(ref.id()));
            case Value.Call call -> new Value.Call(call.word(), blanks(call.with()), call.rest());
            case Value.Literal _, Value.At _ -> value;
        };
    }

    private EntityId id(EntityId old) {
        return ids.getOrDefault(old, old);
    }
}
