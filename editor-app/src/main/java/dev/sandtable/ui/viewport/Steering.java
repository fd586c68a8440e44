package dev.sandtable.ui.viewport;

import dev.sandtable.asset.Assets;
import dev.sandtable.client.Bindings;
import dev.sandtable.client.CameraRig;
import dev.sandtable.client.Input;
import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.AssetKind;
import dev.sandtable.edit.EntityVerbs;
import dev.sandtable.edit.Play;
import dev.sandtable.edit.State;
import dev.sandtable.edit.ViewVerbs;
import dev.sandtable.ground.Ground;
import dev.sandtable.history.Document;
import dev.sandtable.level.Area;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.level.Point;
import dev.sandtable.level.Value;
import dev.sandtable.render.Display;
import dev.sandtable.render.Overlay;
import dev.sandtable.render.Renderer;
import dev.sandtable.render.Scene;
import dev.sandtable.render.Viewport;
import dev.sandtable.tool.Pointer;
import dev.sandtable.ui.balance.HeatKey;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Mailbox;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Thumbnails;
import dev.sandtable.ui.model.Viewpoint;
import dev.sandtable.ui.panel.ChartKey;
import dev.sandtable.ui.panel.Drops;
import dev.sandtable.ui.panel.MarkKey;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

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
