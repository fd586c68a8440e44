/**
 * The dialogs that change a map as a whole, each with a plan of the result.
 *
 * <p>May use {@code ui.model}, {@code ui.form} and {@code ui.kit}.
 */
@NullMarked
package dev.sandtable.ui.map;

import org.jspecify.annotations.NullMarked;
