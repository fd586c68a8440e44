package dev.sandtable.recovery;

import dev.sandtable.history.Document;
import java.time.Instant;

/**
 * Unsaved work on one level, with what it started from.
 *
 * @param neverSaved the level has had no file, so one of its name is another level
 * @param steps edits, undos and redos since {@code base}
 * @param last the name of the step that it stands at
 */
public record Work(
        String level, boolean neverSaved, Document base, Document document, int steps, String last, Instant time) {}
