/** The inspector: pages of forms about the selection, a type, a file or the level. Start at {@code InspectorPanel}. */
@NullMarked
package dev.sandtable.ui.inspector;

import org.jspecify.annotations.NullMarked;
