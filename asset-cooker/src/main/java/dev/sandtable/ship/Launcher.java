package dev.sandtable.ship;

import dev.sandtable.asset.Pack;
import java.util.List;

/** What starts a game: {@code files}, of which the player starts {@code program}. */
record Launcher(String program, List<Entry> files) {
    static final String MAIN = "dev.sandtable.player.Main";

    /** The JVM's options on every platform. {@code app} is how the launcher spells the folder of the jar and the pack. */
    static List<String> options(String app) {
        return List.of(
                "--enable-native-access=ALL-UNNAMED",
                "-XX:-UsePerfData",
                "-Dorg.lwjgl.system.memoryBackend=ffm",
                "-Djoml.nounsafe=true",
                "-Dmsgpack.universal-buffer=true",
                "-Djava.library.path=" + app + "/natives",
                "-Dorg.lwjgl.librarypath=" + app + "/natives",
                "-D" + Pack.PROPERTY + "=" + app + "/game.pack");
    }
}
