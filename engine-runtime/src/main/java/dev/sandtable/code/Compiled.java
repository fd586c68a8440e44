package dev.sandtable.code;

import dev.sandtable.api.Api;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A game's code, as it is cached and shipped.
 *
 * @param api the {@link Api#VERSION} that it was compiled for
 * @param fingerprint equal for two builds whose rules must play alike; empty for no code
 * @param classes class files by binary name
 * @param sources the project-relative path of each class's source
 */
public record Compiled(int api, String fingerprint, SortedMap<String, byte[]> classes, Map<String, String> sources) {
    public static final Compiled NONE = new Compiled(Api.VERSION, "", new TreeMap<>(), Map.of());
}
