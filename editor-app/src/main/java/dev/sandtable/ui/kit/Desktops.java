package dev.sandtable.ui.kit;

import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import java.io.IOException;
import java.nio.file.Path;

/** Hands files to the user's other programs. */
public final class Desktops {
    private Desktops() {}

    /** Opens a file or folder in whatever the system uses for it. */
    public static void open(Path path) {
        start(path, opener(), path.toAbsolutePath().toString());
    }

    /** Opens a web address in the user's browser. */
    public static void browse(String address) {
        start(address, opener(), address);
    }

    private static String opener() {
        String system = System.getProperty("os.name");
        return system.startsWith("Windows") ? "explorer" : system.startsWith("Mac") ? "open" : "xdg-open";
    }

    public static void start(Path about, String... command) {
        start(about.toString(), command);
    }

    private static void start(String about, String... command) {
        try {
            new ProcessBuilder(command)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException _) {
            Log.warn(new Problem(about, 0, command[0] + " could not be started", "Open it yourself").toString());
        }
    }
}
