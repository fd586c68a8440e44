package dev.sandtable.player;

import dev.sandtable.core.BadInput;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** How a game enters a room as it starts, alike in {@code sandtable play} and a shipped game. */
final class RoomOptions {
    private static final String FROM_ENVIRONMENT = "env:";

    @Option(
            names = "--host",
            paramLabel = "ADDRESS[:PORT]",
            description = "Make a room on this machine, which the others reach at this address.")
    @Nullable
    String host;

    @Option(names = "--host-on", paramLabel = "CODE", description = "Make a room on the relay with this code.")
    @Nullable
    String hostOn;

    @Option(
            names = "--join",
            paramLabel = "CODE",
            description = "Join a room. Any CODE may be - for a line of standard input, or env:NAME for a variable.")
    @Nullable
    String join;

    @Option(names = "--rejoin", description = "Go back to the match that the game was in when it stopped.")
    boolean rejoin;

    @Option(names = "--name", paramLabel = "NAME", description = "What the others call the player in this run.")
    @Nullable
    String name;

    @Option(names = "--observe", description = "Watch, and take no side.")
    boolean observe;

    @Option(names = "--side", paramLabel = "N", description = "The slot to take. Default: the first that is open.")
    @Nullable
    Integer side;

    @Option(names = "--ready", description = "Be ready without a click.")
    boolean ready;

    @Option(names = "--players", paramLabel = "N", description = "As the host, start once this many players are ready.")
    @Nullable
    Integer players;

    @Option(
            names = "--code-file",
            paramLabel = "FILE",
            description = "Write the room's code there, and not to the terminal.")
    @Nullable
    Path codeFile;

    boolean hosts() {
        return host != null || hostOn != null;
    }

    boolean entersRoom() {
        return hosts() || join != null || rejoin;
    }

    /** Throws the error that gives the exit code of wrong usage. */
    void check(CommandLine command) {
        String wrong = Stream.of(host != null, hostOn != null, join != null, rejoin)
                                .filter(given -> given)
                                .count()
                        > 1
                ? "Give only one of --host, --host-on, --join and --rejoin."
                : !hosts() && (players != null || codeFile != null)
                        ? "--players and --code-file need --host or --host-on."
                        : !hosts() && join == null && (observe || ready || side != null)
                                ? "--observe, --side and --ready need --host, --host-on or --join."
                                : observe && side != null
                                        ? "--observe does not go with --side."
                                        : Stream.of(side, players)
                                                        .anyMatch(number -> number != null
                                                                && (number < 1
                                                                        || number
                                                                                > dev.sandtable.net.wire.Limits
                                                                                        .PLAYERS))
                                                ? "--side and --players must be from 1 to "
                                                        + dev.sandtable.net.wire.Limits.PLAYERS + "."
                                                : "";
        if (!wrong.isEmpty()) {
            throw new ParameterException(command, wrong);
        }
    }

    /** The code that an option's value stands for. One that is given itself shows in the system's list of processes. */
    static String code(String value) {
        if (value.startsWith(FROM_ENVIRONMENT)) {
            String variable = value.substring(FROM_ENVIRONMENT.length());
            return dev.sandtable.platform.Environment.variable(variable)
                    .orElseThrow(
                            () -> new BadInput("", "the variable " + variable + " is not set", "Set it to the code"));
        }
        if (!value.equals("-")) {
            return value;
        }
        try {
            return Optional.ofNullable(
                            new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)).readLine())
                    .orElseThrow(() -> new BadInput("", "standard input is empty", "Give the code as its first line"));
        } catch (IOException e) {
            throw new BadInput(
                    "", "standard input cannot be read (" + e.getMessage() + ")", "Give the code another way");
        }
    }
}
