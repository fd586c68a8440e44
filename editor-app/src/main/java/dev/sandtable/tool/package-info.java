/**
 * The viewport's tools: small state machines that turn gestures into verbs. They never change the level themselves.
 *
 * <p>Start at {@code Tool}. May use {@code edit} and the layers below it. Stays away from JavaFX.
 */
@NullMarked
package dev.sandtable.tool;

import org.jspecify.annotations.NullMarked;
