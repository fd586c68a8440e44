package dev.sandtable.ui.viewport;

import dev.sandtable.client.Bindings;
import dev.sandtable.client.CameraRig;
import dev.sandtable.client.Input;
import dev.sandtable.edit.Play;
import dev.sandtable.edit.State;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.render.Scene;
import dev.sandtable.ui.model.Session;
import java.util.List;
import java.util.Optional;

/** Who has the viewport's mouse, keys and camera: the tools, a walk or the player of a match. */
public final class Modes {
    final Editing editing;
    final Walking walking;
    final Dropping dropping;
    private final Session session;
    private final CameraRig rig;
    private final ViewportPane pane;
    private Mode mode;
    private dev.sandtable.render.Camera beforeMatch;

    Modes(Session session, CameraRig rig, ViewportPane pane) {
        this.session = session;
        this.rig = rig;
        this.pane = pane;
        beforeMatch = rig.camera();
        editing = new Editing(session, rig, pane);
        mode = editing;
        walking = new Walking(session, rig, editing, pane);
        dropping = new Dropping(session);
    }

    void listen() {
        session.state().subscribe(this::changed);
        session.live().editing().subscribe((_, _) -> changeHands());
    }

    Optional<Play> play() {
        return mode instanceof Playing playing ? Optional.of(playing.play()) : Optional.empty();
    }

    /** What to draw, given the level as it is being edited. */
    Scene scene(Scene edited) {
        return mode instanceof Playing playing && usesTools()
                ? playing.over(active().scene(playing.under(edited)))
                : active().scene(edited);
    }

    void close() {
        walking.leave();
        dropping.cancel();
        stopPlaying();
    }

    Mode active() {
        return walking.active().getValue() ? walking : usesTools() ? editing : mode;
    }

    boolean usesTools() {
        return mode instanceof Editing || session.live().editing().getValue();
    }

    /** The units that are selected, by the tools or by the player, whichever has the mouse. */
    public List<EntityId> selectedInMatch() {
        return mode instanceof Playing playing && !usesTools()
                ? playing.selection().stream().sorted().map(EntityId::new).toList()
                : session.state().getValue().selectedIds();
    }

    public int playerInMatch() {
        return mode instanceof Playing playing ? Math.max(1, playing.player()) : 1;
    }

    private void changeHands() {
        if (mode instanceof Playing playing) {
            walking.leave();
            editing.cancel();
            rig.on(new Input.FocusLost());
            playing.letGo();
            rig.setLevel(
                    playing.play().level(),
                    usesTools() ? pane.steering().style().get() : CameraRig.Style.GAME);
            showFog(session.state().getValue());
            pane.requestFocus();
            pane.redraw();
        }
    }

    /** The tools see the whole map. */
    private void showFog(State state) {
        state.play().ifPresent(play -> play.runner().views().showFog(play.fog() && !usesTools()));
    }

    private void changed(State before, State now) {
        Optional<Play> play = now.play();
        if (!play.map(Play::runner).equals(before.play().map(Play::runner))
                || !play.map(Play::vantage).equals(before.play().map(Play::vantage))) {
            walking.leave();
            editing.cancel();
            if (mode instanceof Editing) {
                beforeMatch = rig.camera();
            }
            dev.sandtable.render.Camera view = rig.camera();
            stopPlaying();
            mode = play.<Mode>map(started -> new Playing(session, started, rig, bindings(), pane, pane::redraw))
                    .orElse(editing);
            editing.pickAmong(mode instanceof Playing playing ? playing.bodies : null);
            dropping.cancel();
            if (play.isEmpty()) {
                rig.setLevel(now.document().level(), pane.steering().style().get());
                rig.restore(beforeMatch);
            } else if (now.reruns().last().isPresent()) {
                rig.restore(view);
            }
            pane.requestFocus();
        }
        Level level = play.map(Play::level).orElse(now.document().level());
        rig.setLevel(level, usesTools() ? pane.steering().style().get() : CameraRig.Style.GAME);
        if (usesTools() && !play.equals(before.play())) {
            showFog(now);
        }
        if (!now.document().settings().equals(before.document().settings())) {
            rig.setBindings(bindings());
        }
        boolean opened = !now.history()
                        .steps()
                        .getFirst()
                        .time()
                        .equals(before.history().steps().getFirst().time())
                && now.history().steps().size() <= 2;
        if (play.isEmpty()
                && (opened || level.size() != before.document().level().size())) {
            walking.leave();
            rig.show(level.settings().camera());
        }
        pane.redraw();
    }

    private void stopPlaying() {
        if (mode instanceof Playing playing) {
            playing.close();
        }
    }

    private Bindings bindings() {
        return Bindings.of(session.document().settings().bindings());
    }
}
