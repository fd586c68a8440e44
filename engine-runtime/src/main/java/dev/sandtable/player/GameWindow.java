package dev.sandtable.player;

import dev.sandtable.client.Action;
import dev.sandtable.client.Bindings;
import dev.sandtable.client.CameraRig;
import dev.sandtable.client.Input;
import dev.sandtable.client.PlayControls;
import dev.sandtable.client.TimeControls;
import dev.sandtable.core.Log;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Level;
import dev.sandtable.match.Match;
import dev.sandtable.match.MatchRunner;
import dev.sandtable.platform.Event;
import dev.sandtable.platform.Window;
import dev.sandtable.render.Presenter;
import dev.sandtable.render.Scene;
import org.jspecify.annotations.Nullable;

/** Shows a match in a window until it ends or the window is closed. The title bar carries the hint. */
final class GameWindow implements AutoCloseable {
    private final Host host;
    private final Bindings bindings;
    private final Window window;
    private String title = "";

    GameWindow(Host host) {
        this.host = host;
        bindings = Bindings.of(host.keys());
        bindings.problems().forEach(problem -> Log.warn(problem.toString()));
        window = Window.open(host.title(), 1280, 720);
    }

    /** False if a tick failed, which has been logged. */
    boolean play(Match match, int lastTick) {
        return run(match, lastTick, /* takesOrders= */ true);
    }

    /** As {@link #play}, but the viewer gives no orders. */
    boolean watch(Match match, int lastTick) {
        return run(match, lastTick, /* takesOrders= */ false);
    }

    @Override
    public void close() {
        window.close();
    }

    private boolean run(Match match, int lastTick, boolean takesOrders) {
        Level level = match.level();
        match.views().showFog(takesOrders);
        Scene scene = Scene.of(level, match.catalog(), host.art().apply(match.catalog()))
                .withMatch(match.views());
        try (var presenter = new Presenter(window);
                var runner = new MatchRunner(match, lastTick, () -> {})) {
            var rig = new CameraRig(Ground.of(level), level.settings().camera(), bindings);
            var controls = new PlayControls(level, runner.views(), rig, bindings, takesOrders ? runner::submit : null);
            var time = new TimeControls(runner, bindings);
            // The first frame can take seconds, and the match should not start unseen.
            presenter.show(scene.withCamera(rig.camera()));
            runner.setPaused(false);
            double last = window.seconds();
            while (!runner.status().ended()) {
                double now = window.seconds();
                rig.advance(now - last);
                controls.advance(now - last);
                last = now;
                for (Event event : window.poll()) {
                    Input input = toInput(event);
                    if (input == null) {
                        return true;
                    }
                    if (!rig.on(input) && !controls.on(input) && !time.on(input) && asksForFullScreen(input)) {
                        window.toggleFullScreen();
                    }
                }
                showTitle(runner.status(), controls.hint());
                presenter.show(scene.withCamera(rig.camera()).withOverlay(controls.overlay()));
            }
            return !runner.status().failed();
        }
    }

    private boolean asksForFullScreen(Input input) {
        return input instanceof Input.KeyDown key && bindings.action(key).orElse(null) == Action.FULL_SCREEN;
    }

    private void showTitle(MatchRunner.Status status, String hint) {
        String speed = status.speed() < 1 ? String.valueOf(status.speed()) : String.valueOf((int) status.speed());
        String pace = status.paused() ? " (paused)" : status.speed() == 1 ? "" : " (" + speed + "x)";
        String next = host.title() + pace + " · " + hint;
        if (!next.equals(title)) {
            title = next;
            window.setTitle(next);
        }
    }

    /** Null for the request to close the window. */
    private static @Nullable Input toInput(Event event) {
        return switch (event) {
            case Event.Quit _ -> null;
            case Event.Resized(int width, int height) -> new Input.Resized(width, height);
            case Event.Moved(double x, double y) -> new Input.Moved(x, y);
            case Event.Pressed(var button, double x, double y, var held) ->
                new Input.Pressed(toButton(button), x, y, toModifiers(held));
            case Event.Released(var button, double x, double y) -> new Input.Released(toButton(button), x, y);
            case Event.Wheel(double x, double y, double notches) -> new Input.Wheel(x, y, notches);
            case Event.KeyDown(String key, var held) -> new Input.KeyDown(key, toModifiers(held));
            case Event.KeyUp(String key) -> new Input.KeyUp(key);
            case Event.FocusLost _ -> new Input.FocusLost();
        };
    }

    private static Input.Button toButton(Event.Button button) {
        return switch (button) {
            case LEFT -> Input.Button.LEFT;
            case MIDDLE -> Input.Button.MIDDLE;
            case RIGHT -> Input.Button.RIGHT;
        };
    }

    private static Input.Modifiers toModifiers(Event.Modifiers held) {
        return new Input.Modifiers(held.shift(), held.control(), held.alt());
    }
}
