package dev.sandtable.edit;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.verb.Registry;

/** What a {@link Verb} record does. */
public interface Action {
    /** The answer of a verb that has nothing to say. */
    Object DONE = Fields.EMPTY;

    /** Runs on the document thread. Gives anything that {@link Schema#plain} takes; refuses with {@link BadInput}. */
    Object run(Desk desk);

    default String label() {
        return Registry.about(getClass()).label();
    }
}
