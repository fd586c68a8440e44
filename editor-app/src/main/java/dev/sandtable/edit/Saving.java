package dev.sandtable.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import dev.sandtable.project.Project;
import dev.sandtable.project.ProjectSettings;
import dev.sandtable.project.TomlText;
import dev.sandtable.recovery.Backups;
import dev.sandtable.recovery.Fingerprint;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The writes of one save. Every file is drafted in full before any is replaced, so a full disk or a read-only folder
 * changes none of them.
 */
final class Saving {
    /** Writes {@code bytes} to {@code file} and then gives it the name {@code lastly}; with no bytes, deletes it. */
    private record Change(Path file, Fingerprint expected, byte @Nullable [] bytes, Path lastly) {}

    private final Disk disk;
    private final Project project;
    private final List<Change> changes = new ArrayList<>();
    private final List<Change> deletions = new ArrayList<>();

    Saving(Disk disk) {
        this.disk = disk;
        this.project = disk.project();
    }

    /** Renamed and new types go before those that may name them. Gives every type's file as it will be. */
    Map<String, Path> types(List<String> changed, Catalog saved, Catalog next) {
        var files = new TreeMap<>(disk.types().files());
        var left = new LinkedHashSet<>(changed);
        for (String name : changed) {
            // A renamed type keeps its file, and so its comments. The second way round is a renaming that was undone.
            String to = next.current(name);
            String from = to.equals(name) ? saved.current(name) : name;
            if (!next.all().containsKey(from)
                    && !files.containsKey(to)
                    && next.all().get(to) instanceof TypeEntry type
                    && files.remove(from) instanceof Path file) {
                Path renamed = file.resolveSibling(to + ".toml");
                files.put(to, renamed);
                add(file, text(file, type.own(), () -> project.tomlText(file, type.own())), renamed);
                left.removeAll(List.of(from, to));
            }
        }
        for (String name :
                left.stream().sorted(Comparator.comparing(files::containsKey)).toList()) {
            if (next.all().get(name) instanceof TypeEntry type) {
                Path file = disk.types().fileOf(project, type);
                files.put(name, file);
                add(file, text(file, type.own(), () -> project.tomlText(file, type.own())), file);
            } else if (files.remove(name) instanceof Path file) {
                deletions.add(new Change(file, disk.version(file), null, file));
            }
        }
        return Collections.unmodifiableMap(files);
    }

    void settings(ProjectSettings next) {
        Path file = project.root().resolve(Project.SETTINGS_FILE);
        add(file, text(file, Schema.brief(next), () -> project.settingsText(next)), file);
    }

    /** Gives the version that the file will have. */
    Fingerprint level(Path file, Level level) {
        byte[] bytes = LevelFile.write(level).getBytes(UTF_8);
        add(file, bytes, file);
        return Fingerprint.of(bytes);
    }

    /** A file that was damaged, and is knowingly written over, has no comments to keep. */
    private byte[] text(Path file, Fields fields, Supplier<String> updated) {
        try {
            return updated.get().getBytes(UTF_8);
        } catch (BadInput e) {
            if (e.getCause() instanceof IOException && Files.exists(file)) {
                throw e;
            }
            return TomlText.write(fields).getBytes(UTF_8);
        }
    }

    private void add(Path file, byte[] bytes, Path lastly) {
        changes.add(new Change(file, disk.version(file), bytes, lastly));
    }

    /** {@code onReplacing} runs before the first file is touched; a failure after that may leave some files new. */
    void run(Runnable onReplacing) {
        List<Change> all = Stream.concat(changes.stream(), deletions.stream()).toList();
        var drafts = new HashMap<Path, AtomicFile.Draft>();
        Path at = project.root();
        try {
            for (Change change : all) {
                at = change.file;
                // Drafts that a killed editor left may be what fills the disk.
                AtomicFile.sweep(Objects.requireNonNull(at.getParent()));
                if (change.bytes != null) {
                    drafts.put(at, AtomicFile.draft(at, new ByteArrayInputStream(change.bytes)));
                }
            }
            drafts.forEach((file, draft) -> {
                if (Files.isSymbolicLink(file)) {
                    AtomicFile.sweep(draft.folder());
                }
            });
            if (!all.isEmpty()) {
                new Backups(project).keep(all.stream().map(Change::file).toList());
            }
            var stamps = new HashMap<Path, Object>();
            for (Change change : all) {
                stamps.put(change.file, Fingerprint.stamp(change.file));
                refuseUnless(Disk.versionNow(project, change.file).equals(change.expected), change);
            }
            for (Change change : all) {
                at = change.file;
                refuseUnless(Fingerprint.stamp(at).equals(stamps.get(at)), change);
                onReplacing.run();
                replace(change, drafts.get(at));
            }
        } catch (IOException e) {
            throw BadInput.io(project.relative(at), "written", e);
        } finally {
            drafts.values().forEach(Saving::discard);
        }
    }

    private void refuseUnless(boolean untouched, Change change) {
        if (!untouched) {
            throw new ChangedOutside(project.relative(change.file));
        }
    }

    private static void replace(Change change, AtomicFile.@Nullable Draft draft) throws IOException {
        if (draft == null) {
            Files.deleteIfExists(change.file);
        } else {
            draft.commit();
            if (change.lastly.toString().equals(change.file.toString())) {
                return;
            }
            Files.move(change.file, change.lastly);
        }
        AtomicFile.syncFolder(Objects.requireNonNull(change.file.getParent()));
    }

    private static void discard(AtomicFile.Draft draft) {
        try {
            draft.close();
        } catch (IOException _) {
            // The next session's first save sweeps it up.
        }
    }
}
