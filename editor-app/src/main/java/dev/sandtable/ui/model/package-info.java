/** What the panels share: the workspace as JavaFX properties, and the user's preferences. Holds no controls. */
@NullMarked
package dev.sandtable.ui.model;

import org.jspecify.annotations.NullMarked;
