package dev.sandtable.player;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Level;
import dev.sandtable.match.Match;
import dev.sandtable.match.Replay;
import dev.sandtable.match.ReplayFile;
import dev.sandtable.sim.Sim;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Supplier;

/** Plays a match or a replay to its end, prints the result, and gives the exit code. Call it on the main thread. */
public final class Game {
    private static final int FAILED = 1;
    private static final int DIVERGED = 2;

    private final Supplier<Host> host;
    private final OutputOptions output;

    /** @param host not asked in a headless run */
    public Game(Supplier<Host> host, OutputOptions output) {
        this.host = host;
        this.output = output;
    }

    public int play(Level level, Catalog catalog, PlayOptions options) {
        var match = new Match(level, catalog, options.seed);
        int lastTick = Objects.requireNonNullElse(options.ticks, Match.MOST_TICKS);
        if (output.headless) {
            match.step(lastTick);
            record(match, options);
        } else {
            try (var window = new GameWindow(host.get())) {
                // A path that cannot be written should come to light before the match, not after it.
                record(match, options);
                try {
                    if (!window.play(match, lastTick)) {
                        return FAILED;
                    }
                } finally {
                    record(match, options);
                }
            }
        }
        Match.Outcome outcome = match.outcome();
        System.out.println(output.json ? Json.write(outcome) : describe(outcome));
        return 0;
    }

    public int replay(Path file) {
        Replay replay = ReplayFile.read(file);
        Match match = Match.of(replay);
        if (output.headless) {
            while (replay.canBeVerified()
                    && match.tick() < replay.ticks()
                    && match.divergedAt().isEmpty()) {
                match.step(1);
            }
        } else {
            try (var window = new GameWindow(host.get())) {
                if (!window.watch(match, replay.ticks())) {
                    return FAILED;
                }
            }
        }
        if (!replay.canBeVerified()) {
            throw new BadInput(
                    file,
                    "it cannot be verified: it was recorded under rules " + replay.rules() + ", and these are rules "
                            + Sim.RULES_VERSION,
                    "Verify it with the version that recorded it");
        }
        return report(match, replay.ticks());
    }

    private int report(Match match, int length) {
        Match.Outcome outcome = match.outcome();
        Fields result = Schema.full(outcome);
        String verdict = (match.tick() == length ? "replay verified: " : "replay agrees as far as it was watched: ")
                + describe(outcome);
        if (match.divergedAt().isPresent()) {
            result = result.with("divergedAt", match.divergedAt().getAsInt());
            verdict = "replay DIVERGED at tick " + match.divergedAt().getAsInt();
        }
        if (output.json) {
            Log.info(verdict);
        }
        System.out.println(output.json ? result : verdict);
        return match.divergedAt().isPresent() ? DIVERGED : 0;
    }

    private static void record(Match match, PlayOptions options) {
        if (options.record != null) {
            ReplayFile.write(options.record, match.replay());
        }
    }

    private static String describe(Match.Outcome outcome) {
        return outcome.ticks() + " ticks, " + outcome.units() + " units alive, checksum " + outcome.checksum();
    }
}
