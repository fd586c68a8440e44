package dev.sandtable.catalog;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Problem;
import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Every type of a project by name, immutable. Types of all kinds share one set of names. Templates are among {@link #all}
 * and can be looked up, but are neither listed nor found.
 */
public final class Catalog {
    public static final Catalog EMPTY = of(List.of());

    /** Marks where a player starts. Every catalog finds it by name, and none lists it. */
    public static final TypeEntry START = TypeEntry.of(Entity.START, (Fields) Json.parse("""
        {"kind": "prop", "footprint": {"width": 3, "depth": 3, "blocks": false},
         "look": {"placeholder": {"shape": "flag", "width": 3, "height": 4}}}"""));

    private final SortedMap<String, TypeEntry> entries;

    private final List<TypeEntry> listed;
    private final Map<String, TypeEntry> renamed = new TreeMap<>();

    private record Overridden(Fields overrides, Catalog result) {}

    private volatile @Nullable Overridden last;

    private Catalog(SortedMap<String, TypeEntry> entries) {
        this.entries = Collections.unmodifiableSortedMap(entries);
        listed = entries.values().stream().filter(type -> !type.isTemplate()).toList();
        entries.values().forEach(type -> type.formerNames().forEach(former -> renamed.putIfAbsent(former, type)));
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
        listed.forEach(type -> types.put(
                type.name(), type.fields().with(TypeEntry.EXTENDS, null).patched(Schema.full(type.value()))));
        return Json.write(types);
    }

    /** The types as they are in a level, with its {@link Overrides}. Asking again, or asking the answer, gives the same object. */
    public Catalog on(Level level) {
        Fields overrides = level.settings().overrides();
        if (overrides.isEmpty()) {
            return this;
        } else if (last instanceof Overridden known && known.overrides.equals(overrides)) {
            return known.result;
        }
        Catalog applied = Overrides.applied(this, overrides);
        var found = new Overridden(overrides, applied.equals(this) ? this : applied);
        last = found;
        return found.result;
    }

    /** In order of name, without the templates. */
    public Collection<TypeEntry> entries() {
        return listed;
    }

    /** By name, in order, templates too. */
    public SortedMap<String, TypeEntry> all() {
        return entries;
    }

    /** The types that extend this one directly. */
    public List<TypeEntry> heirs(String name) {
        return entries.values().stream()
                .filter(type ->
                        !type.parent().isEmpty() && current(type.parent()).equals(name))
                .toList();
    }

    /** What a type is called now, if this is a former name; otherwise the name itself. */
    public String current(String name) {
        return !entries.containsKey(name) && renamed.get(name) instanceof TypeEntry type ? type.name() : name;
    }

    /** The fields that a type takes from its parent, whether or not it has its own in their place. */
    public Fields inherited(TypeEntry type) {
        return entry(type.parent()).map(TypeEntry::bequest).orElse(Fields.EMPTY);
    }

    /** In order. */
    public List<String> names(Predicate<Kind> wanted) {
        return entries().stream()
                .filter(type -> wanted.test(type.kind()))
                .map(TypeEntry::name)
                .toList();
    }

    /** A former name leads to the type too. */
    public Optional<TypeEntry> entry(String name) {
        TypeEntry type = entries.get(name);
        return Optional.ofNullable(type != null ? type : name.equals(START.name()) ? START : renamed.get(name));
    }

    /** The type of this name if it is a {@code type}, such as {@code Placeable.class} or {@code WeaponType.class}. */
    public <T> Optional<T> find(String name, Class<T> type) {
        return entry(name)
                .filter(entry -> !entry.isTemplate())
                .map(TypeEntry::value)
                .filter(type::isInstance)
                .map(type::cast);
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

    /** Adds a type, or replaces the one of its name. It takes from its parent here, if that is here, and its heirs follow it. */
    public Catalog with(TypeEntry type) {
        var next = new TreeMap<>(entries);
        var line = new ArrayList<>(List.of(type.name()));
        for (String above = current(type.parent());
                !above.isEmpty();
                above = entry(above).map(parent -> current(parent.parent())).orElse("")) {
            if (line.contains(above)) {
                throw Lineage.circle(line);
            }
            line.add(above);
        }
        pass(
                entry(type.parent())
                        .map(parent -> TypeEntry.of(type.name(), type.own(), parent.bequest()))
                        .orElse(type),
                next);
        return new Catalog(next);
    }

    /** As {@link #with(TypeEntry)} for a type's own fields. Throws {@link FieldError} if they do not fit, or its parent is missing. */
    public Catalog with(String name, Fields own) {
        String parent = TypeEntry.parentIn(own);
        Fields inherited = parent.isEmpty()
                ? Fields.EMPTY
                : entry(parent)
                        .orElseThrow(() -> Lineage.missing(parent, entries.keySet()))
                        .bequest();
        return with(TypeEntry.of(name, own, inherited));
    }

    private void pass(TypeEntry type, Map<String, TypeEntry> into) {
        into.put(type.name(), type);
        heirs(type.name()).forEach(heir -> pass(TypeEntry.of(heir.name(), heir.own(), type.bequest()), into));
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
