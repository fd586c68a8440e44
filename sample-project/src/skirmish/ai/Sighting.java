package skirmish.ai;

import dev.sandtable.api.Type;
import dev.sandtable.api.Vec;

/** An enemy, as it was last seen. */
public record Sighting(long id, Type type, Vec place, int tick) {}
