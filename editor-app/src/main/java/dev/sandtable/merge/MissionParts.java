package dev.sandtable.merge;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Mission;
import dev.sandtable.level.MissionJson;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.level.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A mission's things as parts of a level, one part for each kind, named as references spell it. */
final class MissionParts {
    static final List<Value.Ref.Kind> KINDS = Arrays.stream(Value.Ref.Kind.values())
            .filter(kind -> kind != Value.Ref.Kind.ENTITY)
            .toList();

    private MissionParts() {}

    static Part of(Value.Ref.Kind kind) {
        return new Part(
                kind.word(),
                (before, after) -> after.mission().changedSince(before.mission()).stream()
                        .filter(change -> change.item().ref().kind() == kind)
                        .map(change -> change.id().toString())
                        .toList(),
                (level, key) -> switch (level.mission().get(new Value.Ref(kind, Part.id(key)))) {
                    case null -> null;
                    case Trigger trigger -> TriggerTree.of(trigger);
                    case Variable variable -> MissionJson.of(variable);
                    case Mission.Item item -> Schema.full((Record) item);
                },
                (level, changes) -> written(level, kind, changes),
                (key, base, ours, theirs, clashes) -> {
                    if (kind == Value.Ref.Kind.TRIGGER
                            && ours instanceof Fields mine
                            && theirs instanceof Fields other
                            && !mine.equals(base)) {
                        return new TriggerMerge(key, base instanceof Fields was ? was : Fields.EMPTY, mine, other)
                                .merged(clashes);
                    }
                    return trees().into(clashes, key, base, ours, theirs);
                });
    }

    /** What fills a blank, and a marker's outline, are each one value: half of each side's would be nobody's. */
    static FieldMerge trees() {
        return new FieldMerge(path -> List.of("initial", "points").contains(path.getLast())
                || (path.size() > 1 && path.get(path.size() - 2).equals("with")));
    }

    /** Throws {@link FieldError} if the tree is not of that kind. */
    static Mission.Item item(Value.Ref.Kind kind, Object tree) {
        Fields fields = tree instanceof Fields given ? given : Fields.EMPTY;
        return kind == Value.Ref.Kind.TRIGGER ? TriggerTree.trigger(fields) : MissionJson.item(kind, fields);
    }

    private static Level written(Level level, Value.Ref.Kind kind, Map<String, Optional<Object>> changes) {
        var put = new ArrayList<Mission.Item>();
        var gone = new ArrayList<EntityId>();
        changes.forEach(
                (key, value) -> value.ifPresentOrElse(tree -> put.add(item(kind, tree)), () -> gone.add(Part.id(key))));
        try {
            return level.withMission(level.mission().without(gone).with(put));
        } catch (BadInput e) {
            throw new FieldError(
                    List.of(kind.word()),
                    "would pass a limit: " + e.problem().cause(),
                    e.problem().fix());
        }
    }
}
