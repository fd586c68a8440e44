package dev.sandtable.cook;

import java.util.Locale;

/**
 * What a cooker has had from the shared cache, and given to it, since it was opened.
 *
 * @param location empty if the project shares nothing
 * @param hits results that were downloaded and not cooked
 * @param misses results that the store was asked for in vain
 * @param damaged the misses whose entry failed its checks
 * @param uploads entries written
 * @param trouble why the store is not in use, or not written to, as a whole message; empty if all is well
 */
public record StoreStats(
        String location, int hits, int misses, int damaged, int uploads, long bytesDown, long bytesUp, String trouble) {
    public static final StoreStats NONE = new StoreStats("", 0, 0, 0, 0, 0, 0, "");

    public boolean isConfigured() {
        return !location.isEmpty();
    }

    /** Such as "12 hits, 3 misses, 4.1 MB down, 0.9 MB up". */
    public String summary() {
        return String.format(
                Locale.ROOT,
                "%d %s, %d %s%s, %.1f MB down, %.1f MB up",
                hits,
                hits == 1 ? "hit" : "hits",
                misses,
                misses == 1 ? "miss" : "misses",
                damaged == 0 ? "" : " (" + damaged + " damaged)",
                bytesDown / 1e6,
                bytesUp / 1e6);
    }
}
