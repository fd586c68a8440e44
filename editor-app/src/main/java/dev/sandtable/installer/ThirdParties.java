package dev.sandtable.installer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.FileTree;
import dev.sandtable.project.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;

/** The licences folder: the list and the texts of {@code installer/licences}, and the notices that the jars hold. */
final class ThirdParties {
    private static final Pattern NOTICE = Pattern.compile("(?i)(.*/)?[\\w.-]*(licen[sc]e|notice|ofl)(\\.txt|\\.md)?");

    /** The texts that packaged games get, whose libraries the editor has too. */
    private static final String OF_GAMES = "dev/sandtable/ship/licences/";

    private ThirdParties() {}

    /** Refuses a jar that the list does not name. */
    static Path gather(List<Path> jars, Path work) throws IOException {
        Path sources = Installation.home().resolve("installer/licences");
        Path list = sources.resolve("README.md");
        List<String> listed = Pattern.compile("`([\\w-]+)`")
                .matcher(Files.readString(list))
                .results()
                .map(found -> found.group(1))
                .toList();
        Path folder = work.resolve("licences");
        Folders.copy(sources, folder);
        for (Path jar : jars) {
            String release = String.valueOf(jar.getFileName()).replaceFirst("\\.jar$", "");
            String name = release.replaceFirst("-\\d.*", "");
            if (!listed.contains(name)) {
                throw new BadInput(list, "it gives no licence for " + name, "Add the library to its table");
            }
            try (var zip = new java.util.zip.ZipFile(jar.toFile())) {
                for (ZipEntry entry : Collections.list(zip.entries())) {
                    String path = entry.getName();
                    if (path.startsWith(OF_GAMES) && !entry.isDirectory()) {
                        String text = new String(zip.getInputStream(entry).readAllBytes(), UTF_8);
                        Files.writeString(
                                folder.resolve(path.substring(OF_GAMES.length())),
                                text.replaceAll("(?m)^@(.+)$", "The terms are in $1.txt."));
                    } else if (NOTICE.matcher(path).matches()) {
                        // Two releases of one library may ship together, as Jackson's do.
                        Path text = folder.resolve(release).resolve(path.replace('/', '-'));
                        Files.write(
                                FileTree.withParents(text),
                                zip.getInputStream(entry).readAllBytes());
                    }
                }
            }
        }
        return folder;
    }
}
