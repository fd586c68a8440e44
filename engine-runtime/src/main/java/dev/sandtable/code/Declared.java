package dev.sandtable.code;

import dev.sandtable.api.Component;
import dev.sandtable.api.Doc;
import java.util.List;

/**
 * One of a game's components or orders.
 *
 * @param name as files spell it
 * @param places where the editor offers a component
 */
public record Declared(String name, Class<?> type, Codec codec, String doc, List<Component.Place> places) {
    static Declared of(Class<?> type) {
        return new Declared(
                Codec.nameOf(type),
                type,
                Codec.of(type),
                type.getAnnotation(Doc.class) instanceof Doc doc ? doc.value() : "",
                type.getAnnotation(Component.class) instanceof Component component
                        ? List.of(component.value())
                        : List.of());
    }

    public Shape shape() {
        return codec.shape();
    }
}
