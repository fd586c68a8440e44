package dev.sandtable.core;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/** Replaces a file so that a crash or a full disk leaves either the old bytes or the new. */
public final class AtomicFile {
    private AtomicFile() {}

    /** Creates missing folders, writes through a symbolic link, keeps permissions, and syncs to disk. */
    public static void write(Path file, byte[] bytes) throws IOException {
        write(file, new ByteArrayInputStream(bytes));
    }

    /** As {@link #write}, with another file's bytes but not its permissions. */
    public static void copy(Path source, Path file) throws IOException {
        try (InputStream bytes = Files.newInputStream(source)) {
            write(file, bytes);
        }
    }

    private static void write(Path file, InputStream bytes) throws IOException {
        boolean replacing = Files.exists(file);
        Path target = replacing ? file.toRealPath() : file.toAbsolutePath();
        if (replacing && !Files.isWritable(target)) {
            throw new AccessDeniedException(file.toString());
        }
        Path folder = Objects.requireNonNullElse(target.getParent(), target);
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        boolean posix = target.getFileSystem().supportedFileAttributeViews().contains("posix");
        Path draft = folder.resolve(
                "." + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        try {
            try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
                bytes.transferTo(Channels.newOutputStream(channel));
                channel.force(true);
            }
            if (replacing && posix) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            Files.move(draft, target, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
        if (posix) {
            try (FileChannel channel = FileChannel.open(folder, READ)) {
                channel.force(true);
            }
        }
    }
}
