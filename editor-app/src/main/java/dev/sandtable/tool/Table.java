package dev.sandtable.tool;

import dev.sandtable.edit.Action;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.State;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Point;
import dev.sandtable.render.Overlay;
import java.util.List;
import java.util.Optional;
import org.joml.Vector2f;

/** What a tool sees of the editor, and where its verbs go. */
public interface Table {
    State state();

    Optional<EntityId> entityAt(Pointer pointer);

    /** The entities in the rectangle between two corners. */
    List<EntityId> entitiesIn(Pointer from, Pointer to);

    /** Where an entity is drawn, which in a running match is where its unit has got to. */
    default Point placeOf(Entity entity) {
        return entity.position();
    }

    Overlay.Box box(Pointer from, Pointer to);

    /** Where a point of the world is in the viewport, in a {@link Pointer}'s pixels; empty if it is behind the eye. */
    Optional<Vector2f> onScreen(double x, double y, double z);

    /** The size of such a pixel at a point of the world. */
    double metresPerPixel(double x, double y, double z);

    void preview(Edit edit);

    void discardPreview();

    void run(Action action);
}
