package dev.sandtable.tool;

import dev.sandtable.arrange.Snapping;
import dev.sandtable.client.Dolly;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.mission.CameraPathVerbs;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.CameraPath;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.render.Camera;
import dev.sandtable.render.Overlay;
import dev.sandtable.render.Sketch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Shows a camera path, and drags its keys: the camera itself, or the point that it looks at. */
public final class CameraTool implements Tool {
    /** A moment of a path that the viewport shows in place of the designer's view. */
    public record Preview(EntityId path, double seconds, boolean playing) {}

    /** @param key its number, from 1 */
    private record Handle(CameraPath path, int key, boolean eye, Vector3fc at) {}

    private static final double GRAB_PIXELS = 11;
    private static final int TRACK = 0x6fd8ff;
    private static final int CHOSEN = 0xffc83d;
    private static final int PIECES_A_LEG = 16;

    /** A key's camera is not drawn from nearer than a pixel of this many metres, as when the view is that key's. */
    private static final double NEAREST = 0.002;

    public final Setting<Optional<EntityId>> path = new Setting<>(Optional.empty());

    /** The number of the chosen key, which the path may not have. */
    public final Setting<Integer> key = new Setting<>(1);

    public final Setting<Optional<Preview>> preview = new Setting<>(Optional.empty());

    private final Setting<Snapping> snapping;
    private @Nullable Handle held;
    private @Nullable Pointer press;
    private @Nullable Edit dragged;
    private @Nullable Handle hover;
    private boolean empty = true;

    public CameraTool(Setting<Snapping> snapping) {
        this.snapping = snapping;
        path.listen(_ -> preview.set(Optional.empty()));
    }

    /** The chosen path, or else the first by name. */
    public Optional<CameraPath> chosen(Level level) {
        return path.get()
                .map(id -> level.mission().camera(id))
                .or(() -> level.mission().cameras().stream().min(Comparator.comparing(CameraPath::name)));
    }

    /** The number of the chosen key of a path, or 0 if it has none. */
    public int keyOf(CameraPath of) {
        return Math.min(key.get(), of.keys().size());
    }

    /** The camera that the preview has, if there is one. */
    public Optional<Camera> previewed(Level level) {
        return preview.get()
                .flatMap(now -> Optional.ofNullable(level.mission().camera(now.path()))
                        .map(shown -> Dolly.at(shown, now.seconds(), Ground.of(level))));
    }

    /** Plays the preview on, ends it after its last key, and says whether it is still playing. */
    public boolean advance(double seconds, Level level) {
        preview.set(preview.get()
                .map(now -> now.playing() ? new Preview(now.path(), now.seconds() + seconds, true) : now)
                .filter(now -> level.mission().camera(now.path()) instanceof CameraPath shown
                        && (!now.playing() || now.seconds() <= shown.seconds())));
        return preview.get().filter(Preview::playing).isPresent();
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(path, key, preview);
    }

    @Override
    public void on(Gesture gesture, Table table) {
        switch (gesture) {
            case Gesture.Press(Pointer pointer) -> {
                held = handleAt(pointer, table).orElse(null);
                press = pointer;
                if (held != null) {
                    key.set(held.key());
                    path.set(Optional.of(held.path().id()));
                }
            }
            case Gesture.Move(Pointer pointer) -> {
                if (held != null
                        && press != null
                        && (dragged != null || pointer.draggedFrom(press))
                        && fields(held, press, pointer, table) instanceof Fields fields) {
                    dragged = new CameraPathVerbs.SetKey(held.path().id().toString(), held.key(), fields);
                    table.preview(dragged);
                }
            }
            case Gesture.Release _, Gesture.Cancel _ -> {
                if (gesture instanceof Gesture.Release && dragged != null) {
                    table.run(dragged);
                } else {
                    table.discardPreview();
                }
                held = null;
                dragged = null;
            }
        }
    }

    /** The point looked at takes the camera with it; the camera goes on looking at its point. */
    private @Nullable Fields fields(Handle handle, Pointer from, Pointer to, Table table) {
        Ground ground = Ground.of(table.state().document().level());
        if (!handle.eye()) {
            return Drafting.place(to, snapping.get(), table)
                    .map(at -> Fields.of("x", at.x()).with("z", at.z()))
                    .orElse(null);
        }
        var eye = new Vector3d(handle.at());
        if (from.shift()) {
            eye.y += (from.y() - to.y()) * table.metresPerPixel(eye.x, eye.y, eye.z);
        } else {
            Point at = MapEdge.onPlane(new Point(eye.x, eye.z), eye.y, to, table);
            eye.set(at.x(), eye.y, at.z());
        }
        eye.y = Math.max(eye.y, ground.heightAt(eye.x, eye.z) + 1);
        Camera old = Dolly.at(handle.path().keys().get(handle.key() - 1), ground);
        Vector3d back = eye.sub(old.x(), old.y(), old.z());
        return Dolly.pose(
                old.withAngles(
                                Math.toDegrees(Math.atan2(back.x, back.z)),
                                Math.max(-80, Math.toDegrees(Math.atan2(back.y, Math.hypot(back.x, back.z)))))
                        .withDistance(back.length()),
                ground);
    }

    private List<Handle> handles(Level level, Table table) {
        Ground ground = Ground.of(level);
        var handles = new ArrayList<Handle>();
        chosen(level).ifPresent(shown -> {
            for (int number = 1; number <= shown.keys().size(); number++) {
                Camera camera = Dolly.at(shown.keys().get(number - 1), ground);
                handles.add(
                        new Handle(shown, number, false, new Vector3f((float) camera.x(), (float) camera.y(), (float)
                                camera.z())));
                if (isClear(camera.eye(), table)) {
                    handles.add(new Handle(shown, number, true, camera.eye()));
                }
            }
        });
        return handles;
    }

