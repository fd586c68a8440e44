package dev.sandtable.game;

import dev.sandtable.code.Declared;
import dev.sandtable.code.FieldWords;
import dev.sandtable.code.GameModule;
import dev.sandtable.code.Shape;
import dev.sandtable.code.Words;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.sim.Levers;
import dev.sandtable.sim.Sheet;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Carries a match's components over to the records of other code, field by field and by name. */
final class Migration {
    private Migration() {}

    /**
     * Gives a table for each of the module's components. One whose layout is the same is not touched. Throws {@link Incompatible}
     * before it changes anything.
     *
     * @param layouts those that the sheets were filled under, by component
     */
    static Map<String, ComponentTable> run(Levers levers, Fields layouts, GameModule module) {
        Map<String, ComponentTable> tables = new TreeMap<>();
        Map<String, Map<Key, Words>> changed = new TreeMap<>();
        layouts.asMap().forEach((name, layout) -> {
            Sheet sheet = Objects.requireNonNull(levers.sheets().get(ComponentTable.PREFIX + name));
            Declared now = module.components().get(name);
            if (now == null) {
                refuseRenaming(name, sheet, layouts, module);
            } else if (now.shape().layout().equals(layout)) {
                tables.put(name, new ComponentTable(sheet, now.shape()));
            } else {
                changed.put(name, converted(sheet, Shape.ofLayout(layout), now, module));
            }
        });
        layouts.asMap().keySet().stream()
                .filter(name -> !tables.containsKey(name))
                .forEach(name -> levers.dropSheet(ComponentTable.PREFIX + name));
        module.components().forEach((name, declared) -> {
            ComponentTable table =
                    tables.computeIfAbsent(name, _ -> ComponentTable.create(levers, name, declared.shape()));
            changed.getOrDefault(name, Map.of()).forEach(table::set);
        });
        return tables;
    }

    static Fields layouts(GameModule module) {
        Map<String, Object> layouts = new LinkedHashMap<>();
        module.components()
                .forEach((name, declared) -> layouts.put(name, declared.shape().layout()));
        return Fields.of(layouts);
    }

    /** One that goes as another comes was most likely renamed, and its state would be lost unnoticed. */
    private static void refuseRenaming(String gone, Sheet sheet, Fields layouts, GameModule module) {
        for (Declared declared : module.components().values()) {
            if (sheet.count() > 0 && layouts.get(declared.name()) == null) {
                throw new Incompatible(
                        module.sourceOf(declared.type().getName()),
                        "the match has state in the component \"" + gone + "\", which cannot move to \""
                                + declared.name() + "\"");
            }
        }
    }

    private static Map<Key, Words> converted(Sheet sheet, Shape before, Declared now, GameModule module) {
        var table = new ComponentTable(sheet, before);
        Map<Key, Words> rows = new LinkedHashMap<>();
        String file = module.sourceOf(now.type().getName());
        if (table.count() > 0 && clash(now.name(), before, now.shape()).orElse(null) instanceof String cause) {
            throw new Incompatible(file, cause);
        }
        for (int row = 0; row < table.count(); row++) {
            try {
                rows.put(
                        table.key(row),
                        FieldWords.write(now.name(), now.shape(), FieldWords.read(before, table.words(row)), false));
            } catch (FieldError e) {
                throw new Incompatible(file, "in the match " + e.getMessage() + ", which the new code cannot hold");
            }
        }
        return rows;
    }

    /** A tree alone would let a player's number pass for a count, or a unit's id for text. */
    private static Optional<String> clash(String path, Shape before, Shape now) {
        Set<Shape.Kind> numbers = EnumSet.of(Shape.Kind.INT, Shape.Kind.LONG, Shape.Kind.DOUBLE);
        if (now.kind() == Shape.Kind.OPTIONAL && before.kind() != Shape.Kind.OPTIONAL) {
            return clash(path, before, now.item());
        } else if (before.kind() != now.kind()) {
            return numbers.contains(before.kind()) && numbers.contains(now.kind())
                    ? Optional.empty()
                    : Optional.of("\"" + path + "\" has changed from " + Schema.plain(before.kind()) + " to "
                            + Schema.plain(now.kind()) + ", and the match holds the old");
        }
        return now.members().stream()
                .flatMap(member -> before.members().stream()
                        .filter(old -> old.name().equals(member.name()))
                        .flatMap(old -> clash(
                                member.name().isEmpty() ? path : path + "." + member.name(),
                                old.shape(),
                                member.shape())
                                .stream()))
                .findFirst();
    }
}
