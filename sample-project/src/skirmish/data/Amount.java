package skirmish.data;

import dev.sandtable.api.Having;
import dev.sandtable.api.Range;
import dev.sandtable.api.Type;

/** So much of one resource. */
public record Amount(
        @Having(Resource.class) Type resource,
        @Range(min = 0, max = 1_000_000) int amount) {}
