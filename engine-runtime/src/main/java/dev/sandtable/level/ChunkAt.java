package dev.sandtable.level;

/** A chunk's column and row in its {@link Layer}. */
public record ChunkAt(int x, int z) {}
