package dev.sandtable.ui.kit;

import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Symmetry;

/** Constants as people read them, where files and scripts have names such as {@code rotate-4}. */
public final class Captions {
    private Captions() {}

    public static String of(Object constant) {
        return constant instanceof Symmetry mode
                ? label(mode)
                : TypeEntry.title(Schema.plain(constant).toString());
    }

    private static String label(Symmetry mode) {
        return switch (mode) {
            case NONE -> "No symmetry";
            case MIRROR_X -> "Mirror west–east";
            case MIRROR_Z -> "Mirror north–south";
            case MIRROR_DIAGONAL -> "Mirror NE–SW";
            case MIRROR_ANTIDIAGONAL -> "Mirror NW–SE";
            case MIRROR_BOTH -> "Mirror four ways";
            case ROTATE_2 -> "Rotate two ways";
            case ROTATE_4 -> "Rotate four ways";
        };
    }
}
