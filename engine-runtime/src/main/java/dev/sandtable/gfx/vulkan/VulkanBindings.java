package dev.sandtable.gfx.vulkan;

import static org.lwjgl.vulkan.VK13.*;

import dev.sandtable.gfx.Bindings;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Sampling;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/** What drawing and computing share. It leaves out changes of state that change nothing. */
abstract class VulkanBindings implements Bindings {
    final VulkanGfx gfx;
    final VkCommandBuffer commands;
    private final int bindPoint;
    private Pipelines.@Nullable Built pipeline;

    VulkanBindings(VulkanGfx gfx, VkCommandBuffer commands, int bindPoint) {
        this.gfx = gfx;
        this.commands = commands;
        this.bindPoint = bindPoint;
    }

    @Override
    public void pipeline(Gfx.Pipeline handle) {
        Pipelines.Built next = gfx.pipeline(handle);
        if (!next.equals(pipeline)) {
            pipeline = next;
            vkCmdBindPipeline(commands, bindPoint, next.handle());
        }
    }

    @Override
    public void uniforms(Gfx.Buffer buffer) {
        gfx.descriptors.set(0, gfx.slice(buffer));
    }

    @Override
    public void texture(int slot, Gfx.Texture texture, Sampling sampling) {
        Objects.checkIndex(slot - 1, Gfx.TEXTURE_SLOTS);
        gfx.descriptors.set(slot, gfx.image(texture).view, gfx.samplers.of(sampling));
    }

    @Override
    public void storage(int slot, Gfx.Buffer buffer) {
        Objects.checkIndex(slot - Gfx.STORAGE, Gfx.STORAGE_SLOTS);
        gfx.descriptors.set(slot, gfx.slice(buffer));
    }

    @Override
    public void constants(float[] values) {
        vkCmdPushConstants(commands, pipeline == null ? gfx.bareLayout : pipeline.layout(), Layouts.STAGES, 0, values);
    }

    void sendBindings() {
        gfx.descriptors.send(commands, bindPoint, Objects.requireNonNull(pipeline, "No pipeline is set"));
    }
}
