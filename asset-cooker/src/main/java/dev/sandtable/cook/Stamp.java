package dev.sandtable.cook;

import dev.sandtable.asset.WireReader;
import dev.sandtable.asset.WireWriter;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/**
 * What the file system says of a file, in nanoseconds. Stamps are compared for equality, never order, and the change
 * time is one that a copying tool cannot set, so an older copy of the same size differs.
 */
record Stamp(long size, long modified, long changed) {
    /** Equals the stamp of no file. */
    static final Stamp UNKNOWN = new Stamp(-1, 0, 0);

    private static final boolean UNIX =
            FileSystems.getDefault().supportedFileAttributeViews().contains("unix");
    private static final long SECOND = 1_000_000_000L;

    static Stamp of(Path file) {
        try {
            if (UNIX) {
                Map<String, Object> found = Files.readAttributes(file, "unix:size,lastModifiedTime,ctime");
                return new Stamp(
                        (Long) Objects.requireNonNull(found.get("size")),
                        nanos((FileTime) Objects.requireNonNull(found.get("lastModifiedTime"))),
                        nanos((FileTime) Objects.requireNonNull(found.get("ctime"))));
            }
            BasicFileAttributes found = Files.readAttributes(file, BasicFileAttributes.class);
            return new Stamp(found.size(), nanos(found.lastModifiedTime()), nanos(found.creationTime()));
        } catch (IOException _) {
            return UNKNOWN;
        }
    }

    boolean vouchesFor(Stamp recorded) {
        return size >= 0 && equals(recorded);
    }

    /** A file could be written again within one tick of the file system's clock, so a stamp that young proves nothing. */
    Stamp ifSettled() {
        long now = System.currentTimeMillis() * 1_000_000;
        long last = UNIX ? changed : modified;
        long tick = last % SECOND == 0 ? 2 * SECOND : SECOND / 40;
        return Math.abs(now - last) < tick ? UNKNOWN : this;
    }

    // Written out, as a record's own take a tenth of a second to link and are slow until they are compiled.
    @Override
    public boolean equals(Object other) {
        return other instanceof Stamp that && size == that.size && modified == that.modified && changed == that.changed;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(size + 31 * (modified + 31 * changed));
    }

    static Stamp read(WireReader in) {
        return new Stamp(in.wide(), in.wide(), in.wide());
    }

    void write(WireWriter out) {
        out.wide(size).wide(modified).wide(changed);
    }

    private static long nanos(FileTime time) {
        return time.to(TimeUnit.NANOSECONDS);
    }
}
