package skirmish.order;

import dev.sandtable.api.Default;
import dev.sandtable.api.Order;
import dev.sandtable.api.TestOrder;

/** Adds to the player's stock of every resource. */
@TestOrder("Grant resources")
public record GrantResources(@Default("1000") int amount) implements Order {}
