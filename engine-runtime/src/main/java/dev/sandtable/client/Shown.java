package dev.sandtable.client;

import dev.sandtable.api.Rect;
import dev.sandtable.render.Drawing;
import dev.sandtable.render.Overlay;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one frame of a screen hands back.
 *
 * @param live whether a screen drew it, and will take the next clicks
 * @param solids what the mouse does not pass, in points, the topmost last
 * @param claimed the bindings that the engine leaves alone
 * @param modal whether the engine leaves all keys alone
 */
record Shown(
        @Nullable Drawing drawing,
        boolean live,
        List<Rect> solids,
        @Nullable Rect minimap,
        Set<Chord> claimed,
        boolean modal,
        boolean typing,
        boolean aiming,
        List<Overlay.Ghost> ghosts) {
    static final Shown NOTHING = new Shown(null, false, List.of(), null, Set.of(), false, false, false, List.of());

    static @Nullable Rect topmost(List<Rect> solids, double x, double y) {
        return solids.reversed().stream()
                .filter(solid -> solid.contains(x, y))
                .findFirst()
                .orElse(null);
    }
}
