package dev.sandtable.cli;

import java.io.IOException;

/**
 * A checkout's build leaves the editor's class cache for later, as it takes half as long again. While it is missing,
 * the launcher names the script that makes it in {@code sandtable.warmUp}.
 */
final class WarmUp {
    private WarmUp() {}

    /** The script outlives this process. */
    static void startIfWanted() {
        String script = System.getProperty("sandtable.warmUp");
        if (script == null) {
            return;
        }
        try {
            new ProcessBuilder("nice", script, "warm")
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException _) {
            // The next start is only slower.
        }
    }
}
