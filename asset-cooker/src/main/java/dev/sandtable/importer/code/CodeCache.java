package dev.sandtable.importer.code;

import dev.sandtable.code.Compiled;
import dev.sandtable.code.CompiledFormat;
import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.project.ClassFiles;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;

/**
 * Finished builds, by the hash of all that went into them. It is the user's and not the project's, so that copies of a game
 * share one build and no project can bring classes that differ from its sources. A failure costs only a compile.
 */
record CodeCache(Path folder) {
    static final int MOST_BUILDS = 100;

    private static final int SEAL_BYTES = 64;
    private static final Hash TOOLS = tools();

    private static Hash tools() {
        var all = new StringBuilder(Runtime.version().toString());
        Stream.of(ClassFiles.VISIBLE, ClassFiles.beside(CodeCache.class))
                .forEach(classes -> classes.values().forEach(bytes -> all.append(Hash.of(bytes))));
        return Hash.of(all.toString());
    }

    static Hash keyOf(SortedMap<String, String> sources) {
        var all = new StringBuilder(TOOLS.hex());
        sources.forEach((path, text) -> all.append(Hash.of(path)).append(Hash.of(text)));
        return Hash.of(all.toString());
    }

    Optional<Compiled> find(Hash key) {
        Path file = folder.resolve(key.hex());
        try {
            byte[] sealed = Files.readAllBytes(file);
            byte[] bytes = Arrays.copyOf(sealed, Math.max(0, sealed.length - SEAL_BYTES));
            if (!Arrays.equals(sealed, sealed(bytes))) {
                return Optional.empty();
            }
            if (Files.isWritable(file)) {
                Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
            }
            return Optional.of(CompiledFormat.decode(bytes, file));
        } catch (IOException | BadInput _) {
            return Optional.empty();
        }
    }

    /** Drops the builds that were used longest ago. */
    void keep(Hash key, Compiled code) {
        try {
            AtomicFile.write(folder.resolve(key.hex()), sealed(CompiledFormat.encode(code)));
        } catch (IOException _) {
            return;
        }
        Stream.of(Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0]))
                .map(file -> Map.entry(file, -file.lastModified()))
                .sorted(Map.Entry.comparingByValue())
                .skip(MOST_BUILDS)
                .map(Map.Entry::getKey)
                .forEach(File::delete);
    }

    private static byte[] sealed(byte[] bytes) {
        byte[] sealed = Arrays.copyOf(bytes, bytes.length + SEAL_BYTES);
        System.arraycopy(Hash.of(bytes).hex().getBytes(StandardCharsets.US_ASCII), 0, sealed, bytes.length, SEAL_BYTES);
        return sealed;
    }
}
