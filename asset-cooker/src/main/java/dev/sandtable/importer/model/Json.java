package dev.sandtable.importer.model;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.core.BadInput;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** A place in a glTF document, present or not. Reading it as the wrong kind of value is an error that names the place. */
final class Json {
    private static final JsonFactory FACTORY = new JsonFactory();

    private final AssetPath file;
    private final @Nullable Json parent;
    private final Object step;
    private final @Nullable Object value;

    private Json(AssetPath file, @Nullable Json parent, Object step, @Nullable Object value) {
        this.file = file;
        this.parent = parent;
        this.step = step;
        this.value = value;
    }

    /** Keeps only the top-level sections that {@code wanted} accepts. */
    static Json parse(AssetPath file, byte[] bytes, int offset, int length, Predicate<String> wanted) {
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), bytes, offset, length)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new BadInput(file, length == 0 ? "the file is empty" : "it is not glTF", "Export it as glTF 2.0");
            }
            return new Json(file, null, "", readObject(parser, wanted));
        } catch (JacksonException e) {
            int line = e.getLocation() == null ? 0 : Math.max(0, e.getLocation().getLineNr());
            var error = new BadInput(file, line, "its JSON is damaged or cut short", "Export it again as glTF 2.0");
            error.initCause(e);
            throw error;
        }
    }

    private static Map<String, Object> readObject(JsonParser parser, Predicate<String> wanted) {
        var fields = new HashMap<String, Object>(8);
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            if (parser.nextToken() == JsonToken.VALUE_NULL || !wanted.test(name)) {
                parser.skipChildren();
            } else {
                fields.put(name, readValue(parser));
            }
        }
        return fields;
    }

    private static Object readValue(JsonParser parser) {
        return switch (parser.currentToken()) {
            case START_OBJECT -> readObject(parser, name -> !name.equals("extras"));
            case START_ARRAY -> {
                var items = new ArrayList<Object>(4);
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    items.add(readValue(parser));
                }
                yield items;
            }
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getDoubleValue();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            default -> parser.getString();
        };
    }

    boolean present() {
        return value != null;
    }

    /** Equal for places with equal content. */
    Object content() {
        return value == null ? List.of() : value;
    }

    Json get(String name) {
        if (value != null && !(value instanceof Map<?, ?>)) {
            throw invalid("must be an object");
        }
        return new Json(file, this, name, value instanceof Map<?, ?> fields ? fields.get(name) : null);
    }

    Json extension(String name) {
        return get("extensions").get(name);
    }

    int size() {
        return list().size();
    }

    Json at(int index) {
        return new Json(file, this, index, index < size() ? list().get(index) : null);
    }

    List<Json> items() {
        return IntStream.range(0, size()).mapToObj(this::at).toList();
    }

    /** This number as an index into {@code array}. */
    int index(Json array) {
        int index = count();
        if (index >= array.size()) {
            throw invalid("refers to " + array.at(index).place() + ", which does not exist");
        }
        return index;
    }

    /** The item of {@code array} that this number refers to. */
    Json in(Json array) {
        return array.at(index(array));
    }

    int count() {
        if (value instanceof Double number && number >= 0 && number == number.intValue()) {
            return number.intValue();
        }
        throw invalid(value == null ? "is missing" : "must be a whole number, 0 or more");
    }

    int count(int fallback) {
        return value == null ? fallback : count();
    }

    float real(float fallback) {
        if (value instanceof Double number && Float.isFinite(number.floatValue())) {
            return number.floatValue();
        }
        return absent(fallback, "must be a number");
    }

    /** As many numbers as the fallback has. */
    float[] reals(float... fallback) {
        if (value != null && size() != fallback.length) {
            throw invalid("must hold " + fallback.length + " numbers");
        }
        var reals = new float[fallback.length];
        for (int i = 0; i < reals.length; i++) {
            reals[i] = at(i).real(fallback[i]);
        }
        return reals;
    }

    String text(String fallback) {
        return value instanceof String text ? text : absent(fallback, "must be text");
    }

    boolean flag() {
        return value instanceof Boolean flag ? flag : absent(false, "must be true or false");
    }

    /** {@code fault} completes a sentence whose subject is this place. */
    BadInput invalid(String fault) {
        return invalid(fault, "Export it again as glTF 2.0");
    }

    /** For a fault that exporting again would not mend. */
    BadInput invalid(String fault, String fix) {
        return new BadInput(file, place() + " " + fault, fix);
    }

    String place() {
        String before = parent == null ? "" : parent.place();
        return step instanceof Integer ? before + "[" + step + "]" : before + (before.isEmpty() ? "" : ".") + step;
    }

    private List<?> list() {
        return value instanceof List<?> items ? items : absent(List.of(), "must be an array");
    }

    private <T> T absent(T fallback, String faultIfPresent) {
        if (value != null) {
            throw invalid(faultIfPresent);
        }
        return fallback;
    }
}
