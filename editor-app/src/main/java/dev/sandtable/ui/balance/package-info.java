/**
 * The balance lab's window, and the key to its heat maps.
 *
 * <p>Start at {@code BalanceWindow}. May use {@code ui.model}, {@code ui.kit} and the layers below them.
 */
@NullMarked
package dev.sandtable.ui.balance;

import org.jspecify.annotations.NullMarked;
