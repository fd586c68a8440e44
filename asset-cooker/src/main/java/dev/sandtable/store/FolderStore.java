package dev.sandtable.store;

import dev.sandtable.core.AtomicFile;
import java.io.File;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** A store in a folder, which must exist: a share that is not mounted should not be made again on the local disk. */
record FolderStore(Path root) implements SharedStore {
    static final String DRAFT = "draft-";

    @Override
    public Optional<byte[]> get(String name, IntConsumer arrived) throws IOException {
        try (SeekableByteChannel file = Files.newByteChannel(root.resolve(name))) {
            return Optional.of(Download.read(name, Channels.newInputStream(file), file.size(), arrived));
        } catch (NoSuchFileException _) {
            requireRoot();
            return Optional.empty();
        }
    }

    @Override
    public boolean has(String name) throws IOException {
        requireRoot();
        return Files.isRegularFile(root.resolve(name));
    }

    @Override
    public void put(String name, byte[] bytes) throws IOException {
        requireRoot();
        Path file = root.resolve(name);
        String draft = DRAFT + Long.toHexString(ThreadLocalRandom.current().nextLong());
        AtomicFile.publish(file, file.resolveSibling(draft), bytes);
    }

    @Override
    public void list(String folder, Consumer<Entry> each) throws IOException {
        requireRoot();
        Files.walkFileTree(root.resolve(folder), new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes found) {
                String name = root.relativize(file).toString().replace(File.separatorChar, '/');
                each.accept(
                        new Entry(name, found.size(), found.lastModifiedTime().toInstant()));
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                if (failure instanceof NoSuchFileException) {
                    return FileVisitResult.CONTINUE;
                }
                throw failure;
            }
        });
    }

    @Override
    public void delete(List<String> names) throws IOException {
        for (String name : names) {
            Files.deleteIfExists(root.resolve(name));
        }
    }

    private void requireRoot() throws IOException {
        if (!Files.isDirectory(root)) {
            throw new IOException("there is no such folder");
        }
    }

    @Override
    public void close() {}

    @Override
    public String toString() {
        return root.toString();
    }
}
