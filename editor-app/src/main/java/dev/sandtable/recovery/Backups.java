package dev.sandtable.recovery;

import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The versions that saves replaced, and journals that are done with, as {@code backups/FILE/TIME.bak} and {@code .journal}. */
public final class Backups {
    /**
     * One kept version.
     *
     * @param id its path under the backup folder
     * @param file the project's file that it is a version of
     * @param time when it was replaced, or when the unsaved work ended
     */
    public record Backup(String id, String file, Instant time, long bytes) {
        public boolean isUnsavedWork() {
            return id.endsWith(JournalFile.SUFFIX);
        }
    }

    public static final int MOST_OF_A_FILE = 20;
    public static final long MOST_BYTES = 512L << 20;

    private static final String SUFFIX = ".bak";
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss-SSS", Locale.ROOT).withZone(ZoneOffset.UTC);
    private static final Pattern ID = Pattern.compile(
            "(levels/[^/]+(?i:\\.level)|data/.+(?i:\\.toml)|sandtable\\.toml)/(\\d{8}-\\d{6}-\\d{3})\\.(bak|journal)");

    private final Project project;
    private final Path folder;
    private final long mostBytes;

    public Backups(Project project) {
        this(project, MOST_BYTES);
    }

    Backups(Project project, long mostBytes) {
        this.project = project;
        this.folder = project.workFolder().resolve("backups");
        this.mostBytes = mostBytes;
    }

    /** Newest first. Any other file in the folder is left out, and left alone. */
    public List<Backup> list() {
        var found = new ArrayList<Backup>();
        try {
            Files.walkFileTree(folder, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes about) {
                    if (about.isRegularFile()) {
                        named(project.relative(file), about.size()).ifPresent(found::add);
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException failure) {
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException e) {
            throw BadInput.io(project.relative(folder), "read", e);
        }
        found.sort(Comparator.comparing(Backup::time).reversed().thenComparing(Backup::id));
        return found;
    }

    private Optional<Backup> named(String path, long bytes) {
        Matcher id = ID.matcher(path.replaceFirst(Pattern.quote(project.relative(folder) + "/"), ""));
        try {
            return id.matches()
                    ? Optional.of(new Backup(id.group(), id.group(1), TIME.parse(id.group(2), Instant::from), bytes))
                    : Optional.empty();
        } catch (DateTimeException _) {
            return Optional.empty();
        }
    }

    public Path pathOf(Backup backup) {
        return folder.resolve(backup.id);
    }

    /** Copies files that are about to be replaced. A failure is logged, and stops nothing. */
    public void keep(Collection<Path> files) {
        try {
            List<Backup> kept = list();
            for (Path file : files.stream().filter(Files::isRegularFile).toList()) {
                String name = project.relative(file);
                Optional<Backup> newest =
                        kept.stream().filter(backup -> backup.file.equals(name)).findFirst();
                if (newest.isEmpty()
                        || newest.get().bytes != Files.size(file)
                        || Files.mismatch(pathOf(newest.get()), file) >= 0) {
                    // A clock that was put back must not make this the first to be dropped.
                    Instant now = Instant.now();
                    AtomicFile.copy(
                            file,
                            place(
                                    name,
                                    newest.map(Backup::time)
                                            .filter(now::isBefore)
                                            .orElse(now),
                                    SUFFIX));
                }
            }
            prune();
        } catch (IOException e) {
            Log.warn("No backup was made. "
                    + BadInput.io(project.relative(folder), "written", e).problem());
        } catch (BadInput e) {
            Log.warn("No backup was made. " + e.problem());
        }
    }

    /** Moves an abandoned journal among the backups, from where it can still be restored. */
    public void retire(Path journal, JournalFile.Summary about) {
        try {
            Path kept = place(project.relative(project.levelFile(about.level())), about.time(), JournalFile.SUFFIX);
            AtomicFile.copy(journal, kept);
            Files.deleteIfExists(journal);
        } catch (IOException e) {
            throw BadInput.io(project.relative(journal), "moved to the backups", e);
        }
    }

    private Path place(String file, Instant time, String suffix) throws IOException {
        Path home = folder.resolve(file);
        for (Path above = home; above != null && above.startsWith(folder); above = above.getParent()) {
            if (Files.isRegularFile(above)) {
                Files.move(above, above.resolveSibling(above.getFileName() + ".stray-" + TIME.format(time)));
            }
        }
        AtomicFile.sweep(home);
        return Stream.iterate(time, later -> later.plusMillis(1))
                .map(free -> home.resolve(TIME.format(free) + suffix))
                .filter(path -> !Files.exists(path))
                .findFirst()
                .orElseThrow();
    }

    /** The newest of each file stays, whatever its size. Unsaved work is counted apart, so that saves do not push it out. */
    private void prune() throws IOException {
        var counts = new HashMap<String, Integer>();
        long bytes = 0;
        for (Backup backup : list()) {
            int count = counts.merge(backup.file + backup.isUnsavedWork(), 1, Integer::sum);
            if (count > MOST_OF_A_FILE || (count > 1 && bytes + backup.bytes > mostBytes)) {
                Files.deleteIfExists(pathOf(backup));
            } else {
                bytes += backup.bytes;
            }
        }
    }
}
