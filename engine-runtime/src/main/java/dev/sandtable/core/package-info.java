/** Small parts that every layer shares: errors, hashes, the log, fixed point and safe writes. Uses no other package. */
@NullMarked
package dev.sandtable.core;

import org.jspecify.annotations.NullMarked;
