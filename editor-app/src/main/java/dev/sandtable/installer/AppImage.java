package dev.sandtable.installer;

import dev.sandtable.core.FileTree;
import dev.sandtable.core.Log;
import dev.sandtable.project.Installation;
import dev.sandtable.ship.Runtimes;
import dev.sandtable.ship.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The folder that jpackage lays out: a launcher, a Java runtime, and Sandtable's {@link #home}. */
record AppImage(Target target, Path root, FileTime time) {
    private static final String MAIN_JAR = "lib/sandtable.jar";
    private static final String MAIN_CLASS = "dev.sandtable.cli.Main";
    private static final String MODULES = "java.se,javafx.controls,jdk.charsets,jdk.compiler,jdk.jdwp.agent,jdk.jfr,"
            + "jdk.httpserver,jdk.management,jdk.unsupported,jdk.zipfs";

    static AppImage make(Target target, Path work) throws IOException {
        Path checkout = Installation.home();
        Path built = checkout.resolve("editor-app/target");
        var jars = new ArrayList<>(List.of(built.resolve("editor-app.jar")));
        Folders.list(built.resolve("lib")).stream()
                .filter(file -> file.toString().endsWith(".jar"))
                .forEach(jars::add);
        Path licences = ThirdParties.gather(jars, work);

        Log.info("Linking the Java runtime.");
        Path runtime = work.resolve("runtime");
        Tools.run(
                Tools.ofJdk("jlink"),
                List.of("--module-path", built.resolve("lib/javafx"), "--add-modules", MODULES),
                List.of("--no-header-files", "--no-man-pages", "--output", runtime));
        Tools.run(runtime.resolve("bin/java"), "-Xshare:dump");

        Path input = work.resolve("input");
        writeMainJar(input.resolve(MAIN_JAR), jars);
        Path images = work.resolve("image");
        Tools.run(
                Tools.ofJdk("jpackage"),
                List.of("--type", "app-image", "--dest", images, "--runtime-image", runtime),
                List.of("--input", input, "--main-jar", MAIN_JAR, "--main-class", MAIN_CLASS),
                identity(target, work),
                javaOptions(),
                target == Target.MACOS_ARM64 ? List.of("--mac-package-identifier", "dev.sandtable.editor") : List.of());

        // Even seconds, which every archive can hold.
        var time = FileTime.from(Instant.now().getEpochSecond() & ~1L, TimeUnit.SECONDS);
        var image = new AppImage(target, Folders.list(images).getFirst(), time);
        for (Path jar : jars) {
            Folders.copy(jar, image.home().resolve("lib").resolve(String.valueOf(jar.getFileName())));
        }
        Files.move(licences, image.home().resolve("licences"));
        image.fillFrom(checkout);
        return image;
    }

    boolean isLinux() {
        return target != Target.WINDOWS_X64 && target != Target.MACOS_ARM64;
    }

    Path home() {
        return root.resolve(isLinux() ? "lib/app" : target == Target.WINDOWS_X64 ? "app" : "Contents/app");
    }

    /** The script for terminals. Unlike jpackage's program, it reads {@code SANDTABLE_OPTS}. */
    Path script() {
        return home().resolve(target == Target.WINDOWS_X64 ? "sandtable.cmd" : "sandtable");
    }

    /** Has jpackage make an installer of this, and gives the file. */
    Path wrap(String type, Path work, Object... options) throws IOException {
        Path folder = work.resolve(type);
        Tools.run(
                Tools.ofJdk("jpackage"),
                List.of("--type", type, "--app-image", root, "--dest", folder),
                identity(target, work),
                List.of(options));
        return Folders.list(folder).getFirst();
    }

    private void fillFrom(Path checkout) throws IOException {
        for (String part : List.of("README.md", "docs", "shaders", "sample-project")) {
            Folders.copy(checkout.resolve(part), home().resolve(part));
        }
        for (String name : List.of("jvm.options", "cook.options", "cook.jit", "worker.jit")) {
            Folders.copy(checkout.resolve("installer").resolve(name), home().resolve(name));
        }
        Folders.copy(
                checkout.resolve(
                        target == Target.WINDOWS_X64 ? "installer/windows/sandtable.cmd" : "installer/installed.sh"),
                script());
        Folders.copy(Installation.apiSources(), home().resolve(Installation.API_SOURCES));
        Folders.copy(Installation.engineLibraries(), home().resolve(Installation.ENGINE));
        Runtimes.export(target, Optional.empty(), home().resolve(Installation.GAME_RUNTIME), (_, _) -> {});
        Files.writeString(home().resolve(Installation.VERSION_FILE), Installation.version() + "\n");
        if (isLinux()) {
            linkTwins(home().resolve(Installation.ENGINE), home().resolve("lib"));
            linkTwins(
                    home().resolve(Installation.GAME_RUNTIME).resolve("lib/server"),
                    root.resolve("lib/runtime/lib/server"));
        }
    }

    /** The engine's jars and the games' JVM are the editor's own over again, and 50 MB of them. */
    private static void linkTwins(Path copies, Path originals) throws IOException {
        for (Path copy : Folders.list(copies)) {
            Path original = originals.resolve(copies.relativize(copy));
            if (Files.isRegularFile(original) && Files.mismatch(copy, original) < 0) {
                Folders.link(copy, original);
            }
        }
    }

    private static List<Object> identity(Target target, Path work) throws IOException {
        String version = Installation.version();
        boolean mac = target == Target.MACOS_ARM64;
        return List.of(
                "--name",
                mac || target == Target.WINDOWS_X64 ? "Sandtable" : "sandtable",
                "--app-version",
                // jpackage refuses a bundle's version that starts with 0.
                mac ? version.replaceFirst("^(0\\.)+", "") : version,
                "--vendor",
                "Sandtable",
                "--description",
                "Level editor for real-time strategy games",
                "--icon",
                Icon.write(target, work));
    }

    private static List<String> javaOptions() throws IOException {
        return Stream.concat(
                        Files.readAllLines(Installation.home().resolve("installer/jvm.options")).stream()
                                .filter(line -> line.startsWith("-")),
                        Stream.of("-Dsandtable.home=$APPDIR", "-Dsandtable.warmStart=$APPDIR/" + Installation.WARM))
                .flatMap(option -> Stream.of("--java-options", option))
                .toList();
    }

    /** It only lists the others. An ahead-of-time cache needs them in one order, and {@code lib/*} promises none. */
    private static void writeMainJar(Path file, List<Path> jars) throws IOException {
        var manifest = new Manifest();
        Attributes main = manifest.getMainAttributes();
        main.putValue("Manifest-Version", "1.0");
        main.putValue(
                "Class-Path",
                jars.stream().map(jar -> String.valueOf(jar.getFileName())).collect(Collectors.joining(" ")));
        new JarOutputStream(Files.newOutputStream(FileTree.withParents(file)), manifest).close();
    }
}
