package dev.sandtable.importer.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.FileTree;
import dev.sandtable.importer.MachineFault;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** One run of {@code export.py} in Blender, on a copy of the file. The script says how the two talk. */
final class BlenderRun {
    private static final Duration LIMIT = Duration.ofMinutes(2);
    private static final String MARK = "@sandtable ";

    private final AssetPath path;
    private final Path folder;
    private final Function<String, Optional<byte[]>> pictures;

    private BlenderRun(AssetPath path, Path folder, Function<String, Optional<byte[]>> pictures) {
        this.path = path;
        this.folder = folder;
        this.pictures = pictures;
    }

    /** Returns GLB. {@code pictures} gives the content for each path that the file names. */
    static byte[] export(AssetPath path, byte[] file, Function<String, Optional<byte[]>> pictures) {
        String program = Blender.locate(path, System.getenv());
        try {
            Path folder = Files.createTempDirectory("sandtable-blend");
            try (InputStream script = Objects.requireNonNull(BlenderRun.class.getResourceAsStream("export.py"))) {
                Files.copy(script, folder.resolve("export.py"));
                Files.write(folder.resolve("model.blend"), file);
                return new BlenderRun(path, folder, pictures).run(program);
            } finally {
                FileTree.discard(folder);
            }
        } catch (IOException e) {
            throw new MachineFault(
                    path, "Blender could not be run (" + e.getMessage() + ")", "Check Blender and the free space");
        }
    }

    private byte[] run(String program) throws IOException {
        Process blender = new ProcessBuilder(
                        program,
                        "--background",
                        "--factory-startup",
                        "--disable-autoexec",
                        "--python",
                        folder.resolve("export.py").toString(),
                        "--",
                        folder.toString())
                .redirectErrorStream(true)
                .start();
        // Ended through its handle, which leaves its output open to be read to the end.
        Runnable end = () -> {
            if (blender.isAlive()) {
                blender.descendants().forEach(ProcessHandle::destroyForcibly);
                blender.toHandle().destroyForcibly();
            }
        };
        CompletableFuture<Boolean> late = blender.onExit()
                .thenApply(_ -> false)
                .completeOnTimeout(true, LIMIT.toSeconds(), TimeUnit.SECONDS)
                .whenComplete((_, _) -> end.run());
        String last = "";
        boolean done = false;
        try (BufferedReader lines = blender.inputReader(UTF_8);
                Writer answers = blender.outputWriter(UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.startsWith(MARK)) {
                    done |= answer(Glb.JSON.readTree(line.substring(MARK.length())), answers);
                } else if (!line.isBlank()) {
                    last = line.strip();
                }
            }
        } finally {
            end.run();
            blender.onExit().join();
        }
        if (!done) {
            throw new MachineFault(
                    path,
                    late.join() ? "Blender took over two minutes" : "Blender stopped early (" + last + ")",
                    "Open it in Blender, and export it as glTF");
        }
        return Files.readAllBytes(folder.resolve("model.glb"));
    }

    /** Returns whether the export is complete. */
    private boolean answer(JsonNode message, Writer answers) throws IOException {
        if (message.has("linked")) {
            throw new BadInput(
                    path,
                    "it links data from " + message.get("linked").asString(),
                    "In Blender, make the linked data local");
        }
        // A newer Blender, or one with its missing parts installed, may well read the same bytes.
        if (message.has("error")) {
            String said = message.get("error")
                    .asString()
                    .replace(folder.resolve("model.blend").toString(), path.fileName());
            throw new MachineFault(
                    path,
                    "Blender cannot export it (" + said + ")",
                    said.contains("numpy")
                            ? "Install NumPy for Blender; on Debian or Ubuntu, run: sudo apt install python3-numpy"
                            : said.contains("Failed to read blend file")
                                    ? "It is damaged, or from a newer Blender. Blender keeps the save before it as "
                                            + path.fileName() + "1"
                                    : "Check that this machine's Blender opens it");
        }
        if (message.has("picture")) {
            Optional<byte[]> picture = pictures.apply(message.get("picture").asString());
            if (picture.isPresent()) {
                Files.write(folder.resolve("picture"), picture.get());
            }
            answers.write("\n");
            answers.flush();
        }
        return message.has("done");
    }
}
