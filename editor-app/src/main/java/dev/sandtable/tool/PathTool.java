package dev.sandtable.tool;

import dev.sandtable.render.Overlay;
import org.jspecify.annotations.Nullable;

/** Draws and edits roads, rivers and walls. */
public final class PathTool implements Tool {
    @Override
    public void on(Gesture gesture, Table table) {}

    @Override
    public Overlay overlay(Overlay base, @Nullable Pointer pointer, Table table) {
        return base;
    }

    @Override
    public String hint() {
        return "";
    }

    @Override
    public boolean busy() {
        return false;
    }
}
