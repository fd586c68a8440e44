package dev.sandtable.player;

import dev.sandtable.api.Shell.Option;
import dev.sandtable.asset.Assets;
import dev.sandtable.audio.Mixer;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.client.Bindings;
import dev.sandtable.client.CameraRig;
import dev.sandtable.client.Client;
import dev.sandtable.client.Clipboard;
import dev.sandtable.client.Exit;
import dev.sandtable.client.Input;
import dev.sandtable.client.Party;
import dev.sandtable.client.Profile;
import dev.sandtable.client.Venue;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Level;
import dev.sandtable.match.Match;
import dev.sandtable.match.MatchRunner;
import dev.sandtable.match.SavedGame;
import dev.sandtable.net.Lockstep;
import dev.sandtable.platform.Event;
import dev.sandtable.platform.SystemClipboard;
import dev.sandtable.platform.Window;
import dev.sandtable.render.Display;
import dev.sandtable.render.Presenter;
import dev.sandtable.render.Scene;
import dev.sandtable.sim.Sim;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Shows matches and the main menu in a window, going from one to the next as the game's screen asks. */
final class GameWindow implements AutoCloseable {
    /** How long a picture waits for the screen's answer to its input. */
    private static final int SCREEN_MILLIS = 4;

    private static final int FIRST_SCREEN_MILLIS = 30_000;
    private static final int MINIMISED_MILLIS = 100;

    /** With more than this to catch up on, the time goes to the match and not to its picture. */
    private static final int FAR_BEHIND_TICKS = 5 * Sim.TICKS_PER_SECOND;

    /** While it is far behind, the window rests this many times as long as a picture took. */
    private static final int RESTS_TO_A_PICTURE = 4;

    private static final double WARNED_SECONDS = 10;

    /** A match or the menu, and for a room's match what plays it. */
    record Visit(Match match, Client.Role role, Party.@Nullable Begun room) {
        Visit(Match match, Client.Role role) {
            this(match, role, null);
        }

        static Visit of(Party.Begun room) {
            return new Visit(room.match(), room.side() == 0 ? Client.Role.WATCHER : Client.Role.PLAYER, room);
        }

        boolean isPlayed() {
            return role == Client.Role.PLAYER || room != null;
        }
    }

    private final Host host;
    /** Of the matches that the screen starts. */
    private final LongSupplier seeds;

    private final Witness witness;
    private final boolean unseen;
    private final Catalog catalog;
    private final Assets art;
    private final Bindings bindings;
    private final Profile profile;
    private final Window window;
    private final Presenter presenter;
    private final Mixer mixer;
    private final WindowDress dress;
    private final SequencedMap<String, Level> levels = new LinkedHashMap<>();
    private @Nullable Entrance entrance;
    private @Nullable Party party;
    private double warnedAt = Double.NEGATIVE_INFINITY;
    private @Nullable Visit next;
    private @Nullable Match played;

    /** {@code types} is asked last, so that it can be got ready meanwhile. An {@code unseen} window is silent too. */
    GameWindow(
            Host host,
            Supplier<Catalog> types,
            LongSupplier seeds,
            Witness witness,
            @Nullable Placement place,
            boolean unseen) {
        this.seeds = seeds;
        this.host = host;
        this.witness = witness;
        this.unseen = unseen;
        bindings = Bindings.of(host.keys());
        bindings.problems().forEach(problem -> Log.warn(problem.toString()));
        profile = host.profile();
        boolean full = profile.get(Option.FULL_SCREEN) > 0;
        Placement at = Objects.requireNonNullElse(place, Placement.USUAL);
        window = Window.open(new Window.Opening(
                host.title(), at.width(), at.height(), at.corner(), host.icon(), full && place == null, unseen));
        Presenter opened = null;
        try {
            opened = new Presenter(window);
            catalog = types.get();
            art = host.art().apply(catalog);
        } catch (RuntimeException e) {
            if (opened != null) {
                opened.close();
            }
            window.close();
            throw e;
        }
        presenter = opened;
        mixer = Mixer.open(unseen ? Optional::empty : window::speakers);
        dress = new WindowDress(window, host.title(), full);
    }

    /** Offers the game's screen multiplayer. */
    void attend(Entrance way) {
        entrance = way;
        party = way.party();
    }

    /** Until the match ends, is left, or the window is closed. False if a tick or the room failed, which has been logged. */
    boolean show(Visit visit, int lastTick) {
        next = null;
        boolean sound;
        try {
            sound = run(visit, lastTick);
        } finally {
            witness.left(visit.match);
        }
        if (visit.isPlayed()) {
            played = visit.match;
            visit.match.stop();
        }
        return sound;
    }

    /** Where the last match or menu was left for. */
    Optional<Visit> next() {
        return Optional.ofNullable(next);
    }

    Optional<Match> lastPlayed() {
        return Optional.ofNullable(played);
    }

