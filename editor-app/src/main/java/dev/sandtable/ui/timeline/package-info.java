/** The Timeline panel, and the ways to start a match. */
@NullMarked
package dev.sandtable.ui.timeline;

import org.jspecify.annotations.NullMarked;
