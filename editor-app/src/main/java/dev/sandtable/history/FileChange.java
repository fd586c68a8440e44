package dev.sandtable.history;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.project.Project;

/** Something that a step did to the project's files, at once rather than at the next save. Undo applies its reverse. */
public interface FileChange {
    /** Changes all of its files, or throws {@link BadInput} and changes none. */
    void apply(Project project);

    FileChange reversed();

    /** The saved types as they are after this change, for one that rewrites their files. */
    default Catalog savedTypes(Catalog before) {
        return before;
    }
}
