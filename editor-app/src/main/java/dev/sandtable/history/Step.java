package dev.sandtable.history;

import java.time.Instant;

/** One version of the document, with the name of what made it. */
public record Step(String label, Instant time, Document document) {}
