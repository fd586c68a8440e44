package dev.sandtable.catalog;

import dev.sandtable.api.Default;

/** Scenery. A match knows only its footprint. */
public record PropType(
        @Default("{}") Look look, @Default("{}") Footprint footprint) implements Placeable {}