    private boolean run(Visit visit, int lastTick) {
        Match match = visit.match;
        Client.Role role = visit.role;
        Lockstep lockstep = visit.room == null ? null : visit.room.lockstep();
        match.views().showFog(role == Client.Role.PLAYER);
        Level level = match.level();
        var venue = new Venue(false, profile, bindings, mixer, this::levels, window::seconds, () -> {}, party);
        var rig = new CameraRig(Ground.of(level), level.settings().camera(), bindings);
        var runner = new MatchRunner(match, lastTick, () -> {}, lockstep);
        try (runner;
                var client = new Client(venue, runner, level, rig, role)) {
            client.on(new Input.Resized(window.state().width(), window.state().height()));
            client.setClipboard(new Clipboard(SystemClipboard::read, SystemClipboard::write));
            if (visit.room != null && role == Client.Role.PLAYER) {
                client.keepTo(visit.room.side());
            }
            Scene scene = Scene.of(level, catalog, art);
            if (role == Client.Role.MENU && presenter.stats().frames() == 0) {
                presenter.showScreenAlone(compose(client, scene, 0, FIRST_SCREEN_MILLIS));
                witness.screenShown();
            }
            // The first frame can take seconds, and the match should not start unseen.
            draw(client, scene, 0);
            witness.levelShown();
            if (lockstep == null) {
                runner.setPaused(role == Client.Role.MENU);
            }
            double last = window.seconds();
            while (!hasEnded(runner.status(), client)) {
                double now = window.seconds();
                for (Event event : window.poll()) {
                    Input input = Inputs.of(event);
                    if (input != null) {
                        client.on(input);
                    } else if (mayClose(client)) {
                        return true;
                    }
                }
                if (entrance != null && !entrance.advance()) {
                    return false;
                }
                if (party != null && party.isDue() && begins(party, client)) {
                    return true;
                }
                rig.advance(now - last);
                draw(client, scene, now - last);
                if (lockstep != null && isFarBehind(lockstep.status())) {
                    window.await(Math.clamp((long) ((window.seconds() - now) * 1000 * RESTS_TO_A_PICTURE), 100, 1000));
                }
                dress.follow(client, runner.status(), profile.get(Option.FULL_SCREEN) > 0);
                last = now;
                if (client.takeExit()
                        .filter(exit -> leaves(exit, match, client))
                        .isPresent()) {
                    return true;
                }
            }
            return !runner.status().failed() && runner.status().fault().isEmpty();
        } finally {
            // A fault is logged, which may end the game, before the status shows it.
            witness.stopped(runner.status());
        }
    }

    private static boolean isFarBehind(Lockstep.Status status) {
        return status.catchingUp() && status.closedTick() - status.tick() > FAR_BEHIND_TICKS;
    }

    /** One whom others play through is warned first, where a screen can show it. */
    private boolean mayClose(Client client) {
        if (party == null
                || !party.isServing()
                || !client.hasScreen()
                || window.seconds() - warnedAt < WARNED_SECONDS) {
            return true;
        }
        warnedAt = window.seconds();
        client.fail(new BadInput(
                "",
                "The room runs on this machine, so quitting ends it for everyone",
                "Close the window again to quit"));
        return false;
    }

    private boolean begins(Party due, Client client) {
        try {
            next = Visit.of(due.begin());
            return true;
        } catch (BadInput e) {
            if (!client.hasScreen()) {
                throw e;
            }
            client.fail(e);
            return false;
        }
    }

    /** Goes wherever the last match or menu was left for, and on from there. Returns as {@link #show} does. */
    boolean carryOn() {
        boolean sound = true;
        for (Visit visit = next; visit != null && sound; visit = next) {
            if (visit.isPlayed()) {
                witness.record(visit.match);
            }
            sound = show(visit, Match.MOST_TICKS);
        }
        return sound;
    }

    /** With a screen, a fault of the rules is shown, and its menu leads out. */
    private boolean hasEnded(MatchRunner.Status status, Client client) {
        witness.check(status);
        return status.ended() || (status.fault().isPresent() && !client.hasScreen());
    }

    private void draw(Client client, Scene scene, double seconds) {
        if (window.state().minimised()) {
            window.await(MINIMISED_MILLIS);
            return;
        }
        presenter.show(compose(client, scene, seconds, SCREEN_MILLIS));
    }

    private Scene compose(Client client, Scene scene, double seconds, int patienceMillis) {
        client.setDensity(1, window.state().scale());
        client.advance(seconds, scene.catalog(), art);
        client.awaitScreen(patienceMillis);
        // No display asks for the frames of an unseen window.
        presenter.setVsync(!unseen && profile.get(Option.VSYNC) > 0);
        return client.scene(scene).withDisplay(new Display(client.grade(), Display.Shading.LIT));
    }

    /** The next match is made first, so that one that cannot start leaves this one running. */
    private boolean leaves(Exit exit, Match match, Client client) {
        try {
            next = switch (exit) {
                case Exit.Quit _ -> null;
                case Exit.Menu _ ->
                    new Visit(
                            new Match(
                                    host.level().apply(host.levels().getFirst(), catalog),
                                    catalog,
                                    match.module(),
                                    match.seed()),
                            Client.Role.MENU);
                case Exit.Start(Level level) ->
                    new Visit(new Match(level, catalog, match.module(), seeds.getAsLong()), Client.Role.PLAYER);
                case Exit.Load(Path file) ->
                    new Visit(SavedGame.read(file).resume(match.module(), catalog), Client.Role.PLAYER);
            };
            if (party != null) {
                party.leave();
            }
            return true;
        } catch (BadInput e) {
            client.fail(e);
            return false;
        }
    }

    /** Read on a match's thread, when a menu first asks. */
    private synchronized SequencedMap<String, Level> levels() {
        for (String name : host.levels()) {
            try {
                levels.computeIfAbsent(name, _ -> host.level().apply(name, catalog));
            } catch (BadInput e) {
                Log.warn(e.problem().toString());
            }
        }
        return new LinkedHashMap<>(levels);
    }

    @Override
    public void close() {
        mixer.close();
        presenter.close();
        window.close();
    }
}
