package dev.sandtable.diff;

import dev.sandtable.level.Conflict;
import dev.sandtable.level.Level;
import dev.sandtable.level.PaintRule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells the parts of a level that are nowhere on its map. */
final class LevelChanges {
    private LevelChanges() {}

    static List<Change> of(Level before, Level after) {
        var told = new ArrayList<String>();
        if (before.size() != after.size()) {
            told.add("Resized the map from " + before.size() + " to " + after.size()
                    + " m a side, so its ground is not compared");
        }
        String oldBase = before.terrain().grounds().getFirst();
        String base = after.terrain().grounds().getFirst();
        if (!oldBase.equals(base)) {
            told.add("Base ground: " + oldBase + " → " + base);
        }
        rules(before.terrain().rules(), after.terrain().rules(), told);
        for (int number = 1;
                number <= Math.max(before.players().size(), after.players().size());
                number++) {
            String player = number + " ("
                    + (number > before.players().size() ? after : before)
                            .player(number)
                            .name() + ")";
            if (number > before.players().size()) {
                told.add("Added player " + player);
            } else if (number > after.players().size()) {
                told.add("Removed player " + player);
            } else if (!before.player(number).equals(after.player(number))) {
                told.add("Player " + player + ": "
                        + FieldChange.told(FieldChange.between(before.player(number), after.player(number))));
            }
        }
        FieldChange.between(before.settings(), after.settings()).stream()
                .collect(Collectors.groupingBy(
                        field -> field.path().getFirst(), LinkedHashMap::new, Collectors.toList()))
                .values()
                .forEach(fields -> told.add("Level: " + FieldChange.told(fields)));
        conflicts("Settled ", before, after, told);
        conflicts("Added ", after, before, told);
        return told.stream().map(text -> Change.of(Change.Topic.LEVEL, text)).toList();
    }

    private static void conflicts(String verb, Level with, Level without, List<String> told) {
        Set<String> kept = without.conflicts().stream().map(Conflict::id).collect(Collectors.toSet());
        long count = with.conflicts().stream()
                .filter(conflict -> !kept.contains(conflict.id()))
                .count();
        if (count > 0) {
            told.add(verb + Phrases.count(count, "merge conflict"));
        }
    }

    /** What both lists begin and end with is left out, so that inserting a rule does not change those after it. */
    private static void rules(List<PaintRule> before, List<PaintRule> after, List<String> told) {
        if (before.size() == after.size()
                && !before.equals(after)
                && Set.copyOf(before).equals(Set.copyOf(after))) {
            told.add("Reordered the paint rules: "
                    + after.stream().map(PaintRule::ground).collect(Collectors.joining(", ")));
            return;
        }
        int oldEnd = before.size();
        int nextEnd = after.size();
        while (oldEnd > 0 && nextEnd > 0 && before.get(oldEnd - 1).equals(after.get(nextEnd - 1))) {
            oldEnd--;
            nextEnd--;
        }
        for (int i = 0; i < Math.max(oldEnd, nextEnd); i++) {
            if (i >= oldEnd) {
                told.add("Added a paint rule for " + after.get(i).ground());
            } else if (i >= nextEnd) {
                told.add("Removed the paint rule for " + before.get(i).ground());
            } else if (!before.get(i).equals(after.get(i))) {
                told.add("Paint rule for " + before.get(i).ground() + ": "
                        + FieldChange.told(FieldChange.between(before.get(i), after.get(i))));
            }
        }
    }
}
