package dev.sandtable.table;

import dev.sandtable.code.Declared;
import dev.sandtable.code.GameModule;
import dev.sandtable.code.Shape;
import dev.sandtable.core.schema.Fields;
import java.util.List;
import java.util.Objects;

/** Writes out the fields that a designer left out of the game's components. What the code does not declare stays as it is. */
public final class Defaults {
    private Defaults() {}

    public static Fields filled(GameModule module, Fields components) {
        Fields full = components;
        for (var component : components.asMap().entrySet()) {
            if (module.components().get(component.getKey()) instanceof Declared declared) {
                full = full.with(declared.name(), filled(declared.shape(), component.getValue()));
            }
        }
        return full;
    }

    public static Object filled(Shape shape, Object value) {
        if (shape.kind() == Shape.Kind.OPTIONAL) {
            return filled(shape.item(), value);
        } else if (shape.kind() == Shape.Kind.LIST && value instanceof List<?> items) {
            return items.stream().map(item -> filled(shape.item(), item)).toList();
        } else if (shape.kind() == Shape.Kind.RECORD && value instanceof Fields fields) {
            for (Shape.Member member : shape.members()) {
                fields = fields.with(
                        member.name(),
                        filled(
                                member.shape(),
                                Objects.requireNonNullElse(fields.get(member.name()), member.fallback())));
            }
            return fields;
        }
        return value;
    }
}
