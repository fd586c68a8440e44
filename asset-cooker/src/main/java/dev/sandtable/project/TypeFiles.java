package dev.sandtable.project;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.Lineage;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Problem;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The types under {@code data/}: one a file, in any folder, named by the file.
 *
 * @param catalog the types that could be read
 * @param files every type's file, readable or not, by the type's name
 * @param errors why a type was left out
 * @param warnings fields that have no effect
 */
public record TypeFiles(Catalog catalog, Map<String, Path> files, List<Problem> errors, List<Problem> warnings) {
    static final String SUFFIX = ".toml";
    private static final int MOST = 20_000;

    static TypeFiles read(Project project) {
        var texts = new TreeMap<String, TomlFile>();
        var files = new TreeMap<String, Path>();
        var errors = new ArrayList<Problem>();
        var warnings = new ArrayList<Problem>();
        List<Path> found = project.typeFiles();
        if (found.size() > MOST) {
            throw new BadInput(
                    "data",
                    "it holds more than the limit of " + MOST + " types",
                    "Move the TOML files that are not types elsewhere");
        }
        for (Path file : found) {
            String name = Project.stem(file, SUFFIX);
            Path first = files.putIfAbsent(name, file);
            if (first != null) {
                String cause = project.relative(first) + " already defines the type \"" + name + "\"";
                errors.add(new Problem(project.relative(file), 0, cause, "Rename one of the two files"));
                continue;
            }
            try {
                texts.put(name, TomlFile.read(file, project.relative(file)));
            } catch (BadInput e) {
                errors.add(e.problem());
            }
        }
        // One that cannot be read counts as empty, so that its heirs are not told that it does not exist.
        var written = new TreeMap<String, Fields>();
        files.keySet()
                .forEach(name ->
                        written.put(name, texts.get(name) instanceof TomlFile toml ? toml.current() : Fields.EMPTY));
        var lineage = new Lineage(written);
        Catalog catalog = lineage.catalog();
        texts.forEach((name, toml) -> {
            if (lineage.faults().get(name) instanceof FieldError fault) {
                errors.add(toml.problem(fault));
            } else {
                catalog.entry(name).orElseThrow().unknownFields().forEach(field -> warnings.add(toml.problem(field)));
            }
        });
        errors.sort(Comparator.comparing(Problem::file));
        return new TypeFiles(catalog, Collections.unmodifiableMap(files), List.copyOf(errors), List.copyOf(warnings));
    }

    /** The file that a type has, or would get. */
    public Path fileOf(Project project, TypeEntry type) {
        Kind kind = type.kind();
        return files.getOrDefault(
                type.name(),
                project.root()
                        .resolve("data")
                        .resolve(kind == Kind.GROUND ? "ground" : kind == Kind.DATA ? "" : kind.word() + "s")
                        .resolve(type.name() + SUFFIX));
    }

    public TypeFiles withCatalog(Catalog next) {
        return new TypeFiles(next, files, errors, warnings);
    }
}
