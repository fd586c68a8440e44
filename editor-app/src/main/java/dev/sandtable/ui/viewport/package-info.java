/** The viewport as a JavaFX node: the shared image, the mouse and keys over it, and what floats above it. */
@NullMarked
package dev.sandtable.ui.viewport;

import org.jspecify.annotations.NullMarked;
