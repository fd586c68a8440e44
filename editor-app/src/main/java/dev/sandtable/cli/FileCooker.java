package dev.sandtable.cli;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Model;
import dev.sandtable.asset.Usage;
import dev.sandtable.cook.AssetFiles;
import dev.sandtable.cook.CookResult;
import dev.sandtable.cook.Cooker;
import dev.sandtable.cook.SourceTree;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.FileTree;
import dev.sandtable.core.Problem;
import dev.sandtable.project.Installation;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Cooks files wherever they are: in their project's cache if they have a project, else in a passing one. */
final class FileCooker implements AutoCloseable {
    /** {@code warnings} include the faults of the textures that a model uses. */
    record Inspected(AssetKey key, byte[] blob, List<String> warnings) {}

    private record Place(SourceTree tree, AssetKey key) {}

    private final Map<SourceTree, CookResult> results = new HashMap<>();
    private @Nullable Path scratch;

    /** Cooks all that share a project in one round, so that they cook side by side. */
    void cook(List<Path> files) {
        files.stream()
                .filter(Files::isRegularFile)
                .map(FileCooker::place)
                .collect(Collectors.groupingBy(Place::tree, Collectors.mapping(Place::key, Collectors.toList())))
                .forEach((tree, keys) -> {
                    try (var cooker = new Cooker(tree, cache(tree))) {
                        results.put(tree, cooker.cook(keys, Cooker.Progress.NONE));
                    }
                });
    }

    /** Throws {@link BadInput} for a file that was refused. */
    Inspected get(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new BadInput(
                    file, Files.isDirectory(file) ? "it is a folder" : "there is no such file", "Check the path");
        }
        Place place = place(file);
        AssetKey key = place.key;
        CookResult result = Objects.requireNonNull(results.get(place.tree));
        Problem failure = result.failures().get(key);
        if (failure != null) {
            throw new BadInput(shown(failure, place, file));
        }
        byte[] blob = result.assets().blob(result.assets().hash(key).orElseThrow());
        var warnings = new ArrayList<>(result.warnings().getOrDefault(key, List.of()));
        if (key.usage() == Usage.MODEL) {
            Model.read(blob).textureKeys().stream()
                    .map(result.failures()::get)
                    .filter(Objects::nonNull)
                    .forEach(problem -> warnings.add(shown(problem, place, file).toString()));
        }
        return new Inspected(key, blob, warnings);
    }

    private static Problem shown(Problem problem, Place place, Path typed) {
        String file = problem.file().equals(place.key.path().text())
                ? typed.toString()
                : AssetPath.parse(problem.file())
                        .map(path -> place.tree
                                .locate(path)
                                .orElse(place.tree.root().resolve(path.text()))
                                .toString())
                        .orElse(problem.file());
        return new Problem(file, problem.line(), problem.cause(), problem.fix());
    }

    private static Place place(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        Path root = absolute;
        while (root.getParent() != null && !Project.isProject(root)) {
            root = root.getParent();
        }
        var tree = new SourceTree(root, Installation.shaders());
        AssetPath path = tree.pathOf(absolute).orElseThrow();
        // Pictures are known by content, so a file of any other name is tried as one.
        return new Place(tree, AssetFiles.keyOf(path).orElse(new AssetKey(path, Usage.COLOUR)));
    }

    private Path cache(SourceTree tree) {
        if (Project.isProject(tree.root()) && Files.isWritable(tree.root())) {
            return Cooker.cacheOf(Project.open(tree.root()));
        }
        try {
            if (scratch == null) {
                scratch = Files.createTempDirectory("sandtable-inspect");
            }
            return scratch;
        } catch (IOException e) {
            throw BadInput.io(System.getProperty("java.io.tmpdir"), "written", e);
        }
    }

    @Override
    public void close() {
        if (scratch != null) {
            FileTree.discard(scratch);
        }
    }
}
