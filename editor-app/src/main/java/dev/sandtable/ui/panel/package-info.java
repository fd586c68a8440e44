/** The docked panels that list things, such as the outliner and the history. Each reads the {@code Session} and changes things only through verbs. */
@NullMarked
package dev.sandtable.ui.panel;

import org.jspecify.annotations.NullMarked;
