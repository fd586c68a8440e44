package dev.sandtable.edit;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.history.Document;
import dev.sandtable.history.FileChange;
import dev.sandtable.level.Level;
import dev.sandtable.project.FileNames;
import dev.sandtable.project.Project;
import dev.sandtable.project.TypeFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the project's files held when they were last read or written, and so what is unsaved or changed outside. */
final class Store {
    /** Tells that a file was touched, without reading it. */
    private record Stamp(long size, FileTime modified) {
        static Optional<Stamp> of(Path file) {
            try {
                return Optional.of(new Stamp(Files.size(file), Files.getLastModifiedTime(file)));
            } catch (IOException _) {
                return Optional.empty();
            }
        }
    }

    private Project project;
    private TypeFiles types;
    private String levelName;
    private Level level;
    /** Empty while the level has no file. */
    private Optional<Stamp> stamp;

    Store(Project project, String levelName) {
        this.project = project;
        this.types = project.readTypes();
        this.levelName = levelName;
        this.stamp = Stamp.of(project.levelFile(levelName));
        this.level = project.readLevel(levelName);
    }

    /** Starts on a level that has no file yet. */
    Store(Project project, String levelName, Function<Catalog, Level> blank) {
        this.project = project;
        this.types = project.readTypes();
        this.levelName = levelName;
        this.stamp = Optional.empty();
        this.level = blank.apply(types.catalog());
    }

    Project project() {
        return project;
    }

    TypeFiles types() {
        return types;
    }

    String levelName() {
        return levelName;
    }

    Document saved() {
        return new Document(level, types.catalog(), project.settings());
    }

    boolean isDirty(Document document) {
        return stamp.isEmpty() || !document.equals(saved());
    }

    Level open(String name) {
        Optional<Stamp> before = Stamp.of(project.levelFile(name));
        level = project.readLevel(name);
        levelName = name;
        stamp = before;
        return level;
    }

    void start(String name, Level fresh) {
        levelName = name;
        level = fresh;
        stamp = Optional.empty();
    }

    /** Reads the files again, and gives {@code document} with each changed part that has no unsaved change. */
    Document refresh(Document document) {
        Document old = saved();
        Project reopened = Project.open(project.root());
        TypeFiles onDisk = reopened.readTypes();
        Document next = document;
        if (stamp.isPresent() && document.level().equals(level) && levelWasTouched()) {
            next = next.withLevel(open(levelName));
        }
        if (document.settings().equals(old.settings())) {
            project = reopened;
            next = next.withSettings(project.settings());
        }
        Catalog baseline = onDisk.catalog();
        Catalog merged = onDisk.catalog();
        for (String name : differing(old.catalog(), document.catalog())) {
            // Keeping the old version as the baseline lets a save notice that both sides changed this type.
            baseline = taking(baseline, old.catalog(), name);
            merged = taking(merged, document.catalog(), name);
        }
        types = new TypeFiles(baseline, onDisk.files(), onDisk.errors(), onDisk.warnings());
        return next.withCatalog(merged);
    }

    /** Makes all of the changes or, taking back those before a failure, none. */
    void change(List<? extends FileChange> changes) {
        var done = new ArrayDeque<FileChange>();
        try {
            for (FileChange change : changes) {
                apply(change);
                done.push(change);
            }
        } catch (BadInput e) {
            done.forEach(change -> apply(change.reversed()));
            throw e;
        }
    }

    private void apply(FileChange change) {
        change.apply(project);
        types = new TypeFiles(change.savedTypes(types.catalog()), types.files(), types.errors(), types.warnings());
    }

    /** Types go first, so that no saved level names a type that is not saved. */
    void save(Document document, @Nullable String as, boolean overwrite) {
        if (as != null) {
            FileNames.requireNew(as, project.levelNames());
        }
        String name = as != null ? as : levelName;
        Path file = project.levelFile(name);
        boolean writeLevel = as != null || stamp.isEmpty() || !document.level().equals(level) || !Files.exists(file);
        List<String> changedTypes = differing(types.catalog(), document.catalog());
        boolean writeSettings = !document.settings().equals(project.settings());
        if (!overwrite) {
            if (writeLevel && as == null && levelChangedOutside() && !Salvaging.isKept(file)) {
                throw new ChangedOutside(project.relative(file));
            }
            refuseTypesChangedOutside(changedTypes);
            if (writeSettings && !Project.open(project.root()).equals(project)) {
                throw new ChangedOutside(Project.SETTINGS_FILE);
            }
        }
        for (String type : changedTypes) {
            // The second way round is a renaming that was undone.
            String later = document.catalog().current(type);
            String earlier = types.catalog().current(type);
            if (!later.equals(type)) {
                types = types.moving(project, type, later);
            } else if (!earlier.equals(type) && !document.catalog().all().containsKey(earlier)) {
                types = types.moving(project, earlier, type);
            }
        }
        for (String type : changedTypes) {
            types = types.saving(
                    project, type, Optional.ofNullable(document.catalog().all().get(type)));
        }
        types = new TypeFiles(document.catalog(), types.files(), types.errors(), types.warnings());
        if (writeSettings) {
            project = project.saving(document.settings());
        }
        if (writeLevel) {
            project.writeLevel(name, document.level());
            levelName = name;
            level = document.level();
            stamp = Stamp.of(file);
        }
    }

    private boolean levelWasTouched() {
        Optional<Stamp> now = Stamp.of(project.levelFile(levelName));
        return now.isPresent() && !now.equals(stamp);
    }

    private boolean levelChangedOutside() {
        try {
            return levelWasTouched()
                    && (stamp.isEmpty() || !project.readLevel(levelName).equals(level));
        } catch (BadInput _) {
            return true;
        }
    }

    private void refuseTypesChangedOutside(List<String> names) {
        if (names.isEmpty()) {
            return;
        }
        TypeFiles onDisk = project.readTypes();
        for (String name : names) {
            Path file = onDisk.files().get(name);
            Optional<Fields> theirs = written(onDisk.catalog(), name);
            if (file != null && (theirs.isEmpty() || !theirs.equals(written(types.catalog(), name)))) {
                throw new ChangedOutside(project.relative(file));
            }
        }
    }

    private static List<String> differing(Catalog first, Catalog second) {
        return Stream.concat(first.all().keySet().stream(), second.all().keySet().stream())
                .distinct()
                .filter(name -> !written(first, name).equals(written(second, name)))
                .toList();
    }

    private static Optional<Fields> written(Catalog catalog, String name) {
        return Optional.ofNullable(catalog.all().get(name)).map(TypeEntry::own);
    }

    private static Catalog taking(Catalog into, Catalog from, String name) {
        return Optional.ofNullable(from.all().get(name)).map(into::with).orElseGet(() -> into.without(name));
    }
}
