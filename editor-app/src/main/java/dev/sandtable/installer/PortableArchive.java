package dev.sandtable.installer;

import dev.sandtable.core.FileTree;
import dev.sandtable.ship.Target;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;

/** The image as an archive that runs from wherever it is unpacked. */
final class PortableArchive {
    private PortableArchive() {}

    static Path of(AppImage image, Path work, boolean quick) throws IOException {
        if (image.isLinux()) {
            Folders.link(image.root().resolve("bin/sandtable"), image.script());
            Files.deleteIfExists(image.root().resolve("lib/libapplauncher.so"));
            Files.delete(image.home().resolve("sandtable.cfg"));
        }
        Path file = work.resolve("portable");
        int level = quick ? 1 : 6;
        try (var out = new BufferedOutputStream(Files.newOutputStream(file), 1 << 16)) {
            if (image.target() == Target.WINDOWS_X64) {
                zip(image.root(), out, level);
            } else {
                tar(image.root(), out, level);
            }
        }
        return file;
    }

    private static void zip(Path root, OutputStream out, int level) throws IOException {
        try (var zip = new ZipOutputStream(out)) {
            zip.setLevel(level);
            for (Path file : FileTree.walk(root)) {
                if (Files.isRegularFile(file)) {
                    zip.putNextEntry(new ZipEntry(nameOf(file, root)));
                    Files.copy(file, zip);
                }
            }
        }
    }

    private static void tar(Path root, OutputStream out, int level) throws IOException {
        var gzip = new GzipParameters();
        gzip.setCompressionLevel(level);
        try (var tar = new TarArchiveOutputStream(new GzipCompressorOutputStream(out, gzip), "UTF-8")) {
            tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
            for (Path file : FileTree.walk(root)) {
                boolean plain = Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS);
                TarArchiveEntry entry;
                if (Files.isSymbolicLink(file)) {
                    entry = new TarArchiveEntry(nameOf(file, root), TarConstants.LF_SYMLINK);
                    entry.setLinkName(Files.readSymbolicLink(file).toString());
                } else {
                    entry = new TarArchiveEntry(nameOf(file, root) + (plain ? "" : "/"));
                    entry.setSize(plain ? Files.size(file) : 0);
                }
                entry.setMode(Files.isExecutable(file) ? 0755 : 0644);
                entry.setModTime(Files.getLastModifiedTime(file, LinkOption.NOFOLLOW_LINKS));
                tar.putArchiveEntry(entry);
                if (plain) {
                    Files.copy(file, tar);
                }
                tar.closeArchiveEntry();
            }
        }
    }

    private static String nameOf(Path file, Path root) {
        return Objects.requireNonNull(root.getParent())
                .relativize(file)
                .toString()
                .replace(File.separatorChar, '/');
    }
}
