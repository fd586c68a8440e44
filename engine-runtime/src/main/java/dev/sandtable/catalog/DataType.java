package dev.sandtable.catalog;

/** A type that means something only to the game's rules, such as a resource or an upgrade. It is all components. */
public record DataType() {}
