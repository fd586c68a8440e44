package dev.sandtable.area;

import dev.sandtable.level.LayerKind;
import java.util.List;

/** What a copy can take along. */
public enum Part {
    HEIGHTS(LayerKind.HEIGHT),
    CLIFFS(LayerKind.CLIFF),
    PAINT(LayerKind.PAINT),
    WATER(LayerKind.WATER, LayerKind.FORD),
    ACCESS(LayerKind.ACCESS),
    ENTITIES(),
    SPLINES();

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<LayerKind> layers;

    Part(LayerKind... layers) {
        this.layers = List.of(layers);
    }

    /** None for a part that is not a grid of samples. */
    List<LayerKind> layers() {
        return layers;
    }
}
