package dev.sandtable.bench;

import dev.sandtable.core.FileTree;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** The art of a large strategy game: half are models, each with a texture of its own, and no two files are alike. */
final class StudioProject {
    /** A model of {@code 2 * cells * cells} triangles, with a square texture. */
    private record Kind(String folder, int cells, int pixels) {}

    private static final Kind PROP = new Kind("props", 24, 256);
    private static final Kind UNIT = new Kind("units", 48, 512);
    private static final Kind BUILDING = new Kind("buildings", 72, 1024);
    private static final List<Kind> MIX = List.of(PROP, UNIT, PROP, UNIT, BUILDING, PROP, UNIT, PROP, UNIT, PROP);

    private StudioProject() {}

    static Path write(Path root, int assets) throws IOException {
        MadeArt.project(root, 0);
        try {
            IntStream.range(0, assets / 2).parallel().forEach(pair -> writePair(root, pair));
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        }
        return root;
    }

    /** What a fresh clone holds: the same files in another folder, and no cache. */
    static Path copy(Path project, Path root) throws IOException {
        Files.createDirectories(root);
        Files.copy(project.resolve(Project.SETTINGS_FILE), root.resolve(Project.SETTINGS_FILE));
        for (Path file : FileTree.walk(project.resolve("assets"))) {
            Files.copy(file, root.resolve(project.relativize(file)));
        }
        return root;
    }

    private static void writePair(Path root, int pair) {
        Kind kind = MIX.get(pair % MIX.size());
        try {
            Path folder = Files.createDirectories(root.resolve("assets").resolve(kind.folder));
            Files.write(
                    folder.resolve(pair + ".png"), MadeArt.picture(kind.pixels, (pair * 0x3b1d07) & 0x7f7f7f, pair));
            Files.write(folder.resolve(pair + ".glb"), MadeArt.model(kind.cells, pair + ".png", 1, pair));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
