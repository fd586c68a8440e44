package dev.sandtable.merge;

import dev.sandtable.core.schema.Fields;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Merges field trees without a schema, keeping ours where the two clash. One merge, one thread. */
final class FieldMerge {
    private static final List<String> POSITION = List.of("x", "z");

    /** Trees that differ in one of these are two different things, and do not mix. */
    private static final List<String> IDENTITIES = List.of("id", "instance", "do");

    private final List<Clash> clashes = new ArrayList<>();

    private final Predicate<List<String>> whole;

    FieldMerge() {
        this(_ -> false);
    }

    /** The values at the paths that are {@code whole} are not merged within. */
    FieldMerge(Predicate<List<String>> whole) {
        this.whole = whole;
    }

    /** Merges the values at one key of a part, and adds all that clashed to {@code found}. */
    @Nullable
    Object into(List<Clash> found, String key, @Nullable Object base, @Nullable Object ours, @Nullable Object theirs) {
        Object value = value(List.of(), key, base, ours, theirs);
        found.addAll(clashes);
        return value;
    }

    List<Clash> clashes() {
        return clashes;
    }

    Fields merged(List<String> path, Fields base, Fields ours, Fields theirs) {
        var names = new LinkedHashSet<>(ours.asMap().keySet());
        names.addAll(theirs.asMap().keySet());
        var result = new LinkedHashMap<>(ours.asMap());
        if (placed(ours) && placed(theirs)) {
            POSITION.forEach(names::remove);
            Fields was = position(base);
            if (position(ours).equals(was)) {
                result.putAll(position(theirs).asMap());
            } else if (!position(theirs).equals(was) && !position(theirs).equals(position(ours))) {
                clashes.add(new Clash(path, position(ours), position(theirs)));
            }
        }
        for (String name : names) {
            Object value = value(path, name, base.get(name), ours.get(name), theirs.get(name));
            if (value == null) {
                result.remove(name);
            } else {
                result.put(name, value);
            }
        }
        return Fields.of(result);
    }

    /** Null stands for a value that is absent. */
    @Nullable
    Object value(
            List<String> path, String name, @Nullable Object base, @Nullable Object ours, @Nullable Object theirs) {
        if (Objects.equals(base, theirs) || Objects.equals(ours, theirs)) {
            return ours;
        } else if (Objects.equals(base, ours)) {
            return theirs;
        }
        List<String> inner = Stream.concat(path.stream(), Stream.of(name)).toList();
        boolean divisible = !whole.test(inner);
        if (divisible && ours instanceof Fields mine && theirs instanceof Fields other && sameThing(mine, other)) {
            return merged(inner, base instanceof Fields was ? was : Fields.EMPTY, mine, other);
        }
        if (divisible && ours instanceof List<?> mine && theirs instanceof List<?> other) {
            List<?> was = base instanceof List<?> items ? items : List.of();
            Keyed keyed = Keyed.common(was, mine, other);
            if (keyed != null) {
                return items(inner, keyed.tree(was), keyed.tree(mine), keyed.tree(other));
            }
            if (Stream.concat(mine.stream(), other.stream()).noneMatch(Number.class::isInstance)) {
                Lists.Merged lists = Lists.merged(was, mine, other);
                if (!lists.mine().equals(lists.theirs())) {
                    clashes.add(new Clash(path, Fields.of(name, lists.mine()), Fields.of(name, lists.theirs())));
                }
                return lists.mine();
            }
        }
        clashes.add(new Clash(path, Fields.EMPTY.with(name, ours), Fields.EMPTY.with(name, theirs)));
        return ours;
    }

    private List<Object> items(List<String> path, Fields base, Fields ours, Fields theirs) {
        Map<String, Object> items = merged(path, base, ours, theirs).asMap();
        var order = new LinkedHashSet<>(Lists.names(keys(base), keys(ours), keys(theirs)));
        order.addAll(items.keySet());
        return order.stream().map(items::get).filter(Objects::nonNull).toList();
    }

    /** The tree with one side of a clash in place; as it was if the path leads nowhere any more. */
    static Fields set(Fields tree, List<String> path, List<String> names, Fields side) {
        if (path.isEmpty()) {
            Fields result = tree;
            for (String name : names) {
                result = result.with(name, side.get(name));
            }
            return result;
        }
        List<String> rest = path.subList(1, path.size());
        return switch (tree.get(path.getFirst())) {
            case Fields inner -> tree.with(path.getFirst(), set(inner, rest, names, side));
            case List<?> items -> {
                Keyed keyed = Keyed.of(rest.isEmpty() ? names.getFirst() : rest.getFirst());
                yield keyed.fits(items)
                        ? tree.with(
                                path.getFirst(),
                                set(keyed.tree(items), rest, names, side)
                                        .asMap()
                                        .values())
                        : tree;
            }
            case null, default -> tree;
        };
    }

    private static List<String> keys(Fields tree) {
        return List.copyOf(tree.asMap().keySet());
    }

    private static boolean sameThing(Fields ours, Fields theirs) {
        return IDENTITIES.stream()
                .allMatch(name -> ours.get(name) == null
                        || theirs.get(name) == null
                        || Objects.equals(ours.get(name), theirs.get(name)));
    }

    private static boolean placed(Fields tree) {
        return POSITION.stream().allMatch(name -> tree.get(name) instanceof Number);
    }

    private static Fields position(Fields tree) {
        return Fields.EMPTY.with("x", tree.get("x")).with("z", tree.get("z"));
    }
}
