/** Controls and styling that know nothing of levels: the theme, docks, fields and dialogs. May use {@code core}. */
@NullMarked
package dev.sandtable.ui.kit;

import org.jspecify.annotations.NullMarked;
