package dev.sandtable.asset;

import java.util.Locale;

/**
 * Names one cooked result.
 *
 * @param image the index of a picture embedded in the model at {@code path}, or {@link #WHOLE_FILE}
 */
public record AssetKey(AssetPath path, Usage usage, int image) implements Comparable<AssetKey> {
    public static final int WHOLE_FILE = -1;

    public AssetKey(AssetPath path, Usage usage) {
        this(path, usage, WHOLE_FILE);
    }

    /** An engine shader or the project's override of it, by file name, such as {@code model.vert}. */
    public static AssetKey shader(String name) {
        return new AssetKey(new AssetPath("shaders/" + name), Usage.SHADER);
    }

    @Override
    public int compareTo(AssetKey other) {
        int byPath = path.compareTo(other.path);
        return byPath != 0
                ? byPath
                : usage != other.usage ? usage.compareTo(other.usage) : Integer.compare(image, other.image);
    }

    // An enum's own hash differs from run to run.
    @Override
    public int hashCode() {
        return (path.hashCode() * 31 + usage.ordinal()) * 31 + image;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof AssetKey key && path.equals(key.path) && usage == key.usage && image == key.image;
    }

    @Override
    public String toString() {
        return path + (image == WHOLE_FILE ? "" : "#" + image) + " as "
                + usage.name().toLowerCase(Locale.ROOT);
    }
}
