package dev.sandtable.client;

import dev.sandtable.client.Input.Button;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings.StartCamera;
import dev.sandtable.render.Camera;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The RTS camera. It looks at a point over the map, and keeps its eye above the ground. It moves only in answer to
 * input, so the view holds still while the ground under it is sculpted.
 */
public final class CameraRig {
    /** How it answers the mouse and keys. */
    public enum Style {
        /** Circles a point anywhere on the map. */
        ORBIT,
        /** Turns about its own eye, and goes where it looks. */
        FLY,
        /** As {@link #ORBIT}, within a player's limits. */
        GAME
    }

    private static final double HURRY = 3;
    private static final double EYE_CLEARANCE = 0.5;
    private static final double DEGREES_A_PIXEL = 0.25;
    private static final double ZOOM_A_NOTCH = 1.18;
    private static final double DISTANCES_A_SECOND = 0.9;
    private static final double DEGREES_A_SECOND = 100;
    private static final double ZOOM_A_SECOND = 3;
    private static final double SETTLING_SECONDS = 0.2;
    private static final double LONGEST_STEP_SECONDS = 0.25;

    /** Nearer the horizon than this sine, a pixel covers too much ground to steer by. */
    private static final double SHALLOWEST_RAY = 0.04;

    private static final Set<Action> KEYS = EnumSet.range(Action.PAN_LEFT, Action.ZOOM_OUT);

    /** @param grip the point that stays under the pointer; null to orbit, or when the pointer began on the sky */
    private record Drag(
            Button button, boolean orbits, @Nullable Vector3fc grip) {}

    private final Set<Action> held = EnumSet.noneOf(Action.class);
    private Set<Action> edges = Set.of();
    private Bindings bindings;
    private Ground ground;
    private Camera camera;
    private Style style = Style.ORBIT;
    private Limits limits;
    private boolean hurried;
    private @Nullable Drag drag;
    private double width = 1;
    private double height = 1;
    private double pointerX;
    private double pointerY;

    public CameraRig(Ground ground, StartCamera start, Bindings bindings) {
        this.ground = ground;
        this.bindings = bindings;
        limits = Limits.editing(ground);
        camera = cameraAt(ground, start);
    }

    private static Camera cameraAt(Ground ground, StartCamera start) {
        double x = Math.clamp(start.x(), 0, ground.size());
        double z = Math.clamp(start.z(), 0, ground.size());
        return aboveGround(
                ground, new Camera(x, ground.heightAt(x, z), z, start.yaw(), start.pitch(), start.distance()));
    }

    public Camera camera() {
        return camera;
    }

    public Style style() {
        return style;
    }

    /** Takes a level's ground, and the limits that a style has there. The picture changes no more than they demand. */
    public void setLevel(Level level, Style next) {
        ground = Ground.of(level);
        Limits before = limits;
        limits = next == Style.GAME ? Limits.playing(level) : Limits.editing(ground);
        boolean restyled = style != next;
        Camera view = restyled ? grounded() : camera;
        style = next;
        if (next != Style.FLY && (restyled || !limits.equals(before))) {
            set(view);
            if (next == Style.GAME) {
                lookAt(camera.x(), camera.z());
            }
        }
    }

    /** Keeps the angles and the distance. */
    public void lookAt(double x, double z) {
        Camera next = limits.applied(camera.lookingAt(x, 0, z));
        set(next.lookingAt(next.x(), ground.heightAt(next.x(), next.z()), next.z()));
    }

    /** Goes back to a view that {@link #camera} gave. */
    public void restore(Camera view) {
        camera = view;
    }

    /** Holds or lets go of a camera action, for a host that has more keys for it. */
    public void hold(Action action, boolean down) {
        if (down) {
            held.add(action);
        } else {
            held.remove(action);
        }
    }

    /** The pans that the pointer asks for, at the picture's edge. */
    void pushEdges(Set<Action> pans) {
        edges = pans;
    }

    /** Makes the keys move it faster. */
    public void setHurried(boolean value) {
        hurried = value;
    }

    public void setBindings(Bindings value) {
        bindings = value;
        held.clear();
    }

    public void show(StartCamera start) {
        camera = cameraAt(ground, start);
        if (style == Style.GAME) {
            lookAt(start.x(), start.z());
        }
    }

    /** The current view, to a hundredth, as a replacement for {@code old}, whose unknown fields it keeps. */
    public StartCamera asStartCamera(StartCamera old) {
        Camera view = Limits.editing(ground).applied(grounded());
        return new StartCamera(
                rounded(view.x()),
                rounded(view.z()),
                rounded(view.yaw()),
                rounded(view.pitch()),
                rounded(view.distance()),
                old.rest());
    }

    /** Looks at a point from far enough to show {@code radius} metres round it. */
    public void frame(double x, double z, double radius) {
        double distance = limited(radius / Math.sin(Math.toRadians(Camera.FIELD_OF_VIEW / 2)));
        set(camera.lookingAt(x, ground.heightAt(x, z), z).withDistance(distance));
    }

