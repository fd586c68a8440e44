package dev.sandtable.project;

import dev.sandtable.core.BadInput;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where Sandtable's own files are, in a checkout or installed. The launcher passes the folder as the system property
 * {@code sandtable.home}. An installed one is read-only.
 */
public final class Installation {
    /** Only an installed Sandtable has this file, which holds its version. */
    public static final String VERSION_FILE = "version.txt";

    /** Folders of an installed Sandtable that a checkout has elsewhere, or not at all. */
    public static final String ENGINE = "engine";

    public static final String GAME_RUNTIME = "game-runtime";
    public static final String API_SOURCES = "api";
    public static final String WARM = "warm";

    private Installation() {}

    public static Path home() {
        String home = System.getProperty("sandtable.home");
        if (home == null) {
            throw new BadInput(
                    "", "the system property sandtable.home is not set", "Start Sandtable with its launcher");
        }
        return Path.of(home).toAbsolutePath();
    }

    public static boolean isInstalled() {
        return Files.isRegularFile(home().resolve(VERSION_FILE));
    }

    public static String version() {
        Path file = home().resolve(isInstalled() ? VERSION_FILE : "pom.xml");
        try {
            String text = Files.readString(file);
            Matcher stated = Pattern.compile("<version>(.*?)</version>").matcher(text);
            return stated.find() ? stated.group(1) : text.strip();
        } catch (IOException e) {
            throw BadInput.io(file, "read", e);
        }
    }

    /** What child JVMs start with. */
    public static Path java() {
        return Path.of(System.getProperty("java.home"), "bin", "java");
    }

    /** The libraries of the engine alone, which games take theirs from. */
    public static Path engineLibraries() {
        return home().resolve(isInstalled() ? ENGINE : "engine-runtime/target/lib");
    }

    /** The trimmed Java for games on this platform. A checkout has none, and links one from its JDK. */
    public static Optional<Path> gameRuntime() {
        return isInstalled() ? Optional.of(home().resolve(GAME_RUNTIME)) : Optional.empty();
    }

    /** The source files of {@code dev.sandtable.api}. */
    public static Path apiSources() {
        return home().resolve(isInstalled() ? API_SOURCES : "engine-runtime/src/main/java/dev/sandtable/api");
    }

    /**
     * The jar or the folder that holds one of Sandtable's classes. Its {@code CodeSource} would not do: a class from an
     * ahead-of-time cache gives the place where the cache was made, or none.
     */
    public static Path locationOf(Class<?> type) {
        String name = "/" + type.getName().replace('.', '/') + ".class";
        String address = Objects.requireNonNull(type.getResource(name)).toString();
        String root = address.substring(0, address.length() - name.length());
        return Path.of(URI.create(root.replaceFirst("^jar:(.*)!$", "$1")));
    }

    public static Path shaders() {
        return home().resolve("shaders");
    }

    public static Path sample() {
        return home().resolve("sample-project");
    }
}
