package dev.sandtable.trigger;

/** One event of a trigger, and the test of its blanks. */
record Listener(Routine routine, long statement, Node matches) {}
