/**
 * Verbs as JSON-RPC 2.0, one message a line, on standard input or on the open editor's socket.
 *
 * <p>May use {@code edit} and the layers below it.
 */
@NullMarked
package dev.sandtable.script;

import org.jspecify.annotations.NullMarked;
