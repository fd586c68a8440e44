package dev.sandtable.level;

import dev.sandtable.core.Problem;
import java.util.Optional;

/**
 * A chunk's line that cannot be used.
 *
 * @param what such as "the height chunk at x 32 to 64, z 0 to 32 is damaged"
 * @param tiles empty where the line no longer says where it belongs
 */
public record Damage(Object file, int line, String what, Optional<Area> tiles) {
    public Problem problem() {
        return new Problem(
                file.toString(),
                line,
                what,
                "Restore the file from version control, or open the level without the line, in the editor or by level.open with \"salvage\"");
    }
}
