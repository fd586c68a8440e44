package dev.sandtable.merge;

import dev.sandtable.core.schema.Fields;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list whose items are told apart by one field, seen as a tree with names such as {@code slot=2}. */
record Keyed(String field) {
    private static final List<String> FIELDS = List.of("id", "slot", "number", "name", "against");

    static @Nullable Keyed common(List<?> base, List<?> ours, List<?> theirs) {
        return FIELDS.stream()
                .map(Keyed::new)
                .filter(keyed -> keyed.fits(base) && keyed.fits(ours) && keyed.fits(theirs))
                .findFirst()
                .orElse(null);
    }

    /** From one of its tree's names. */
    static Keyed of(String name) {
        return new Keyed(name.substring(0, Math.max(0, name.indexOf('='))));
    }

    boolean fits(List<?> items) {
        return tree(items).asMap().size() == items.size();
    }

    Fields tree(List<?> items) {
        var named = new LinkedHashMap<String, Object>();
        for (Object item : items) {
            if (item instanceof Fields fields && fields.get(field) != null) {
                named.put(field + "=" + fields.get(field), item);
            }
        }
        return Fields.of(named);
    }
}
