package dev.sandtable.verb;

import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Field;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.core.schema.Tuple;
import java.util.List;

/** Describes verbs as an OpenRPC document, with a JSON Schema for each parameter. */
public final class OpenRpc {
    private OpenRpc() {}

    public static Fields describe(Registry<?> registry) {
        return Fields.of("openrpc", "1.3.2")
                .with("info", Fields.of("title", "Sandtable").with("version", "1"))
                .with("methods", registry.verbs().stream().map(OpenRpc::method).toList());
    }

    private static Fields method(Class<? extends Record> verb) {
        Verb about = Registry.about(verb);
        return Fields.of("name", about.name())
                .with("summary", about.label())
                .with("description", about.doc())
                .with("paramStructure", "by-name")
                .with(
                        "params",
                        Schema.of(verb).fields().stream()
                                .map(OpenRpc::parameter)
                                .toList())
                .with("result", Fields.of("name", "result").with("schema", Fields.EMPTY));
    }

    private static Fields parameter(Field field) {
        return Fields.of("name", field.name())
                .with("description", field.doc())
                .with("required", field.required())
                .with("schema", schema(field));
    }

    private static Fields schema(Field field) {
        Fields schema = field.list() ? Fields.of("type", "array").with("items", item(field)) : item(field);
        return schema.with("default", field.fallback());
    }

    private static Fields item(Field field) {
        if (field.isNumber()) {
            Fields number = Fields.of("type", field.isWhole() ? "integer" : "number");
            Range range = field.range();
            return range == null ? number : number.with("minimum", range.min()).with("maximum", range.max());
        } else if (field.isText()) {
            return Fields.of("type", "string").with("enum", field.choices().isEmpty() ? null : field.choices());
        } else if (field.isFlag()) {
            return Fields.of("type", "boolean");
        }
        List<Field> parts = field.nested().map(Schema::fields).orElse(List.of());
        if (Tuple.class.isAssignableFrom(field.type())) {
            return Fields.of("type", "array")
                    .with("items", parts.stream().map(OpenRpc::schema).toList())
                    .with("minItems", parts.size())
                    .with("maxItems", parts.size());
        }
        Fields properties = Fields.EMPTY;
        for (Field part : parts) {
            properties = properties.with(part.name(), schema(part));
        }
        return Fields.of("type", "object").with("properties", properties);
    }
}
