package dev.sandtable.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.vulkan.Vulkan;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;

/** Gives a test class a device and a renderer of its own, and fails it on any message from Vulkan's validation. */
abstract class OnDevice {
    static Gfx gfx;
    static Renderer renderer;

    @BeforeAll
    static void openDevice() {
        gfx = Vulkan.open();
        renderer = new Renderer(gfx);
    }

    @AfterAll
    static void closeDevice() {
        gfx.close();
        assertThat(Vulkan.validationMessages()).isZero();
    }
}
