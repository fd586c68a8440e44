/**
 * Named, typed actions: how one is declared, found by name and described to a client.
 *
 * <p>May use {@code core}.
 */
@NullMarked
package dev.sandtable.verb;

import org.jspecify.annotations.NullMarked;
