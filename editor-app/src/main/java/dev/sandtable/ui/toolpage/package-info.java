/** Each tool's options and palette, beside the rail. Start at {@code ToolPage}. */
@NullMarked
package dev.sandtable.ui.toolpage;

import org.jspecify.annotations.NullMarked;
