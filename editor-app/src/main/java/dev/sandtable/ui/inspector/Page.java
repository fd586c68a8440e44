package dev.sandtable.ui.inspector;

import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;

/**
 * One page of the inspector. It is rebuilt only when its key changes, so that a field keeps the focus as values change.
 *
 * @param pinned how many of its first nodes stay in view while the rest scroll
 */
public record Page(String tab, Object key, int pinned, Supplier<List<Node>> content) {
    public Page(String tab, Object key, Supplier<List<Node>> content) {
        this(tab, key, 0, content);
    }
}
