package dev.sandtable.api;

/** One of a player's numbers, such as its gold, under the name that its chart shows. See {@link Rules#measures}. */
public record Measure(String name, double value) {}
