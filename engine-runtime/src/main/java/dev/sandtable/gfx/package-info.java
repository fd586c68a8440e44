/**
 * The renderer's only view of the GPU: descriptions go in and generational handles come out.
 *
 * <p>Start at {@code Gfx}. May use {@code core}. No Vulkan type appears here; {@code gfx.vulkan} implements it.
 */
@NullMarked
package dev.sandtable.gfx;

import org.jspecify.annotations.NullMarked;
