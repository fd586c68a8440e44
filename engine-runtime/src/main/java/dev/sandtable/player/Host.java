package dev.sandtable.player;

import dev.sandtable.asset.Assets;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.client.Profile;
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
 * @param icon a PNG file, or no bytes for the system's icon
 * @param keys key names by action, where they differ from the defaults
 * @param art gives the assets that a catalog's types are drawn with
 * @param levels the names of those that a menu may offer, with the start level first
 * @param level reads one of them, or throws {@code BadInput}
 */
@SuppressWarnings("ArrayRecordComponent")
public record Host(
        String title,
        byte[] icon,
        Profile profile,
        Map<String, String> keys,
        Function<Catalog, Assets> art,
        List<String> levels,
        BiFunction<String, Catalog, Level> level) {
    Host with(Profile other) {
        return new Host(title, icon, other, keys, art, levels, level);
    }

    /** Puts the start level before the others. */
    public static List<String> inOrder(String start, Collection<String> names) {
        return Stream.concat(Stream.of(start), names.stream().sorted())
                .distinct()
                .toList();
    }
}
