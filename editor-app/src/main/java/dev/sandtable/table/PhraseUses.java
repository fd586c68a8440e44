package dev.sandtable.table;

import dev.sandtable.level.EntityId;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Phrase;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.level.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds where a level's phrases are used. */
public final class PhraseUses {
    private PhraseUses() {}

    /** The triggers that name each phrase, in their order. */
    public static Map<EntityId, List<Trigger>> of(Mission mission) {
        var users = new HashMap<EntityId, List<Trigger>>();
        for (Trigger trigger : mission.triggers()) {
            var named = new HashSet<EntityId>();
            trigger.mapValues(value -> {
                if (value instanceof Value.Ref(Value.Ref.Kind kind, EntityId id)
                        && kind == Value.Ref.Kind.PHRASE
                        && named.add(id)) {
                    users.computeIfAbsent(id, _ -> new ArrayList<>()).add(trigger);
                }
                return value;
            });
        }
        return users;
    }

    /** In words, for a translator or a designer; empty for a phrase that nothing uses. */
    public static String describe(Phrase phrase, Map<EntityId, List<Trigger>> users, Mission mission) {
        return Stream.of(
                        Stream.of("The menu")
                                .filter(_ ->
                                        List.of(Phrase.TITLE, Phrase.BRIEFING).contains(phrase.id())),
                        users.getOrDefault(phrase.id(), List.of()).stream().map(Trigger::name),
                        mission.variables().stream()
                                .filter(variable -> phrase.ref().equals(variable.initial()))
                                .map(Variable::name))
                .flatMap(names -> names)
                .collect(Collectors.joining(", "));
    }
}
