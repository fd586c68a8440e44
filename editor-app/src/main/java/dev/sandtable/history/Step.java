package dev.sandtable.history;

import java.util.List;

import java.time.Instant;

/** One version of the document, with the name of what made it and what that did to the files, in order. */
public record Step(String label, Instant time, Document document, List<FileChange> files) {}
