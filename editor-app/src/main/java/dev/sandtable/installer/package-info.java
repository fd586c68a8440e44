/**
 * Builds the editor's own distribution from a built checkout: a portable archive and the system's installer.
 *
 * <p>Start at {@code Distribution}. The files that it puts in unchanged are in the checkout's {@code installer/}.
 */
@NullMarked
package dev.sandtable.installer;

import org.jspecify.annotations.NullMarked;
