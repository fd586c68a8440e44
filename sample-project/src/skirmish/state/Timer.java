package skirmish.state;

import dev.sandtable.api.Type;

/** An ability, and the tick at which something about it ends. */
public record Timer(Type ability, int until) {}
