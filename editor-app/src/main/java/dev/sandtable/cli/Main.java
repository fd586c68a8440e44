package dev.sandtable.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Parses the command line, and turns every failure into one line and an exit code. */
@Command(
        name = "sandtable",
        description = "A level editor and asset toolchain for real-time strategy games.",
        subcommands = {
            EditCommand.class,
            NewCommand.class,
            DoctorCommand.class,
            CookCommand.class,
            InspectCommand.class,
            PackageCommand.class,
            ScriptCommand.class,
            ScreenshotCommand.class,
            PlayCommand.class,
            ReplayCommand.class,
        })
public final class Main {
    private static final int FAILED = 1;
    private static final int WRONG_USAGE = 64;

    @Option(names = "--verbose", scope = CommandLine.ScopeType.INHERIT, description = "Show stack traces.")
    private boolean verbose;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private Main() {}

    public static void main(String[] args) {
        // JSON is UTF-8 whatever the locale.
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8));
        System.exit(run(args));
    }

    /** Runs one command in this process and gives its exit code. */
    public static int run(String... args) {
        var main = new Main();
        Runnable stopLogging = Log.listen(main::print);
        try {
            var commands = new CommandLine(main);
            return commands.setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setParameterExceptionHandler((error, _) -> wrongUsage(error))
                    .setExecutionExceptionHandler((error, _, _) -> failed(error))
                    .execute(withCommand(args, commands.getSubcommands().keySet()));
        } finally {
            stopLogging.run();
        }
    }

    /** With no command, or a path in its place, the command is {@code edit}. Another word is a mistyped command. */
    private static String[] withCommand(String[] args, Set<String> commands) {
        String first = Arrays.stream(args)
                .filter(arg -> !arg.equals("--verbose"))
                .findFirst()
                .orElse(".");
        boolean path = !first.matches("-h|--help|\\p{Alpha}+") || new File(first).exists();
        return path && !commands.contains(first)
                ? Stream.concat(Stream.of("edit"), Arrays.stream(args)).toArray(String[]::new)
                : args;
    }

    private void print(Log.Entry entry) {
        System.err.println(entry.severity() == Log.Severity.WARNING ? "warning: " + entry.text() : entry.text());
        if (verbose && entry.failure() != null) {
            entry.failure().printStackTrace(System.err);
        }
    }

    private static int wrongUsage(CommandLine.ParameterException error) {
        System.err.println(error.getMessage());
        CommandLine.UnmatchedArgumentException.printSuggestions(error, System.err);
        System.err.println("Try `" + error.getCommandLine().getCommandSpec().qualifiedName() + " --help`.");
        return WRONG_USAGE;
    }

    private static int failed(Exception error) {
        Log.error(
                error instanceof BadInput bad
                        ? bad.problem().toString()
                        : "Sandtable failed unexpectedly: " + error + ". Run it again with --verbose for the details.",
                error);
        return FAILED;
    }
}
