package dev.sandtable.catalog;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.PrefabLink;
import java.util.List;
import java.util.Optional;

/** Entities that are placed as one, and whose instances follow its changes. */
public record PrefabType(
        @Doc("Its members.") @Default("[]") List<PrefabLink.Part> parts,

        @Doc("The highest number that any part has had.") @Range(min = 0, max = Integer.MAX_VALUE) @Default("0")
        int made) {
    public static final int MOST_PARTS = 500;

    public PrefabType {

        made = parts.stream().mapToInt(PrefabLink.Part::number).reduce(made, Math::max);
    }

    public Optional<PrefabLink.Part> part(int number) {
        return parts.stream().filter(part -> part.number() == number).findFirst();
    }

    public TypeEntry entry(String name) {
        return TypeEntry.of(name, Fields.of("kind", Kind.PREFAB).patched(Schema.brief(this)));
    }
}
