/**
 * Running a match's orders again on a changed level, and telling what came of the change.
 *
 * <p>Start at {@code Rerun}. It plays matches of its own, and never touches the one that the editor shows. May use
 * {@code match} and the layers below it.
 */
@NullMarked
package dev.sandtable.rerun;

import org.jspecify.annotations.NullMarked;
