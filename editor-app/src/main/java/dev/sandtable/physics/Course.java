package dev.sandtable.physics;

import dev.sandtable.asset.Assets;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.level.Level;

/** One version of all that is collided with. */
public record Course(Level level, Catalog catalog, Assets assets) {}
