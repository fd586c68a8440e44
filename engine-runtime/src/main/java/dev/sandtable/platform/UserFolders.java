package dev.sandtable.platform;

import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/** Where Sandtable keeps what belongs to its user and to no project. The folders may not exist yet. */
public final class UserFolders {
    private UserFolders() {}

    public static Path settings() {
        return folder("sandtable.config", "XDG_CONFIG_HOME", "APPDATA", "Library/Application Support", ".config");
    }

    /** For one game's options and saves. */
    public static Path ofGame(String title) {
        // Only ASCII is sure to be a legal name, and the hash keeps apart the titles that differ in the rest.
        String plain = title.replaceAll("[^A-Za-z0-9]+", "-");
        return settings()
                .resolve("games")
                .resolve(
                        plain.substring(0, Math.min(plain.length(), 40)) + "-" + Integer.toHexString(title.hashCode()));
    }

    public static Path cache() {
        return folder("sandtable.cache", "XDG_CACHE_HOME", "LOCALAPPDATA", "Library/Caches", ".cache");
    }

    private static Path folder(String property, String xdg, String windows, String mac, String other) {
        Path home = Path.of(Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home")));
        return Stream.of(System.getProperty(property), System.getenv(xdg), System.getenv(windows))
                .filter(path -> path != null && !path.isBlank())
                .findFirst()
                .map(Path::of)
                .orElse(home.resolve(System.getProperty("os.name").startsWith("Mac") ? mac : other))
                .resolve("sandtable");
    }
}
