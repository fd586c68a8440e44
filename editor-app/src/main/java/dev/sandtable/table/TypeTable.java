package dev.sandtable.table;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.catalog.WeaponType;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A row for each type, and a column for each plain value that any of them has. Looks and effects are left to the form. */
public record TypeTable(List<Column> columns, List<Line> lines) {
    private static final Set<String> LEFT_OUT =
            Set.of("look", "shot", "emitters", "decals", "parts", "made", TypeEntry.FORMERLY);
    private static final List<Column> FIRST = List.of(
            Column.NAME,
            Column.KIND,
            Column.PARENT,
            Column.of(TypeEntry.ABSTRACT, Column.Sort.FLAG),
            Column.of("title", Column.Sort.TEXT));
    private static final List<Column> LAST =
            List.of(Column.of("description", Column.Sort.TEXT), Column.of("icon", Column.Sort.TEXT));

    /** One type, whose {@code values} include its defaults, its name and its damage a second. */
    public record Line(TypeEntry type, Fields values) {
        /** Whether the type has a column's value from its parent. */
        public boolean inherits(Column column) {
            return type.own().get(column.path()) == null && type.fields().get(column.path()) != null;
        }
    }

    public static TypeTable of(Catalog catalog, GameModule module, Predicate<TypeEntry> wanted) {
        List<Line> lines = catalog.all().values().stream()
                .filter(wanted)
                .sorted(Comparator.comparing(TypeEntry::kind))
                .map(type -> line(catalog, module, type))
                .toList();
        var found = new LinkedHashMap<String, Column>();
        lines.forEach(line -> gather(List.of(), Schema.full(line.type.value()), found));
        var game = new TreeMap<String, Column>();
        lines.forEach(line -> gather(List.of(TypeEntry.GAME), TypeEntry.componentsIn(line.values), game));
        boolean armed = lines.stream().anyMatch(line -> Column.DAMAGE_RATE.in(line.values) != null);
        return new TypeTable(
                Stream.of(
                                FIRST,
                                armed ? List.of(Column.DAMAGE_RATE) : List.<Column>of(),
                                // Amounts by name are prices and the like, which are weighed against the damage.
                                game.values().stream()
                                        .filter(column -> column.tally() != null)
                                        .toList(),
                                found.values(),
                                game.values().stream()
                                        .filter(column -> column.tally() == null)
                                        .toList(),
                                LAST)
                        .flatMap(Collection::stream)
                        .toList(),
                lines);
    }

    static Line line(Catalog catalog, GameModule module, TypeEntry type) {
        Optional<WeaponType> weapon = type.value() instanceof WeaponType own
                ? Optional.of(own)
                : catalog.find(Objects.toString(type.fields().get("weapon"), ""), WeaponType.class);
        return new Line(
                type,
                type.fields()
                        .patched(Schema.full(type.value()))
                        .with(TypeEntry.GAME, Defaults.filled(module, type.components()))
                        .with("name", type.name())
                        .with(
                                Column.DAMAGE_RATE.name(),
                                weapon.map(it -> Math.rint(100 * it.damage() / it.cooldown()) / 100)
                                        .orElse(null)));
    }

    private static void gather(List<String> parent, Fields fields, Map<String, Column> into) {
        fields.asMap().forEach((name, value) -> {
            List<String> path = Stream.concat(parent.stream(), Stream.of(name)).toList();
            if (parent.isEmpty() && LEFT_OUT.contains(name)) {
                return;
            } else if (value instanceof Fields inner) {
                gather(path, inner, into);
            }
            columnsOf(path, value).forEach(column -> into.putIfAbsent(column.name(), column));
        });
    }

    private static Stream<Column> columnsOf(List<String> path, Object value) {
        return switch (value) {
            case Number _ -> Stream.of(new Column(path, Column.Sort.NUMBER, null));
            case Boolean _ -> Stream.of(new Column(path, Column.Sort.FLAG, null));
            case String _ -> Stream.of(new Column(path, Column.Sort.TEXT, null));
            case List<?> items
            when !items.isEmpty() && items.stream().allMatch(String.class::isInstance) ->
                Stream.of(new Column(path, Column.Sort.NAMES, null));
            case List<?> items ->
                items.stream()
                        .flatMap(item -> tallyOf(item).stream())
                        .map(tally -> new Column(path, Column.Sort.NUMBER, tally));
            default -> Stream.of();
        };
    }

    private static Optional<Column.Tally> tallyOf(Object item) {
        if (item instanceof Fields fields && fields.asMap().size() == 2) {
            List<String> names = List.copyOf(fields.asMap().keySet());
            for (List<String> order : List.of(names, names.reversed())) {
                if (fields.get(order.getFirst()) instanceof String key
                        && fields.get(order.getLast()) instanceof Number) {
                    return Optional.of(new Column.Tally(order.getFirst(), order.getLast(), key));
                }
            }
        }
        return Optional.empty();
    }

    /** The column that a heading means, in any case and with any spaces. It may name a new item of a list, as a new resource does. */
    public Optional<Column> column(String heading) {
        int dot = heading.lastIndexOf('.');
        return columns.stream()
                .filter(column -> loose(column.name()).equals(loose(heading)))
                .min(Comparator.comparing(column -> !column.name().equals(heading)))
                .or(() -> columns.stream()
                        .filter(column -> dot > 0
                                && loose(String.join(".", column.path())).equals(loose(heading.substring(0, dot))))
                        .flatMap(column -> Optional.ofNullable(column.tally()).stream()
                                .map(like -> new Column(
                                        column.path(),
                                        column.sort(),
                                        new Column.Tally(
                                                like.keyField(),
                                                like.valueField(),
                                                heading.substring(dot + 1).strip()))))
                        .findFirst());
    }

    static String loose(String heading) {
        return heading.toLowerCase(Locale.ROOT).replaceAll("[\\h\\v_]", "");
    }
}
