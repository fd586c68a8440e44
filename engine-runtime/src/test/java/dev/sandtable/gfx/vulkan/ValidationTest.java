package dev.sandtable.gfx.vulkan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.vulkan.VK10.vkCmdFillBuffer;

import dev.sandtable.core.Log;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Other tests expect no validation message, which means something only if a mistake would bring one. */
class ValidationTest {
    @Test
    void twoWritesWithNoBarrierBetweenThemAreReported() {
        int before = Vulkan.validationMessages();
        List<String> logged = new ArrayList<>();
        Runnable stop = Log.listen(entry -> logged.add(entry.text()));
        var instance = new Instance(null);
        try (var gpu = new Gpu(instance, Adapter.choose(instance, ""))) {
            var frame = new Frame(gpu, _ -> {});
            Block block = Block.create(gpu, 16, Block.Access.DEVICE);
            frame.begin();
            vkCmdFillBuffer(frame.commands, block.handle(), 0, 16, 1);
            vkCmdFillBuffer(frame.commands, block.handle(), 0, 16, 2);
            frame.free();
            block.free(gpu);

            assertThat(Vulkan.validationMessages()).isEqualTo(before + 1);
            assertThat(logged).singleElement().asString().contains("SYNC-HAZARD-WRITE-AFTER-WRITE");
        } finally {
            stop.run();
            Instance.MESSAGES.set(before);
        }
    }
}
