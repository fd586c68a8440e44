package dev.sandtable.ship;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.FileTree;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Where one target's build ends up: a folder, an archive and a report, all named for {@code top}. A build lists its files
 * in a manifest, and the next one deletes only those; all else in the folder moves into the new build.
 */
record Destination(Path place, String top, String archiveSuffix) {
    static final String MANIFEST = ".packaged-files";
    private static final String MANIFEST_HEAD = "1 sandtable package";

    static Entry manifestOf(List<Entry> entries) {
        return Entry.of(
                MANIFEST,
                entries.stream()
                        .map(Entry::name)
                        .collect(Collectors.joining("\n", MANIFEST_HEAD + "\n" + MANIFEST + "\n", "\n")));
    }

    Path folder() {
        return place.resolve(top);
    }

    Path archive() {
        return place.resolve(top + archiveSuffix);
    }

    Path report() {
        return place.resolve(top + "-report.html");
    }

    Destination in(Path other) {
        return new Destination(other, top, archiveSuffix);
    }

    /** Refuses a place that holds something else under the build's names. */
    void check() throws IOException {
        if (Files.exists(folder(), NOFOLLOW_LINKS)
                && (!Files.isDirectory(folder(), NOFOLLOW_LINKS)
                        || (written().isEmpty() && !WholeFolders.files(folder()).isEmpty()))) {
            throw inTheWay(folder());
        }
        if (Files.exists(archive(), NOFOLLOW_LINKS) && !Archive.isOurs(archive())) {
            throw inTheWay(archive());
        }
        if (Files.exists(report(), NOFOLLOW_LINKS) && !ReportPage.isOurs(report())) {
            throw inTheWay(report());
        }
    }

    /** Refuses, too, if a file of the user's has the name of one in the finished {@code draft}. */
    void checkFor(Destination draft) throws IOException {
        check();
        for (String name : theirs()) {
            Path twin = draft.folder().resolve(name);
            boolean blocked = Files.exists(twin, NOFOLLOW_LINKS);
            for (Path above = twin.getParent(); above != null && !blocked; above = above.getParent()) {
                blocked = Files.isRegularFile(above, NOFOLLOW_LINKS);
            }
            if (blocked) {
                throw inTheWay(folder().resolve(name));
            }
        }
    }

    /** Renames a finished draft into place, from the same file system. */
    void replaceWith(Destination draft) throws IOException {
        List<String> theirs = theirs();
        // Not named as a draft is, since it may hold the user's files, and drafts are swept.
        Path last = place.resolve(top + "-replaced-" + Long.toHexString(System.nanoTime()));
        boolean replacing = Files.exists(folder());
        if (replacing) {
            Files.move(folder(), last, ATOMIC_MOVE);
        }
        try {
            Files.move(draft.folder(), folder(), ATOMIC_MOVE);
        } catch (IOException e) {
            if (replacing) {
                Files.move(last, folder(), ATOMIC_MOVE);
            }
            throw e;
        }
        for (String name : theirs) {
            Files.move(last.resolve(name), FileTree.withParents(folder().resolve(name)));
        }
        FileTree.delete(last);
        Files.move(draft.archive(), archive(), ATOMIC_MOVE);
        Files.move(draft.report(), report(), ATOMIC_MOVE);
    }

    /** The files, links and empty folders that the last build did not write. */
    private List<String> theirs() throws IOException {
        if (!Files.exists(folder())) {
            return List.of();
        }
        Set<String> ours = written();
        var theirs = new ArrayList<String>();
        List<Path> all = FileTree.walk(folder());
        Set<Path> parents = all.stream().map(Path::getParent).collect(Collectors.toSet());
        for (Path path : all.subList(1, all.size())) {
            String name = folder().relativize(path).toString().replace(File.separatorChar, '/');
            boolean wrote = Files.isDirectory(path, NOFOLLOW_LINKS)
                    ? parents.contains(path) || ours.stream().anyMatch(own -> own.startsWith(name + "/"))
                    : ours.contains(name) && !Files.isSymbolicLink(path);
            if (!wrote) {
                theirs.add(name);
            }
        }
        return theirs;
    }

    private Set<String> written() throws IOException {
        Path manifest = folder().resolve(MANIFEST);
        List<String> lines = Files.isRegularFile(manifest)
                ? new String(Files.readAllBytes(manifest), UTF_8).lines().toList()
                : List.of();
        return lines.indexOf(MANIFEST_HEAD) == 0 ? Set.copyOf(lines.subList(1, lines.size())) : Set.of();
    }

    private static BadInput inTheWay(Path path) {
        return new BadInput(
                path, "it is in the way, and packaging did not write it", "Move it, or choose another folder");
    }
}
