package dev.sandtable.player;

import dev.sandtable.match.Match;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options of a new match, alike in {@code sandtable play} and a shipped game. */
public final class PlayOptions {
    @Option(names = "--ticks", paramLabel = "N", description = "End after this many ticks; there are 60 a second.")
    @Nullable
    Integer ticks;

    @Option(
            names = "--seed",
            paramLabel = "S",
            description =
                    "The same seed and orders give the same match. Default: 1, and a fresh one for each match started from the game's menu.")
    @Nullable
    Long seed;

    @Option(names = "--record", paramLabel = "FILE", description = "Write a replay.")
    @Nullable
    Path record;

    int lastTick() {
        return Objects.requireNonNullElse(ticks, Match.MOST_TICKS);
    }

    long firstSeed() {
        return Objects.requireNonNullElse(seed, 1L);
    }

    /** For a match that the game's screen starts. */
    long nextSeed() {
        return seed != null ? seed : ThreadLocalRandom.current().nextLong(Long.MAX_VALUE);
    }

    @Option(
            names = "--window",
            paramLabel = "WxH[+X+Y]",
            converter = Placement.Reader.class,
            description = "The window's size and place. It then does not open on the full screen.")
    @Nullable
    Placement window;

    @Option(
            names = "--user-folder",
            paramLabel = "DIR",
            description = "Keep the player's options, saves and seat there.")
    @Nullable
    Path userFolder;

    @Mixin
    final RoomOptions room = new RoomOptions();

    /** Throws the error that gives the exit code of wrong usage. */
    public void check(CommandLine command, OutputOptions output) {
        room.check(command);
        if (room.entersRoom() && command.getParseResult().hasMatchedOption("--seed")) {
            throw new ParameterException(command, "--seed does not go with a room, whose relay picks the seed.");
        }
        if (ticks == null && output.headless && !room.entersRoom()) {
            throw new ParameterException(command, "--headless needs --ticks N, or the match would never end.");
        }
        if (ticks != null && (ticks < 0 || ticks > Match.MOST_TICKS)) {
            throw new ParameterException(command, "--ticks must be from 0 to " + Match.MOST_TICKS + ".");
        }
    }
}
