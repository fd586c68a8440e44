package dev.sandtable.recovery;

import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One session on a project. It holds the system's lock on a file of its own, which the system lets go however the
 * process ends. So a journal whose lock is free was left by a crash, and any other lock that is held is another editor.
 */
public final class Presence implements AutoCloseable {
    /** Another session; {@code host} is "editor" or "script". */
    public record Other(String host, long process) {}

    private static final Pattern LOCK = Pattern.compile("([a-z]+)-(\\d{1,18})-\\p{XDigit}+\\.lock");

    /** A new lock file is not locked for a moment. */
    private static final Duration SETTLED = Duration.ofMinutes(1);

    /** The locks of this process. On Unix, opening and closing such a file would release its lock. */
    private static final Set<String> HELD = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final String name;
    private @Nullable FileChannel lock;

    /** Where the lock cannot be had, it says so and goes on without. */
    public Presence(Project project, String host) {
        folder = folderOf(project);
        name = "%s-%d-%x"
                .formatted(
                        host,
                        ProcessHandle.current().pid(),
                        ThreadLocalRandom.current().nextInt());
        HELD.add(name);
        try {
            AtomicFile.createFolder(folder);
            lock = FileChannel.open(
                    folder.resolve(name + ".lock"), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            lock.lock();
            AtomicFile.sweep(folder);
            for (String other : names(folder, ".lock")) {
                Path file = folder.resolve(other + ".lock");
                if (!isLive(folder, other)
                        && Files.getLastModifiedTime(file)
                                .toInstant()
                                .plus(SETTLED)
                                .isBefore(Instant.now())) {
                    Files.deleteIfExists(file);
                }
            }
        } catch (NoSuchFileException _) {
            // Another session tidied at the same moment.
        } catch (IOException e) {
            Log.info("A second editor may go unnoticed. "
                    + BadInput.io(project.relative(folder), "written", e).problem());
        }
    }

    public Path journal() {
        return folder.resolve(name + JournalFile.SUFFIX);
    }

    public List<Other> others() {
        return names(folder, ".lock").stream()
                .filter(other -> !other.equals(name) && isLive(folder, other))
                .map(other -> LOCK.matcher(other + ".lock"))
                .filter(Matcher::matches)
                .map(parts -> new Other(parts.group(1), Long.parseLong(parts.group(2))))
                .toList();
    }

    /** The journals of sessions that did not end in order. */
    public static List<Path> abandoned(Project project) {
        Path folder = folderOf(project);
        return names(folder, JournalFile.SUFFIX).stream()
                .filter(name -> !isLive(folder, name))
                .map(name -> folder.resolve(name + JournalFile.SUFFIX))
                .toList();
    }

    private static Path folderOf(Project project) {
        return project.workFolder().resolve("journal");
    }

    private static synchronized boolean isLive(Path folder, String name) {
        if (HELD.contains(name)) {
            return true;
        }
        try (FileChannel channel = FileChannel.open(folder.resolve(name + ".lock"), StandardOpenOption.READ)) {
            return channel.tryLock(0, Long.MAX_VALUE, true) == null;
        } catch (IOException _) {
            return false;
        }
    }

    private static List<String> names(Path folder, String suffix) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> String.valueOf(file.getFileName()))
                    .filter(name -> name.endsWith(suffix))
                    .map(name -> name.substring(0, name.length() - suffix.length()))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException _) {
            return List.of();
        }
    }

    @Override
    public void close() {
        try {
            if (lock != null) {
                lock.close();
                Files.deleteIfExists(folder.resolve(name + ".lock"));
            }
        } catch (IOException _) {
            // The next session removes it.
        }
        HELD.remove(name);
    }
}
