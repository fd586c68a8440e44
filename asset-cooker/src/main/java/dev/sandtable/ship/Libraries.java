package dev.sandtable.ship;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.FileTree;
import dev.sandtable.match.Match;
import dev.sandtable.project.Installation;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * The engine and its libraries as one jar, and one target's native libraries as loose files, so that a game unpacks
 * nothing when it starts. Which libraries those are is up to the engine's {@code pom.xml}.
 */
final class Libraries {
    private static final int VERSION = 3; // Part of the cache's key: raise it when the output changes.
    private static final Pattern NATIVE = Pattern.compile(".*\\.(so|dll|dylib|jnilib)");
    /** The classes for Java 22 and later reach native code through method handles, which are made anew at every start. */
    private static final Pattern LEFT_OUT =
            Pattern.compile("(.*/)?module-info\\.class|META-INF/(?!services/|versions/(9|1\\d|2[01])/).*");

    private final Target target;
    private final SortedMap<String, byte[]> files = new TreeMap<>();
    private final SortedMap<String, byte[]> natives = new TreeMap<>();

    private Libraries(Target target) {
        this.target = target;
    }

    static List<Path> jars() throws IOException {
        return jarsIn(Installation.engineLibraries());
    }

    /** Returns a folder that holds {@code game.jar} and {@code natives/}. */
    static Path of(Target target, Runnable pulse) throws IOException {
        var jars = new ArrayList<>(jars());
        if (!target.isHost()) {
            jars.addAll(jarsIn(Installation.engineLibraries().resolve("natives")));
        }
        // The very classes that this editor runs, so that the two cannot disagree on a match.
        Path engine = Installation.locationOf(Match.class);
        var recipe = new StringBuilder(VERSION + " " + target);
        for (Path file :
                Stream.concat(jars.stream(), FileTree.walk(engine).stream()).toList()) {
            recipe.append(Kept.stamp(file));
        }
        return new Kept("libraries", recipe.toString()).get(folder -> {
            var libraries = new Libraries(target);
            libraries.add(engine);
            for (Path jar : jars) {
                pulse.run();
                libraries.add(jar);
            }
            libraries.write(folder);
        });
    }

    private static List<Path> jarsIn(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new BadInput(folder, "the engine's libraries are not built", "Run `mvn package` in the checkout");
        }
        return WholeFolders.files(folder).stream()
                .filter(name -> name.matches("[^/]*\\.jar"))
                .map(folder::resolve)
                .toList();
    }

    private void add(Path source) throws IOException {
        if (Files.isDirectory(source)) {
            for (String name : WholeFolders.files(source)) {
                files.put(name, Files.readAllBytes(source.resolve(name)));
            }
            return;
        }
        try (var jar = new java.util.zip.ZipFile(source.toFile())) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName();
                try (var in = new BufferedInputStream(jar.getInputStream(entry))) {
                    if (NATIVE.matcher(name).matches()) {
                        addNative(name.substring(name.lastIndexOf('/') + 1), in);
                    } else if (!entry.isDirectory() && !LEFT_OUT.matcher(name).matches()) {
                        files.putIfAbsent(name, in.readAllBytes());
                    }
                }
            }
        }
    }

    private void addNative(String name, BufferedInputStream in) throws IOException {
        in.mark(Target.HEADER_BYTES);
        if (Target.ofProgram(in.readNBytes(Target.HEADER_BYTES)).equals(Optional.of(target))) {
            in.reset();
            // Under the name that System.loadLibrary looks for.
            natives.putIfAbsent(name.replaceFirst("^lib(?=.*\\.dll$)", ""), in.readAllBytes());
        }
    }

    private void write(Path folder) throws IOException {
        for (var library : natives.entrySet()) {
            Files.write(FileTree.withParents(folder.resolve("natives/" + library.getKey())), library.getValue());
        }
        VulkanBindings.dropUnused(files);
        Path jar = FileTree.withParents(folder.resolve("game.jar"));
        try (var out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar), 1 << 16))) {
            store(
                    out,
                    "META-INF/MANIFEST.MF",
                    "Manifest-Version: 1.0\r\nMulti-Release: true\r\n\r\n".getBytes(StandardCharsets.UTF_8));
            for (var file : files.entrySet()) {
                store(out, file.getKey(), file.getValue());
            }
        }
    }

    // Stored classes load faster, and the game's archive compresses them better together than one by one.
    private static void store(ZipOutputStream out, String name, byte[] bytes) throws IOException {
        var sum = new java.util.zip.CRC32();
        sum.update(bytes);
        var entry = new ZipEntry(name);
        entry.setMethod(ZipEntry.STORED);
        entry.setSize(bytes.length);
        entry.setCrc(sum.getValue());
        entry.setTimeLocal(LocalDateTime.of(2026, 1, 1, 0, 0));
        out.putNextEntry(entry);
        out.write(bytes);
    }
}
