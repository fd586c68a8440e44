package dev.sandtable.merge;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Merges lists whose items have no key, by lining each side up with the base. */
final class Lists {
    /** The merged list with every clash settled each way; the two are equal if nothing clashed. */
    record Merged(List<Object> mine, List<Object> theirs) {
        private void add(List<?> ifMine, List<?> ifTheirs) {
            mine.addAll(ifMine);
            theirs.addAll(ifTheirs);
        }
    }

    /** What one side did: the item now in each of the base's places, or null, and what it put before each and last. */
    private record Changes(@Nullable Object[] kept, List<List<?>> added) {}

    /** Longer stretches than this, squared, are not lined up item by item. */
    private static final int LONGEST = 1000;

    private Lists() {}

    static Merged merged(List<?> base, List<?> ours, List<?> theirs) {
        Changes mine = changes(base, ours);
        Changes other = changes(base, theirs);
        var result = new Merged(new ArrayList<>(), new ArrayList<>());
        for (int i = 0; i <= base.size(); i++) {
            insert(mine.added.get(i), other.added.get(i), result);
            if (i < base.size()) {
                result.add(
                        item(base.get(i), mine.kept[i], other.kept[i]), item(base.get(i), other.kept[i], mine.kept[i]));
            }
        }
        // Both moved one item, to different places, or one moved what the other removed or changed.
        for (Object item : new HashSet<>(base)) {
            int inOurs = Collections.frequency(ours, item);
            int inTheirs = Collections.frequency(theirs, item);
            int expected = inOurs + inTheirs - Collections.frequency(base, item);
            if (Collections.frequency(result.mine, item) > Math.max(inOurs, expected)
                    || Collections.frequency(result.theirs, item) > Math.max(inTheirs, expected)) {
                return new Merged(List.copyOf(ours), List.copyOf(theirs));
            }
        }
        return result;
    }

    /** Distinct names, where order never clashes. The same whichever side is ours. */
    static List<String> names(List<String> base, List<String> ours, List<String> theirs) {
        if (theirs.equals(base) || ours.equals(base)) {
            return theirs.equals(base) ? ours : theirs;
        }
        boolean oursFirst = Json.write(ours).compareTo(Json.write(theirs)) <= 0;
        var order = new LinkedHashSet<String>();
        merged(base, oursFirst ? ours : theirs, oursFirst ? theirs : ours)
                .mine
                .forEach(name -> order.add(name.toString()));
        order.addAll(oursFirst ? theirs : ours);
        order.removeIf(name -> base.contains(name) && !(ours.contains(name) && theirs.contains(name)));
        return List.copyOf(order);
    }

    private static List<?> item(Object base, @Nullable Object preferred, @Nullable Object other) {
        Object value = new FieldMerge().value(List.of(), "", base, preferred, other);
        return value == null ? List.of() : List.of(value);
    }

    /** Both sides' new items go in, in an order that depends only on them. Two runs of points make no one line. */
    private static void insert(List<?> ours, List<?> theirs, Merged result) {
        if (!ours.isEmpty() && !theirs.isEmpty() && ours.getFirst() instanceof List<?>) {
            result.add(ours, theirs);
            return;
        }
        boolean oursFirst = Json.write(ours).compareTo(Json.write(theirs)) <= 0;
        var both = new ArrayList<Object>(oursFirst ? theirs : ours);
        (oursFirst ? ours : theirs).forEach(both::remove);
        both.addAll(0, oursFirst ? ours : theirs);
        result.add(both, both);
    }

    private static Changes changes(List<?> base, List<?> side) {
        var changes = new Changes(new Object[base.size()], new ArrayList<>());
        int[][] score = scores(base, side);
        int j = 0;
        int from = 0;
        for (int i = 0; i < base.size(); i++) {
            while (score.length > 0
                    && j < side.size()
                    && !pairs(base, side, score, i, j)
                    && score[i][j] != score[i + 1][j]) {
                j++;
            }
            if (j < side.size() && (score.length == 0 || pairs(base, side, score, i, j))) {
                changes.added.add(side.subList(from, j));
                changes.kept[i] = side.get(j++);
                from = j;
            } else {
                changes.added.add(List.of());
            }
        }
        changes.added.add(side.subList(from, side.size()));
        return changes;
    }

    private static boolean pairs(List<?> base, List<?> side, int[][] score, int i, int j) {
        int likeness = likeness(base.get(i), side.get(j));
        return likeness > 0 && score[i][j] == score[i + 1][j + 1] + likeness;
    }

    /** The best total likeness of the two lists from each pair of places on; empty if they are too long. */
    private static int[][] scores(List<?> base, List<?> side) {
        if ((long) base.size() * side.size() > LONGEST * LONGEST) {
            return new int[0][];
        }
        var score = new int[base.size() + 1][side.size() + 1];
        for (int i = base.size() - 1; i >= 0; i--) {
            for (int j = side.size() - 1; j >= 0; j--) {
                score[i][j] = Math.max(
                        score[i + 1][j + 1] + likeness(base.get(i), side.get(j)),
                        Math.max(score[i + 1][j], score[i][j + 1]));
            }
        }
        return score;
    }

    /** An unchanged item outweighs any changed ones. A changed name is a removal and an addition. */
    private static int likeness(Object was, Object now) {
        if (was.equals(now)) {
            return 10_000;
        } else if (was instanceof Fields before && now instanceof Fields after) {
            return 1
                    + (int) before.asMap().entrySet().stream()
                            .filter(field -> field.getValue().equals(after.get(field.getKey())))
                            .count();
        }
        return was instanceof String ? 0 : 1;
    }
}
