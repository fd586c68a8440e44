package skirmish.order;

import dev.sandtable.api.Order;

/** Gives up the match. It needs no units. */
public record Surrender() implements Order {}
