package dev.sandtable.edit;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Lineage;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.history.Document;
import dev.sandtable.level.Level;
import dev.sandtable.merge.Merge;
import dev.sandtable.project.ProjectSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Two versions of a document that grew from one, combined. Where both changed the same thing differently ours is in
 * place: the level then lists its conflicts, and {@code clashes} names the fields of types and settings.
 */
record Merged(Document document, List<String> clashes) {
    /** {@code related} is false for two levels that share only a name. */
    static Merged of(Document base, Document ours, Document theirs, boolean related) {
        var clashes = new ArrayList<String>();
        Level level = theirs.level().equals(base.level())
                ? ours.level()
                : related
                        ? Merge.levels(base.level(), ours.level(), theirs.level())
                        : Merge.unrelated(ours.level(), theirs.level());
        Catalog catalog = types(base.catalog(), ours.catalog(), theirs.catalog(), clashes);
        Fields settings = fields(
                "settings",
                Schema.full(base.settings()),
                Schema.full(ours.settings()),
                Schema.full(theirs.settings()),
                clashes);
        return new Merged(
                new Document(level, catalog, Schema.of(ProjectSettings.class).bind(settings)), clashes);
    }

    private static Catalog types(Catalog base, Catalog ours, Catalog theirs, List<String> clashes) {
        var names = new TreeSet<>(ours.all().keySet());
        names.addAll(theirs.all().keySet());
        var written = new TreeMap<String, Fields>();
        for (String name : names) {
            Fields old = own(base, name);
            Fields mine = own(ours, name);
            Fields other = own(theirs, name);
            Fields merged;
            if (mine.equals(old) || other.equals(old)) {
                merged = mine.equals(old) ? other : mine;
            } else if (mine.isEmpty() || other.isEmpty()) {
                clashes.add(name + " (deleted on one side, and kept)");
                merged = mine.isEmpty() ? other : mine;
            } else {
                merged = fields(name, old, mine, other, clashes);
            }
            if (!merged.isEmpty()) {
                written.put(name, merged);
            }
        }
        var lineage = new Lineage(written);
        var all = new TreeMap<>(lineage.catalog().all());
        for (String name : lineage.faults().keySet()) {
            // Two valid types can merge into one that is not, which is no reason to drop it.
            TypeEntry kept = Objects.requireNonNull(
                    ours.all().getOrDefault(name, theirs.all().get(name)));
            all.put(name, kept);
            if (!kept.own().equals(written.get(name))) {
                clashes.add(name);
            }
        }
        return Catalog.of(all.values());
    }

    /** Empty for a type that is not there. */
    private static Fields own(Catalog catalog, String name) {
        return catalog.all().get(name) instanceof TypeEntry type ? type.own() : Fields.EMPTY;
    }

    private static Fields fields(String owner, Fields base, Fields ours, Fields theirs, List<String> clashes) {
        Merge.Tree tree = Merge.fields(base, ours, theirs);
        tree.clashes().forEach(clash -> clashes.add(owner + "." + clash.where()));
        return tree.fields();
    }

    /** What a verb answers. */
    Fields report() {
        return Fields.of("conflicts", document.level().conflicts().size()).with("fields", clashes);
    }
}
