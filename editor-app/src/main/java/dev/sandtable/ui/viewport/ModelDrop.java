package dev.sandtable.ui.viewport;

import dev.sandtable.edit.AssetKind;
import dev.sandtable.level.Point;
import dev.sandtable.render.Overlay;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.panel.Drops;
import javafx.scene.input.MouseDragEvent;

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
                session.typeMaking().placeModel(models.getFirst(), at);
                pane.requestFocus();
            }
        });
    }

    Overlay mark() {
        return mark;
    }
}
