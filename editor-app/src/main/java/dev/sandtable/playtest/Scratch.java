package dev.sandtable.playtest;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The folder in which a playtest's players keep their options, tickets and reports. It is named after the editor's process. */
record Scratch(Path folder) {
    /** Also removes those of editors that were killed with no player left to clean up. */
    static Scratch in(Path parent) throws IOException {
        try (Stream<Path> others = Files.list(Files.createDirectories(parent))) {
            others.filter(other -> {
                        String[] name = String.valueOf(other.getFileName()).split("-", -1);
                        return name[0].matches("\\d{1,18}")
                                && ProcessHandle.of(Long.parseLong(name[0])).isEmpty();
                    })
                    .forEach(other -> new Scratch(other).delete());
        }
        return new Scratch(
                Files.createTempDirectory(parent, ProcessHandle.current().pid() + "-"));
    }

    /** As far as it can, since several processes may be at it. */
    void delete() {
        if (!Files.isSymbolicLink(folder) && folder.toFile().listFiles() instanceof File[] files) {
            Stream.of(files).forEach(file -> new Scratch(file.toPath()).delete());
        }
        var _ = folder.toFile().delete();
    }
}
