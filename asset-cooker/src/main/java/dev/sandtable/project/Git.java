package dev.sandtable.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.core.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Runs the machine's git in a folder that lies in a repository. */
public record Git(Path folder) {
    /** Empty outside a repository. It starts no process. */
    public static Optional<Git> in(Path folder) {
        for (Path at = folder.toAbsolutePath(); at != null; at = at.getParent()) {
            if (Files.exists(at.resolve(".git"))) {
                return Optional.of(new Git(folder));
            }
        }
        return Optional.empty();
    }

    /**
     * What git printed; empty if it exited 1, which is how it says no. Throws {@link BadInput} if git is missing or
     * fails.
     */
    public Optional<String> run(String... arguments) {
        // A repository's own configuration can name a monitor, which would run on merely reading the index.
        var command = new ArrayList<>(List.of("git", "-c", "core.fsmonitor=false"));
        command.addAll(List.of(arguments));
        try {
            Process git = new ProcessBuilder(command).directory(folder.toFile()).start();
            git.getOutputStream().close();
            var complaint = CompletableFuture.supplyAsync(
                    () -> git.errorReader(UTF_8).lines().toList(), Thread::startVirtualThread);
            String answer = new String(git.getInputStream().readAllBytes(), UTF_8);
            int exit = git.onExit().join().exitValue();
            if (exit > 1) {
                throw new BadInput(
                        folder,
                        "git failed: " + complaint.join().stream().findFirst().orElse("exit code " + exit),
                        "Check that `git status` works there");
            }
            return exit == 0 ? Optional.of(answer) : Optional.empty();
        } catch (IOException e) {
            throw new BadInput("", "git cannot be started (" + e.getMessage() + ")", "Install git, and put it on PATH");
        }
    }
}
