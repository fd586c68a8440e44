/**
 * Verbs as JSON-RPC 2.0, one message a line.
 *
 * <p>May use {@code edit} and the layers below it.
 */
@NullMarked
package dev.sandtable.script;

import org.jspecify.annotations.NullMarked;
