package dev.sandtable.game;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.code.Declared;
import dev.sandtable.code.FieldWords;
import dev.sandtable.code.GameModule;
import dev.sandtable.code.Shape;
import dev.sandtable.code.Words;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Checks the components that a designer has set, with no match and without running the game's code. */
public final class Components {
    private Components() {}

    /** Each path starts at {@link TypeEntry#GAME}. Only a value that does not fit keeps a match from starting. */
    public static List<FieldError> faults(GameModule module, Catalog catalog, Fields components) {
        var faults = new ArrayList<FieldError>();
        components.asMap().forEach((name, value) -> {
            Declared declared = module.components().get(name);
            if (declared == null) {
                faults.add(new FieldError(
                        List.of(name),
                        "is not a component of the game's code",
                        Spelling.hint(name, module.components().keySet())));
                return;
            }
            try {
                FieldWords.write(name, declared.shape(), value, true);
            } catch (FieldError e) {
                faults.add(e);
            }
            faults.addAll(FieldWords.unknown(name, declared.shape(), value));
            missingTypes(List.of(name), List.of(), declared.shape(), value, catalog, faults);
        });
        return faults.stream().map(fault -> fault.under(TypeEntry.GAME)).toList();
    }

    private static void missingTypes(
            List<String> path,
            List<String> having,
            Shape shape,
            Object value,
            Catalog catalog,
            List<FieldError> faults) {
        if (shape.kind() == Shape.Kind.OPTIONAL) {
            missingTypes(path, having, shape.item(), value, catalog, faults);
        } else if (shape.kind() == Shape.Kind.LIST && value instanceof List<?> items) {
            items.forEach(item -> missingTypes(path, having, shape.item(), item, catalog, faults));
        } else if (shape.kind() == Shape.Kind.RECORD && value instanceof Fields fields) {
            for (Shape.Member member : shape.members()) {
                if (fields.get(member.name()) instanceof Object inner) {
                    missingTypes(
                            Stream.concat(path.stream(), Stream.of(member.name()))
                                    .toList(),
                            member.having(),
                            member.shape(),
                            inner,
                            catalog,
                            faults);
                }
            }
        } else if (shape.kind() == Shape.Kind.TYPE && value instanceof String name && !name.isEmpty()) {
            Predicate<TypeEntry> fit = type -> having.isEmpty()
                    || having.stream().anyMatch(component -> type.components().get(component) != null);
            if (catalog.entry(name).filter(fit).isEmpty()) {
                faults.add(new FieldError(
                        path,
                        "names \"" + name + "\", which "
                                + (catalog.entry(name).isEmpty()
                                        ? "is not a type"
                                        : "has no " + String.join(" or ", having)),
                        Spelling.hint(
                                name,
                                catalog.entries().stream()
                                        .filter(fit)
                                        .map(TypeEntry::name)
                                        .toList())));
            }
        }
    }

    /** The words of each that the code declares. Throws {@link BadInput} that names {@code owner}. */
    static Map<String, Words> words(GameModule module, Fields components, String owner) {
        Map<String, Words> words = new LinkedHashMap<>();
        components.asMap().forEach((name, value) -> {
            if (module.components().get(name) instanceof Declared declared) {
                try {
                    words.put(name, FieldWords.write(name, declared.shape(), value, true));
                } catch (FieldError e) {
                    throw new BadInput(e.under(TypeEntry.GAME).in(owner, 0));
                }
            }
        });
        return words;
    }
}
