package dev.sandtable.platform;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Where a shipped game keeps one player's files, by the custom of their system. The folders may not exist yet, and may
 * not be writable. The launchers find {@code logs} by the same rules.
 */
public record GameFolders(Path settings, Path saves, Path logs) {
    private static final int LONGEST_NAME = 40;

    public static GameFolders of(String title) {
        return of(title, System.getProperty("os.name"), System.getenv(), System.getProperty("user.home"));
    }

    public static GameFolders within(Path folder) {
        return new GameFolders(folder, folder.resolve("saves"), folder.resolve("logs"));
    }

    /** Letters, digits and hyphens, as every system and shell takes them. A hash keeps apart titles that differ in the rest. */
    public static String nameOf(String title) {
        String plain = title.replaceAll("[^A-Za-z0-9]+", "-").replaceAll("^-|-$", "");
        return (plain.isEmpty() ? "game" : plain.substring(0, Math.min(plain.length(), LONGEST_NAME))) + "-"
                + HexFormat.of().toHexDigits(title.hashCode());
    }

    static GameFolders of(String title, String system, Map<String, String> environment, String account) {
        String name = nameOf(title);
        Path home = absolute(system.startsWith("Windows") ? null : environment.get("HOME"))
                .or(() -> absolute(account))
                .orElseGet(() -> Path.of(System.getProperty("java.io.tmpdir")));
        BiFunction<String, String, Path> folder = (variable, usual) ->
                absolute(environment.get(variable)).orElse(home.resolve(usual)).resolve(name);
        if (system.startsWith("Windows")) {
            Path roaming = folder.apply("APPDATA", "AppData/Roaming");
            Path local = folder.apply("LOCALAPPDATA", "AppData/Local");
            return new GameFolders(roaming, roaming.resolve("saves"), local.resolve("logs"));
        }
        if (system.startsWith("Mac")) {
            Path support = home.resolve("Library/Application Support").resolve(name);
            return new GameFolders(
                    support,
                    support.resolve("saves"),
                    home.resolve("Library/Logs").resolve(name));
        }
        return new GameFolders(
                folder.apply("XDG_CONFIG_HOME", ".config"),
                folder.apply("XDG_DATA_HOME", ".local/share").resolve("saves"),
                folder.apply("XDG_STATE_HOME", ".local/state"));
    }

    /** Java gives "?" as the home of an account that has none. */
    private static Optional<Path> absolute(@Nullable String path) {
        try {
            return Optional.ofNullable(path).map(Path::of).filter(Path::isAbsolute);
        } catch (InvalidPathException _) {
            return Optional.empty();
        }
    }
}
