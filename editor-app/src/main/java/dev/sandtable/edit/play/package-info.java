/** The verbs that start, steer, rewind and look into matches: one, a playtest's, or the lab's many. */
@NullMarked
package dev.sandtable.edit.play;

import org.jspecify.annotations.NullMarked;
