package dev.sandtable.project;

import dev.sandtable.asset.AssetPath;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;

/** Tells whether a project has a "level" or an "image" that a trigger names. It asks the disk once for each. */
public final class NamedFiles implements BiPredicate<String, String> {
    private final Project project;
    private final Map<List<String>, Boolean> known = new HashMap<>();

    public NamedFiles(Project project) {
        this.project = project;
    }

    @Override
    public boolean test(String kind, String name) {
        return known.computeIfAbsent(
                List.of(kind, name),
                _ -> kind.equals("level")
                        ? project.levelNames().contains(name)
                        : AssetPath.parse(name)
                                .filter(path ->
                                        Files.isRegularFile(project.root().resolve(path.text())))
                                .isPresent());
    }
}
