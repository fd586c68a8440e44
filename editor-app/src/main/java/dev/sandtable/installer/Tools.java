package dev.sandtable.installer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.project.Installation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs the programs that a distribution is made with. */
final class Tools {
    private Tools() {}

    static Path ofJdk(String name) {
        return Installation.java().resolveSibling(name);
    }

    /** A list among the words is spread out. */
    static void run(Object... words) throws IOException {
        var builder = new ProcessBuilder(words(List.of(words)));
        // jpackage's own .deb is unpacked at once.
        builder.environment().put("DPKG_DEB_COMPRESSOR_TYPE", "none");
        run(builder);
    }

    static List<String> words(List<?> nested) {
        return nested.stream()
                .flatMap(word -> word instanceof List<?> more ? more.stream() : Stream.of(word))
                .map(String::valueOf)
                .toList();
    }

    /** What it prints is shown only if it fails. */
    static void run(ProcessBuilder builder) throws IOException {
        String program = builder.command().getFirst();
        Process process;
        try {
            process = builder.redirectErrorStream(true).start();
        } catch (IOException _) {
            throw new BadInput(program, "it cannot be started", "Install what docs/setup.md lists for the installers");
        }
        process.getOutputStream().close();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        int exit = process.onExit().join().exitValue();
        if (exit != 0) {
            Log.info(said.strip());
            throw new BadInput(program, "it failed with exit code " + exit, "Its messages above say why");
        }
    }
}
