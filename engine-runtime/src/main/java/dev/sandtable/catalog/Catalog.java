package dev.sandtable.catalog;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Problem;
import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Entity;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Every type of a project by name, immutable. Types of all kinds share one set of names. */
public final class Catalog {
    public static final Catalog EMPTY = of(List.of());

    /** Marks where a player starts. Every catalog finds it by name, and none lists it. */
    public static final TypeEntry START = TypeEntry.of(Entity.START, (Fields) Json.parse("""
        {"kind": "prop", "footprint": {"width": 3, "depth": 3, "blocks": false},
         "look": {"placeholder": {"shape": "flag", "width": 3, "height": 4}}}"""));

    private final SortedMap<String, TypeEntry> entries;

    private Catalog(SortedMap<String, TypeEntry> entries) {
        this.entries = Collections.unmodifiableSortedMap(entries);
    }

    public static Catalog of(Collection<TypeEntry> types) {
        var entries = new TreeMap<String, TypeEntry>();
        types.forEach(type -> entries.put(type.name(), type));
        return new Catalog(entries);
    }

    /** Reads what {@link #toJson} wrote; throws {@link BadInput} that names {@code file}. */
    public static Catalog fromJson(String text, Object file) {
        try {
            if (Json.parse(text) instanceof Fields types) {
                return of(types.asMap().entrySet().stream()
                        .map(type ->
                                TypeEntry.of(type.getKey(), type.getValue() instanceof Fields f ? f : Fields.EMPTY))
                        .toList());
            }
            throw new IllegalArgumentException("no table of types");
        } catch (IllegalArgumentException | FieldError e) {
            throw new BadInput(file, "its types are damaged (" + e.getMessage() + ")", "Make the file again");
        }
    }

    /** Every type with its defaults written out, so that a replay or pack does not depend on later defaults. */
    public String toJson() {
        var types = new LinkedHashMap<String, Fields>();
        entries.forEach((name, type) -> types.put(name, type.fields().patched(Schema.full(type.value()))));
        return Json.write(types);
    }

    /** In order of name. */
    public Collection<TypeEntry> entries() {
        return entries.values();
    }

    /** In order. */
    public List<String> names(Predicate<Kind> wanted) {
        return entries().stream()
                .filter(type -> wanted.test(type.kind()))
                .map(TypeEntry::name)
                .toList();
    }

    public Optional<TypeEntry> entry(String name) {
        return Optional.ofNullable(entries.getOrDefault(name, name.equals(START.name()) ? START : null));
    }

    /** The type of this name if it is a {@code type}, such as {@code Placeable.class} or {@code WeaponType.class}. */
    public <T> Optional<T> find(String name, Class<T> type) {
        return entry(name).map(TypeEntry::value).filter(type::isInstance).map(type::cast);
    }

    /** What is wrong if a type names a weapon that this catalog lacks. {@code file} is where to say that it is. */
    public Optional<Problem> weaponFault(TypeEntry type, String file) {
        return type.fields().get("weapon") instanceof String weapon
                        && !weapon.isEmpty()
                        && find(weapon, WeaponType.class).isEmpty()
                ? Optional.of(new Problem(
                        file,
                        0,
                        "there is no weapon type \"" + weapon + "\"",
                        Spelling.hint(weapon, names(Kind.WEAPON::equals))))
                : Optional.empty();
    }

    /** Adds a type, or replaces the one of its name. */
    public Catalog with(TypeEntry type) {
        var next = new TreeMap<>(entries);
        next.put(type.name(), type);
        return new Catalog(next);
    }

    public Catalog without(String name) {
        var next = new TreeMap<>(entries);
        next.remove(name);
        return new Catalog(next);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Catalog catalog && entries.equals(catalog.entries);
    }

    @Override
    public int hashCode() {
        return entries.hashCode();
    }
}
