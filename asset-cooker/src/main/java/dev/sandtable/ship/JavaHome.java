package dev.sandtable.ship;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.FileTree;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A JDK, JRE or trimmed runtime that is known to be for {@code target}. */
record JavaHome(Target target, Path folder, String release) {
    private static final int OLDEST = 24;
    private static final int NEWEST = 25;

    /** The files of {@link GameRuntime#MODULES} that are not in the module image. */
    private static final Pattern NEEDED = Pattern.compile("""
            bin/(java|javaw?\\.exe|(api-ms-|msvcp|vcruntime|ucrtbase).*\\.dll)
            | (bin/|lib/lib)(java|jimage|jli|jsig|net|nio|osxsecurity|syslookup|verify|zip)\\.(dll|so|dylib)
            | (bin|lib)/server/.*\\.(dll|so|dylib)
            | lib/(classlist|jspawnhelper|jvm\\.cfg|tzdb\\.dat|tzmappings|security/.*)
            | conf/(net\\.properties|security/.*)
            | launchers/.*
            """, Pattern.COMMENTS);

    /** Refuses, with {@link BadInput}, what is no runtime or the wrong one. */
    static JavaHome in(Path named, Target target) throws IOException {
        String fix =
                "Name a Java " + NEWEST + (target == Target.WINDOWS_X64 ? " JDK" : " JDK or JRE") + " for " + target;
        Path folder = Stream.of(named, named.resolve("Contents/Home"))
                .filter(home -> Files.isRegularFile(home.resolve("release"))
                        && Files.isRegularFile(home.resolve("lib/modules")))
                .findFirst()
                .orElseThrow(() ->
                        new BadInput(named, "it is not a Java runtime: it lacks `release` or `lib/modules`", fix));
        var home =
                new JavaHome(target, folder, Files.readString(folder.resolve("release"), StandardCharsets.ISO_8859_1));
        Optional<Target> actual = home.platform();
        if (!actual.equals(Optional.of(target))) {
            String stated =
                    actual.map(Target::id).orElse((home.stated("OS_NAME") + " " + home.stated("OS_ARCH")).strip());
            throw new BadInput(
                    named,
                    "it is a runtime for " + (stated.isEmpty() ? "another platform" : stated) + ", not for " + target,
                    fix);
        }
        if (home.stated("LIBC").equals("musl")) {
            throw new BadInput(named, "it is a runtime for musl, and the engine's libraries need glibc", fix);
        }
        String version = home.stated("JAVA_VERSION");
        int feature = version.matches("\\d\\d(\\D.*)?") ? Integer.parseInt(version.substring(0, 2)) : 0;
        if (feature < OLDEST || feature > NEWEST) {
            throw new BadInput(named, "it is Java " + version + ", and games run on " + OLDEST + " or " + NEWEST, fix);
        }
        return home;
    }

    // A release file that jlink wrote does not name the platform.
    private Optional<Target> platform() throws IOException {
        for (String name : List.of("bin/java", "bin/java.exe")) {
            if (Files.isRegularFile(folder.resolve(name))) {
                try (InputStream in = Files.newInputStream(folder.resolve(name))) {
                    return Target.ofProgram(in.readNBytes(Target.HEADER_BYTES));
                }
            }
        }
        throw new BadInput(folder, "it has no bin/java", "Unpack the runtime again");
    }

    private String stated(String key) {
        Matcher line = Pattern.compile("(?m)^" + key + "=\"(.*)\"").matcher(release);
        return line.find() ? line.group(1) : "";
    }

    /** Changes when the runtime is replaced. */
    String stamp() throws IOException {
        return release + Kept.stamp(folder.resolve("lib/modules").toAbsolutePath());
    }

    /** Links are copied as the files that they lead to. */
    void trimInto(Path out, Runnable pulse) throws IOException {
        Path modules = FileTree.withParents(out.resolve("lib/modules"));
        try (var image = new ModuleImage(folder.resolve("lib/modules"))) {
            Set<String> present = image.modules();
            for (String module : GameRuntime.MODULES) {
                if (!present.contains(module)) {
                    throw new BadInput(folder, "it lacks the module " + module, "Name a whole JDK or JRE");
                }
            }
            pulse.run();
            if (present.size() == GameRuntime.MODULES.size()) {
                Files.copy(folder.resolve("lib/modules"), modules);
            } else {
                image.writeOnly(GameRuntime.MODULES, modules);
            }
            if (target == Target.WINDOWS_X64) {
                extractLaunchers(image, out);
            }
        }
        List<Path> files;
        try (Stream<Path> all = Files.walk(folder, 6, FileVisitOption.FOLLOW_LINKS)) {
            files = all.filter(Files::isRegularFile).toList();
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
        for (Path file : files) {
            pulse.run();
            String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
            if (NEEDED.matcher(name).matches()
                    || GameRuntime.MODULES.stream().anyMatch(module -> name.startsWith("legal/" + module + "/"))) {
                Files.write(FileTree.withParents(out.resolve(name)), Files.readAllBytes(file));
            }
        }
        String listed = "MODULES=\"" + String.join(" ", GameRuntime.MODULES) + '"';
        Files.writeString(
                out.resolve("release"), release.replaceAll("MODULES=\".*\"", listed), StandardCharsets.ISO_8859_1);
    }

    private void extractLaunchers(ModuleImage image, Path out) throws IOException {
        for (String name : List.of(GameRuntime.WINDOW_LAUNCHER, GameRuntime.CONSOLE_LAUNCHER)) {
            if (!Files.isRegularFile(folder.resolve(name))) {
                byte[] program = image.read("/jdk.jpackage/jdk/jpackage/internal/resources/"
                                + Path.of(name).getFileName())
                        .orElseThrow(() -> new BadInput(
                                folder,
                                "it lacks the launcher that a game's .exe is made from",
                                "Name a Windows JDK, not a JRE"));
                Files.write(FileTree.withParents(out.resolve(name)), program);
            }
        }
    }
}
