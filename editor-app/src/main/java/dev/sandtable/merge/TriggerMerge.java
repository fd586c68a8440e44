package dev.sandtable.merge;

import static dev.sandtable.merge.TriggerTree.AFTER;
import static dev.sandtable.merge.TriggerTree.IN;
import static dev.sandtable.merge.TriggerTree.LISTS;
import static dev.sandtable.merge.TriggerTree.STATEMENTS;
import static dev.sandtable.merge.TriggerTree.ids;
import static dev.sandtable.merge.TriggerTree.table;

import dev.sandtable.core.schema.Fields;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Merges three versions of one {@link TriggerTree}, blank by blank. Statements that the sides disagree about keeping,
 * or about where they lie, make one clash together, so that either choice leaves each with a place.
 */
record TriggerMerge(String key, Fields base, Fields ours, Fields theirs) {
    private static final String ORDER = "order";
    private static final int MOST_NEIGHBOURS = 8;

    Fields merged(List<Clash> clashes) {
        FieldMerge trees = MissionParts.trees();
        Fields mine = trees.merged(List.of(key), bare(base), bare(ours), bare(theirs));
        Fields other = MissionParts.trees().merged(List.of(key), bare(base), bare(theirs), bare(ours));
        Fields myStatements = mended(table(mine, STATEMENTS), table(ours, STATEMENTS));
        Fields theirStatements = mended(table(other, STATEMENTS), table(theirs, STATEMENTS));
        Fields lists = lists(clashes);

        var myTangle = new TreeMap<String, Fields>();
        var theirTangle = new TreeMap<String, Fields>();
        for (String id : names(myStatements, theirStatements)) {
            Fields one = table(myStatements, id);
            Fields two = table(theirStatements, id);
            if (!Objects.equals(one.get(IN), two.get(IN)) || !Objects.equals(one.get("do"), two.get("do"))) {
                myTangle.compute(id, (_, _) -> placed(id, one, lists));
                theirTangle.compute(id, (_, _) -> placed(id, two, lists));
            }
        }
        for (Clash clash : trees.clashes()) {
            List<String> path = clash.path();
            if (path.size() < 2
                    || !path.get(1).equals(STATEMENTS)
                    || (path.size() > 2
                            && myStatements.get(path.get(2)) != null
                            && !myTangle.containsKey(path.get(2)))) {
                clashes.add(clash);
            }
        }
        if (!myTangle.equals(theirTangle)) {
            clashes.add(new Clash(List.of(key, STATEMENTS), Fields.of(myTangle), Fields.of(theirTangle)));
        }
        return mine.with(STATEMENTS, myStatements).with(LISTS, lists).with(ORDER, order());
    }

    /** Where two moves of a trigger disagree, it takes the earlier place. */
    private long order() {
        long was = order(base);
        return order(ours) == was
                ? order(theirs)
                : order(theirs) == was ? order(ours) : Math.min(order(ours), order(theirs));
    }

    private static long order(Fields tree) {
        return tree.get(ORDER) instanceof Long order ? order : 0;
    }

    private static Fields bare(Fields tree) {
        return tree.with(LISTS, null).with(ORDER, null);
    }

    private static @Nullable Fields placed(String id, Fields statement, Fields lists) {
        if (statement.isEmpty()) {
            return null;
        }
        List<String> list = ids(lists, String.valueOf(statement.get(IN)));
        int at = Math.max(0, list.indexOf(id));
        return statement.with(
                AFTER, list.subList(Math.max(0, at - MOST_NEIGHBOURS), at).reversed());
    }

