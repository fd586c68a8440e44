/**
 * Everything that can be done to a project, as verbs, and the workspace whose one thread runs them.
 *
 * <p>Start at {@code Workspace} and {@code Verbs}. May use {@code verb}, {@code history} and the modules below. Stays
 * away from JavaFX.
 */
@NullMarked
package dev.sandtable.edit;

import org.jspecify.annotations.NullMarked;