    private static boolean isClear(Vector3fc at, Table table) {
        return table.metresPerPixel(at.x(), at.y(), at.z()) > NEAREST;
    }

    /** Of several in one place, the chosen key's. */
    private Optional<Handle> handleAt(Pointer pointer, Table table) {
        ToDoubleFunction<Handle> pixels = handle -> table.onScreen(
                        handle.at().x(), handle.at().y(), handle.at().z())
                .map(at -> Math.hypot(at.x - pointer.x(), at.y - pointer.y()) - (handle.key() == key.get() ? 1 : 0))
                .orElse(GRAB_PIXELS);
        return handles(table.state().document().level(), table).stream()
                .filter(handle -> pixels.applyAsDouble(handle) < GRAB_PIXELS)
                .min(Comparator.comparingDouble(pixels));
    }

    @Override
    public boolean key(String name, Table table) {
        CameraPath shown = chosen(table.state().document().level()).orElse(null);
        boolean deletes = name.equals("DELETE") || name.equals("BACK_SPACE");
        if (deletes && held == null && shown != null && keyOf(shown) > 0) {
            table.run(new CameraPathVerbs.RemoveKey(shown.id().toString(), keyOf(shown)));
        }
        return deletes;
    }

    @Override
    public Overlay overlay(Overlay base, @Nullable Pointer pointer, Table table) {
        Level level = table.state().shown().level();
        hover = pointer == null || busy() ? null : handleAt(pointer, table).orElse(null);
        List<Handle> handles = handles(level, table);
        empty = handles.isEmpty();
        var marks = new ArrayList<Sketch>();
        chosen(level).ifPresent(shown -> track(marks, shown, Ground.of(level), table));
        for (Handle handle : handles) {
            Vector3fc at = handle.at();
            int colour = handle.key() == keyOf(handle.path()) ? CHOSEN : TRACK;
            CameraPath.Key own = handle.path().keys().get(handle.key() - 1);
            if (handle.eye()) {
                frustum(marks, Dolly.at(own, Ground.of(level)), colour, table);
            }
            boolean hot = handle.equals(hover);
            marks.add(new Sketch.Dot(
                    at.x(), at.y(), at.z(), hot ? 0xffffff : colour, (handle.eye() ? 11 : 8) + (hot ? 4 : 0)));
            marks.add(new Sketch.Label(
                    handle.eye()
                            ? "Key " + handle.key() + " · " + Schema.plain(own.seconds()) + " s"
                            : Integer.toString(handle.key()),
                    at.x(),
                    at.y(),
                    at.z(),
                    colour,
                    16));
        }
        return base.plus(marks);
    }

    /** The way that the camera goes, and more thinly the way that its gaze does. A cut leaves a gap. */
    private static void track(List<Sketch> marks, CameraPath shown, Ground ground, Table table) {
        for (int i = 1; i < shown.keys().size(); i++) {
            CameraPath.Key from = shown.keys().get(i - 1);
            CameraPath.Key to = shown.keys().get(i);
            Camera last = Dolly.at(from, ground);
            for (int piece = 1; !to.cut() && piece <= PIECES_A_LEG; piece++) {
                Camera next = Dolly.at(
                        shown, from.seconds() + (to.seconds() - from.seconds()) * piece / PIECES_A_LEG, ground);
                if (isClear(last.eye(), table) && isClear(next.eye(), table)) {
                    marks.add(rod(last.eye(), next.eye(), TRACK, 2.5));
                }
                marks.add(new Sketch.Rod(last.x(), last.y(), last.z(), next.x(), next.y(), next.z(), 0xffffff, 1.2));
                last = next;
            }
        }
    }

    /** A small pyramid that opens the way the camera looks, and its line of sight. */
    private static void frustum(List<Sketch> marks, Camera camera, int colour, Table table) {
        Vector3f eye = camera.eye();
        float length = (float) (44 * table.metresPerPixel(eye.x, eye.y, eye.z));
        IntFunction<Vector3f> corner = i ->
                camera.ray((i + 1) % 4 < 2 ? 0 : 16, i % 4 < 2 ? 0 : 9, 16, 9).at(length);
        for (int i = 0; i < 4; i++) {
            marks.add(rod(eye, corner.apply(i), colour, 1.5));
            marks.add(rod(corner.apply(i), corner.apply(i + 1), colour, 1.5));
        }
        marks.add(new Sketch.Rod(eye.x, eye.y, eye.z, camera.x(), camera.y(), camera.z(), colour, 0.8));
    }

    private static Sketch rod(Vector3fc from, Vector3fc to, int colour, double width) {
        return new Sketch.Rod(from.x(), from.y(), from.z(), to.x(), to.y(), to.z(), colour, width);
    }

    @Override
    public String hint() {
        if (held != null) {
            return "Moving key " + held.key() + " · Esc cancels";
        } else if (hover != null) {
            return hover.eye()
                    ? "Drag to move the camera round its point · Shift+drag raises it"
                    : "Drag to move the point that key " + hover.key() + " looks at";
        }
        return empty
                ? "Find a view, and press K to make it the first key"
                : "K adds this view as a key · Shift+K updates the chosen key · P previews · Drag a handle · Delete removes the key";
    }

    @Override
    public boolean busy() {
        return held != null;
    }
}
