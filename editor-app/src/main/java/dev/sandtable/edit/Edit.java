package dev.sandtable.edit;

import dev.sandtable.history.Document;

/** A verb that turns one document into the next, as one step of the history. It needs no undo code. */
public interface Edit extends Action {
    Document apply(Document document);

    /**
     * The same as {@code apply(document)}, given that {@code earlier} made {@code previewed} of it. An edit that grows
     * during a gesture overrides this to do only the new work.
     */
    default Document applyAfter(Edit earlier, Document previewed, Document document) {
        return apply(document);
    }

    /** Whether the level's symmetry repeats what it does. An edit of the map as a whole says no. */
    default boolean mirrored() {
        return true;
    }

    @Override
    default Object run(Desk desk) {
        desk.commit(this);
        return DONE;
    }
}
