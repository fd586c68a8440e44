package dev.sandtable.importer.model;

import java.util.HashSet;
import java.util.Set;

/** Types and settings choose clips and materials by name, so each gets one of its own. */
final class UniqueNames {
    private final Set<String> taken = new HashSet<>();

    /** The name of {@code item}, or else the fallback, with a number after it if it is taken. */
    String of(Json item, String fallback) {
        String given = item.get("name").text("");
        String name = given.isEmpty() ? fallback : given;
        String unique = name;
        for (int copy = 2; !taken.add(unique); copy++) {
            unique = name + " (" + copy + ")";
        }
        return unique;
    }
}
