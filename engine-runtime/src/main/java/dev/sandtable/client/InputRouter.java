package dev.sandtable.client;

import dev.sandtable.api.Rect;
import dev.sandtable.level.Point;
import java.util.EnumSet;
import java.util.Set;

/** Gives the engine's camera and controls the input that the screen, as it was last drawn, leaves to them. */
final class InputRouter {
    private static final double EDGE_POINTS = 5;

    private final Client client;
    private final ScreenFrames frames;
    private final ScreenScale scale;
    private final CameraRig rig;
    private final PlayControls controls;
    private final int mapSize;
    private boolean steeringOnMinimap;
    private boolean dragging;
    private double x = Double.NaN;
    private double y = Double.NaN;

    InputRouter(
            Client client, ScreenFrames frames, ScreenScale scale, CameraRig rig, PlayControls controls, int mapSize) {
        this.client = client;
        this.frames = frames;
        this.scale = scale;
        this.rig = rig;
        this.controls = controls;
        this.mapSize = mapSize;
    }

    /** Returns whether the input meant something. */
    boolean on(Input input, Shown shown, Bindings bindings) {
        follow(input);
        boolean covered = cover(shown);
        if (Chord.pressedBy(input).orElse(null) instanceof Chord chord) {
            boolean key = input instanceof Input.KeyDown;
            if (key ? shown.modal() : covered && !(input instanceof Input.Pressed && isOnMinimap(shown))) {
                return true;
            }
            if (shown.claimed().stream().anyMatch(claim -> claim.answers(chord))) {
                frames.awaitAnswerToKey();
                return true;
            }
            var press = new Input.KeyDown(chord.key(), chord.modifiers());
            if (bindings.action(press).orElse(null) instanceof Action action) {
                return (!(input instanceof Input.Wheel) && rig.on(press)) || client.perform(action, chord.modifiers());
            }
        }
        return switch (input) {
            case Input.Pressed press -> buttonDown(press, shown, covered);
            case Input.Released release -> {
                if (covered) {
                    frames.awaitAnswer();
                }
                rig.on(new Input.KeyUp(Chord.nameOf(release.button())));
                yield rig.on(input) || controls.on(input);
            }
            case Input.Swipe _, Input.Pinch _ when covered -> true;
            default -> rig.on(input) || controls.on(input);
        };
    }

    private void follow(Input input) {
        switch (input) {
            case Input.Moved moved -> point(moved.x(), moved.y());
            case Input.Pressed press -> point(press.x(), press.y());
            case Input.Wheel wheel -> point(wheel.x(), wheel.y());
            case Input.Released _ -> {
                steeringOnMinimap = false;
                dragging = false;
            }
            case Input.Exited _, Input.FocusLost _ -> {
                x = Double.NaN;
                steeringOnMinimap = false;
            }
            default -> {}
        }
    }

    private void point(double unitsX, double unitsY) {
        x = unitsX / scale.unitsPerPoint();
        y = unitsY / scale.unitsPerPoint();
        controls.pointer().moveTo(unitsX, unitsY);
    }

    private boolean buttonDown(Input.Pressed press, Shown shown, boolean covered) {
        boolean left = press.button() == Input.Button.LEFT;
        dragging = true;
        if (left && shown.aiming() && !press.modifiers().alt()) {
            controls.commandHere(press.modifiers().shift()).ifPresent(frames::aim);
            return true;
        }
        if (covered && left && !controls.isAiming()) {
            steeringOnMinimap = true;
            cover(shown);
            return true;
        }
        return (!covered && rig.on(press)) || controls.on(press);
    }

    /** Tells the controls what the pointer is over, and returns whether that is solid. */
    boolean cover(Shown shown) {
        boolean covered = Shown.topmost(shown.solids(), x, y) != null;
        Point place = shown.minimap() instanceof Rect map && (steeringOnMinimap || isOnMinimap(shown))
                ? new Point(
                        Math.clamp((x - map.x()) / map.width(), 0, 1) * mapSize,
                        Math.clamp((y - map.y()) / map.height(), 0, 1) * mapSize)
                : null;
        controls.pointer().cover(covered || Double.isNaN(x), place);
        if (steeringOnMinimap && place != null) {
            rig.lookAt(place.x(), place.z());
        }
        return covered;
    }

    private boolean isOnMinimap(Shown shown) {
        return shown.minimap() instanceof Rect map && map.equals(Shown.topmost(shown.solids(), x, y));
    }

    /** The pans that the pointer asks for by resting at an edge. */
    Set<Action> edges(Rect bounds) {
        Set<Action> pans = EnumSet.noneOf(Action.class);
        if (!dragging && bounds.contains(x, y)) {
            if (x < EDGE_POINTS) {
                pans.add(Action.PAN_LEFT);
            }
            if (x >= bounds.width() - EDGE_POINTS) {
                pans.add(Action.PAN_RIGHT);
            }
            if (y < EDGE_POINTS) {
                pans.add(Action.PAN_UP);
            }
            if (y >= bounds.height() - EDGE_POINTS) {
                pans.add(Action.PAN_DOWN);
            }
        }
        return pans;
    }
}
