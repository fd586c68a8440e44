package dev.sandtable.core.schema;

import java.util.List;

/**
 * A record that may be written as the text of its first field alone. A list of one may be written without its brackets,
 * and an empty list as empty text.
 */
public interface Shorthand {
    /** A list of such records in its shortest form. */
    static Object written(List<?> records) {
        List<Object> items = records.stream()
                .map(each -> terse((Record) each))
                .map(fields -> fields.asMap().size() == 1
                        ? fields.asMap().values().iterator().next()
                        : fields)
                .toList();
        return items.size() == 1 ? items.getFirst() : items;
    }

    /** Leaves the defaults out of the records in its lists too. */
    private static Fields terse(Record value) {
        Fields fields = Schema.brief(value);
        for (Field field : Schema.of(value.getClass()).fields()) {
            if (fields.get(field.name()) instanceof List<?> items
                    && field.nested().orElse(null) instanceof Schema<?> schema) {
                fields = fields.with(
                        field.name(),
                        items.stream()
                                .map(item -> Schema.brief(schema.bind((Fields) item)))
                                .toList());
            }
        }
        return fields;
    }
}
