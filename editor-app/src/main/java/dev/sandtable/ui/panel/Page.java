package dev.sandtable.ui.panel;

import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;

/** One page of the inspector. It is rebuilt only when its key changes, so that a field keeps the focus as values change. */
record Page(String tab, Object key, Supplier<List<Node>> content) {}
