package dev.sandtable.watch;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.cook.SourceTree;
import io.methvin.watcher.DirectoryChangeEvent;
import io.methvin.watcher.DirectoryChangeListener;
import io.methvin.watcher.DirectoryWatcher;
import io.methvin.watcher.visitor.FileTreeVisitor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.slf4j.helpers.NOPLogger;

/** The system's notices of changed files, for a whole source tree but its hidden folders. */
final class FileEvents implements AutoCloseable {
    private final DirectoryWatcher watcher;

    /**
     * Watches from the moment it returns. Both callbacks run on a thread of its own. After {@code lostTrack}, new folders
     * may be unwatched, so the owner starts afresh.
     */
    FileEvents(SourceTree tree, Consumer<AssetPath> changed, Runnable lostTrack) throws IOException {
        List<Path> roots = Stream.of(tree.root(), tree.engineShaders())
                .filter(Files::isDirectory)
                .toList();
        var listener = new DirectoryChangeListener() {
            @Override
            public void onEvent(DirectoryChangeEvent event) {
                if (event.eventType() == DirectoryChangeEvent.EventType.OVERFLOW || isNewLinkedFolder(event)) {
                    lostTrack.run();
                } else if (!event.isDirectory() || event.eventType() != DirectoryChangeEvent.EventType.MODIFY) {
                    tree.pathOf(event.path())
                            .filter(path -> !SourceTree.isIgnored(path.fileName()) && !("/" + path).contains("/."))
                            .ifPresent(changed);
                }
            }

            @Override
            public void onException(Exception failure) {
                if (!(failure instanceof NoSuchFileException)) {
                    lostTrack.run();
                }
            }
        };
        watcher = DirectoryWatcher.builder()
                .paths(roots)
                .listener(listener)
                .fileHashing(false)
                .logger(NOPLogger.NOP_LOGGER)
                .fileTreeVisitor((start, onFolder, _) -> walkFolders(start, roots, onFolder))
                .build();
        CompletableFuture<Void> loop = watcher.watchAsync(
                task -> Thread.ofPlatform().daemon().name("file-events").start(task));
        if (loop.isCompletedExceptionally()) {
            watcher.close();
            throw new IOException(loop.exceptionNow().getMessage(), loop.exceptionNow());
        }
    }

    private static boolean isNewLinkedFolder(DirectoryChangeEvent event) {
        return event.eventType() == DirectoryChangeEvent.EventType.CREATE
                && Files.isSymbolicLink(event.path())
                && Files.isDirectory(event.path());
    }

    // Files are left out: the notice of a new folder has the whole folder scanned.
    private static void walkFolders(Path start, List<Path> roots, FileTreeVisitor.Callback onFolder)
            throws IOException {
        Files.walkFileTree(start, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) throws IOException {
                if (!roots.contains(folder) && SourceTree.isIgnored(String.valueOf(folder.getFileName()))) {
                    return FileVisitResult.SKIP_SUBTREE;
                }
                try {
                    onFolder.call(folder);
                    return FileVisitResult.CONTINUE;
                } catch (NoSuchFileException _) {
                    return FileVisitResult.SKIP_SUBTREE;
                }
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
                return FileVisitResult.CONTINUE;
            }
        });
    }

    @Override
    public void close() {
        try {
            watcher.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
