package dev.sandtable.ui.viewport;

import dev.sandtable.audio.Mixer;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.client.Bindings;
import dev.sandtable.client.CameraRig;
import dev.sandtable.client.Client;
import dev.sandtable.client.Cursors;
import dev.sandtable.client.Input;
import dev.sandtable.client.Profile;
import dev.sandtable.client.Venue;
import dev.sandtable.edit.Play;
import dev.sandtable.edit.State;
import dev.sandtable.edit.Vantage;
import dev.sandtable.edit.play.PlayVerbs;
import dev.sandtable.platform.Speakers;
import dev.sandtable.platform.UserFolders;
import dev.sandtable.render.Overlay;
import dev.sandtable.render.Picture;
import dev.sandtable.render.Scene;
import dev.sandtable.ui.model.Mailbox;
import dev.sandtable.ui.model.Session;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import javafx.scene.Cursor;
import javafx.scene.ImageCursor;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import javafx.util.Subscription;

/** Hosts the game's own client over a running match. */
final class Playing implements Mode, AutoCloseable {
    private final Play play;
    private final Session session;
    private final Region pane;
    private final Mixer mixer = Mixer.open(Speakers::open);
    private final Client client;
    final LiveBodies bodies;
    private final Subscription speaking;
    private Optional<Cursors.Shape> cursor = Optional.empty();

    Playing(Session session, Play play, CameraRig rig, Bindings bindings, Region pane, Runnable redraw) {
        this.session = session;
        this.play = play;
        this.pane = pane;
        bodies = new LiveBodies(session, play.runner().views());
        var profile =
                new Profile(UserFolders.ofGame(session.document().settings().name()));
        speaking = session.language().subscribe(language -> {
            profile.tryLanguage(language.orElse(null));
            redraw.run();
        });
        Mailbox<Boolean> drawn = new Mailbox<>(_ -> redraw.run());
        var venue = new Venue(
                true,
                profile,
                bindings,
                mixer,
                LinkedHashMap::new,
                () -> System.nanoTime() / 1e9,
                () -> drawn.accept(true));
        Vantage vantage = play.vantage();
        dev.sandtable.render.Camera before = rig.camera();
        client = new Client(
                venue, play.runner(), play.level(), rig, vantage.watching() ? Client.Role.WATCHER : Client.Role.PLAYER);
        var system = javafx.scene.input.Clipboard.getSystemClipboard();
        client.setClipboard(new dev.sandtable.client.Clipboard(
                () -> Objects.requireNonNullElse(system.getString(), ""),
                text -> system.setContent(Map.of(javafx.scene.input.DataFormat.PLAIN_TEXT, text))));
        if (vantage.player() != 0) {
            client.setPlayer(vantage.player());
        }
        if (vantage.keepsView()) {
            rig.restore(before);
        }
        vantage.at().ifPresent(place -> rig.lookAt(place.x(), place.z()));
    }

    Play play() {
        return play;
    }

    int player() {
        return client.player();
    }

    Set<Long> selection() {
        return client.selection();
    }

    /** The tools are about to have the mouse and keys. */
    void letGo() {
        whileRunning(() -> client.on(new Input.FocusLost()));
        client.letGo();
        showCursor(Optional.empty());
    }

    /** The level for the tools to draw on: the match's at this tick, unless they have one that it has not taken. */
    Scene under(Scene edited) {
        State state = session.state().getValue();
        boolean ahead = !state.shown().equals(state.document())
                || state.play().flatMap(Play::refusal).isPresent();
        return ahead ? edited : edited.withLevel(play.level());
    }

    /** Adds the match's units to what the tools have drawn. */
    Scene over(Scene marked) {
        return marked.withMatch(play.runner().views()).withOverlay(bodies.withGhosts(marked.overlay()));
    }

    /** Whether the game draws a screen of its own. */
    boolean hasScreen() {
        return client.hasScreen();
    }

    /** Stop is carried out on the document thread, which may close the runner at any moment before this mode ends. */
    private boolean whileRunning(BooleanSupplier work) {
        try {
            return work.getAsBoolean();
        } catch (IllegalStateException e) {
            if (play.runner().isClosed()) {
                return false;
            }
            throw e;
        }
    }

    @Override
    public boolean on(Input input, Input.Modifiers modifiers) {
        return whileRunning(() -> client.on(input));
    }

    @Override
    public Scene scene(Scene edited) {
        return client.scene(Scene.of(play.level(), catalog(), edited.assets())
                .withOverlay(Overlay.NONE.withGrid(edited.overlay().grid())));
    }

    /** Looks never reach a match, so a change to one shows at once; a replay brings its own types. */
    private Catalog catalog() {
        return play.replay().isPresent()
                ? play.catalog()
                : session.state().getValue().shown().catalog().on(play.level());
    }

    @Override
    public String hint() {
        return client.hint();
    }

    @Override
    public boolean advance(double seconds) {
        return whileRunning(() -> {
            client.setDensity(pane.getScene().getWindow().getOutputScaleX(), 1);
            client.advance(seconds, catalog(), session.art().getValue().assets());
            client.takeExit().ifPresent(_ -> session.run(new PlayVerbs.Stop()));
            showCursor(client.cursor());
            return client.isAnimating();
        });
    }

    private void showCursor(Optional<Cursors.Shape> wanted) {
        if (!wanted.equals(cursor)) {
            cursor = wanted;
            pane.setCursor(wanted.map(Playing::cursorOf).orElse(null));
        }
    }

    private static Cursor cursorOf(Cursors.Shape shape) {
        Picture picture = shape.picture();
        var image = new WritableImage(picture.width(), picture.height());
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        picture.width(),
                        picture.height(),
                        PixelFormat.getIntArgbInstance(),
                        picture.argb(),
                        0,
                        picture.width());
        return new ImageCursor(image, shape.tipX(), shape.tipY());
    }

    @Override
    public void close() {
        client.close();
        speaking.unsubscribe();
        mixer.close();
        showCursor(Optional.empty());
    }
}
