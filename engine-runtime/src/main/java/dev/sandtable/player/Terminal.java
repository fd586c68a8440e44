package dev.sandtable.player;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Runs a command line with the log on standard error, and turns every failure into one line and an exit code. */
public final class Terminal {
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

    private Terminal() {}

    /** Gives the picocli command {@code --verbose} and {@code --help}, runs it, and returns its exit code. */
    public static int run(Object command, String... args) {
        var terminal = new Terminal();
        Runnable stopLogging = Log.listen(terminal::print);
        try {
            return new CommandLine(command)
                    .addMixin("terminal", terminal)
                    .setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setParameterExceptionHandler((error, _) -> wrongUsage(error))
                    .setExecutionExceptionHandler((error, _, _) -> failed(error))
                    .execute(args);
        } finally {
            stopLogging.run();
        }
    }

    /** Runs a command that has no arguments left to parse, which spares it the third of a second that picocli takes. */
    public static int runParsed(Callable<Integer> command) {
        Runnable stopLogging = Log.listen(new Terminal()::print);
        try {
            return command.call();
        } catch (Exception error) {
            return failed(error);
        } finally {
            stopLogging.run();
        }
    }

    private void print(Log.Entry entry) {
        System.err.println(entry.severity() == Log.Severity.WARNING ? "warning: " + entry.text() : entry.text());
        if (verbose && entry.failure() != null) {
            entry.failure().printStackTrace(System.err);
        }
    }

    private static int wrongUsage(ParameterException error) {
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
