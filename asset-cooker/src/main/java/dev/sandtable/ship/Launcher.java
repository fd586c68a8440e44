package dev.sandtable.ship;

import dev.sandtable.asset.Pack;
import dev.sandtable.platform.GameFolders;
import dev.sandtable.player.AotCache;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** What starts a game: {@code files}, of which the player starts {@code program}. */
record Launcher(String program, List<Entry> files) {
    static final String MAIN = "dev.sandtable.player.Main";

    /** The options that name the player's own folders. {@code caches} and {@code logs} spell them from the game's folder name. */
    static List<String> userOptions(
            Identity game, String build, UnaryOperator<String> caches, UnaryOperator<String> logs) {
        String name = GameFolders.nameOf(game.title());
        String cache = caches.apply(name) + "/" + build + AotCache.SUFFIX;
        var options = new ArrayList<>(AotCache.OPTIONS);
        options.add("-XX:AOTCache=" + cache);
        options.add("-D" + AotCache.PROPERTY + "=" + cache);
        options.add("-XX:ErrorFile=" + logs.apply(name) + "/native-%p.log");
        return options;
    }

    /** The JVM's options on every platform. {@code app} is how the launcher spells the folder of the jar and the pack. */
    static List<String> options(String app) {
        return List.of(
                "--enable-native-access=ALL-UNNAMED",
                "-XX:-UsePerfData",
                "--sun-misc-unsafe-memory-access=allow",
                "-Djoml.nounsafe=true",
                "-Dmsgpack.universal-buffer=true",
                "-Djava.library.path=" + app + "/natives",
                "-Dorg.lwjgl.librarypath=" + app + "/natives",
                "-D" + Pack.PROPERTY + "=" + app + "/game.pack");
    }
}
