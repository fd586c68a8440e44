package dev.sandtable.ship;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** A trimmed Java runtime. Its {@code launchers} folder holds what Windows programs are made from, and does not ship. */
record GameRuntime(Path folder) {
    /** With all that they require. */
    static final List<String> MODULES = List.of("java.base", "jdk.unsupported");

    private static final Pattern SHIPS = Pattern.compile("bin/(java(\\.exe)?|.*\\.dll)|(conf|legal|lib)/.*|release");
    // A host may have no run bits to copy.
    private static final Set<String> PROGRAMS = Set.of("bin/java", "lib/jspawnhelper", "lib/jexec");

    List<Entry> entries() throws IOException {
        return Trees.files(folder).stream()
                .filter(name -> SHIPS.matcher(name).matches())
                .map(name -> new Entry(name, new Entry.OnDisk(folder.resolve(name)), PROGRAMS.contains(name)))
                .toList();
    }
}
