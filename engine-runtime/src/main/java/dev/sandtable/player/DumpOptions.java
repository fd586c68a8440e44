package dev.sandtable.player;

import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.match.DumpFile;
import dev.sandtable.match.Match;
import dev.sandtable.match.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Which of a replay's states to write out, alike in {@code sandtable replay} and a shipped game. */
public final class DumpOptions {
    @Option(
            names = "--dump",
            paramLabel = "OUT",
            description =
                    "With no window, write a replay's whole state at each of some ticks, for `sandtable compare`.")
    @Nullable
    Path file;

    @Option(
            names = "--from",
            paramLabel = "A",
            description = "The first tick to dump. Default: that of the checksum before the last tick to dump.")
    @Nullable
    Integer from;

    @Option(
            names = "--to",
            paramLabel = "B",
            description = "The last tick to dump. Default: where the replay diverges, or else its end.")
    @Nullable
    Integer to;

    /** Throws the error that gives the exit code of wrong usage. */
    public void check(CommandLine command, boolean replaying) {
        if (file == null && (from != null || to != null)) {
            throw new ParameterException(command, "--from and --to need --dump OUT.");
        }
        if (file != null && !replaying) {
            throw new ParameterException(command, "--dump needs --replay FILE.");
        }
    }

    /** Plays the replay from its start, since a seek from a snapshot could hide a fault. */
    void write(Path out, Path source, Replay replay, GameModule module, OptionalInt divergedAt) {
        int last = Objects.requireNonNullElse(to, divergedAt.orElse(replay.ticks()));
        int first = Objects.requireNonNullElse(from, replay.checkBefore(last));
        if (first < 0 || first > last || last > replay.ticks()) {
            throw new BadInput(
                    source,
                    "ticks " + first + " to " + last + " cannot be dumped",
                    "Give --from and --to in order, from 0 to " + replay.ticks());
        }
        try {
            if (Files.exists(out) && Files.isSameFile(out, source)) {
                throw new BadInput(out, "the dump would replace the replay", "Give --dump another file");
            }
        } catch (IOException e) {
            throw BadInput.io(out, "written", e);
        }

        Match straight = Match.of(replay, module);
        DumpFile.write(out, first, last, tick -> {
            straight.step(tick - straight.tick());
            return straight.namedState();
        });
        Log.info("Wrote ticks " + first + " to " + last + " to " + out + ".");
    }
}
