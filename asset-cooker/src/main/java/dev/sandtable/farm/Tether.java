package dev.sandtable.farm;

import java.io.File;
import java.io.IOException;
import java.util.List;

/** Starts programs that end when this process does, even if it is killed. On Windows they are only started. */
public final class Tether {
    /** The shell becomes the program. It leaves a watcher on the pipe from this process, which the system closes. */
    private static final String WATCH =
            "exec 3<&0; (read -r _ <&3; kill -9 $$) >/dev/null 2>&1 & exec \"$@\" </dev/null 3<&-";

    private Tether() {}

    /** The builder's input must be a pipe, as it is by default. */
    public static Process start(ProcessBuilder program) throws IOException {
        if (File.separatorChar == '/') {
            program.command().addAll(0, List.of("/bin/sh", "-c", WATCH, "sh"));
        }
        return program.start();
    }
}
