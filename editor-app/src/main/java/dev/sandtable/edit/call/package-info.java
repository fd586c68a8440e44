/** The list of every verb, and calls of them by name, alone or as a transaction. Start at {@code Verbs}. */
@NullMarked
package dev.sandtable.edit.call;

import org.jspecify.annotations.NullMarked;
