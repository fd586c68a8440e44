/** The manual in a window of the editor. {@code Manual} reads the Markdown pages, and {@code PageView} draws one. */
@NullMarked
package dev.sandtable.ui.manual;

import org.jspecify.annotations.NullMarked;
