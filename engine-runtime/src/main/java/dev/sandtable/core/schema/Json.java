package dev.sandtable.core.schema;

import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;

/** Field trees as one line of JSON. */
public final class Json {
    private enum Null {
        NULL
    }

    /** Stands for JSON's {@code null} inside a tree. Binding treats it as a field left out. */
    public static final Object NULL = Null.NULL;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(64)
                    .maxTokenCount(16_000_000)
                    .build())
            .build();

    private Json() {}

    /** Throws {@link IllegalArgumentException}, with the cause as its message, unless the text is one JSON value. */
    public static Object parse(String text) {
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), text)) {
            Object value = read(parser, parser.nextToken());
            if (parser.nextToken() != null) {
                throw new IllegalArgumentException("more text follows the value");
            }
            return value;
        } catch (JacksonException e) {
            throw new IllegalArgumentException(e.getOriginalMessage().replaceFirst("(?s) \\(start marker.*", ""), e);
        }
    }

    /** Writes anything that {@link Schema#plain} takes. */
    public static String write(Object value) {
        var text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(ObjectWriteContext.empty(), text)) {
            write(Schema.plain(value), out);
        }
        return text.toString();
    }

    private static Object read(JsonParser parser, @Nullable JsonToken token) {
        if (token == null) {
            throw new IllegalArgumentException("a value is missing");
        }
        return switch (token) {
            case START_OBJECT -> {
                var values = new LinkedHashMap<String, Object>();
                for (String name = parser.nextName(); name != null; name = parser.nextName()) {
                    if (values.put(name, read(parser, parser.nextToken())) != null) {
                        throw new IllegalArgumentException("\"" + name + "\" is given twice");
                    }
                }
                yield Fields.adopt(values);
            }
            case START_ARRAY -> {
                var items = new ArrayList<>();
                for (JsonToken next = parser.nextToken(); next != JsonToken.END_ARRAY; next = parser.nextToken()) {
                    items.add(read(parser, next));
                }
                yield List.copyOf(items);
            }
            case VALUE_NUMBER_INT -> parser.getLongValue();
            case VALUE_NUMBER_FLOAT -> {
                if (Double.isInfinite(parser.getDoubleValue())) {
                    throw new IllegalArgumentException("a number is too large");
                }
                yield parser.getDoubleValue();
            }
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case VALUE_NULL -> NULL;
            default -> parser.getString();
        };
    }

    private static void write(Object value, JsonGenerator out) {
        switch (value) {
            case Fields fields -> {
                out.writeStartObject();
                fields.asMap().forEach((name, inner) -> write(inner, out.writeName(name)));
                out.writeEndObject();
            }
            case List<?> items -> {
                out.writeStartArray();
                items.forEach(item -> write(item, out));
                out.writeEndArray();
            }
            case Long number -> out.writeNumber(number.longValue());
            case Double number -> out.writeNumber(number.doubleValue());
            case Boolean flag -> out.writeBoolean(flag);
            case Null _ -> out.writeNull();
            default -> out.writeString(value.toString());
        }
    }
}