    /** Looks at the map's middle from just far enough to show all of it, peaks too. */
    public void frameMap() {
        var tops = new ArrayList<Vector3f>();
        int step = Math.max(4, ground.size() / 32);
        for (int z = 0; z < ground.size() + step; z += step) {
            for (int x = 0; x < ground.size() + step; x += step) {
                int atX = Math.min(x, ground.size());
                int atZ = Math.min(z, ground.size());
                tops.add(new Vector3f(atX, (float) ground.heightAt(atX, atZ), atZ));
            }
        }
        double middle = ground.size() / 2.0;
        var view = new Camera(
                middle,
                tops.stream().mapToDouble(top -> top.y).average().orElse(0),
                middle,
                camera.yaw(),
                Math.max(45, camera.pitch()),
                0);
        Matrix4f toEye = view.view();
        double slope = 0.9 * Camera.metresPerPixel(1, 2);
        double distance = tops.stream()
                .map(top -> top.mulPosition(toEye))
                .mapToDouble(seen -> seen.z + Math.max(Math.abs(seen.x) * height / width, Math.abs(seen.y)) / slope)
                .max()
                .orElse(0);
        set(view.withDistance(distance));
    }

    /** The ground under a pixel; empty over the sky or off the map. */
    public Optional<Ground.Hit> pick(double x, double y) {
        return pick(camera.ray(x, y, width, height));
    }

    /** Returns whether the camera took the input; if so, give it to no tool. */
    public boolean on(Input input) {
        return switch (input) {
            case Input.Resized(double newWidth, double newHeight) -> {
                width = Math.max(1, newWidth);
                height = Math.max(1, newHeight);
                yield false;
            }
            case Input.Pressed press -> beginDrag(press);
            case Input.Moved(double x, double y) -> continueDrag(x, y);
            case Input.Released release -> endDrag(release.button());
            case Input.Wheel(double x, double y, double notches) -> {
                zoom(x, y, Math.pow(ZOOM_A_NOTCH, notches));
                yield true;
            }
            case Input.Pinch(double x, double y, double factor) -> {
                zoom(x, y, factor);
                yield true;
            }
            case Input.Swipe(double dx, double dy) -> {
                slide(dx, dy);
                camera = refocused(camera);
                yield true;
            }
            case Input.KeyDown press -> {
                Optional<Action> action = bindings.action(press).filter(KEYS::contains);
                action.ifPresent(held::add);
                yield action.isPresent();
            }
            case Input.KeyUp(String key) -> held.removeIf(action -> bindings.uses(action, key));
            case Input.Typed _, Input.Exited _ -> false;
            case Input.FocusLost _ -> {
                held.clear();
                drag = null;
                yield false;
            }
        };
    }

    /** While this is true, call {@link #advance} for each frame. */
    public boolean isSteeredByKeys() {
        return !held.isEmpty() || !edges.isEmpty();
    }

    /** Moves by the keys that are held. */
    public void advance(double elapsedSeconds) {
        if (!isSteeredByKeys()) {
            return;
        }
        double seconds = Math.min(elapsedSeconds, LONGEST_STEP_SECONDS) * (hurried ? HURRY : 1);
        double metres = camera.distance() * DISTANCES_A_SECOND * seconds;
        double yaw = camera.yaw() + axis(Action.TURN_RIGHT, Action.TURN_LEFT) * DEGREES_A_SECOND * seconds;
        if (style == Style.FLY) {
            double stride = Flight.speed(camera, ground) * seconds;
            camera = Flight.moved(
                    Flight.looking(camera, ground, yaw, camera.pitch()),
                    ground,
                    axis(Action.PAN_LEFT, Action.PAN_RIGHT) * stride,
                    axis(Action.PAN_DOWN, Action.PAN_UP) * stride,
                    axis(Action.ZOOM_OUT, Action.ZOOM_IN) * stride);
            return;
        }
        double zoom = Math.pow(ZOOM_A_SECOND, axis(Action.ZOOM_IN, Action.ZOOM_OUT) * seconds);
        Camera next = camera.panned(
                        axis(Action.PAN_LEFT, Action.PAN_RIGHT) * metres, axis(Action.PAN_DOWN, Action.PAN_UP) * metres)
                .withAngles(yaw, camera.pitch())
                .withDistance(limited(camera.distance() * zoom));
        double rise = (ground.heightAt(next.x(), next.z()) - next.y()) * -Math.expm1(-seconds / SETTLING_SECONDS);
        set(next.lookingAt(next.x(), next.y() + rise, next.z()));
    }

    double width() {
        return width;
    }

    double height() {
        return height;
    }

    private boolean beginDrag(Input.Pressed press) {
        boolean alt = press.modifiers().alt();
        if (drag == null && (press.button() == Button.MIDDLE || (press.button() == Button.LEFT && alt))) {
            pointerX = press.x();
            pointerY = press.y();
            camera = refocused(camera);
            drag = new Drag(press.button(), alt, alt ? null : pointUnder(pointerX, pointerY));
        }
        return drag != null;
    }

