package dev.sandtable.ui.model;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.level.EntityId;
import java.util.List;

/** What the inspector shows. */
public sealed interface Subject {
    /** The selected entities, or the level itself when there are none. */
    record Selection() implements Subject {}

    record Type(String name) implements Subject {}

    /** A region, point, route or camera path. */
    record Place(EntityId id) implements Subject {}

    /** One file, several, or all in a folder, under a title. */
    record Files(String title, List<AssetPath> paths) implements Subject {
        public static Files of(AssetPath path) {
            return new Files(path.fileName(), List.of(path));
        }
    }
}
