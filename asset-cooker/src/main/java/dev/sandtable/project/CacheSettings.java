package dev.sandtable.project;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;

/** The {@code [cache]} table of {@code sandtable.toml}. */
public record CacheSettings(
        @Doc("Past this size, the cooked results that were used longest ago are deleted. Present results always stay.")
        @Range(min = 0, max = Integer.MAX_VALUE)
        @Default("" + CacheSettings.DEFAULT_MEGABYTES)
        int maxMegabytes) {
    private static final int DEFAULT_MEGABYTES = 4096;

    public static final CacheSettings DEFAULT = new CacheSettings(DEFAULT_MEGABYTES);

    public long maxBytes() {
        return (long) maxMegabytes << 20;
    }
}
