/**
 * Bytes that a team shares, in a network folder or an S3 bucket. No type of the S3 client leaves it.
 *
 * <p>Start at {@code SharedStore}. May use {@code project} and the layers below it.
 */
@NullMarked
package dev.sandtable.store;

import org.jspecify.annotations.NullMarked;
