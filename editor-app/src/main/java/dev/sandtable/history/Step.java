package dev.sandtable.history;

import java.time.Instant;
import java.util.List;

/** One version of the document, with the name of what made it and what that did to the files, in order. */
public record Step(String label, Instant time, Source source, Document document, List<FileChange> files) {}
