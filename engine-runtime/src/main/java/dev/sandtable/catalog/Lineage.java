package dev.sandtable.catalog;

import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Lays each type over the one that it extends, parents first. */
public final class Lineage {
    private final Map<String, Fields> written;
    private final Map<String, TypeEntry> resolved = new TreeMap<>();
    private final Map<String, FieldError> faults = new TreeMap<>();

    /** @param written each type's own fields, by its name */
    public Lineage(Map<String, Fields> written) {
        this.written = written;
        written.keySet().forEach(name -> resolve(name, new ArrayList<>()));
    }

    /** The types that have no fault. */
    public Catalog catalog() {
        return Catalog.of(resolved.values());
    }

    /** Why each of the others was left out, by its name. */
    public Map<String, FieldError> faults() {
        return faults;
    }

    private void resolve(String name, List<String> heirs) {
        if (resolved.containsKey(name) || faults.containsKey(name)) {
            return;
        }
        Fields own = Objects.requireNonNull(written.get(name));
        heirs.add(name);
        try {
            resolved.put(name, TypeEntry.of(name, own, inherited(TypeEntry.parentIn(own), heirs)));
        } catch (FieldError e) {
            faults.put(name, e);
        }
        heirs.removeLast();
    }

    private Fields inherited(String named, List<String> heirs) {
        if (named.isEmpty()) {
            return Fields.EMPTY;
        }
        String parent = written.containsKey(named)
                ? named
                : written.entrySet().stream()
                        .filter(type -> type.getValue().get(TypeEntry.FORMERLY) instanceof List<?> names
                                && names.contains(named))
                        .map(Map.Entry::getKey)
                        .findFirst()
                        .orElseThrow(() -> missing(named, written.keySet()));
        if (heirs.contains(parent)) {
            throw circle(heirs.subList(heirs.indexOf(parent), heirs.size()));
        }
        resolve(parent, heirs);
        if (resolved.get(parent) instanceof TypeEntry type) {
            return type.bequest();
        }
        throw new FieldError(
                List.of(TypeEntry.EXTENDS),
                "names \"" + parent + "\", which has a fault of its own",
                "Mend that type first");
    }

    static FieldError missing(String parent, Collection<String> known) {
        return new FieldError(
                List.of(TypeEntry.EXTENDS), "names \"" + parent + "\", which is no type", Spelling.hint(parent, known));
    }

    static FieldError circle(List<String> names) {
        return new FieldError(
                List.of(TypeEntry.EXTENDS),
                "goes round in a circle: " + String.join(" extends ", names) + " extends " + names.getFirst(),
                "Have one of them extend nothing");
    }
}
