package dev.sandtable.ship;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.sandtable.core.FileTree;
import dev.sandtable.core.Hash;
import dev.sandtable.platform.UserFolders;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The sole use of an output folder, among threads and processes, and a draft in it that is deleted on closing. */
final class Yard implements AutoCloseable {
    private static final String MARK = ".draft-of-sandtable-package";
    private static final Set<Path> TAKEN = ConcurrentHashMap.newKeySet();
    private static final Duration RETRY = Duration.ofMillis(100);

    private final Path place;
    private final boolean made;
    private final Path draft;
    private boolean taken;
    private @Nullable FileChannel lock;

    /** Makes the folder if need be. */
    Yard(Path folder) throws IOException {
        made = !Files.isDirectory(folder);
        place = (made ? Files.createDirectories(folder) : folder).toRealPath();
        draft = WholeFolders.draftIn(place);
    }

    /** Waits for any other build in the folder, and gives the draft. {@code pulse} may throw to cancel. */
    Path enter(Runnable pulse) throws IOException {
        // A process has one lock on a file however many threads ask, and closing any channel drops it.
        while (!TAKEN.add(place)) {
            pause(pulse);
        }
        taken = true;
        Path locks = Files.createDirectories(UserFolders.cache().resolve("packaging"));
        FileChannel channel = FileChannel.open(
                locks.resolve(Hash.of(place.toString()).hex()), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        lock = channel;
        while (channel.tryLock() == null) {
            pause(pulse);
        }
        sweep();
        Files.createFile(Files.createDirectories(draft).resolve(MARK));
        return draft;
    }

    /** Removes the drafts of builds that were killed. */
    private void sweep() throws IOException {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(place, ".packaging-*")) {
            for (Path old : drafts) {
                if (Files.isDirectory(old, NOFOLLOW_LINKS) && Files.exists(old.resolve(MARK))) {
                    FileTree.delete(old);
                }
            }
        }
    }

    private static void pause(Runnable pulse) {
        pulse.run();
        try {
            Thread.sleep(RETRY);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new CancellationException("The build was interrupted");
        }
    }

    @Override
    public void close() throws IOException {
        try (var _ = lock) {
            FileTree.delete(draft);
            if (made && taken) {
                // This deletes a folder only if it is empty.
                place.toFile().delete();
            }
        } finally {
            if (taken) {
                TAKEN.remove(place);
            }
        }
    }
}
