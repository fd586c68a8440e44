package dev.sandtable.edit;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.history.Document;
import dev.sandtable.history.FileChange;
import dev.sandtable.level.Level;
import dev.sandtable.project.FileNames;
import dev.sandtable.project.Project;
import dev.sandtable.project.TypeFiles;
import dev.sandtable.recovery.Fingerprint;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the project's files held when they were last read or written, and so what is unsaved or changed outside. */
final class Store {
    private Project project;
    private TypeFiles types;
    private String levelName;
    private Level level;

    /** Of the file that holds {@link #level}; none while there is no such file. */
    private Fingerprint seen = Fingerprint.NONE;

    private boolean neverSaved;

    /** A save failed part of the way, so what is on disk cannot be relied on. */
    private boolean unfinished;

    /** Versions on disk that the user has chosen to write over. */
    private final Set<Rival> overruled = new HashSet<>();

    /** From just before the files were last taken in. */
    private Stamps stamps = Stamps.NONE;

    Store(Project project, String levelName) {
        this.project = project;
        this.levelName = levelName;
        this.stamps = stampsNow();
        this.types = project.readTypes();
        this.seen = Disk.versionNow(project, project.levelFile(levelName));
        this.level = project.readLevel(levelName);
    }

    /** Starts on a level that has no file yet. */
    Store(Project project, String levelName, Function<Catalog, Level> blank) {
        this.project = project;
        this.types = project.readTypes();
        this.levelName = levelName;
        this.neverSaved = true;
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

    Fingerprint seen() {
        return seen;
    }

    boolean neverSaved() {
        return neverSaved;
    }

    Document saved() {
        return new Document(level, types.catalog(), project.settings());
    }

    boolean isDirty(Document document) {
        return unfinished || seen.equals(Fingerprint.NONE) || !document.equals(saved());
    }

    Level open(String name) {
        Fingerprint before = Disk.versionNow(project, project.levelFile(name));
        settle(name, project.readLevel(name), before);
        unfinished = false;
        return level;
    }

    void start(String name, Level fresh) {
        settle(name, fresh, Fingerprint.NONE);
    }

    private void settle(String name, Level held, Fingerprint version) {
        levelName = name;
        level = held;
        seen = version;
        neverSaved = version.equals(Fingerprint.NONE);
    }

    /** Whether the level, the settings or a type has been written since {@link #lookToTakeIn}. It reads none of them. */
    boolean isStale() {
        return !stamps.equals(stampsNow());
    }

    Disk lookToTakeIn(Document document) {
        Stamps before = stampsNow();
        Disk disk = look(document);
        stamps = before;
        return disk;
    }

    private Stamps stampsNow() {
        var files = new ArrayList<>(project.typeFiles());
        files.add(project.levelFile(levelName));
        files.add(project.root().resolve(Project.SETTINGS_FILE));
        return Stamps.of(files);
    }

    /** Reads the files again. */
    Disk look(Document document) {
        return Disk.read(
                project,
                levelName,
                seen,
                level,
                differing(types.catalog(), document.catalog()).stream()
                        .map(name -> fileOf(name, types, document))
                        .toList());
    }

    /** Gives {@code document} with each changed part that has no unsaved change. */
    Document takeIn(Disk disk, Document document) {
        Document next = document;
        Fingerprint version = disk.levelVersion();
        if (version.equals(Fingerprint.NONE)) {
            if (!seen.equals(version)) {
                Log.warn(project.relative(project.levelFile(levelName))
                        + " has been removed. The level is still open, and saving writes it again.");
            }
            seen = version;
        } else if (!version.equals(seen) && disk.levelFault().isEmpty()) {
            if (!hasUnsavedLevel(document) || disk.level().equals(document.level())) {
                settle(levelName, disk.level(), version);
                next = next.withLevel(level);
            } else if (!neverSaved && disk.level().equals(level)) {
                seen = version;
            }
        }
        if (document.settings().equals(project.settings())
                || document.settings().equals(disk.project().settings())) {
            project = disk.project();
            next = next.withSettings(project.settings());
        }
        Catalog theirs = disk.types().catalog();
        Catalog baseline = theirs;
        Catalog merged = theirs;
        for (String name : differing(types.catalog(), document.catalog())) {
            if (disk.typeFault(name).isPresent() || !written(theirs, name).equals(written(document.catalog(), name))) {
                // Keeping the old version as the baseline lets a save notice that both sides changed this type.
                baseline = taking(baseline, types.catalog(), name);
                merged = taking(merged, document.catalog(), name);
            }
        }
        types = disk.types().withCatalog(baseline);
        return next.withCatalog(merged);
    }

    /** What stands between the document and a save. */
    List<Rival> rivals(Disk disk, Document document) {
        var found = new ArrayList<Rival>();
        Path file = project.levelFile(levelName);
        if ((unfinished || hasUnsavedLevel(document))
                && !List.of(seen, Fingerprint.NONE).contains(disk.levelVersion())
                && (disk.levelFault().isPresent()
                        || (!disk.level().equals(document.level())
                                && (neverSaved || !disk.level().equals(level))))) {
            found.add(rival(disk, file, disk.levelFault()));
        }
        for (String name : differing(types.catalog(), document.catalog())) {
            Optional<Fields> theirs = written(disk.types().catalog(), name);
            if (disk.typeFault(name).isPresent()
                    || !List.of(written(types.catalog(), name), written(document.catalog(), name))
                            .contains(theirs)) {
                found.add(rival(disk, fileOf(name, disk.types(), document), disk.typeFault(name)));
            }
        }
        if (!document.settings().equals(project.settings())
                && (disk.settingsFault().isPresent()
                        || !List.of(project.settings(), document.settings())
                                .contains(disk.project().settings()))) {
            found.add(rival(disk, project.root().resolve(Project.SETTINGS_FILE), disk.settingsFault()));
        }
        found.removeAll(overruled);
        return found;
    }

    private Rival rival(Disk disk, Path file, Optional<Problem> fault) {
        return new Rival(project.relative(file), disk.version(file), fault);
    }

    /** Lets a save write over these versions, and no later ones. */
    void overrule(List<Rival> rivals) {
        overruled.addAll(rivals);
    }

    /** Gives {@code document} with the version on disk of each of those files. */
    Document theirs(Disk disk, Document document, List<Rival> rivals) {
        Predicate<Path> clashing = file -> rivals.stream().map(Rival::file).anyMatch(project.relative(file)::equals);
        Document next = document;
        if (clashing.test(project.levelFile(levelName))) {
            next = next.withLevel(disk.level());
        }
        if (clashing.test(project.root().resolve(Project.SETTINGS_FILE))) {
            next = next.withSettings(disk.project().settings());
        }
        for (String name : differing(types.catalog(), document.catalog())) {
            if (clashing.test(fileOf(name, disk.types(), document))) {
                next = next.withCatalog(taking(next.catalog(), disk.types().catalog(), name));
            }
        }
        return next;
    }

    /** Takes what is on disk as the saved version, for a document that has had it merged in. */
    void adopt(Disk disk) {
        Fingerprint version = disk.levelVersion();
        if (!version.equals(Fingerprint.NONE) && disk.levelFault().isEmpty()) {
            settle(levelName, disk.level(), version);
        }
        project = disk.project();
        types = disk.types();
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
        types = types.withCatalog(change.savedTypes(types.catalog()));
    }

    /** Types go first, and are deleted last, so that no saved level names a type that is not saved. */
    void save(Disk disk, Document document, @Nullable String as, boolean overwrite) {
        if (as != null) {
            FileNames.requireNew(as, project.levelNames());
        }
        String leftBehind = as == null ? "" : project.relative(project.levelFile(levelName));
        for (Rival rival : overwrite ? List.<Rival>of() : rivals(disk, document)) {
            if (!rival.file().equals(leftBehind)) {
                throw new ChangedOutside(rival.file());
            }
        }
        String name = as != null ? as : levelName;
        var saving = new Saving(disk);
        Map<String, Path> files =
                saving.types(differing(types.catalog(), document.catalog()), types.catalog(), document.catalog());
        if (!document.settings().equals(project.settings())) {
            saving.settings(document.settings());
        }
        boolean writeLevel = as != null || unfinished || seen.equals(Fingerprint.NONE) || hasUnsavedLevel(document);
        Fingerprint version = writeLevel ? saving.level(project.levelFile(name), document.level()) : seen;
        saving.run(() -> unfinished = true);
        unfinished = false;
        overruled.clear();
        types = new TypeFiles(document.catalog(), files, types.errors(), types.warnings());
        project = new Project(project.root(), document.settings());
        settle(name, document.level(), version);
    }

    private boolean hasUnsavedLevel(Document document) {
        return neverSaved || !document.level().equals(level);
    }

    private Path fileOf(String type, TypeFiles among, Document document) {
        return among.fileOf(
                project,
                Objects.requireNonNullElse(
                        document.catalog().all().get(type),
                        types.catalog().all().get(type)));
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
