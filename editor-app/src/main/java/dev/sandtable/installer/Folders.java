package dev.sandtable.installer;

import dev.sandtable.core.FileTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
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

    /** A file or a folder, without litter. */
    static void copy(Path from, Path to) throws IOException {
        for (Path file : FileTree.walk(from)) {
            Path name = from.relativize(file);
            if (Files.isRegularFile(file) && !LITTER.matcher(name.toString()).find()) {
                Files.copy(file, FileTree.withParents(to.resolve(name)), StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    /** Replaces what is there with a relative link. */
    static void link(Path link, Path target) throws IOException {
        Files.deleteIfExists(FileTree.withParents(link));
        Files.createSymbolicLink(link, link.resolveSibling("").relativize(target));
    }

    /** Gives everything one time, and permissions that owe nothing to the builder's umask. */
    static void settle(Path root, FileTime time) throws IOException {
        boolean posix = root.getFileSystem().supportedFileAttributeViews().contains("posix");
        for (Path path : FileTree.walk(root)) {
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
}
