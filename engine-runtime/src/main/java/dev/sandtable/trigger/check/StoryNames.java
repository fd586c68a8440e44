package dev.sandtable.trigger.check;

import dev.sandtable.core.Log;
import dev.sandtable.core.Spelling;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Value;
import dev.sandtable.trigger.Blank;
import dev.sandtable.trigger.Vocabulary;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The names that a level's triggers give to objectives and counters, which other statements must spell alike. */
final class StoryNames {
    static final String BLANK = "name";

    private static final Map<String, String> GIVERS =
            Map.of("objective.add", "objective", "counter.show", "counter", "counter.countdown", "counter");
    private static final Map<String, String> USERS = Map.of(
            "objective.complete",
            "objective",
            "objective.fail",
            "objective",
            "objective.progress",
            "objective",
            "objective.remove",
            "objective",
            "objective.is",
            "objective",
            "counter.hide",
            "counter");

    private final Vocabulary vocabulary;
    private final Map<String, Set<String>> given = new HashMap<>();
    /** The kinds of which a name is worked out in play, and so could be any. */
    private final Set<String> open = new HashSet<>();

    StoryNames(Mission mission, Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
        mission.triggers().stream()
                .filter(trigger -> !trigger.disabled())
                .flatMap(trigger -> CallGraph.live(trigger.actions()).stream())
                .forEach(block -> {
                    if (GIVERS.get(block.word()) instanceof String kind) {
                        nameIn(block.word(), block.with())
                                .ifPresentOrElse(
                                        name -> given.computeIfAbsent(kind, _ -> new TreeSet<>())
                                                .add(name),
                                        () -> open.add(kind));
                    }
                });
    }

    /** A warning, since the game's code may give the name. It has no spot. */
    Optional<TriggerCheck.Fault> fault(String word, Map<String, Value> with) {
        if (!(USERS.get(word) instanceof String kind) || open.contains(kind)) {
            return Optional.empty();
        }
        Set<String> names = given.getOrDefault(kind, Set.of());
        return nameIn(word, with)
                .filter(name -> !names.contains(name))
                .map(name -> new TriggerCheck.Fault(
                        Log.Severity.WARNING,
                        "no trigger makes the " + kind + " \"" + name + "\"",
                        names.isEmpty() ? "Add an action that does" : Spelling.hint(name, names),
                        null));
    }

    private Optional<String> nameIn(String word, Map<String, Value> with) {
        Value value = with.getOrDefault(
                BLANK,
                vocabulary
                        .word(word)
                        .flatMap(known -> known.blank(BLANK))
                        .map(Blank::fallback)
                        .orElse(null));
        return value instanceof Value.Literal(String name) ? Optional.of(name) : Optional.empty();
    }
}
