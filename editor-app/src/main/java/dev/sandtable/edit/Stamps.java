package dev.sandtable.edit;
import dev.sandtable.recovery.Fingerprint;
import java.util.stream.Collectors;
import java.nio.file.Path;
import java.util.Map;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.catalog.Kind;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Names;
import dev.sandtable.history.Document;
import dev.sandtable.level.Allowed;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.level.Player;
import dev.sandtable.level.Terrain;
import dev.sandtable.project.FileNames;
import dev.sandtable.project.ProjectSettings;
import dev.sandtable.verb.Verb;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sizes and times of some files: a cheap way to learn that they need not be read again. */
record Stamps(Map<Path, Object> byFile) {
    static final Stamps NONE = new Stamps(Map.of());

    static Stamps of(List<Path> files) {
        return new Stamps(files.stream().collect(Collectors.toMap(file -> file, Fingerprint::stamp)));
    }
}
