package dev.sandtable.merge;

import dev.sandtable.core.schema.Fields;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Values in the tree at {@code path} that both sides changed differently. A name that only one side holds is absent in
 * the other.
 */
public record Clash(List<String> path, Fields mine, Fields theirs) {
    /** Such as {@code look.scale}, or {@code camera.x/z} for values that go together. */
    public String where() {
        String names = Stream.concat(mine.asMap().keySet().stream(), theirs.asMap().keySet().stream())
                .distinct()
                .collect(Collectors.joining("/"));
        return Stream.concat(path.stream(), Stream.of(names)).collect(Collectors.joining("."));
    }
}
