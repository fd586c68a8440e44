/**
 * The trigger editor: a tree of triggers, the open one as sentences, and what a running match says of them.
 *
 * <p>Start at {@code TriggerEditor}. It changes the level only through verbs, and reads it again after each.
 */
@NullMarked
package dev.sandtable.ui.trigger;

import org.jspecify.annotations.NullMarked;
