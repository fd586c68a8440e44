package dev.sandtable.player;

import dev.sandtable.asset.Assets;
import dev.sandtable.catalog.Catalog;
import java.util.Map;
import java.util.function.Function;

/**
 * What a window needs besides the match, from a project or from a pack.
 *
 * @param keys key names by action, where they differ from the defaults
 * @param art gives the assets that a catalog's types are drawn with
 */
public record Host(String title, Map<String, String> keys, Function<Catalog, Assets> art) {}
