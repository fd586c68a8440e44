package dev.sandtable.client;

import dev.sandtable.api.Rect;
import dev.sandtable.asset.Assets;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.match.MatchRunner;
import dev.sandtable.render.Camera;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * What the host hands to one frame of a screen.
 *
 * @param bounds in points
 * @param hovered the lasting id of the unit under the pointer
 * @param requests starts empty; the frame adds what the host is to do afterwards
 */
record Turn(
        Poll poll,
        Rect bounds,
        double pixelsPerPoint,
        double seconds,
        Catalog catalog,
        Assets assets,
        Bindings bindings,
        Camera camera,
        int player,
        Set<Long> selection,
        Optional<Long> hovered,
        Optional<dev.sandtable.level.Point> ground,
        Optional<PlayControls.Command> rightClick,
        Optional<PlayControls.Command> aim,
        MatchRunner.Status status,
        Optional<String> failure,
        Optional<String> pasted,
        List<Consumer<Client>> requests) {}
