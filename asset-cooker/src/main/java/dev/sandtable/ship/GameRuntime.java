package dev.sandtable.ship;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** A trimmed Java runtime. One for Windows also holds the launchers that a game's programs are made from. */
record GameRuntime(Path folder) {
    /** With all that they require. {@code JavaHome} lists their native libraries. */
    static final List<String> MODULES = List.of("java.base", "jdk.unsupported");

    static final String WINDOW_LAUNCHER = "launchers/jpackageapplauncherw.exe";
    static final String CONSOLE_LAUNCHER = "launchers/jpackageapplauncher.exe";

    private static final Pattern SHIPS = Pattern.compile("bin/(javaw?(\\.exe)?|.*\\.dll)|(conf|legal|lib)/.*|release");
    // A host may have no run bits to copy.
    private static final Set<String> PROGRAMS = Set.of("bin/java", "lib/jspawnhelper", "lib/jexec");

    /** What goes into a game. */
    List<Entry> entries() throws IOException {
        return all().stream()
                .filter(entry -> SHIPS.matcher(entry.name()).matches())
                .toList();
    }

    List<Entry> all() throws IOException {
        return WholeFolders.files(folder).stream()
                .filter(name -> SHIPS.matcher(name).matches() || name.startsWith("launchers/"))
                .map(name -> new Entry(name, new Entry.OnDisk(folder.resolve(name)), PROGRAMS.contains(name)))
                .toList();
    }
}
