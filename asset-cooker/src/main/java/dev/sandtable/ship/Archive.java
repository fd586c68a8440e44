package dev.sandtable.ship;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** A game's files as a zip or a {@code .tar.gz}, whose bytes depend only on the files' names, content and run bits. */
final class Archive {
    private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2026, 1, 1, 12, 0);
    private static final byte[] GZIP_HEAD = {0x1f, (byte) 0x8b, 8, 0, 0, 0, 0, 0, 0, (byte) 0xff};
    private static final int TAR_BLOCK = 512;
    private static final int BUFFER = 1 << 16;

    private final String top;
    private final List<Entry> entries;
    private final Squeezed kept;
    private final DoubleConsumer progress;
    private final Map<String, Long> sizes = new HashMap<>();
    private double total;
    private long done;

    /** The manifest must be the first of {@code entries}, which is how {@link #isOurs} knows the archive later. */
    Archive(String top, List<Entry> entries, Squeezed kept, DoubleConsumer progress) {
        this.top = top;
        this.entries = entries;
        this.kept = kept;
        this.progress = progress;
    }

    /** In the form that the file's name asks for. Gives the bytes that each entry takes in it. */
    Map<String, Long> write(Path file) throws IOException {
        for (Entry entry : entries) {
            total += (double) entry.size();
        }
        if (isZip(file)) {
            writeZip(file);
        } else {
            writeTar(file);
        }
        return sizes;
    }

    static boolean isOurs(Path archive) {
        if (!Files.isRegularFile(archive, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        try (InputStream file = Files.newInputStream(archive);
                ArchiveInputStream<?> in = isZip(archive)
                        ? new ZipArchiveInputStream(file)
                        : new TarArchiveInputStream(new GZIPInputStream(file), "UTF-8")) {
            ArchiveEntry first = in.getNextEntry();
            return first != null && first.getName().endsWith("/" + Destination.MANIFEST);
        } catch (IOException _) {
            return false;
        }
    }

    private static boolean isZip(Path file) {
        return file.toString().endsWith(".zip");
    }

    private void writeZip(Path file) throws IOException {
        try (var zip = new ZipArchiveOutputStream(file)) {
            for (Entry entry : entries) {
                var blocks = new ByteArrayOutputStream();
                var stream = new Deflation(blocks, kept);
                add(entry, stream);
                stream.finish();
                var header = new ZipArchiveEntry(top + "/" + entry.name());
                // A zip holds local time, so this undoes the zone that the library applies.
                header.setTime(
                        FIXED_TIME.atZone(ZoneId.systemDefault()).toInstant().toEpochMilli());
                header.setUnixMode(UnixStat.FILE_FLAG | mode(entry));
                header.setMethod(ZipArchiveEntry.DEFLATED);
                header.setCrc(stream.crc());
                header.setSize(stream.read());
                header.setCompressedSize(stream.written());
                zip.addRawArchiveEntry(header, new ByteArrayInputStream(blocks.toByteArray()));
            }
        }
    }

    private void writeTar(Path file) throws IOException {
        try (var out = new BufferedOutputStream(Files.newOutputStream(file), BUFFER)) {
            out.write(GZIP_HEAD);
            var stream = new Deflation(out, kept);
            for (Entry entry : entries) {
                stream.compress(tarHeader(entry));
                add(entry, stream);
                stream.compress(new byte[Math.floorMod(-stream.read(), TAR_BLOCK)]);
            }
            stream.compress(new byte[2 * TAR_BLOCK]);
            stream.finish();
            out.write(ByteBuffer.allocate(8)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .putInt((int) stream.crc())
                    .putInt((int) stream.read())
                    .array());
        }
    }

    private byte[] tarHeader(Entry entry) throws IOException {
        var header = new TarArchiveEntry(top + "/" + entry.name());
        header.setSize(entry.size());
        header.setModTime(FileTime.from(FIXED_TIME.toInstant(ZoneOffset.UTC)));
        header.setMode(mode(entry));
        var blocks = new ByteArrayOutputStream();
        var tar = new TarArchiveOutputStream(blocks, TAR_BLOCK, "UTF-8");
        tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
        tar.setBigNumberMode(TarArchiveOutputStream.BIGNUMBER_POSIX);
        tar.putArchiveEntry(header);
        return blocks.toByteArray();
    }

    private void add(Entry entry, Deflation stream) throws IOException {
        long before = stream.written();
        try (InputStream in = entry.open()) {
            for (long left = entry.size(); left > 0; left -= Deflation.PIECE) {
                var piece = new byte[(int) Math.min(left, Deflation.PIECE)];
                new DataInputStream(in).readFully(piece);
                if (entry.name().endsWith(".pack")) {
                    stream.store(piece);
                } else {
                    stream.compress(piece);
                }
                done += piece.length;
                progress.accept(done / total);
            }
        }
        sizes.put(entry.name(), stream.written() - before);
    }

    private static int mode(Entry entry) {
        return entry.runs() ? 0755 : 0644;
    }
}
