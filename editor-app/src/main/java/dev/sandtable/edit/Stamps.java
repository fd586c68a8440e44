package dev.sandtable.edit;

import dev.sandtable.recovery.Fingerprint;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The sizes and times of some files: a cheap way to learn that they need not be read again. */
record Stamps(Map<Path, Object> byFile) {
    static final Stamps NONE = new Stamps(Map.of());

    static Stamps of(List<Path> files) {
        return new Stamps(files.stream().collect(Collectors.toMap(file -> file, Fingerprint::stamp)));
    }
}
