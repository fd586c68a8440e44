package skirmish.order;

import dev.sandtable.api.Order;
import dev.sandtable.api.Type;

/** The least busy of the buildings that can train or research a type takes it on. */
public record Produce(Type type) implements Order {}
