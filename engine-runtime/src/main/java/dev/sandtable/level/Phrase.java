package dev.sandtable.level;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Rest;

/** A text that players see, with its translations by language tag. */
public record Phrase(
        EntityId id,
        @Doc("As triggers show it.") String name,
        @Doc("In the level's own language.") @Default("") String text,
        @Doc("The text by language tag.") @Default("{}") Fields translations,
        @Rest Fields rest)
        implements Mission.Item {}
