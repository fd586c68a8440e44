package dev.sandtable.ship;

import dev.sandtable.asset.Pack;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Log;
import dev.sandtable.project.Installation;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** What a game runs on: a trimmed Java runtime, the engine and its libraries. */
final class GameRuntime {
    private static final String MODULES = "java.base,jdk.unsupported";
    private static final List<String> JLINK_OPTIONS =
            List.of("--add-modules", MODULES, "--strip-java-debug-attributes", "--no-header-files", "--no-man-pages");

    private static final Pattern RUNTIME_FILE =
            Pattern.compile("(bin/(javaw?(\\.exe)?|.*\\.dll)|(conf|legal|lib)/.*|release)(?<!\\.zip|\\.sym|\\.jsa)");

    private GameRuntime() {}

    /** Links the runtime into {@code cache} if this JDK has not done so before. {@code pulse} may throw to cancel. */
    static void copyJava(Path cache, Path target, Runnable pulse) throws IOException {
        if (!Packager.canTrimJava()) {
            copyUntrimmed(target, pulse);
            return;
        }
        String recipe = System.getProperty("java.vendor") + Runtime.version() + Packager.target() + JLINK_OPTIONS;
        Path linked = cache.resolve(Hash.of(recipe).hex().substring(0, 16));
        if (!isWhole(linked)) {
            link(cache, linked, pulse);
        }
        for (String name : Trees.files(linked.resolve("image"))) {
            pulse.run();
            Files.copy(linked.resolve("image").resolve(name), Trees.withParents(target.resolve(name)));
        }
    }

    private static void copyUntrimmed(Path target, Runnable pulse) throws IOException {
        Log.warn("This JDK cannot link a trimmed runtime, so the game gets a whole one, about 150 MB larger.");
        Path jdk = Path.of(System.getProperty("java.home"));
        for (String name : Trees.files(jdk)) {
            pulse.run();
            if (RUNTIME_FILE.matcher(name).matches() && Files.isRegularFile(jdk.resolve(name))) {
                Files.copy(jdk.resolve(name), Trees.withParents(target.resolve(name)));
            }
        }
    }

    static void copyEngine(Path target) throws IOException {
        Path libraries = Installation.home().resolve("engine-runtime/target/lib");
        if (!Files.isDirectory(libraries)) {
            throw new BadInput(libraries, "the engine's libraries are not built", "Run `mvn package` in the checkout");
        }
        Files.createDirectories(target);
        for (String name : Trees.files(libraries)) {
            if (name.endsWith(".jar")) {
                Files.copy(libraries.resolve(name), target.resolve(name));
            }
        }
        // The very classes that this editor runs, so that the two cannot disagree on a match.
        Path engine = engineLocation();
        Path jar = target.resolve("engine-runtime.jar");
        if (Files.isDirectory(engine)) {
            zip(engine, jar);
        } else {
            Files.copy(engine, jar);
        }
    }

    /** OpenAL Soft's must travel with it, and its jar holds none. */
    static void copyLicence(Path target) throws IOException {
        try (InputStream text = Objects.requireNonNull(GameRuntime.class.getResourceAsStream("openal-soft.txt"))) {
            Files.copy(text, Trees.withParents(target.resolve("openal-soft.txt")));
        }
    }

    private static Path engineLocation() {
        try {
            return Path.of(Pack.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException("The class path has a location that is no URI", e);
        }
    }

    private static void zip(Path classes, Path jar) throws IOException {
        try (var out = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (String name : Trees.files(classes)) {
                var entry = new ZipEntry(name);
                entry.setTimeLocal(LocalDateTime.of(2026, 1, 1, 0, 0));
                out.putNextEntry(entry);
                Files.copy(classes.resolve(name), out);
            }
        }
    }

    private static boolean isWhole(Path linked) {
        try {
            return Files.readString(linked.resolve("digest")).equals(digest(linked.resolve("image")));
        } catch (IOException _) {
            return false;
        }
    }

    private static String digest(Path image) throws IOException {
        var listing = new StringBuilder();
        for (String name : Trees.files(image)) {
            listing.append(name).append(Hash.of(Files.readAllBytes(image.resolve(name))));
        }
        return Hash.of(listing.toString()).hex();
    }

    private static void link(Path cache, Path linked, Runnable pulse) throws IOException {
        Path draft = Files.createDirectories(Trees.draftIn(cache));
        try {
            jlink(draft.resolve("image"), draft.resolve("log"), pulse);
            Files.writeString(draft.resolve("digest"), digest(draft.resolve("image")));
            // Another build may have got there first.
            if (!isWhole(linked)) {
                Trees.delete(linked);
                Files.move(draft, linked, StandardCopyOption.ATOMIC_MOVE);
            }
        } finally {
            Trees.delete(draft);
        }
    }

    private static void jlink(Path image, Path log, Runnable pulse) throws IOException {
        Path tool = Path.of(System.getProperty("java.home"), "bin", "jlink");
        var builder = new ProcessBuilder(tool.toString(), "-J-XX:TieredStopAtLevel=1", "--output", image.toString());
        builder.command().addAll(JLINK_OPTIONS);
        Process process =
                builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        try {
            while (!process.waitFor(50, TimeUnit.MILLISECONDS)) {
                pulse.run();
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new CancellationException("The build was interrupted");
        } finally {
            process.destroyForcibly().onExit().join();
        }
        if (process.exitValue() != 0) {
            String said = Files.readString(log).lines().findFirst().orElse("exit code " + process.exitValue());
            throw new BadInput(tool, "it cannot make the game's runtime (" + said + ")", "Use a complete JDK 25");
        }
    }
}
