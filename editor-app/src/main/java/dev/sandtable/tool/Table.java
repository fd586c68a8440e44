package dev.sandtable.tool;

import dev.sandtable.edit.Action;
import dev.sandtable.edit.Edit;
import dev.sandtable.edit.State;
import dev.sandtable.level.EntityId;
import dev.sandtable.render.Overlay;
import java.util.List;
import java.util.Optional;

/** What a tool sees of the editor, and where its verbs go. */
public interface Table {
    State state();

    Optional<EntityId> entityAt(Pointer pointer);

    /** The entities in the rectangle between two corners. */
    List<EntityId> entitiesIn(Pointer from, Pointer to);

    Overlay.Box box(Pointer from, Pointer to);

    void preview(Edit edit);

    void discardPreview();

    void run(Action action);
}
