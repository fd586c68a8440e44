/** The command line: one class a command, wired in {@code Main}. May use every other package. */
@NullMarked
package dev.sandtable.cli;

import org.jspecify.annotations.NullMarked;
