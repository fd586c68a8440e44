package dev.sandtable.ui.viewport;

import dev.sandtable.client.CameraRig;
import dev.sandtable.client.Input;
import dev.sandtable.client.WalkKeys;
import dev.sandtable.client.WalkKeys.Move;
import dev.sandtable.core.BadInput;
import dev.sandtable.edit.window.WalkVerbs;
import dev.sandtable.edit.window.WindowAction;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Point;
import dev.sandtable.physics.Course;
import dev.sandtable.physics.Physics;
import dev.sandtable.physics.Walker;
import dev.sandtable.render.Camera;
import dev.sandtable.render.Scene;
import dev.sandtable.ui.model.Session;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import org.jspecify.annotations.Nullable;

/** Walks the level. While the fly camera is out, the walker stands and editing goes on as usual. */
public final class Walking implements Mode {
    private static final double FIRST_PITCH = 12;

    private final Session session;
    private final CameraRig rig;
    private final Editing editing;
    private final ViewportPane pane;
    private final MouseLook look;
    private final BooleanProperty active = new SimpleBooleanProperty();
    final Banner banner = new Banner(Pos.BOTTOM_LEFT);
    private WalkKeys keys = new WalkKeys(Map.of());
    private @Nullable Stroll stroll;
    private Camera before;
    private CameraRig.Style styleBefore = CameraRig.Style.ORBIT;
    private boolean flying;

    Walking(Session session, CameraRig rig, Editing editing, ViewportPane pane) {
        this.session = session;
        this.rig = rig;
        this.editing = editing;
        this.pane = pane;
        look = new MouseLook(pane);
        before = rig.camera();
        banner.setId("walk-keys");
        banner.setMaxWidth(Banner.USE_PREF_SIZE);
    }

    public ObservableValue<Boolean> active() {
        return active;
    }

    public Object run(WalkVerbs verb) {
        switch (verb) {
            case WalkVerbs.Start start -> {
                return answer(start(start), 0, intent(0, 0, false));
            }
            case WalkVerbs.Move(double yaw, double seconds, boolean sprint) -> {
                Stroll walk = underWay();
                look.yaw = yaw;
                return answer(walk, seconds, intent(1, 0, sprint));
            }
            case WalkVerbs.Route route -> {
                Course course = course();
                dev.sandtable.edit.State state = session.state().getValue();
                return new WindowAction.Pending(CompletableFuture.supplyAsync(() -> route.walk(course, state)));
            }
            case WalkVerbs.Fly _ -> {
                underWay();
                setFlying(!flying);
            }
            case WalkVerbs.Stop _ -> leave();
        }
        return dev.sandtable.edit.Action.DONE;
    }

    private Object answer(Stroll walk, double seconds, Walker.Intent intent) {
        return new WindowAction.Pending(walk.advance(course(), seconds, intent).thenApply(WalkVerbs::answer));
    }

    private Stroll underWay() {
        if (stroll == null) {
            throw new BadInput("", "nobody is walking", "Use walk.start first");
        }
        return stroll;
    }

    private Stroll start(WalkVerbs.Start verb) {
        Physics.require();
        if (!session.live().toTools()) {
            throw new BadInput("", "the level cannot be walked during a replay", "Stop it first");
        }
        Camera view = rig.camera();
        dev.sandtable.edit.State state = session.state().getValue();
        int size = state.document().level().size();
        Point at =
                verb.at() != null ? verb.at() : new Point(Math.clamp(view.x(), 0, size), Math.clamp(view.z(), 0, size));
        Entity unit = WalkVerbs.unit(state, verb.type(), at).turnedTo(view.yaw() + 180);
        if (stroll == null) {
            before = view;
            styleBefore = pane.steering().style().get();
        } else {
            stroll.close();
        }
        keys = new WalkKeys(state.document().settings().bindings());
        look.yaw = view.yaw();
        look.pitch = FIRST_PITCH;
        var walk = new Stroll(course(), unit, failure -> {
            leave();
            Session.report(failure);
        });
        stroll = walk;
        active.set(true);
        setFlying(false);
        return walk;
    }

    private void setFlying(boolean value) {
        flying = value;
        editing.on(new Input.FocusLost(), Input.Modifiers.NONE);
        look.forget();
        pane.steering().style().set(CameraRig.Style.FLY);
        pane.requestFocus();
        pane.redraw();
    }

    void leave() {
        if (stroll != null) {
            stroll.close();
            stroll = null;
            active.set(false);
            banner.setText("");
            pane.setCursor(null);
            pane.steering().style().set(styleBefore);
            rig.restore(before);
            pane.redraw();
        }
    }

    private Course course() {
        Document shown = session.state().getValue().shown();
        return new Course(
                shown.level(), shown.catalog(), session.art().getValue().assets());
    }

    private Walker.Intent intent(double ahead, double right, boolean sprint) {
        return new Walker.Intent(ahead, right, sprint, look.yaw, look.pitch);
    }

    @Override
    public boolean on(Input input, Input.Modifiers modifiers) {
        Move move = keys.moveOf(input).orElse(null);
        boolean pressed = keys.on(input);
        if (move == Move.FLY || (move == Move.LEAVE && !session.tools().inHand().busy())) {
            if (pressed) {
                session.run(move == Move.FLY ? new WalkVerbs.Fly() : new WalkVerbs.Stop());
            }
            return true;
        }
        if (flying || input instanceof Input.Resized) {
            return editing.on(input, modifiers);
        }
        switch (input) {
            case Input.Moved(double x, double y) when pane.isFocused() -> look.moved(x, y);
            case Input.Exited _ when pane.isFocused() -> look.recentre();
            case Input.FocusLost _ -> look.forget();
            default -> {}
        }
        return move != null;
    }

    @Override
    public boolean advance(double seconds) {
        if (stroll != null) {
            stroll.frame(
                    course(),
                    seconds,
                    flying
                            ? intent(0, 0, false)
                            : intent(
                                    keys.held(Move.FORWARD) - keys.held(Move.BACK),
                                    keys.held(Move.RIGHT) - keys.held(Move.LEFT),
                                    keys.held(Move.SPRINT) > 0));
            if (!flying && stroll.view() instanceof Walker.View view) {
                rig.restore(view.camera());
            }
            pane.setCursor(!flying && pane.isFocused() ? Cursor.NONE : null);
            banner.setText(legend());
        }
        return true;
    }

    @Override
    public Scene scene(Scene edited) {
        Scene base = editing.scene(edited);
        if (stroll == null || !(stroll.view() instanceof Walker.View view)) {
            return base;
        }
        return base.withOverlay((flying ? base.overlay() : edited.overlay()).withPuppet(view.puppet()))
                .withSeconds(view.puppet().seconds());
    }

    private String legend() {
        String leave = " · " + keys.label(Move.LEAVE) + ": leave";
        if (flying) {
            return "W A S D, Q E: fly · Right-drag: look\n" + keys.label(Move.FLY) + ": back to the walker" + leave;
        }
        return Stream.of(Move.FORWARD, Move.LEFT, Move.BACK, Move.RIGHT)
                        .map(keys::label)
                        .collect(Collectors.joining(" "))
                + ": walk · " + keys.label(Move.SPRINT) + ": sprint · Mouse: look\n" + keys.label(Move.FLY)
                + ": fly and edit" + leave;
    }

    @Override
    public String hint() {
        if (flying) {
            return editing.hint();
        }
        return stroll != null && stroll.view() instanceof Walker.View view && view.swimming()
                ? "Swimming: this is too deep for units to wade"
                : "Walking the level";
    }
}
