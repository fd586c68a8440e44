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
                .map(each -> Schema.brief((Record) each))
                .map(fields -> fields.asMap().size() == 1
                        ? fields.asMap().values().iterator().next()
                        : fields)
                .toList();
        return items.size() == 1 ? items.getFirst() : items;
    }
}
