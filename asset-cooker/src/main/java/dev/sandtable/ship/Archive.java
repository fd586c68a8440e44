package dev.sandtable.ship;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.function.DoubleConsumer;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;

/** A game's folder as a {@code .tar.gz} whose bytes depend only on the files' names, content and run bits. */
final class Archive {
    private static final FileTime FIXED_TIME = FileTime.from(Instant.parse("2026-01-01T00:00:00Z"));
    private static final int CHUNK = 1 << 20;

    private Archive() {}

    /** The manifest goes first, which is how {@link #isOurs} knows the archive later. */
    static void write(Path folder, String top, Path archive, DoubleConsumer progress) throws IOException {
        var names = new ArrayList<>(Trees.files(folder));
        names.remove(Destination.MANIFEST);
        names.addFirst(Destination.MANIFEST);
        double total = names.stream()
                .mapToLong(name -> folder.resolve(name).toFile().length())
                .sum();
        long done = 0;
        var chunk = new byte[CHUNK];
        try (var file = new BufferedOutputStream(Files.newOutputStream(archive), CHUNK);
                var tar = new TarArchiveOutputStream(
                        new BufferedOutputStream(new GZIPOutputStream(file, CHUNK), CHUNK), "UTF-8")) {
            tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
            tar.setBigNumberMode(TarArchiveOutputStream.BIGNUMBER_POSIX);
            for (String name : names) {
                Path source = folder.resolve(name);
                var entry = new TarArchiveEntry(top + "/" + name);
                entry.setSize(Files.size(source));
                entry.setModTime(FIXED_TIME);
                entry.setMode(Files.isExecutable(source) ? 0755 : 0644);
                tar.putArchiveEntry(entry);
                try (InputStream in = Files.newInputStream(source)) {
                    for (int read = in.read(chunk); read >= 0; read = in.read(chunk)) {
                        tar.write(chunk, 0, read);
                        done += read;
                        progress.accept(done / total);
                    }
                }
                tar.closeArchiveEntry();
            }
        }
    }

    static boolean isOurs(Path archive) {
        try (InputStream file = Files.newInputStream(archive);
                var tar = new TarArchiveInputStream(new GZIPInputStream(file), "UTF-8")) {
            TarArchiveEntry first = tar.getNextEntry();
            return first != null && first.getName().endsWith("/" + Destination.MANIFEST);
        } catch (IOException _) {
            return false;
        }
    }
}
