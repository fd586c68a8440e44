package skirmish.order;

import dev.sandtable.api.Order;
import dev.sandtable.api.Type;
import dev.sandtable.api.Vec;

/** Pays for a building, marks it out facing south, and sends builders to it. */
public record Build(Type building, Vec place) implements Order {}
