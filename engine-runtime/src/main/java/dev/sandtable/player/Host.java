package dev.sandtable.player;

import dev.sandtable.asset.Assets;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.level.Level;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What a window needs besides the match, from a project or from a pack.
 *
 * @param keys key names by action, where they differ from the defaults
 * @param art gives the assets that a catalog's types are drawn with
 * @param levels the names of those that a menu may offer, with the start level first
 * @param level reads one of them, or throws {@code BadInput}
 */
public record Host(
        String title,
        Map<String, String> keys,
        Function<Catalog, Assets> art,
        List<String> levels,
        BiFunction<String, Catalog, Level> level) {
    /** Puts the start level before the others. */
    public static List<String> inOrder(String start, Collection<String> names) {
        return Stream.concat(Stream.of(start), names.stream().sorted())
                .distinct()
                .toList();
    }
}
