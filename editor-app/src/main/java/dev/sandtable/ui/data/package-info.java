/** The windows beside the map that edit data: {@code DataWindow} for types, and {@code LevelWindow} for a level's settings and text. */
@NullMarked
package dev.sandtable.ui.data;

import org.jspecify.annotations.NullMarked;
