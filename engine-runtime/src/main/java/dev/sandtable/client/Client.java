package dev.sandtable.client;

import dev.sandtable.api.Shell.Option;
import dev.sandtable.asset.Assets;
import dev.sandtable.audio.MatchSounds;
import dev.sandtable.audio.Mixer;
import dev.sandtable.audio.Volumes;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.level.Level;
import dev.sandtable.match.MatchRunner;
import dev.sandtable.match.MatchView;
import dev.sandtable.render.Display;
import dev.sandtable.render.Overlay;
import dev.sandtable.render.Scene;
import dev.sandtable.sim.Order;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One person's place at one match, alike in the editor and a game: camera, controls, sound and the game's screen. The host's
 * thread calls {@link #on} for each event and {@link #advance} for each frame. {@link ScreenFrames} runs the screen on the match's thread,
 * so nothing that it does can hold the host up.
 */
public final class Client implements AutoCloseable {

    /** What the person does there. */
    public enum Role {
        /** The match stands still behind the main menu. */
        MENU,
        PLAYER,
        WATCHER
    }

    private final Venue venue;
    private final MatchRunner runner;
    private final CameraRig rig;
    private final Role role;
    private final PlayControls controls;
    private final ScreenScale scale;
    private final ScreenFrames frames;
    private final InputRouter router;
    private final Director director;
    private final MatchSounds sounds;
    private final Cursors cursors = new Cursors();

    private Level level;
    private int switchedTo;
    private Bindings bindings;
    private Map<String, String> chosenKeys = Map.of();
    private Catalog catalog = Catalog.EMPTY;
    private Assets assets = Assets.EMPTY;
    private Clipboard clipboard = Clipboard.apart();
    private @Nullable Exit exit;

    public Client(Venue venue, MatchRunner runner, Level level, CameraRig rig, Role role) {
        this.venue = venue;
        this.runner = runner;
        this.rig = rig;
        this.role = role;
        this.level = level;

        bindings = venue.keys();
        sounds = new MatchSounds(venue.mixer());
        controls = new PlayControls(level, runner.views(), rig, bindings, role == Role.PLAYER ? this::order : null);
        director = new Director(level, rig);
        scale = new ScreenScale(rig, venue.profile());
        frames = new ScreenFrames(venue, runner, role, controls, scale);
        router = new InputRouter(this, frames, scale, rig, controls, level.size());
        if (role == Role.PLAYER && !venue.editor()) {
            controls.keepToHumans();
        }
        controls.deferRightClicks(frames::rightClick);
    }

    /** Takes a player's side, from 1, and looks at their start. */
    public void setPlayer(int number) {
        controls.setPlayer(number);
    }

    /** Takes a side of a room's match, and no other. */
    public void keepTo(int side) {
        controls.keepTo(side);
    }

    /** How the unit of {@link Input} compares with the picture's pixels, and how many units the desktop calls a point. */
    public void setDensity(double pixels, double unitsInDesktopPoint) {
        scale.setDensity(pixels, unitsInDesktopPoint);
    }

    public void setClipboard(Clipboard system) {
        clipboard = system;
    }

    /** Returns whether the input meant something here. */
    public boolean on(Input input) {
        if (input instanceof Input.KeyDown(String name, Input.Modifiers held)
                && name.equals("Return")
                && held.alt()
                && perform(Action.FULL_SCREEN, held)) {
            return true;
        }
        if (!frames.offer(input)) {
            return true;
        }
        // Not only while typing: the click that gives a field the keyboard may still be on its way to the screen.
        if (hasScreen()
                && input instanceof Input.KeyDown(String key, var down)
                && key.equals("V")
                && down.control()
                && !down.alt()) {
            frames.offer(new Input.Typed(clipboard.line()));
        }
        if (role == Role.MENU && !(input instanceof Input.Resized)) {
            return input instanceof Input.KeyDown key
                    && !frames.shown().typing()
                    && bindings.action(key).orElse(null) == Action.FULL_SCREEN
                    && perform(Action.FULL_SCREEN, key.modifiers());
        }
        if (director.isPlaying() && !frames.shown().modal() && isHeldBack(input)) {
            return true;
        }
        return router.on(input, frames.shown(), bindings);
    }

    /** In a cut-scene the player can only skip it, and work the clock and the window. */
    private boolean isHeldBack(Input input) {
        if (input instanceof Input.KeyDown key && bindings.action(key).orElse(null) instanceof Action action) {
            if (action == Action.CANCEL && role == Role.PLAYER) {
                runner.submit(Order.skip(controls.player()));
            }
            return !EnumSet.range(Action.PAUSE, Action.FULL_SCREEN).contains(action);
        }
        return input instanceof Input.Pressed
                || input instanceof Input.Wheel
                || input instanceof Input.Swipe
                || input instanceof Input.Pinch;
    }

    private void direct(MatchView view, double elapsed) {
        boolean wasPlaying = director.isPlaying();
        director.follow(view, controls.player(), elapsed);
        if (director.isPlaying() && !wasPlaying) {
            rig.on(new Input.FocusLost());
            controls.on(new Input.FocusLost());
        }
    }

    /** Takes the screen's last frame if it is ready, and starts the next if anything has changed. The host moves the camera. */
    public void advance(double elapsed, Catalog types, Assets art) {
        catalog = types;
        assets = art;

        frames.collect(this);
        followMatch();
        Optional.ofNullable(venue.party())
                .flatMap(Party::stay)
                .flatMap(Stay::takeDeclined)
                .ifPresent(frames::tell);
        controls.advance(elapsed);
        applyOptions();
        router.cover(frames.shown());
        long serial;
        try (MatchView view = runner.views().acquire()) {
            serial = view.serial();
            if (role != Role.MENU) {
                direct(view, elapsed);
                sounds.follow(view, controls.player(), director.camera());
            }
        }
        frames.postIfDue(serial, catalog, assets, bindings, director.camera());
    }

    /** Takes in the match's edits, and a test order that switches sides. */
    @SuppressWarnings("ReferenceEquality")
    private void followMatch() {
        Level now = runner.views().era().level();
        if (now != level) {
            level = now;
            controls.setLevel(now);
            director.setLevel(now);
            rig.setLevel(now, CameraRig.Style.GAME);
        }
        int side = runner.views().switchedTo();
        if (side != switchedTo && side != 0) {
            controls.setPlayer(side);
        }
        switchedTo = side;
    }

    public int player() {
        return controls.player();
    }

    /** The lasting ids of the player's selected units. */
    public Set<Long> selection() {
        return controls.selection();
    }

    /** For a host that stops calling {@link #advance} for a while, and moves the camera by itself. */
    public void letGo() {
        rig.pushEdges(Set.of());
    }

    /** Gives the frame that {@link #advance} started this long to finish, so that the same picture can show it. */
    public void awaitScreen(int millis) {
        frames.await(millis);
        frames.collect(this);
    }

    void keepOptions() {
        try {
            venue.profile().flush();
        } catch (BadInput e) {
            fail(e);
        }
    }

    private void applyOptions() {
        Profile profile = venue.profile();
        if (!profile.keys().equals(chosenKeys)) {
            chosenKeys = profile.keys();
            bindings = venue.keys().chosen(chosenKeys);
            controls.setBindings(bindings);
            rig.setBindings(bindings);
        }
        rig.pushEdges(
                profile.get(Option.EDGE_SCROLLING) > 0
                                && role != Role.MENU
                                && !frames.shown().modal()
                                && !director.isPlaying()
                        ? router.edges(scale.bounds())
                        : Set.of());
        double effects = profile.get(Option.EFFECTS_VOLUME);
        mixer().use(catalog, assets);
        mixer().volumes(new Volumes(profile.get(Option.VOLUME), effects, effects, profile.get(Option.MUSIC_VOLUME)));
        mixer().pause(runner.status().paused());
    }

    /** Adds the match, the camera, what is selected and the screen. */
    public Scene scene(Scene base) {
        Overlay overlay = role == Role.MENU || director.isPlaying()
                ? Overlay.NONE
                : controls.overlay().withGhosts(frames.shown().ghosts());
        return base.withLevel(runner.views().era().level())
                .withMatch(runner.views())
                .withCamera(director.camera())
                .withOverlay(overlay.withGrid(base.overlay().grid()))
                .withScreen(frames.shown().drawing());
    }

    /** The quality that the user has chosen. */
    public Display.Grade grade() {
        return List.of(
                        Display.Grade.AUTOMATIC,
                        Display.Grade.LOW,
                        Display.Grade.MEDIUM,
                        Display.Grade.HIGH,
                        Display.Grade.HIGHEST)
                .get((int) venue.profile().get(Option.QUALITY));
    }

    /** Whether a game's screen is showing. */
    public boolean hasScreen() {
        return frames.shown().live();
    }

    /** Whether a field has the keyboard. */
    public boolean isTyping() {
        return frames.shown().typing();
    }

    /** While this is true, call {@link #advance} all the time; otherwise only after input, a new picture or the venue's wake. */
    public boolean isAnimating() {
        return controls.isAnimating() || director.isReturning();
    }

    public String hint() {
        return director.isPlaying() ? "A cut-scene is playing" : controls.hint();
    }

    /** Empty for the system's arrow. */
    public Optional<Cursors.Shape> cursor() {
        boolean aiming = (frames.shown().aiming() || controls.isAiming())
                && controls.pointer().ground().isPresent();
        return cursors.of(
                !frames.shown().aiming() && controls.wouldAttack()
                        ? Cursors.Use.ATTACK
                        : aiming ? Cursors.Use.TARGET : Cursors.Use.ARROW,
                catalog,
                assets);
    }

    /** Where the screen has asked to go since the last call. */
    public Optional<Exit> takeExit() {
        Optional<Exit> taken = Optional.ofNullable(exit);
        exit = null;
        return taken;
    }

    /** Logs a failure, and hands it to the screen. */
    public void fail(BadInput cause) {
        Log.warn(cause.problem().toString());
        frames.tell(cause.problem().toString());
    }

    /** Stops the screen, whether or not the runner has been closed. */
    @Override
    public void close() {
        rig.pushEdges(Set.of());
        rig.setBindings(venue.keys());
        mixer().stopEffects();
        keepOptions();
        frames.stop();
    }

    void perform(Action action) {
        perform(action, Input.Modifiers.NONE);
    }

    boolean perform(Action action, Input.Modifiers held) {
        switch (action) {
            case PAUSE -> runner.setPaused(role == Role.MENU || !runner.status().paused());
            case STEP -> runner.step();
            case SLOWER -> runner.setSpeed(runner.status().speed() / 2);
            case FASTER -> runner.setSpeed(runner.status().speed() * 2);
            case FULL_SCREEN -> {
                if (venue.editor()) {
                    return false;
                }
                venue.profile().set(Option.FULL_SCREEN, 1 - venue.profile().get(Option.FULL_SCREEN));
            }
            default -> {
                return controls.act(action, held);
            }
        }
        return true;
    }

    private void order(Order order) {
        runner.submit(order);
        acknowledge(order);
    }

    /** Has the first of its units answer. */
    void acknowledge(Order order) {
        try (MatchView view = runner.views().acquire()) {
            MatchView.Units units = view.units;
            IntStream.range(0, order.units().length == 0 || order.kind() == Order.Kind.GROUP ? 0 : units.count)
                    .filter(row -> units.id[row] == order.units()[0])
                    .mapToObj(row -> view.typeNames().get(units.type[row]))
                    .findFirst()
                    .ifPresent(order.kind() == Order.Kind.SELECT ? sounds::selected : sounds::ordered);
        }
    }

    void copy(String text) {
        clipboard.write().accept(text);
    }

    void paste() {
        frames.paste(clipboard.line());
    }

    void exitTo(Exit wanted) {
        exit = wanted;
    }

    PlayControls controls() {
        return controls;
    }

    CameraRig rig() {
        return rig;
    }

    MatchRunner runner() {
        return runner;
    }

    Mixer mixer() {
        return venue.mixer();
    }
}
