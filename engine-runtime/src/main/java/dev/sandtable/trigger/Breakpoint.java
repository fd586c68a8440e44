package dev.sandtable.trigger;

import dev.sandtable.level.EntityId;
import org.jspecify.annotations.Nullable;

/** With no statement, it is where the trigger's actions begin. */
public record Breakpoint(EntityId trigger, @Nullable EntityId statement) {}
