package dev.sandtable.player;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.client.Client;
import dev.sandtable.client.Party;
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
import dev.sandtable.net.Guest;
import dev.sandtable.net.Levels;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plays a match or a replay to its end, prints the result, and gives the exit code. Call it on the main thread. */
public final class Game {
    private static final int FAILED = 1;
    private static final int DIVERGED = 2;

    /** The game's types without its level's overrides, its code, and a match that has not begun, which is asked for once at most. */
    record Start(Catalog catalog, GameModule module, Supplier<Match> match) {}

    private final Witness witness;
    private final Supplier<Host> host;
    private final OutputOptions output;

    private Consumer<Guest> watcher = _ -> {};

    /** @param host asked in a headless run only for a room */
    public Game(Supplier<Host> host, OutputOptions output) {
        this(host, output, Witness.NONE);
    }

    Game(Supplier<Host> host, OutputOptions output, Witness witness) {
        this.witness = witness;
        this.host = host;
        this.output = output;
    }

    /** It is given the connection to each room that the game enters. */
    public void watch(Consumer<Guest> next) {
        watcher = next;
    }

    /**
     * Unless a level was chosen or the options ask for a match, a game with a screen starts at its main menu.
     *
     * @param chosen the level's name among the host's; null for the start level
     */
    public int play(Level level, @Nullable String chosen, Catalog catalog, GameModule module, PlayOptions options) {
        Supplier<Match> match = () -> new Match(level, catalog, module, options.firstSeed());
        // A level that cannot start opens no window.
        Match early = options.room.entersRoom() ? null : match.get();
        return play(() -> new Start(catalog, module, early == null ? match : () -> early), chosen, options);
    }

    /** Outside a room, {@code start} is not asked until the window is open. */
    int play(Supplier<Start> start, @Nullable String chosen, PlayOptions options) {
        Optional<Match> played = options.room.entersRoom()
                ? playInRoom(start.get(), chosen, options)
                : output.headless
                        ? playHeadless(start.get().match.get(), options)
                        : playInWindow(start, chosen != null, options);
        played.map(Match::outcome)
                .ifPresent(outcome -> System.out.println(output.json ? Json.write(outcome) : describe(outcome)));
        return played.isPresent() ? 0 : FAILED;
    }

    private static Optional<Match> playHeadless(Match match, PlayOptions options) {
        try (Recorder _ = record(match, options)) {
            match.step(options.lastTick());
        }
        match.stop();
        return Optional.of(match);
    }

    private Optional<Match> playInWindow(Supplier<Start> start, boolean chosen, PlayOptions options) {
        Host lent = hostFor(options);
        try (GameWindow window = open(lent, start, options);
                Party party = partyOf(lent, start.get())) {
            window.attend(new Entrance(party, options.room, /* screenless= */ false, /* timed= */ false));
            Match match = start.get().match.get();
            boolean menu = !chosen
                    && options.ticks == null
                    && options.record == null
                    && match.module().has(dev.sandtable.api.Screen.class);
            Optional<Match> played = showFrom(
                    window, new GameWindow.Visit(match, menu ? Client.Role.MENU : Client.Role.PLAYER), options);
            played.ifPresent(_ -> party.leave());
            return played;
        }
    }

    /** Empty after a failure, as are the others. */
    private Optional<Match> playInRoom(Start start, @Nullable String chosen, PlayOptions options) {
        Host lent = hostFor(options);
        try (Party party = partyOf(lent, start)) {
            var entrance = new Entrance(
                    party,
                    options.room,
                    output.headless || !start.module.has(dev.sandtable.api.Screen.class),
                    options.ticks != null);
            entrance.enter(Objects.requireNonNullElse(chosen, lent.levels().getFirst()));
            Optional<Match> played =
                    output.headless ? followRoom(entrance, options) : showRoom(lent, start, entrance, options);
            if (played.filter(match -> output.headless || match.tick() == options.lastTick())
                    .isPresent()) {
                entrance.seeTheOthersOut();
            } else if (played.isPresent()
                    || party.guest()
                            .filter(guest -> guest.state().started().isEmpty())
                            .isPresent()) {
                party.leave();
            }
            return played;
        }
    }

    private static Optional<Match> followRoom(Entrance entrance, PlayOptions options) {
        if (!entrance.advanceWhile(() -> !entrance.party().isDue())) {
            return Optional.empty();
        }
        Party.Begun begun = entrance.party().begin();
        boolean sound;
        try (Recorder _ = record(begun.match(), options)) {
            sound = begun.lockstep()
                            .playWhile(match ->
                                    match.tick() < options.lastTick() && (options.ticks != null || !match.isOver()))
                    || entrance.advanceWhile(() -> true);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            sound = false;
        }
        begun.match().stop();
        return sound ? Optional.of(begun.match()) : Optional.empty();
    }

    private Optional<Match> showRoom(Host lent, Start start, Entrance entrance, PlayOptions options) {
        try (GameWindow window = open(lent, () -> start, options)) {
            window.attend(entrance);
            if (!entrance.awaitSeat()) {
                return Optional.empty();
            } else if (entrance.party().isDue()) {
                return showFrom(window, GameWindow.Visit.of(entrance.party().begin()), options);
            }
            Match behindLobby = start.match.get();
            return window.show(new GameWindow.Visit(behindLobby, Client.Role.MENU), Match.MOST_TICKS)
                    ? window.next()
                            .map(first -> showFrom(window, first, options))
                            .orElse(Optional.of(behindLobby))
                    : Optional.empty();
        }
    }

    private Optional<Match> showFrom(GameWindow window, GameWindow.Visit first, PlayOptions options) {
        if (first.isPlayed() && options.record == null) {
            witness.record(first.match());
        }
        boolean sound;
        try (Recorder _ = record(first.match(), options)) {
            sound = window.show(first, options.lastTick());
        }
        return sound && window.carryOn() ? window.lastPlayed().or(() -> Optional.of(first.match())) : Optional.empty();
    }

    private Host hostFor(PlayOptions options) {
        return options.userFolder == null
                ? host.get()
                : host.get().with(new dev.sandtable.client.Profile(options.userFolder));
    }

    private GameWindow open(Host lent, Supplier<Start> start, PlayOptions options) {
        return new GameWindow(
                lent, () -> start.get().catalog, options::nextSeed, witness, options.window, /* unseen= */ false);
    }

    private Party partyOf(Host lent, Start start) {
        return new Party(
                lent.profile(),
                start.catalog,
                start.module,
                Levels.of(start.catalog, lent.levels(), name -> lent.level().apply(name, start.catalog)),
                watcher);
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
            try (var window =
                    new GameWindow(host.get(), match::catalog, match::seed, witness, null, /* unseen= */ false)) {
                if (!window.show(new GameWindow.Visit(match, Client.Role.WATCHER), replay.ticks())) {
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
