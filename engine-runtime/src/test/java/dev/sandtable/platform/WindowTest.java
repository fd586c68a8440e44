package dev.sandtable.platform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.gfx.vulkan.Vulkan;
import dev.sandtable.sim.Jvm;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.sdl.SDLVulkan;
import org.lwjgl.vulkan.VK;

@Tag("slow")
class WindowTest {
    /** As on macOS, where MoltenVK lies among the game's own libraries. */
    @Test
    void aWindowUsesTheRenderersVulkanWhereverThatLies(@TempDir Path folder) throws Exception {
        Path library = Files.copy(Path.of(Vulkan.library()), folder.resolve("libbrought.so"));

        assertThat(Jvm.local().with("-Dorg.lwjgl.vulkan.libname=" + library).run(Child.class))
                .contains("one library: true");
    }

    static final class Child {
        private Child() {}

        public static void main(String[] arguments) {
            try (var window = Window.open("Test", 320, 200);
                    var _ = Vulkan.open(window.surface(), "", 64)) {
                System.out.println("one library: "
                        + (SDLVulkan.SDL_Vulkan_GetVkGetInstanceProcAddr()
                                == VK.getFunctionProvider().getFunctionAddress("vkGetInstanceProcAddr")));
            }
        }
    }
}