    /** A statement that the merge left with no way up to a section lies as it does in {@code own}, or goes. */
    private static Fields mended(Fields merged, Fields own) {
        var all = new LinkedHashMap<>(merged.asMap());
        var restored = new HashSet<String>();
        for (String id : merged.asMap().keySet()) {
            if (!isRooted(all, id)) {
                for (String at = id;
                        at != null && own.get(at) instanceof Fields statement;
                        at = TriggerTree.parent(statement)) {
                    if (all.get(at) instanceof Fields kept) {
                        all.put(at, kept.with(IN, statement.get(IN)));
                    } else {
                        all.put(at, statement);
                        restored.add(at);
                    }
                }
            }
        }
        // A statement comes back with its bodies. Each is listed before what it holds.
        for (String id : own.asMap().keySet()) {
            if (restored.contains(TriggerTree.parent(table(own, id))) && all.putIfAbsent(id, table(own, id)) == null) {
                restored.add(id);
            }
        }
        all.keySet()
                .retainAll(all.keySet().stream().filter(id -> isRooted(all, id)).collect(Collectors.toSet()));
        return Fields.of(all);
    }

    private static boolean isRooted(Map<String, Object> all, String id) {
        var seen = new HashSet<String>();
        String at = id;
        while (at != null && seen.add(at) && all.get(at) instanceof Fields statement) {
            at = TriggerTree.parent(statement);
        }
        return at == null;
    }

    /** Each list has every id that either side has in it. */
    private Fields lists(List<Clash> clashes) {
        var lists = new LinkedHashMap<String, Object>();
        for (String list : names(table(ours, LISTS), table(theirs, LISTS))) {
            List<String> was = ids(table(base, LISTS), list);
            List<String> mine = ids(table(ours, LISTS), list);
            List<String> other = ids(table(theirs, LISTS), list);
            var common = new HashSet<>(was);
            common.retainAll(Set.copyOf(mine));
            common.retainAll(Set.copyOf(other));
            List<String> old = only(was, common);
            List<String> myOrder = only(mine, common);
            List<String> theirOrder = only(other, common);
            if (myOrder.equals(old) || theirOrder.equals(old) || myOrder.equals(theirOrder)) {
                lists.put(list, woven(myOrder.equals(old) ? theirOrder : myOrder, mine, other));
                continue;
            }
            Lists.Merged both = Lists.merged(old, myOrder, theirOrder);
            if (both.mine().equals(both.theirs())
                    && both.mine().size() == old.size()
                    && common.equals(Set.copyOf(both.mine()))) {
                lists.put(list, woven(both.mine().stream().map(Object::toString).toList(), mine, other));
            } else {
                lists.put(list, woven(myOrder, mine, other));
                clashes.add(new Clash(
                        List.of(key, LISTS),
                        Fields.of(list, woven(myOrder, mine, other)),
                        Fields.of(list, woven(theirOrder, mine, other))));
            }
        }
        return Fields.of(lists);
    }

    /** Each side's other ids follow the one of {@code common} that they follow there. The same whichever side is ours. */
    private static List<String> woven(List<String> common, List<String> mine, List<String> other) {
        Set<String> anchors = Set.copyOf(common);
        Map<String, List<String>> myRuns = runs(mine, anchors);
        Map<String, List<String>> theirRuns = runs(other, anchors);
        var all = new LinkedHashSet<String>();
        Stream.concat(Stream.of(""), common.stream()).forEach(anchor -> {
            all.add(anchor);
            Stream.of(myRuns.get(anchor), theirRuns.get(anchor))
                    .filter(Objects::nonNull)
                    .sorted(Comparator.comparing(List::toString))
                    .forEach(all::addAll);
        });
        all.remove("");
        return List.copyOf(all);
    }

    private static Map<String, List<String>> runs(List<String> side, Set<String> anchors) {
        var runs = new HashMap<String, List<String>>();
        String anchor = "";
        for (String id : side) {
            if (anchors.contains(id)) {
                anchor = id;
            } else {
                runs.computeIfAbsent(anchor, _ -> new ArrayList<>()).add(id);
            }
        }
        return runs;
    }

    private static List<String> only(List<String> ids, Set<String> kept) {
        return ids.stream().filter(kept::contains).toList();
    }

    private static List<String> names(Fields first, Fields second) {
        return Stream.concat(first.asMap().keySet().stream(), second.asMap().keySet().stream())
                .distinct()
                .toList();
    }
}
