package dev.sandtable.gfx.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRPushDescriptor.VK_DESCRIPTOR_SET_LAYOUT_CREATE_PUSH_DESCRIPTOR_BIT_KHR;
import static org.lwjgl.vulkan.VK13.*;

import dev.sandtable.gfx.Gfx;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;

/** Pipeline layouts. Each lists only the bindings that its shaders use, because Metal has 16 samplers a stage. */
final class Layouts {
    static final int BINDINGS = Gfx.STORAGE + Gfx.STORAGE_SLOTS;

    /** The bit set of the bindings that each stage uses. */
    record Use(int vertex, int fragment, int compute) {
        int all() {
            return vertex | fragment | compute;
        }

        int stages(int binding) {
            return (vertex >> binding & 1) * VK_SHADER_STAGE_VERTEX_BIT
                    | (fragment >> binding & 1) * VK_SHADER_STAGE_FRAGMENT_BIT
                    | (compute >> binding & 1) * VK_SHADER_STAGE_COMPUTE_BIT;
        }
    }

    /** Every layout has the same push constants, so they outlast a change of pipeline. */
    static final int STAGES = VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT | VK_SHADER_STAGE_COMPUTE_BIT;

    private final Gpu gpu;
    private final Map<Use, Long> layouts = new HashMap<>();
    private final List<Long> sets = new ArrayList<>();

    Layouts(Gpu gpu) {
        this.gpu = gpu;
    }

    static int descriptorType(int binding) {
        return binding == 0
                ? VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER
                : binding < Gfx.STORAGE ? VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER : VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
    }

    long of(Use use) {
        return layouts.computeIfAbsent(use, this::create);
    }

    private long create(Use use) {
        try (MemoryStack stack = stackPush()) {
            var bindings = VkDescriptorSetLayoutBinding.calloc(Integer.bitCount(use.all()), stack);
            for (int i = 0, left = use.all(); left != 0; i++, left &= left - 1) {
                int binding = Integer.numberOfTrailingZeros(left);
                bindings.get(i)
                        .binding(binding)
                        .descriptorType(descriptorType(binding))
                        .descriptorCount(1)
                        .stageFlags(use.stages(binding));
            }
            var setInfo = VkDescriptorSetLayoutCreateInfo.calloc(stack)
                    .sType$Default()
                    .flags(VK_DESCRIPTOR_SET_LAYOUT_CREATE_PUSH_DESCRIPTOR_BIT_KHR)
                    .pBindings(bindings);
            LongBuffer created = stack.mallocLong(1);
            Vulkan.check(vkCreateDescriptorSetLayout(gpu.device, setInfo, null, created), "make a layout");
            sets.add(created.get(0));
            var info = VkPipelineLayoutCreateInfo.calloc(stack)
                    .sType$Default()
                    .pSetLayouts(stack.longs(created.get(0)))
                    .pPushConstantRanges(VkPushConstantRange.calloc(1, stack)
                            .stageFlags(STAGES)
                            .size(Gfx.CONSTANTS * Float.BYTES));
            Vulkan.check(vkCreatePipelineLayout(gpu.device, info, null, created), "make a layout");
            return created.get(0);
        }
    }

    void free() {
        layouts.values().forEach(layout -> vkDestroyPipelineLayout(gpu.device, layout, null));
        sets.forEach(set -> vkDestroyDescriptorSetLayout(gpu.device, set, null));
    }
}
