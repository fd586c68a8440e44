package dev.sandtable.ui.model;

import dev.sandtable.asset.AssetPath;

/** What the inspector shows. */
public sealed interface Subject {
    /** The selected entities, or the level itself when there are none. */
    record Selection() implements Subject {}

    record Type(String name) implements Subject {}

    record Asset(AssetPath path) implements Subject {}
}
