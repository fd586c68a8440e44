package dev.sandtable.playtest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.project.Installation;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** One run of {@link PlayerMain}. */
final class PlayerProcess {
    private final Process process;
    private volatile boolean killed;
    private volatile News news = News.NONE;
    private String lastWords = "";

    /** It gets ready while it waits for its {@code arguments}. {@code onNews} runs on a thread of the process's own. */
    PlayerProcess(String name, Path folder, byte[] brief, CompletableFuture<List<String>> arguments, Runnable onNews) {
        var command = new ArrayList<>(List.of(
                Installation.java().toString(),
                "-XX:+UseSerialGC",
                // A killed JVM would leave that file behind.
                "-XX:-UsePerfData",
                "-XX:+ErrorFileToStderr",
                "--enable-native-access=ALL-UNNAMED",
                "-Dorg.lwjgl.system.memoryBackend=ffm",
                "-Djoml.nounsafe=true",
                "-Dstdout.encoding=UTF-8",
                "-Dstderr.encoding=UTF-8",
                "-Dsandtable.home=" + Installation.home()));
        if (System.getProperty("os.name").startsWith("Mac")) {
            command.add("-XstartOnFirstThread");
        }
        for (String property : List.of("sandtable.config", "sandtable.cache")) {
            if (System.getProperty(property) instanceof String path) {
                command.add("-D" + property + "=" + path);
            }
        }
        command.addAll(
                List.of("-cp", System.getProperty("java.class.path"), PlayerMain.class.getName(), folder.toString()));
        try {
            process = new ProcessBuilder(command).redirectErrorStream(true).start();
        } catch (IOException e) {
            throw BadInput.io(Installation.java(), "started", e);
        }
        Thread.ofPlatform().name("playtest brief").daemon().start(() -> {
            hand(brief);
            var _ = arguments.thenAccept(
                    words -> hand(Brief.framed(String.join("\0", words).getBytes(UTF_8))));
        });
        Thread.ofPlatform().name("playtest news").daemon().start(() -> follow(name, onNews));
    }

    /** The arguments hold secrets, which other users could read from a command line. The stream stays open for good. */
    private void hand(byte[] bytes) {
        try {
            process.getOutputStream().write(bytes);
            process.getOutputStream().flush();
        } catch (IOException _) {
            // It has ended already, which its reader reports.
        }
    }

    private void follow(String name, Runnable onNews) {
        try (BufferedReader lines = process.inputReader(UTF_8)) {
            for (String line = lines.readLine(); line != null && !killed; line = lines.readLine()) {
                if (News.parse(line).orElse(null) instanceof News latest) {
                    news = latest;
                    onNews.run();
                } else if (!line.isBlank()) {
                    lastWords = line;
                    Log.info(name + ": " + line);
                }
            }
        } catch (IOException _) {
            // Killing it closes the stream.
        }
        int exit = process.onExit().join().exitValue();
        news = exit == 0
                ? news.at(Stage.CLOSED, "")
                : news.at(Stage.FAILED, lastWords.isEmpty() ? "It ended with code " + exit + "." : lastWords);
        onNews.run();
    }

    News news() {
        return killed ? news.at(Stage.KILLED, "") : news;
    }

    long pid() {
        return process.pid();
    }

    /** As a crash would, with no word to the relay. It is gone when this returns. */
    void kill() {
        if (process.isAlive()) {
            killed = true;
            List<ProcessHandle> importers = process.descendants().toList();
            process.destroyForcibly().onExit().join();
            importers.forEach(ProcessHandle::destroyForcibly);
        }
    }
}
