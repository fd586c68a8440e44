package dev.sandtable.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.player.Terminal;
import dev.sandtable.project.Installation;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;

/** The commands. */
@Command(
        name = "sandtable",
        description = "A level editor and asset toolchain for real-time strategy games.",
        footer = "`sandtable --version` prints the version.",
        subcommands = {
            EditCommand.class,
            NewCommand.class,
            DoctorCommand.class,
            CookCommand.class,
            CacheCommand.class,
            CheckCommand.class,
            SurveyCommand.class,
            DiffCommand.class,
            InspectCommand.class,
            PackageCommand.class,
            RuntimeCommand.class,
            ScriptCommand.class,
            ScreenshotCommand.class,
            PlayCommand.class,
            ReplayCommand.class,
            CompareCommand.class,
            SimulateCommand.class,
            WorkerCommand.class,
            FarmCommand.class,
            RelayCommand.class,
            MergeCommand.class,
            GitCommand.class,
            BenchCommand.class,
            InstallerCommand.class,
        })
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // JSON is UTF-8 whatever the locale.
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8));
        System.exit(run(args));
    }

    /** Runs one command in this process and gives its exit code. With none, or a path in its place, it is {@code edit}. */
    public static int run(String... args) {
        if (args.length > 0 && args[0].equals("relay")) {
            return Terminal.run(new RelayCommand.Alone(), args);
        }
        if (List.of(args).equals(List.of("--version"))) {
            return Terminal.runParsed(() -> {
                System.out.println("Sandtable " + Installation.version());
                return 0;
            });
        }
        Optional<CookCommand> cook = CookCommand.ofPlain(List.of(args));
        if (cook.isPresent()) {
            return Terminal.runParsed(cook.get());
        }
        Optional<MergeCommand> merge = MergeCommand.ofPlain(List.of(args));
        if (merge.isPresent()) {
            return Terminal.runParsed(merge.get());
        }
        Optional<EditCommand> plain = EditCommand.ofPlain(List.of(args));
        if (plain.isPresent()) {
            return Terminal.runParsed(plain.get());
        }
        String first = Arrays.stream(args)
                .filter(arg -> !arg.equals("--verbose"))
                .findFirst()
                .orElse(".");
        // A bare word that is neither a command nor a folder is taken for a mistyped command.
        boolean edit = !isCommand(first) && (!first.matches("-h|--help|\\p{Alpha}+") || new File(first).exists());
        return Terminal.run(
                new Main(),
                edit ? Stream.concat(Stream.of("edit"), Arrays.stream(args)).toArray(String[]::new) : args);
    }

    private static boolean isCommand(String word) {
        return Arrays.stream(Main.class.getAnnotation(Command.class).subcommands())
                .anyMatch(command -> command.getAnnotation(Command.class).name().equals(word));
    }
}
