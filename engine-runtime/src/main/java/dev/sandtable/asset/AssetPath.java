package dev.sandtable.asset;

import java.util.ArrayDeque;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A file's path from the project's folder, with forward slashes, case-exact on every OS. Text that a user wrote goes
 * through {@link #parse}.
 */
public record AssetPath(String text) implements Comparable<AssetPath> {
    private static final Pattern ROOTED = Pattern.compile("/|[A-Za-z][A-Za-z0-9+.-]*:");

    public AssetPath {
        String fenced = "/" + text + "/";
        if (fenced.contains("//") || fenced.contains("/./") || fenced.contains("/../") || text.indexOf(0) >= 0) {
            throw new IllegalArgumentException("Not a plain relative path: " + text);
        }
    }

    /** Accepts backslashes and dots. Empty for a blank, a URL, an absolute path or one that leaves the project. */
    public static Optional<AssetPath> parse(String written) {
        return resolve("", written);
    }

    /** The file that {@code relative} names when written in this file, under the rules of {@link #parse}. */
    public Optional<AssetPath> sibling(String relative) {
        return resolve(folder(), relative);
    }

    /** Without a final slash; empty for a file at the top. */
    public String folder() {
        return text.substring(0, Math.max(0, text.lastIndexOf('/')));
    }

    public String fileName() {
        return text.substring(text.lastIndexOf('/') + 1);
    }

    /** The file's name without its extension. */
    public String stem() {
        String name = fileName();
        int dot = name.lastIndexOf('.');
        return dot < 0 ? name : name.substring(0, dot);
    }

    /** In lower case, without the dot; may be empty. */
    public String extension() {
        String name = fileName();
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    private static Optional<AssetPath> resolve(String folder, String written) {
        String relative = written.replace('\\', '/');
        if (relative.isBlank()
                || relative.indexOf(0) >= 0
                || ROOTED.matcher(relative).lookingAt()) {
            return Optional.empty();
        }
        var names = new ArrayDeque<String>();
        for (String name : (folder + "/" + relative).split("/", -1)) {
            if (name.equals("..")) {
                if (names.pollLast() == null) {
                    return Optional.empty();
                }
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.add(name);
            }
        }
        return names.isEmpty() ? Optional.empty() : Optional.of(new AssetPath(String.join("/", names)));
    }

    @Override
    public int compareTo(AssetPath other) {
        return text.compareTo(other.text);
    }

    // Written out, as a record's own take a tenth of a second to link and are slow until they are compiled.
    @Override
    public boolean equals(Object other) {
        return other instanceof AssetPath that && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
