package dev.sandtable.ui.viewport;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.client.Bindings;
import dev.sandtable.client.CameraRig;
import dev.sandtable.client.Input;
import dev.sandtable.client.PlayControls;
import dev.sandtable.client.TimeControls;
import dev.sandtable.edit.Play;
import dev.sandtable.render.Scene;
import dev.sandtable.sim.Order;
import dev.sandtable.ui.model.Session;
import java.util.Optional;

/** Hosts the game's own controls over a running match. */
final class Playing implements Mode {
    private final Play play;
    private final CameraRig rig;
    private final PlayControls controls;
    private final TimeControls time;
    private final Session session;

    Playing(Session session, Play play, CameraRig rig, Bindings bindings) {
        this.session = session;
        this.play = play;
        this.rig = rig;
        controls = new PlayControls(
                play.level(),
                play.runner().views(),
                rig,
                bindings,
                play.replay().isPresent() ? null : this::order);
        time = new TimeControls(play.runner(), bindings);
    }

    Play play() {
        return play;
    }

    /** Stop is carried out on the document thread, a moment before this mode ends. */
    private boolean isRunning() {
        return session.workspace().state().play().map(Play::runner).equals(Optional.of(play.runner()));
    }

    private void order(Order order) {
        play.runner().submit(order);
    }

    @Override
    public boolean on(Input input, Input.Modifiers modifiers) {
        return rig.on(input) || (isRunning() && (controls.on(input) || time.on(input)));
    }

    @Override
    public Scene scene(Scene edited) {
        // Looks never reach a match, so a change to one shows at once; a replay brings its own types.
        Catalog catalog = play.replay().isPresent() ? play.catalog() : edited.catalog();
        return Scene.of(play.level(), catalog, edited.assets())
                .withCamera(edited.camera())
                .withOverlay(controls.overlay().withGrid(edited.overlay().grid()))
                .withMatch(play.runner().views());
    }

    @Override
    public String hint() {
        return controls.hint();
    }

    @Override
    public boolean advance(double seconds) {
        controls.advance(seconds);
        return controls.isAnimating();
    }
}
