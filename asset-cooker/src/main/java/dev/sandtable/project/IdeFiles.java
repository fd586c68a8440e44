package dev.sandtable.project;

import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** What IntelliJ IDEA and VS Code need to complete and debug a game's code. */
public final class IdeFiles {
    /** They name no path outside the project, so they can go into git. */
    private static final List<String> SETTINGS = List.of(
            ".vscode/settings.json",
            ".vscode/launch.json",
            ".vscode/extensions.json",
            ".idea/modules.xml",
            ".idea/misc.xml",
            ".idea/game.iml",
            ".idea/runConfigurations/Attach_to_Sandtable.xml");

    private static final String API = "dev/sandtable/api/";

    private IdeFiles() {}

    static void writeSettings(Path root) throws IOException {
        for (String name : SETTINGS) {
            Path file = root.resolve(name);
            try (InputStream text =
                    Objects.requireNonNull(IdeFiles.class.getResourceAsStream("ide/" + file.getFileName()))) {
                Files.createDirectories(Objects.requireNonNull(file.getParent()));
                Files.copy(text, file);
            }
        }
    }

    /** Brings the API's jars under {@code .sandtable/} up to this version. A failure is only logged. */
    public static void refreshApi(Project project) {
        Path folder = project.workFolder().resolve("ide");
        var classes = new TreeMap<String, byte[]>();
        ClassFiles.VISIBLE.forEach((name, bytes) -> classes.put(name.replace('.', '/') + ".class", bytes));
        try {
            writeJar(folder.resolve("sandtable-api.jar"), classes);
            var sources = new TreeMap<String, byte[]>();
            try (Stream<Path> files = Files.list(Installation.apiSources())) {
                for (Path file : files.toList()) {
                    sources.put(API + file.getFileName(), Files.readAllBytes(file));
                }
            }
            writeJar(folder.resolve("sandtable-api-sources.jar"), sources);
        } catch (IOException e) {
            Log.info(BadInput.io(project.relative(folder), "written", e)
                    .problem()
                    .toString());
        }
    }

    /** Leaves an equal jar alone, since an IDE would index it again. */
    private static void writeJar(Path jar, SortedMap<String, byte[]> entries) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new ZipOutputStream(bytes)) {
            for (var file : entries.entrySet()) {
                var entry = new ZipEntry(file.getKey());
                entry.setTimeLocal(LocalDateTime.of(2026, 1, 1, 0, 0));
                out.putNextEntry(entry);
                out.write(file.getValue());
            }
        }
        if (!Files.exists(jar) || !Arrays.equals(Files.readAllBytes(jar), bytes.toByteArray())) {
            AtomicFile.write(jar, bytes.toByteArray());
        }
    }
}
