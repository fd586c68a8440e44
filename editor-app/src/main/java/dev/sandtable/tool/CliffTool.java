package dev.sandtable.tool;

import dev.sandtable.render.Overlay;
import org.jspecify.annotations.Nullable;

/** Raises cliffs and cuts ramps. */
public final class CliffTool implements Tool {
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
