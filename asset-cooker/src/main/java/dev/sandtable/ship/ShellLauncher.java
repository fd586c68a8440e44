package dev.sandtable.ship;

import java.util.ArrayList;
import java.util.stream.Collectors;

/** The script that starts a game on Linux and macOS. It holds no text of the user's, and finds all else from its own place. */
final class ShellLauncher {
    private static final String SCRIPT = """
            #!/bin/sh
            self=$0
            while [ -L "$self" ]; do
                link=$(command -p readlink -- "$self")
                case $link in
                /*) self=$link ;;
                *) self=$(command -p dirname -- "$self")/$link ;;
                esac
            done
            case $self in
            */*) here=${self%/*}@ROOT@ ;;
            *) here=.@ROOT@ ;;
            esac
            # Java takes the encoding of file names from the locale.
            if [ ! -d /System/Library ] && [ "$(command -p locale charmap 2>&1)" != UTF-8 ]; then
                export LC_ALL=C.UTF-8
            fi
            caches=@CACHES@
            logs=@LOGS@
            exec "$here/runtime/bin/java" @OPTIONS@ -cp "$here/app/game.jar" @MAIN@ "$@"
            """;

    private ShellLauncher() {}

    /** {@code build} changes when the jar or the runtime does. */
    static String script(Target target, Identity game, String build) {
        boolean mac = target == Target.MACOS_ARM64;
        var options = new ArrayList<>(Launcher.options("$here/app"));
        options.addAll(Launcher.userOptions(game, build, name -> "$caches/" + name, name -> "$logs/" + name));
        if (mac) {
            // Cocoa takes windows only from the process's first thread.
            options.add("-XstartOnFirstThread");
        }
        return SCRIPT.replace("@CACHES@", mac ? "$HOME/Library/Caches" : "${XDG_CACHE_HOME:-${HOME:-.}/.cache}")
                .replace("@LOGS@", mac ? "$HOME/Library/Logs" : "${XDG_STATE_HOME:-${HOME:-.}/.local/state}")
                .replace("@ROOT@", mac ? "/../Resources" : "")
                .replace(
                        "@OPTIONS@",
                        options.stream().map(option -> '"' + option + '"').collect(Collectors.joining(" ")))
                .replace("@MAIN@", Launcher.MAIN);
    }
}
