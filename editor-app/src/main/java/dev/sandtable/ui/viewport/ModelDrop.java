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

/** Places a model that is dragged onto the viewport, and marks where it would land. */
final class ModelDrop {
private Overlay mark = Overlay.NONE;

    ModelDrop(Session session, Drops drops, Editing editing, ViewportPane pane) {
        pane.addEventFilter(MouseDragEvent.MOUSE_DRAG_OVER, event -> {
            Point at = editing.pointerAt(event.getX(), event.getY()).ground();
            boolean model = drops.carried().stream()
                            .filter(path -> AssetKind.of(path) == AssetKind.MODEL)
                            .count()
                    == 1;
            mark = at == null || !model
                    ? Overlay.NONE
                    : Overlay.NONE.withBrush(new Overlay.Brush(at.x(), at.z(), 0.4, 1.5, 0xffffff));
            pane.redraw();
        });
        pane.addEventFilter(MouseDragEvent.MOUSE_DRAG_EXITED, _ -> {
            mark = Overlay.NONE;
            pane.redraw();
        });
        drops.accept(pane, "assets", path -> AssetKind.of(path) == AssetKind.MODEL, (models, where) -> {
            // A whole pack dropped here is only imported.
            if (models.size() == 1
                    && editing.pointerAt(where.getX(), where.getY()).ground() instanceof Point at) {
                session.placeModel(models.getFirst(), at);
                pane.requestFocus();
            }
        });
    }

Overlay mark() {
return mark;
}
}
