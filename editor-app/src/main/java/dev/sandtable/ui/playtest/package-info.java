/** The window that plays a level as several players on this machine. */
@NullMarked
package dev.sandtable.ui.playtest;

import org.jspecify.annotations.NullMarked;
