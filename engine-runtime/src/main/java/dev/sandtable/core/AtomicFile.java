package dev.sandtable.core;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Replaces a file so that a crash or a full disk leaves either the old bytes or the new. */
public final class AtomicFile {
    /** New bytes, synced, in a hidden file beside their target. Closing it removes one that was not committed. */
    public static final class Draft implements Closeable {
        private final Path file;
        private final Path target;

        private Draft(Path target) {
            this.target = target;
            file = target.resolveSibling(".sandtable-%d-%x.tmp"
                    .formatted(
                            ProcessHandle.current().pid(),
                            ThreadLocalRandom.current().nextLong()));
        }

        /** Where it lies, which for a symbolic link is beside the link's target. */
        public Path folder() {
            return folderOf(target);
        }

        public void commit() throws IOException {
            Files.move(file, target, ATOMIC_MOVE);
            syncFolder(folder());
        }

        @Override
        public void close() throws IOException {
            Files.deleteIfExists(file);
        }
    }

    private static final Pattern DRAFT = Pattern.compile("\\.sandtable-(\\d{1,18})-\\p{XDigit}+\\.tmp");
    private static final int MOST_LINKS = 40;
    private static final int WRITE_STEP = 256 << 10;

    private AtomicFile() {}

    /** Creates missing folders, writes through a symbolic link, keeps permissions, and syncs to disk. */
    public static void write(Path file, byte[] bytes) throws IOException {
        try (Draft draft = draft(file, new ByteArrayInputStream(bytes))) {
            draft.commit();
        }
    }

    /** Writes a line that only its owner can read, from the moment that it is made. The folder must exist. */
    public static void writeSecret(Path file, String line) throws IOException {
        Path draft = Files.createTempFile(folderOf(file.toAbsolutePath()), ".secret", ".tmp");
        try {
            Files.writeString(draft, line + "\n", SYNC);
            Files.move(draft, file, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Makes a file appear whole, by way of {@code draft} beside it. Nothing is synced, so it suits only what is verified when read. */
    public static void publish(Path file, Path draft, byte[] bytes) throws IOException {
        if (!Files.isDirectory(folderOf(file))) {
            Files.createDirectories(folderOf(file));
        }
        try {
            try (FileChannel out = FileChannel.open(draft, CREATE_NEW, WRITE)) {
                // In steps, as each thread keeps a native buffer of the largest size that it has written.
                for (int at = 0; at < bytes.length; ) {
                    at += out.write(ByteBuffer.wrap(bytes, at, Math.min(WRITE_STEP, bytes.length - at)));
                }
            }
            Files.move(draft, file, ATOMIC_MOVE);
        } catch (IOException e) {
            var _ = draft.toFile().delete();
            throw e;
        }
    }

    /** As {@link #write}, with another file's bytes but not its permissions. */
    public static void copy(Path source, Path file) throws IOException {
        try (InputStream bytes = Files.newInputStream(source);
                Draft draft = draft(file, bytes)) {
            draft.commit();
        }
    }

    /** All of {@link #write} that needs space or leave, so that several files can be readied before any is replaced. */
    public static Draft draft(Path file, InputStream bytes) throws IOException {
        Path target = file.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MOST_LINKS) {
                throw new FileSystemException(file.toString(), null, "its symbolic links go round in a circle");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        boolean replacing = Files.exists(target);
        if (replacing && !Files.isWritable(target)) {
            throw new AccessDeniedException(file.toString());
        }
        createFolder(folderOf(target));
        var draft = new Draft(target);
        try (FileChannel channel = FileChannel.open(draft.file, CREATE_NEW, WRITE)) {
            if (replacing && isPosix(target)) {
                Files.setPosixFilePermissions(draft.file, Files.getPosixFilePermissions(target));
            }
            bytes.transferTo(Channels.newOutputStream(channel));
            channel.force(true);
        } catch (IOException e) {
            draft.close();
            throw e;
        }
        return draft;
    }

    /** Creates a folder and those above it so that they outlast a power cut. */
    public static void createFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder) && folder.getParent() instanceof Path parent) {
            createFolder(parent);
            Files.createDirectories(folder);
            syncFolder(parent);
        }
    }

    /** Makes the renames and deletions in a folder outlast a power cut. Windows has no such call. */
    public static void syncFolder(Path folder) throws IOException {
        if (isPosix(folder)) {
            try (FileChannel channel = FileChannel.open(folder, READ)) {
                channel.force(true);
            }
        }
    }

    /** Removes the drafts that processes which have ended left in a folder, as far as it can. */
    public static void sweep(Path folder) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                Matcher name = DRAFT.matcher(String.valueOf(file.getFileName()));
                if (name.matches()
                        && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
                    Files.deleteIfExists(file);
                }
            }
        } catch (IOException | DirectoryIteratorException _) {
            // Nothing reads a draft, so one that stays costs only its space.
        }
    }

    private static Path folderOf(Path file) {
        return Objects.requireNonNullElse(file.getParent(), file);
    }

    private static boolean isPosix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}
