/**
 * The workspace, whose one thread runs every verb, with the verbs that open, save and undo. The other verbs lie in the
 * sub-packages, by subject.
 *
 * <p>Start at {@code Workspace} and {@code Desk}. May use {@code verb}, {@code history} and the modules below. Stays
 * away from JavaFX.
 */
@NullMarked
package dev.sandtable.edit;

import org.jspecify.annotations.NullMarked;
