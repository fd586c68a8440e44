package skirmish.order;

import dev.sandtable.api.Order;
import dev.sandtable.api.TestOrder;

/** Finishes all the player's building sites, and all that its buildings have on order. */
@TestOrder("Build at once")
public record BuildAtOnce() implements Order {}
