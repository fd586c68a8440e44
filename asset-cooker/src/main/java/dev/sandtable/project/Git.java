package dev.sandtable.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.core.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;

/** Runs git in a folder, with no shell. All failures are {@link BadInput}. */
public record Git(String program, Path folder) {
    /** How a run ended, and what it printed. */
    public record Answer(int exit, byte[] out, String err) {
        public String text() {
            return new String(out, UTF_8);
        }
    }

    /** The machine's own. */
    public Git(Path folder) {
        this("git", folder);
    }

    /** Empty outside a repository. It starts no process. */
    public static Optional<Git> in(Path folder) {
        for (Path at = folder.toAbsolutePath(); at != null; at = at.getParent()) {
            if (Files.exists(at.resolve(".git"))) {
                return Optional.of(new Git(folder));
            }
        }
        return Optional.empty();
    }

    /** What git printed; empty if it exited 1, which is how it says no. */
    public Optional<String> run(String... arguments) {
        Answer answer = ask("", arguments);
        return answer.exit == 1
                ? Optional.empty()
                : Optional.of(succeeded(answer).text());
    }

    /** Throws unless it exited 0. */
    public Answer succeeded(Answer answer) {
        if (answer.exit != 0) {
            throw new BadInput(
                    folder,
                    "git failed: " + answer.err.lines().findFirst().orElse("exit code " + answer.exit),
                    "Check that `git status` works there");
        }
        return answer;
    }

    /** Its messages are in English. */
    public Answer ask(String input, String... arguments) {
        // A repository's own configuration can name a monitor, which would run on merely reading the index.
        var builder = new ProcessBuilder(
                        Stream.concat(Stream.of(program, "-c", "core.fsmonitor=false"), Stream.of(arguments))
                                .toList())
                .directory(folder.toFile());
        builder.environment().put("LC_ALL", "C");
        Process process;
        try {
            process = builder.start();
        } catch (IOException e) {
            throw new BadInput("", "git cannot be started (" + e.getMessage() + ")", "Install git, and put it on PATH");
        }
        try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
                InputStream out = process.getInputStream()) {
            var _ = threads.submit(() -> {
                try (OutputStream in = process.getOutputStream()) {
                    in.write(input.getBytes(UTF_8));
                }
                return input;
            });
            Future<byte[]> err = threads.submit(process.getErrorStream()::readAllBytes);
            byte[] bytes = out.readAllBytes();
            return new Answer(process.waitFor(), bytes, new String(err.get(), UTF_8).strip());
        } catch (IOException | ExecutionException e) {
            throw new BadInput("git", "its answer could not be read (" + e.getMessage() + ")", "Try again");
        } catch (InterruptedException _) {
            process.destroy();
            Thread.currentThread().interrupt();
            throw new BadInput("git", "it was interrupted", "Try again");
        }
    }
}
