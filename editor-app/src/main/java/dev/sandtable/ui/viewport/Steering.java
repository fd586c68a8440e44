package dev.sandtable.ui.viewport;

import dev.sandtable.client.CameraRig;
import dev.sandtable.edit.entity.EntityVerbs;
import dev.sandtable.level.Area;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.level.Point;
import dev.sandtable.ui.model.Session;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Moves the viewport's camera for menus, panels and verbs. */
public final class Steering {
    private static final double SMALLEST_FRAMED_METRES = 6;
    private final ObjectProperty<CameraRig.Style> style = new SimpleObjectProperty<>(CameraRig.Style.ORBIT);
    private @Nullable Glide glide;
    private final Session session;
    private final CameraRig rig;
    private final ViewportPane pane;

    Steering(Session session, CameraRig rig, ViewportPane pane) {
        this.session = session;
        this.rig = rig;
        this.pane = pane;
        style.subscribe((_, next) -> restyle(next));
    }

    /** How the camera moves while editing. */
    public ObjectProperty<CameraRig.Style> style() {
        return style;
    }

    public void show(dev.sandtable.render.Camera view) {
        rig.restore(view);
        pane.redraw();
    }

    public void show(LevelSettings.StartCamera view) {
        rig.show(view);
        pane.redraw();
    }

    public void showStartCamera() {
        show(session.document().level().settings().camera());
    }

    /** The game's view opens with the start camera's angles and distance, over the place that was in view. */
    private void restyle(CameraRig.Style next) {
        Level level = session.document().level();
        rig.setLevel(level, next);
        if (next == CameraRig.Style.GAME) {
            dev.sandtable.render.Camera before = rig.camera();
            rig.show(level.settings().camera());
            rig.lookAt(before.x(), before.z());
        }
        pane.requestFocus();
        pane.redraw();
    }

    public void frameMap() {
        if (style.get() == CameraRig.Style.GAME && pane.modes().usesTools()) {
            style.set(CameraRig.Style.ORBIT);
        }
        rig.frameMap();
        pane.redraw();
    }

    public void flyTo(Area place) {
        if (glide != null) {
            glide.stop();
        }
        glide = new Glide(rig, session.document().level().settings().camera(), place, pane::redraw);
        glide.play();
    }

    public void frameSelection() {
        List<Entity> selected = session.state().getValue().selectedEntities();
        if (!selected.isEmpty()) {
            Point centre = EntityVerbs.centreOf(selected);
            double reach = selected.stream()
                    .mapToDouble(entity -> centre.distanceTo(new Point(entity.x(), entity.z())))
                    .max()
                    .orElse(0);
            rig.frame(centre.x(), centre.z(), reach + SMALLEST_FRAMED_METRES);
            pane.redraw();
        }
    }
}
