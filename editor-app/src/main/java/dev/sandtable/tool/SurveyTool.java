package dev.sandtable.tool;

import dev.sandtable.render.Overlay;
import org.jspecify.annotations.Nullable;

/** Measures distances, and rules where units walk and build. */
public final class SurveyTool implements Tool {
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
