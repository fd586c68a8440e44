package dev.sandtable.area;

import dev.sandtable.level.LayerKind;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a copy can take along. */
public enum Part {
    HEIGHTS(LayerKind.HEIGHT),
    CLIFFS(LayerKind.CLIFF),
    PAINT(LayerKind.PAINT),
    WATER(LayerKind.WATER),
    ACCESS(LayerKind.ACCESS),
    ENTITIES(null),
    SPLINES(null);

    private final @Nullable LayerKind layer;

    Part(@Nullable LayerKind layer) {
        this.layer = layer;
    }

    /** Empty for a part that is not a grid of samples. */
    Optional<LayerKind> layer() {
        return Optional.ofNullable(layer);
    }
}
