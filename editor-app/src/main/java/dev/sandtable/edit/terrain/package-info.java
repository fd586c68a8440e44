/** The verbs that shape, paint and flood the ground, or change the map as a whole. */
@NullMarked
package dev.sandtable.edit.terrain;

import org.jspecify.annotations.NullMarked;
