package dev.sandtable.core.schema;

/**
 * A value stored as its {@code toString()}. It has a public static {@code parse(String)}, which throws {@link
 * IllegalArgumentException} with the expected form as its message.
 */
public interface Textual {}
