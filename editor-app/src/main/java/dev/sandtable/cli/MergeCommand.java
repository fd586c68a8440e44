package dev.sandtable.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import dev.sandtable.merge.Account;
import dev.sandtable.merge.Merge;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "merge",
        description = "Git's merge driver for levels. The result replaces OURS. Exits 1 on a conflict.")
final class MergeCommand implements Callable<Integer> {
    private static final int MOST_LISTED = 20;

    @Parameters(
            index = "0",
            paramLabel = "BASE",
            description = "The version that both grew from; empty if there is none.")
    private Path base = Path.of("");

    @Parameters(
            index = "1",
            paramLabel = "OURS",
            description = "One side, whose values stay in place where they clash.")
    private Path ours = Path.of("");

    @Parameters(index = "2", paramLabel = "THEIRS", description = "The other side.")
    private Path theirs = Path.of("");

    @Option(names = "--name", paramLabel = "PATH", description = "What messages call the level. Default: OURS.")
    private @Nullable String name;

    /** The command as git gives it, which needs no parser. */
    static Optional<MergeCommand> ofPlain(List<String> args) {
        boolean named = args.size() == 6 && args.get(4).equals("--name");
        if (!(named || args.size() == 4)
                || !args.getFirst().equals("merge")
                || args.subList(1, 4).stream().anyMatch(arg -> arg.startsWith("-"))) {
            return Optional.empty();
        }
        var command = new MergeCommand();
        command.base = Path.of(args.get(1));
        command.ours = Path.of(args.get(2));
        command.theirs = Path.of(args.get(3));
        command.name = named ? args.getLast() : null;
        return Optional.of(command);
    }

    @Override
    public Integer call() {
        String shown = name != null ? name : ours.toString();
        Level merged;
        try {
            merged = merged();
        } catch (BadInput e) {
            Log.error(e.problem().toString());
            Log.error(shown + " is not merged: it holds only your side.");
            return 1;
        }
        try {
            AtomicFile.write(ours, LevelFile.write(merged).getBytes(UTF_8));
        } catch (IOException e) {
            throw BadInput.io(shown, "written", e);
        }
        int count = merged.conflicts().size();
        if (count == 0) {
            return 0;
        }
        merged.conflicts().stream()
                .limit(MOST_LISTED)
                .forEach(conflict ->
                        Log.error(shown + ": " + Account.of(merged, conflict).cause() + "."));
        Log.error(
                shown + " has " + Account.counted(count)
                        + "; all else is merged. Open it in the editor, choose mine or theirs for each, save, and `git add` it.");
        return 1;
    }

    private Level merged() {
        Optional<Level> common = read(base, "the common version");
        Level mine = side(ours, "ours");
        Level other = side(theirs, "theirs");
        return common.map(level -> Merge.levels(level, mine, other)).orElseGet(() -> Merge.unrelated(mine, other));
    }

    private Level side(Path file, String role) {
        return read(file, role)
                .orElseThrow(() -> new BadInput(shown(file, role), "it is empty", "Restore it from version control"));
    }

    private Optional<Level> read(Path file, String role) {
        String text = LevelFile.textOf(file, shown(file, role));
        return text.isBlank() ? Optional.empty() : Optional.of(LevelFile.read(text, shown(file, role)));
    }

    /** Git's temporary names would mean nothing to the reader. */
    private String shown(Path file, String role) {
        return name != null ? name + " (" + role + ")" : file.toString();
    }
}
