package dev.sandtable.ship;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.sandtable.core.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Where a build ends up. A build lists its files in a manifest, and the next one deletes only those; any other file in
 * the folder moves into the new build.
 */
record Destination(Path folder, Path archive) {
    static final String MANIFEST = ".packaged-files";

    private static final String MANIFEST_HEAD = "1 sandtable package";

    static void writeManifest(Path build) throws IOException {
        var lines = new ArrayList<>(List.of(MANIFEST_HEAD, MANIFEST));
        lines.addAll(Trees.files(build));
        Files.writeString(build.resolve(MANIFEST), String.join("\n", lines) + "\n");
    }

    /** Refuses a place that holds something else under the build's names. */
    void check() throws IOException {
        if (Files.exists(folder, NOFOLLOW_LINKS)
                && (!Files.isDirectory(folder, NOFOLLOW_LINKS)
                        || (written().isEmpty() && !Trees.files(folder).isEmpty()))) {
            throw inTheWay(folder);
        }
        if (Files.exists(archive, NOFOLLOW_LINKS) && !Archive.isOurs(archive)) {
            throw inTheWay(archive);
        }
    }

    /** Renames a finished build and its archive into place. Both must be on the same file system as it. */
    void replaceWith(Path build, Path builtArchive) throws IOException {
        check();
        if (!Files.exists(folder)) {
            Files.move(build, folder, ATOMIC_MOVE);
            Files.move(builtArchive, archive, ATOMIC_MOVE);
            return;
        }
        Set<String> ours = written();
        List<String> theirs = Trees.files(folder).stream()
                .filter(name -> !ours.contains(name))
                .toList();
        for (String name : theirs) {
            if (Files.exists(build.resolve(name), NOFOLLOW_LINKS)) {
                throw inTheWay(folder.resolve(name));
            }
            Trees.withParents(build.resolve(name));
        }
        Path last = Trees.draftIn(folder.resolveSibling(""));
        Files.move(folder, last, ATOMIC_MOVE);
        try {
            Files.move(build, folder, ATOMIC_MOVE);
        } catch (IOException e) {
            Files.move(last, folder, ATOMIC_MOVE);
            throw e;
        }
        for (String name : theirs) {
            Files.move(last.resolve(name), folder.resolve(name));
        }
        Files.move(builtArchive, archive, ATOMIC_MOVE);
        Trees.delete(last);
    }

    private Set<String> written() throws IOException {
        Path manifest = folder.resolve(MANIFEST);
        List<String> lines = Files.isRegularFile(manifest) ? Files.readAllLines(manifest) : List.of();
        return lines.indexOf(MANIFEST_HEAD) == 0 ? Set.copyOf(lines.subList(1, lines.size())) : Set.of();
    }

    private static BadInput inTheWay(Path path) {
        return new BadInput(
                path, "it is in the way, and packaging did not write it", "Move it, or choose another folder");
    }
}
