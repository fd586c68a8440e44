package dev.sandtable.cli;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.TextFile;
import dev.sandtable.diff.Difference;
import dev.sandtable.diff.DifferencePicture;
import dev.sandtable.diff.Revision;
import dev.sandtable.edit.PngFile;
import dev.sandtable.history.Document;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import dev.sandtable.project.Project;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "diff",
        customSynopsis = {
            "sandtable diff OLD.level NEW.level [OPTIONS]",
            "       sandtable diff [PROJECT] [REVISION] [OPTIONS]"
        },
        description =
                "Say in words, or draw, what changed between two level files, or in a project since a git commit.")
final class DiffCommand implements Callable<Integer> {
    private record Compared(String title, Difference difference, Level after, Supplier<Catalog> catalog) {}

    @Parameters(
            paramLabel = "A B",
            description = "Two level files; or a project's folder (default: this one) and a commit (default: HEAD).")
    private List<String> arguments = List.of();

    @Option(names = "--level", paramLabel = "NAME", description = "Of a project. Default: its start level.")
    private @Nullable String level;

    @Option(names = "--json", description = "Print the changes as JSON.")
    private boolean json;

    @Option(names = "--all", description = "List every change, however many.")
    private boolean all;

    @Option(names = "--out", paramLabel = "F.png", description = "Also draw the changes on a plan of the map.")
    private @Nullable Path out;

    @Option(names = "--git", description = "Take the arguments that git gives an external diff driver.")
    private boolean git;

    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public Integer call() {
        if (git) {
            forGit();
            return 0;
        } else if (arguments.size() > 2) {
            throw wrongUsage("Give at most two arguments");
        }
        Compared compared = !arguments.isEmpty() && isLevel(arguments.getFirst()) ? ofFiles() : ofProject();
        if (out != null) {
            PngFile.write(
                    DifferencePicture.of(
                            compared.title(),
                            compared.difference(),
                            compared.after(),
                            compared.catalog().get()),
                    out);
        }
        print(compared.difference());
        return 0;
    }

    private void print(Difference difference) {
        if (json) {
            System.out.println(difference.report(all));
        } else if (difference.isEmpty()) {
            System.out.println(Difference.NOTHING);
        } else {
            (all ? difference.changes() : difference.brief()).forEach(change -> System.out.println(change.text()));
        }
    }

    private static boolean isLevel(String argument) {
        return argument.endsWith(".level")
                || (new File(argument).isFile() && !argument.endsWith(Project.SETTINGS_FILE));
    }

    private Compared ofFiles() {
        if (arguments.size() != 2) {
            throw wrongUsage("Give a second level file, or a project's folder in place of this one");
        }
        Level before = read(arguments.getFirst(), arguments.getFirst());
        Level after = read(arguments.getLast(), arguments.getLast());
        Path home =
                Path.of(arguments.getLast()).toAbsolutePath().resolve("../..").normalize();
        return new Compared(
                new File(arguments.getFirst()).getName() + " → " + new File(arguments.getLast()).getName(),
                Difference.between(before, after),
                after,
                () -> Project.isProject(home) ? Project.open(home).readTypes().catalog() : Catalog.EMPTY);
    }

    private Compared ofProject() {
        boolean here = arguments.isEmpty()
                || (arguments.size() == 1
                        && !new File(arguments.getFirst()).exists()
                        && Project.isProject(Path.of("")));
        Project project = ProjectOptions.open(here ? null : Path.of(arguments.getFirst()));
        String name = level != null ? level : project.settings().startLevel();
        var now = new Document(project.readLevel(name), project.readCatalog(), project.settings());
        Revision revision =
                Revision.of(project, arguments.size() > (here ? 0 : 1) ? arguments.getLast() : Revision.LAST);
        return new Compared(
                name + ", since " + revision.title(),
                Difference.between(revision.document(name), now),
                now.level(),
                now::catalog);
    }

    /** Git gives up on the whole diff if a driver fails, so a level that cannot be read is only reported. */
    private void forGit() {
        if (arguments.size() == 1) {
            System.out.println(arguments.getFirst() + ": not merged yet");
            return;
        } else if (arguments.size() < 7) {
            throw wrongUsage("--git takes PATH OLD OLD-HASH OLD-MODE NEW NEW-HASH NEW-MODE");
        }
        String path = arguments.getFirst();
        System.out.println(
                path + (arguments.size() > 7 && !arguments.get(7).equals(path) ? " → " + arguments.get(7) : ""));
        try {
            if (arguments.get(6).equals(".")) {
                System.out.println("Deleted the level");
                return;
            }
            Level after = read(arguments.get(4), "the newer " + path);
            boolean added = arguments.get(3).equals(".");
            Difference difference = Difference.between(
                    added
                            ? Level.flat(after.size(), after.terrain().grounds().getFirst())
                            : read(arguments.get(1), "the older " + path),
                    after);
            if (added) {
                System.out.println("Added the level, " + after.size() + " m a side");
            }
            if (!added || !difference.isEmpty()) {
                print(difference);
            }
        } catch (BadInput e) {
            System.out.println(e.problem());
        }
    }

    private static Level read(String file, String shown) {
        return LevelFile.read(TextFile.read(Path.of(file), shown, LevelFile.LIMIT_BYTES), shown);
    }

    private ParameterException wrongUsage(String message) {
        return new ParameterException(Objects.requireNonNull(spec).commandLine(), message);
    }
}
