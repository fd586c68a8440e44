/**
 * The {@code gfx} facade on Vulkan 1.3, keeping to what lavapipe and MoltenVK offer.
 *
 * <p>Start at {@code Vulkan}, the only public class. May use {@code gfx}, {@code core} and LWJGL.
 */
@NullMarked
package dev.sandtable.gfx.vulkan;

import org.jspecify.annotations.NullMarked;
