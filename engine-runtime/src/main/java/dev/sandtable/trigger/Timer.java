package dev.sandtable.trigger;

/** The timer that a variable of that type is. */
record Timer(long id) {}
