package dev.sandtable.edit.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.code.CompiledFormat;
import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.Hash;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.State;
import dev.sandtable.level.Level;
import dev.sandtable.project.Installation;
import dev.sandtable.project.Project;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Remembers which levels passed the last build's check, so that the next build checks only what has changed. */
final class PassedLevels {

    private final Path file;
    private final Hash surroundings;
    private final Set<String> before;
    private final Set<String> now = new TreeSet<>();

    /** {@code art} is every file that a level could name. */
    PassedLevels(State state, List<AssetPath> art) {
        Project project = state.project();
        file = project.workFolder().resolve("packaging/passed-levels");
        surroundings = Hash.of(List.of(
                        checker(),
                        Json.write(state.document().catalog().all().values().stream()
                                .map(type -> List.of(type.name(), type.own()))
                                .toList()),
                        Hash.of(CompiledFormat.encode(state.module().compiled())),
                        project.levelNames(),
                        art)
                .toString());
        before = read(file);
    }

    /** The errors that {@code check} finds, unless this very level passed it among the same types, code and files. */
    List<Finding> errors(String name, Level level, Supplier<List<Finding>> check) {
        String key = Hash.of(surroundings + name + level.hash()).hex();
        List<Finding> errors = before.contains(key) ? List.of() : check.get();
        if (errors.isEmpty()) {
            now.add(key);
        }
        return errors;
    }

    void save() {
        try {
            AtomicFile.write(file, String.join("\n", now).getBytes(UTF_8));
        } catch (IOException _) {
            // The next build checks them again.
        }
    }

    /** Differs for another build of Sandtable, whose checks may be others. */
    private static String checker() {
        return Installation.version()
                + Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                        .map(entry -> new File(entry).lastModified())
                        .toList();
    }

    private static Set<String> read(Path path) {
        try {
            return Set.copyOf(Files.readAllLines(path));
        } catch (IOException _) {
            return Set.of();
        }
    }
}
