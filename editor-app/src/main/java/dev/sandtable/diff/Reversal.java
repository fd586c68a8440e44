package dev.sandtable.diff;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Lineage;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.history.Document;
import dev.sandtable.history.FileChange;
import dev.sandtable.history.History;
import dev.sandtable.history.Step;
import dev.sandtable.level.Conflict;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.PaintRule;
import dev.sandtable.level.PrefabLink;
import dev.sandtable.level.Terrain;
import dev.sandtable.links.FileCreation;
import dev.sandtable.links.Relocation;
import dev.sandtable.links.SettingsChange;
import dev.sandtable.merge.Merge;
import dev.sandtable.project.ProjectSettings;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The current document without one earlier step: a three-way merge of what came since with the way back.
 *
 * @param files what must be done to the project's files
 */
public record Reversal(Document document, List<FileChange> files) {
    /** Throws {@link BadInput} that names the later step that is in the way, if one is. */
    public static Reversal of(History history, int index) {
        List<Step> steps = history.steps();
        if (index == 0 || index > history.position()) {
            throw new BadInput(
                    "",
                    index == 0
                            ? "the oldest step is where the history begins, and changed nothing"
                            : "step " + index + " is undone, or does not exist",
                    "Choose one from 1 to the current step");
        }
        String name = "\"" + steps.get(index).label() + "\" (step " + index + ")";
        Optional<Document> result = without(steps, index, history.position());
        if (result.isEmpty()) {
            int obstacle = obstacle(steps, index, history.position());
            throw new BadInput(
                    "",
                    name + " cannot be reverted alone: the later \""
                            + steps.get(obstacle).label() + "\" (step " + obstacle
                            + ") changes or needs the same things",
                    "Revert that step first, or go back to before both");
        }
        List<FileChange> files = steps.get(index).files().reversed().stream()
                .map(FileChange::reversed)
                .toList();
        if (files.isEmpty() && result.get().equals(history.document())) {
            throw new BadInput("", "later steps have already taken back all of " + name, "There is nothing to revert");
        }
        return new Reversal(result.get(), files);
    }

    /** A step before which the reversal works and after which it does not. */
    private static int obstacle(List<Step> steps, int index, int position) {
        int clear = index;
        int blocked = position;
        while (blocked - clear > 1) {
            int middle = (clear + blocked) >>> 1;
            if (without(steps, index, middle).isPresent()) {
                clear = middle;
            } else {
                blocked = middle;
            }
        }
        return blocked;
    }

    /** The document of step {@code last} without step {@code index}; empty if those between are in the way. */
    private static Optional<Document> without(List<Step> steps, int index, int last) {
        Document before = steps.get(index - 1).document();
        Document after = steps.get(index).document();
        Document now = steps.get(last).document();
        if (last == index) {
            return Optional.of(before);
        }
        Set<String> files = paths(steps.get(index)).collect(Collectors.toSet());
        Level level = Merge.levels(after.level(), now.level(), before.level());
        Merge.Tree settings = Merge.fields(
                Schema.full(after.settings()), Schema.full(now.settings()), Schema.full(before.settings()));
        Set<String> known = Stream.of(before, now)
                .flatMap(side -> side.level().conflicts().stream())
                .map(Conflict::id)
                .collect(Collectors.toSet());
        if (!settings.clashes().isEmpty()
                || !level.conflicts().stream().map(Conflict::id).allMatch(known::contains)
                || steps.subList(index + 1, last + 1).stream()
                        .flatMap(Reversal::paths)
                        .anyMatch(files::contains)) {
            return Optional.empty();
        }
        return types(before.catalog(), after.catalog(), now.catalog())
                .map(catalog -> new Document(
                        level, catalog, Schema.of(ProjectSettings.class).bind(settings.fields())))
                .filter(result -> !strands(before, now, result, files))
                .map(result -> result.catalog().equals(now.catalog()) ? result : result.withPrefabsFollowed());
    }

    private static Optional<Catalog> types(Catalog before, Catalog after, Catalog now) {
        if (before.equals(after)) {
            return Optional.of(now);
        }
        Merge.Tree merged = Merge.fields(written(after), written(now), written(before));
        var own = new TreeMap<String, Fields>();
        merged.fields().asMap().forEach((name, fields) -> own.put(name, (Fields) fields));
        var lineage = new Lineage(own);
        return merged.clashes().isEmpty() && lineage.faults().isEmpty()
                ? Optional.of(lineage.catalog())
                : Optional.empty();
    }

    private static Fields written(Catalog catalog) {
        return Fields.of(catalog.all().values().stream()
                .collect(Collectors.toMap(TypeEntry::name, TypeEntry::own, (first, _) -> first, TreeMap::new)));
    }

    /** Whether something made since would be left naming a type, a player or a file that the reversal takes away. */
    private static boolean strands(Document before, Document now, Document result, Set<String> files) {
        int players = result.level().players().size();
        if (players < now.level().players().size()
                && result.level().entities().changedSince(before.level().entities()).stream()
                        .anyMatch(change -> change.after() instanceof Entity entity
                                && entity.player() > players
                                && entity.player() <= now.level().players().size())) {
            return true;
        }
        Set<String> gone = new HashSet<>(files);
        now.catalog().all().keySet().stream()
                .filter(name -> result.catalog().entry(name).isEmpty())
                .forEach(gone::add);
        if (gone.isEmpty()) {
            return false;
        }
        names(before).forEach(gone::remove);
        return names(result).anyMatch(gone::contains);
    }

    /** The types and files that it refers to. */
    private static Stream<String> names(Document document) {
        Terrain terrain = document.level().terrain();
        return Stream.of(
                        document.level().entities().stream().map(Entity::type),
                        document.level().entities().stream()
                                .flatMap(entity ->
                                        Stream.ofNullable(entity.filing().prefab()))
                                .map(PrefabLink::name),
                        document.level().mission().texts(),
                        terrain.grounds().stream(),
                        terrain.rules().stream().map(PaintRule::ground),
                        terrain.splines().stream().flatMap(spline -> Stream.of(spline.ground(), spline.prop())),
                        document.catalog().all().values().stream()
                                .flatMap(type -> texts(type.own()
                                        .with("kind", null)
                                        .with("title", null)
                                        .with(TypeEntry.FORMERLY, null))))
                .flatMap(names -> names);
    }

    private static Stream<String> texts(Object value) {
        return switch (value) {
            case Fields fields -> fields.asMap().values().stream().flatMap(Reversal::texts);
            case List<?> items -> items.stream().flatMap(Reversal::texts);
            case String text -> Stream.of(text);
            default -> Stream.of();
        };
    }

    private static Stream<String> paths(Step step) {
        return step.files().stream()
                .flatMap(change -> switch (change) {
                    case Relocation moved ->
                        Stream.of(
                                        moved.moves().keySet(),
                                        moved.moves().values(),
                                        moved.relinks().keySet())
                                .flatMap(Collection::stream);
                    case FileCreation file -> Stream.of(file.path());
                    case SettingsChange settings -> Stream.of(SettingsChange.fileFor(settings.asset()));
                    default -> Stream.<AssetPath>of();
                })
                .map(AssetPath::text);
    }
}
