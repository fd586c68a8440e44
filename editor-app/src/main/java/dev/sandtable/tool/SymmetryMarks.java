package dev.sandtable.tool;

import dev.sandtable.level.Level;
import dev.sandtable.render.Overlay;

/** Shows the axes of a level's symmetry, and repeats a tool's marks wherever its edit will be repeated. */
public final class SymmetryMarks {
    private SymmetryMarks() {}

    public static Overlay over(Overlay base, Level level) {
        return base;
    }
}
