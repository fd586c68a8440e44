package dev.sandtable.ship;

import dev.sandtable.asset.Pack;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The script that starts a game. It holds no text of the user's, and finds all else from its own place. */
final class Launcher {
    private static final String OPTIONS = "--enable-native-access=ALL-UNNAMED -Dorg.lwjgl.system.memoryBackend=ffm"
            + " -Djoml.nounsafe=true -Dmsgpack.universal-buffer=true -XX:-UsePerfData";
    private static final String MAIN = "dev.sandtable.player.Main";

    private static final String SHELL = """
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
            */*) here=${self%%/*} ;;
            *) here=. ;;
            esac
            # Java takes the encoding of file names from the locale.
            if [ ! -d /System/Library ] && [ "$(command -p locale charmap 2>&1)" != UTF-8 ]; then
                export LC_ALL=C.UTF-8
            fi
            exec "$here/runtime/bin/java" %s "-D%s=$here/game.pack" -cp "$here/lib/*" %s "$@"
            """.formatted(OPTIONS, Pack.PROPERTY, MAIN);

    private static final String BATCH =
            "@\"%%~dp0runtime\\bin\\java.exe\" %s \"-D%s=%%~dp0game.pack\" -cp \"%%~dp0lib\\*\" %s %%*\r\n"
                    .formatted(OPTIONS, Pack.PROPERTY, MAIN);

    private Launcher() {}

    /** Returns the script's file name. */
    static String write(Path folder, String name) throws IOException {
        boolean windows = File.separatorChar == '\\';
        // The other entries of the folder have these names.
        boolean clashes = name.equals("lib") || name.equals("runtime");
        String file = windows ? name + ".cmd" : clashes ? name + ".sh" : name;
        Path script = Files.writeString(folder.resolve(file), windows ? BATCH : SHELL);
        if (!script.toFile().setExecutable(true, false)) {
            throw new IOException("this file system cannot mark " + file + " as a program");
        }
        return file;
    }
}
