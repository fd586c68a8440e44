package dev.sandtable.player;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.client.Client;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Level;
import dev.sandtable.match.Match;
import dev.sandtable.match.Recorder;
import dev.sandtable.match.Replay;
import dev.sandtable.match.ReplayFile;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plays a match or a replay to its end, prints the result, and gives the exit code. Call it on the main thread. */
public final class Game {
    private static final int FAILED = 1;
    private static final int DIVERGED = 2;

    /** A match that has not begun, and the game's types without its level's overrides. */
    record Start(Match match, Catalog catalog) {}

    private final Witness witness;
    private final Supplier<Host> host;
    private final OutputOptions output;

    /** @param host not asked in a headless run */
    public Game(Supplier<Host> host, OutputOptions output) {
        this(host, output, Witness.NONE);
    }

    Game(Supplier<Host> host, OutputOptions output, Witness witness) {
        this.witness = witness;
        this.host = host;
        this.output = output;
    }

    /** Unless the level was {@code chosen} or the options ask for a match, a game with a screen starts at its main menu. */
    public int play(Level level, boolean chosen, Catalog catalog, GameModule module, PlayOptions options) {
        var start = new Start(new Match(level, catalog, module, options.firstSeed()), catalog);
        return play(() -> start, chosen, options);
    }

    /** {@code start} is not asked until the window is open. */
    int play(Supplier<Start> start, boolean chosen, PlayOptions options) {
        int lastTick = Objects.requireNonNullElse(options.ticks, Match.MOST_TICKS);
        Match match;
        if (output.headless) {
            match = start.get().match;
            try (Recorder _ = record(match, options)) {
                match.step(lastTick);
            }
            match.stop();
        } else {
            try (var window = new GameWindow(
                    host.get(), () -> start.get().catalog, options::nextSeed, witness, /* unseen= */ false)) {
                match = start.get().match;
                boolean menu = !chosen
                        && options.ticks == null
                        && options.record == null
                        && match.module().has(dev.sandtable.api.Screen.class);
                if (!menu && options.record == null) {
                    witness.record(match);
                }
                boolean sound;
                try (Recorder _ = record(match, options)) {
                    sound = window.show(match, menu ? Client.Role.MENU : Client.Role.PLAYER, lastTick);
                }
                if (!sound || !window.carryOn()) {
                    return FAILED;
                }
                match = window.lastPlayed().orElse(match);
            }
        }
        Match.Outcome outcome = match.outcome();
        System.out.println(output.json ? Json.write(outcome) : describe(outcome));
        return 0;
    }

    /** {@code code} is not asked for a replay that was recorded without any. */
    public int replay(Path file, Supplier<GameModule> code, DumpOptions dump) {
        Replay replay = ReplayFile.read(file);
        Match match = Match.of(replay, replay.code().equals(Replay.NO_CODE) ? GameModule.NONE : code.get());
        if (output.headless || dump.file != null) {
            while (match.whyUnverifiable().isEmpty()
                    && match.tick() < replay.ticks()
                    && match.divergedAt().isEmpty()) {
                match.step(1);
            }
        } else {
            try (var window = new GameWindow(host.get(), match::catalog, match::seed, witness, /* unseen= */ false)) {
                if (!window.show(match, Client.Role.WATCHER, replay.ticks())) {
                    return FAILED;
                }
            }
        }
        if (dump.file != null) {
            dump.write(dump.file, file, replay, match.module(), match.divergedAt());
        }
        if (match.whyUnverifiable().orElse(null) instanceof String reason) {
            throw new BadInput(file, "it cannot be verified: " + reason, "Verify it with the version that recorded it");
        }
        report(match, replay);
        match.divergedAt().ifPresent(tick -> Log.info(advice(replay.checkBefore(tick), tick)));
        return match.divergedAt().isPresent() ? DIVERGED : 0;
    }

    private void report(Match match, Replay replay) {
        Match.Outcome outcome = match.outcome();
        Fields result = Schema.full(outcome).with("cutOff", replay.cutOff() ? true : null);
        String verdict = (match.tick() < replay.ticks()
                        ? "replay agrees as far as it was watched: "
                        : replay.cutOff() ? "replay is cut off, and verified up to the cut: " : "replay verified: ")
                + describe(outcome);
        if (match.divergedAt().isPresent()) {
            result = result.with("divergedAt", match.divergedAt().getAsInt());
            verdict = "replay DIVERGED at tick " + match.divergedAt().getAsInt();
        }
        if (output.json) {
            Log.info(verdict);
        }
        System.out.println(output.json ? result : verdict);
    }

    private static String advice(int from, int to) {
        String window = " --from " + from + " --to " + to;
        return "To find the first tick, unit and field that differ:\n"
                + "  1. Replay it here with: --dump here.dump" + window + "\n"
                + "  2. Replay it where it verifies, such as where it was recorded, with: --dump there.dump" + window
                + "\n"
                + "  3. Run: sandtable compare here.dump there.dump";
    }

    private static @Nullable Recorder record(Match match, PlayOptions options) {
        return options.record == null ? null : new Recorder(options.record, match);
    }

    private static String describe(Match.Outcome outcome) {
        return outcome.ticks() + " ticks, " + outcome.units() + " units alive, checksum " + outcome.checksum();
    }
}
