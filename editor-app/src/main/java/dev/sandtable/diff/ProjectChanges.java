package dev.sandtable.diff;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.history.FileChange;
import dev.sandtable.links.FileCreation;
import dev.sandtable.links.Relocation;
import dev.sandtable.links.SettingsChange;
import dev.sandtable.project.ProjectSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells what became of types, the project's settings and its files. */
final class ProjectChanges {
    private ProjectChanges() {}

    static List<Change> ofTypes(Catalog before, Catalog after) {
        var changes = new ArrayList<Change>();
        var gone = new TreeMap<>(before.all());
        gone.keySet().removeAll(after.all().keySet());
        for (TypeEntry type : after.all().values()) {
            TypeEntry old = before.all().get(type.name());
            Optional<String> former = old != null
                    ? Optional.empty()
                    : type.formerNames().stream().filter(gone::containsKey).findFirst();
            if (former.isPresent()) {
                changes.add(Change.of(Change.Topic.TYPES, "Renamed the type " + former.get() + " to " + type.name()));
                old = gone.remove(former.get());
            }
            if (old == null) {
                changes.add(new Change(
                        Change.Topic.TYPES,
                        Mark.ADDED,
                        "Added the " + type.kind().word() + " type " + type.name(),
                        null));
            } else if (!old.own().equals(type.own())) {
                String fields = fields(old, type, former.isPresent());
                if (!fields.isEmpty()) {
                    changes.add(Change.of(Change.Topic.TYPES, type.name() + ": " + fields));
                }
            }
        }
        gone.values()
                .forEach(type -> changes.add(new Change(
                        Change.Topic.TYPES,
                        Mark.REMOVED,
                        "Removed the " + type.kind().word() + " type " + type.name(),
                        null)));
        return changes;
    }

    /** A field that a type does not set is told by the value that it inherits, or its default. */
    private static String fields(TypeEntry before, TypeEntry after, boolean renamed) {
        Fields old = Schema.full(before.value()).patched(before.fields());
        Fields next = Schema.full(after.value()).patched(after.fields());
        return FieldChange.between(before.own(), after.own()).stream()
                .filter(field -> !renamed || !field.path().getFirst().equals(TypeEntry.FORMERLY))
                .map(field -> {
                    Object was = field.before() != null ? field.before() : old.get(field.path());
                    Object is = field.after() != null ? field.after() : next.get(field.path());
                    return !Objects.equals(was, is)
                                    || field.before() instanceof Fields
                                    || field.after() instanceof Fields
                            ? new FieldChange(field.path(), was, is).told()
                            : field.name()
                                    + (field.after() == null ? " unset, and still " : " set, and still ")
                                    + FieldChange.shown(is);
                })
                .collect(Collectors.joining(", "));
    }

    static List<Change> ofSettings(ProjectSettings before, ProjectSettings after) {
        return FieldChange.between(before, after).stream()
                .map(field -> Change.of(Change.Topic.PROJECT, "Project: " + field.told()))
                .toList();
    }

    static List<Change> ofFiles(List<FileChange> files) {
        return files.stream()
                .flatMap(ProjectChanges::told)
                .map(text -> Change.of(Change.Topic.PROJECT, text))
                .toList();
    }

    private static Stream<String> told(FileChange change) {
        return switch (change) {
            case Relocation relocation ->
                Stream.concat(
                        relocation.moves().entrySet().stream()
                                .map(move -> "Moved the file " + move.getKey() + " to " + move.getValue())
                                .sorted(),
                        relocation.relinks().keySet().stream()
                                .map(file -> "Updated the paths in " + file)
                                .sorted());
            case FileCreation file -> Stream.of((file.creates() ? "Created" : "Deleted") + " the file " + file.path());
            case SettingsChange settings ->
                Stream.of("Import settings of " + settings.asset() + ": "
                        + FieldChange.told(FieldChange.between(settings.before(), settings.after())));
            default -> Stream.of("Changed the project's files");
        };
    }
}
