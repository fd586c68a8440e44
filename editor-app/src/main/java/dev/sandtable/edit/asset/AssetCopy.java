package dev.sandtable.edit.asset;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.cook.AssetFiles;
import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.edit.AssetKind;
import dev.sandtable.project.Project;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Copies dropped files and folders into a project, with the files that they refer to. */
public final class AssetCopy {
    /** Files of these names are in the project already, with other content. */
    public static final class Clash extends BadInput {
        Clash(String first, int more) {
            super(
                    first,
                    "the project has another file of this name" + (more > 0 ? ", and " + more + " more like it" : ""),
                    "Import into another folder, or with \"replace\"");
        }
    }

    private static final int MOST_FILES = 100_000;

    private final Project project;
    private final Map<Path, Path> sourceByTarget = new LinkedHashMap<>();
    private final List<AssetPath> dropped = new ArrayList<>();

    private AssetCopy(Project project) {
        this.project = project;
    }

    /** Gives where the dropped files now are. Copies nothing unless every file can be read and none clashes. */
    static List<AssetPath> into(Project project, AssetPath folder, List<Path> sources, boolean replace) {
        var copy = new AssetCopy(project);
        for (Path source : sources) {
            try {
                copy.plan(source.toAbsolutePath().normalize(), project.root().resolve(folder.text()));
            } catch (IOException e) {
                throw BadInput.io(source, "read", e);
            }
        }
        copy.carryOut(replace);
        return copy.dropped.stream().distinct().toList();
    }

    private void plan(Path source, Path folder) throws IOException {
        List<Path> files = filesOf(source);
        if (source.startsWith(project.assets())) {
            files.forEach(this::note);
            return;
        }
        if (project.root().startsWith(source)) {
            throw new BadInput(source, "this folder holds the project itself", "Drop the art's own folder");
        }
        var all = new LinkedHashSet<>(files);
        files.forEach(file -> all.addAll(AssetFiles.references(file)));
        // A reference such as "../textures/a.png" must still resolve, so the copy starts from the folder that holds
        // them all.
        Path base = source.resolve("..").normalize();
        for (Path file : all) {
            while (!file.startsWith(base)) {
                base = base.resolve("..").normalize();
            }
        }
        for (Path file : all) {
            Path target = folder.resolve(base.relativize(file));
            Path other = sourceByTarget.putIfAbsent(target, file);
            if (other != null && Files.mismatch(other, file) >= 0) {
                throw new BadInput(file, "it would get the same name as " + other, "Drop their folders instead");
            }
        }
        for (Path file : files) {
            note(folder.resolve(base.relativize(file)));
        }
    }

    private void note(Path target) {
        AssetPath.parse(project.relative(target)).ifPresent(dropped::add);
    }

    private static List<Path> filesOf(Path source) throws IOException {
        try (Stream<Path> walk = Files.walk(source, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> files = walk.filter(Files::isRegularFile)
                    .filter(file -> !(File.separator + source.relativize(file)).contains(File.separator + "."))
                    .limit(MOST_FILES + 1L)
                    .sorted()
                    .toList();
            if (files.size() > MOST_FILES) {
                throw new BadInput(source, "it holds more than " + MOST_FILES + " files", "Drop a part of it");
            }
            return files;
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    private void carryOut(boolean replace) {
        var clashes = new ArrayList<Path>();
        var needed = new LinkedHashMap<Path, Path>();
        sourceByTarget.forEach((target, source) -> {
            try {
                boolean exists = Files.exists(target);
                if (!exists || Files.mismatch(source, target) >= 0) {
                    needed.put(target, source);
                    clashes.addAll(exists ? List.of(target) : List.of());
                }
            } catch (IOException e) {
                throw BadInput.io(source, "read", e);
            }
        });
        if (!replace && !clashes.isEmpty()) {
            throw new Clash(project.relative(clashes.getFirst()), clashes.size() - 1);
        }
        // Models go last, so that the watcher never sees one without its buffers and textures.
        needed.keySet().stream().sorted(Comparator.comparing(this::isModel)).forEach(target -> {
            try {
                AtomicFile.copy(Objects.requireNonNull(needed.get(target)), target);
            } catch (IOException e) {
                throw BadInput.io(project.relative(target), "written", e);
            }
        });
    }

    private boolean isModel(Path target) {
        return AssetPath.parse(project.relative(target)).map(AssetKind::of).equals(Optional.of(AssetKind.MODEL));
    }
}
