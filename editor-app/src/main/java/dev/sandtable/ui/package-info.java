/** The editor's window: the only JavaFX in Sandtable. Start at {@code Workbench}. May use every package but {@code cli}. */
@NullMarked
package dev.sandtable.ui;

import org.jspecify.annotations.NullMarked;
