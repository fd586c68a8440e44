package dev.sandtable.project;

import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.code.Declared;
import dev.sandtable.code.GameModule;
import dev.sandtable.code.Shape;
import dev.sandtable.core.schema.Field;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Names;
import dev.sandtable.core.schema.Schema;
import java.util.List;
import java.util.function.UnaryOperator;

/** Rewrites the fields that name types, and no text that only looks like a name. */
public final class References {
    private References() {}

    public static Fields replaced(Schema<?> schema, Fields fields, UnaryOperator<String> rename) {
        Fields next = fields;
        for (Field field : schema.fields()) {
            if (fields.get(field.name()) instanceof Object value) {
                next = next.with(field.name(), replaced(field, value, rename));
            }
        }
        return next;
    }

    private static Object replaced(Field field, Object value, UnaryOperator<String> rename) {
        return switch (value) {
            case List<?> items ->
                items.stream().map(item -> replaced(field, item, rename)).toList();
            case Fields table ->
                field.nested().map(schema -> replaced(schema, table, rename)).orElse(table);
            case String name
            when field.names() instanceof Names.Subject subject
                    && subject.name().endsWith("_TYPE") -> rename.apply(name);
            default -> value;
        };
    }

    /** Of fields that may hold the game's components. */
    public static Fields inComponents(GameModule module, Fields holder, UnaryOperator<String> rename) {
        Fields components = TypeEntry.componentsIn(holder);
        for (Declared declared : module.components().values()) {
            if (components.get(declared.name()) instanceof Object value) {
                components = components.with(declared.name(), replaced(declared.shape(), value, rename));
            }
        }
        return components.isEmpty() ? holder : holder.with(TypeEntry.GAME, components);
    }

    private static Object replaced(Shape shape, Object value, UnaryOperator<String> rename) {
        if (shape.kind() == Shape.Kind.TYPE && value instanceof String name) {
            return rename.apply(name);
        } else if (shape.kind() == Shape.Kind.OPTIONAL) {
            return replaced(shape.item(), value, rename);
        } else if (shape.kind() == Shape.Kind.LIST && value instanceof List<?> items) {
            return items.stream()
                    .map(item -> replaced(shape.item(), item, rename))
                    .toList();
        } else if (shape.kind() == Shape.Kind.RECORD && value instanceof Fields fields) {
            for (Shape.Member member : shape.members()) {
                if (fields.get(member.name()) instanceof Object inner) {
                    fields = fields.with(member.name(), replaced(member.shape(), inner, rename));
                }
            }
            return fields;
        }
        return value;
    }
}