    private boolean continueDrag(double x, double y) {
        if (drag == null) {
            return false;
        }
        Vector3fc grip = drag.grip();
        if (drag.orbits()) {
            double pitch = camera.pitch() + (y - pointerY) * DEGREES_A_PIXEL;
            double yaw = camera.yaw() - (x - pointerX) * DEGREES_A_PIXEL;
            set(style == Style.FLY ? Flight.looking(camera, ground, yaw, pitch) : camera.withAngles(yaw, pitch));
        } else if (grip == null) {
            slide(x - pointerX, y - pointerY);
        } else {
            Vector3fc now = onPlane(camera.ray(x, y, width, height), grip.y());
            if (now != null) {
                set(camera.lookingAt(camera.x() + grip.x() - now.x(), camera.y(), camera.z() + grip.z() - now.z()));
            }
        }
        pointerX = x;
        pointerY = y;
        return true;
    }

    private boolean endDrag(Button button) {
        if (drag == null || drag.button() != button) {
            return false;
        }
        drag = null;
        camera = refocused(camera);
        return true;
    }

    private void slide(double dx, double dy) {
        double perPixel = Camera.metresPerPixel(camera.distance(), height);
        double foreshortening = Math.max(0.3, Math.sin(Math.toRadians(camera.pitch())));
        set(camera.panned(-dx * perPixel, dy * perPixel / foreshortening));
    }

    /** Shrinks the whole rig towards the point under the pointer, which therefore stays there. */
    private void zoom(double x, double y, double factor) {
        if (!(factor > 0)) {
            return;
        }
        if (style == Style.FLY) {
            camera = Flight.moved(camera, ground, 0, Flight.speed(camera, ground) * Math.log(factor), 0);
            return;
        }
        double scale = limited(camera.distance() / factor) / camera.distance();
        Vector3fc fixed = pointUnder(x, y);
        Camera next = camera.withDistance(camera.distance() * scale);
        if (fixed != null) {
            next = next.lookingAt(
                    fixed.x() + (camera.x() - fixed.x()) * scale,
                    fixed.y() + (camera.y() - fixed.y()) * scale,
                    fixed.z() + (camera.z() - fixed.z()) * scale);
        }
        set(next);
        camera = refocused(camera);
    }

    private void set(Camera next) {
        camera = aboveGround(ground, style == Style.FLY ? next : limits.applied(next));
    }

    /** The same picture, with the point looked at moved along the line of sight until it is on the ground. */
    private Camera refocused(Camera view) {
        Camera.Ray sight = view.ray(0.5, 0.5, 1, 1);
        return pick(sight)
                .map(hit -> view.lookingAt(hit.x(), hit.y(), hit.z())
                        .withDistance(sight.origin().distance((float) hit.x(), (float) hit.y(), (float) hit.z())))
                .filter(moved -> moved.distance() == limited(moved.distance())
                        && limits.area().holds(moved.x(), moved.z()))
                .orElse(view);
    }

    /** The view with its point on the ground. One that flies keeps its eye, and tilts down until it has such a point. */
    private Camera grounded() {
        return style != Style.FLY
                ? refocused(camera)
                : DoubleStream.iterate(limits.pitch(camera.pitch()), pitch -> pitch <= 90, pitch -> pitch + 1)
                        .mapToObj(pitch -> Flight.looking(camera, ground, camera.yaw(), pitch))
                        .filter(view -> pick(view.ray(0.5, 0.5, 1, 1)).isPresent())
                        .findFirst()
                        .map(this::refocused)
                        .orElse(camera);
    }

    private static Camera aboveGround(Ground ground, Camera view) {
        Vector3fc eye = view.eye();
        double buried = ground.heightAt(eye.x(), eye.z()) + Math.min(EYE_CLEARANCE, view.distance() / 20) - eye.y();
        return buried > 0 ? view.lookingAt(view.x(), view.y() + buried, view.z()) : view;
    }

    private @Nullable Vector3fc pointUnder(double x, double y) {
        Camera.Ray ray = camera.ray(x, y, width, height);
        Ground.Hit hit = pick(ray).orElse(null);
        return hit != null ? new Vector3f((float) hit.x(), (float) hit.y(), (float) hit.z()) : onPlane(ray, camera.y());
    }

    private Optional<Ground.Hit> pick(Camera.Ray ray) {
        Vector3fc from = ray.origin();
        Vector3fc along = ray.direction();
        return ground.pick(from.x(), from.y(), from.z(), along.x(), along.y(), along.z());
    }

    private static @Nullable Vector3fc onPlane(Camera.Ray ray, double planeY) {
        double drop = ray.origin().y() - planeY;
        double descent = -ray.direction().y();
        return drop > 0 && descent > SHALLOWEST_RAY ? ray.at((float) (drop / descent)) : null;
    }

    private double limited(double distance) {
        return limits.distance(distance);
    }

    /** Far enough to show the whole map from any side, and within what a start camera may hold. */
    static double furthest(Ground ground) {
        return 4.0 * ground.size() + 300;
    }

    private int axis(Action less, Action more) {
        return (held.contains(more) || edges.contains(more) ? 1 : 0)
                - (held.contains(less) || edges.contains(less) ? 1 : 0);
    }

    private static double rounded(double value) {
        return Math.round(value * 100) / 100.0;
    }
}
