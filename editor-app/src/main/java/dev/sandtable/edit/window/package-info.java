/** The verbs about the editor's window, its camera and its tools. Most are a {@code WindowAction}, which {@code ui} carries out. */
@NullMarked
package dev.sandtable.edit.window;

import org.jspecify.annotations.NullMarked;
