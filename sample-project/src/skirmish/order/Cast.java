package skirmish.order;

import dev.sandtable.api.Order;
import dev.sandtable.api.Type;
import dev.sandtable.api.Vec;

/** The nearest unit that can casts an aimed ability at a place. One that is not aimed is cast by all who can. */
public record Cast(Type ability, Vec place) implements Order {}
