/**
 * Walking a level and dropping props, on Jolt, whose types stay inside.
 *
 * <p>Start at {@code Walker} and {@code Fall}. Each owns native memory until it is closed, and belongs to one thread. Jolt's
 * results differ between platforms, so nothing here may reach a match.
 */
@NullMarked
package dev.sandtable.physics;

import org.jspecify.annotations.NullMarked;
