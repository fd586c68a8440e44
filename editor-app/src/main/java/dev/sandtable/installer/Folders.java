package dev.sandtable.installer;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Whole folders. Links are never followed. */
final class Folders {
    /** What working in a checkout leaves in it. */
    private static final Pattern LITTER = Pattern.compile("(^|[/\\\\])(\\.|(build|__pycache__)([/\\\\]|$))");

    private static final Pattern PROGRAM =
            Pattern.compile(".*/(bin/[^/]+|app/sandtable|lib/(jspawnhelper|jexec)|MacOS/[^/]+)");

    private Folders() {}

    /** In order. */
    static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        }
    }

    /** Parents come first. */
    static List<Path> walk(Path root) throws IOException {
        try (Stream<Path> tree = Files.walk(root)) {
            return tree.sorted().toList();
        }
    }

    /** A file or a folder, without litter. */
    static void copy(Path from, Path to) throws IOException {
        for (Path file : walk(from)) {
            Path name = from.relativize(file);
            if (Files.isRegularFile(file) && !LITTER.matcher(name.toString()).find()) {
                Files.copy(file, withParents(to.resolve(name)), StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    /** Replaces what is there with a relative link. */
    static void link(Path link, Path target) throws IOException {
        Files.deleteIfExists(withParents(link));
        Files.createSymbolicLink(link, link.resolveSibling("").relativize(target));
    }

    /** Gives everything one time, and permissions that owe nothing to the builder's umask. */
    static void settle(Path root, FileTime time) throws IOException {
        boolean posix = root.getFileSystem().supportedFileAttributeViews().contains("posix");
        for (Path path : walk(root)) {
            if (Files.isSymbolicLink(path)) {
                continue;
            }
            if (posix) {
                boolean runs = Files.isDirectory(path)
                        || PROGRAM.matcher("/" + root.relativize(path)).matches();
                Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(runs ? "rwxr-xr-x" : "rw-r--r--"));
            }
            Files.setLastModifiedTime(path, time);
        }
    }

    static Path withParents(Path file) throws IOException {
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        return file;
    }

    static void delete(Path root) throws IOException {
        for (Path path : walk(root).reversed()) {
            // Windows deletes no read-only file, and the JDK's class archive is one.
            if (File.separatorChar == '\\') {
                Files.setAttribute(path, "dos:readonly", false);
            }
            Files.delete(path);
        }
    }
}
