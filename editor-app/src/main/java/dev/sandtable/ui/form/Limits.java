package dev.sandtable.ui.form;

import dev.sandtable.api.Range;

/** A range that no annotation declares. */
public record Limits(double min, double max, String unit) implements Range {
    @Override
    public Class<Range> annotationType() {
        return Range.class;
    }
}
