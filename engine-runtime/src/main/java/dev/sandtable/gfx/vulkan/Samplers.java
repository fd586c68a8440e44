package dev.sandtable.gfx.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import dev.sandtable.gfx.Sampling;
import java.nio.LongBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkSamplerCreateInfo;

/** One sampler for each way of sampling, made on first use. */
final class Samplers {
    private static final int WRAPS = Sampling.Wrap.values().length;

    private final Gpu gpu;
    private final long[] samplers = new long[Sampling.Filter.values().length * WRAPS * WRAPS];

    Samplers(Gpu gpu) {
        this.gpu = gpu;
    }

    @SuppressWarnings("EnumOrdinal") // Only an index into this table.
    long of(Sampling sampling) {
        int index = (sampling.filter().ordinal() * WRAPS + sampling.u().ordinal()) * WRAPS
                + sampling.v().ordinal();
        if (samplers[index] == 0) {
            samplers[index] = create(sampling);
        }
        return samplers[index];
    }

    void free() {
        for (long sampler : samplers) {
            vkDestroySampler(gpu.device, sampler, null);
        }
    }

    private static int address(Sampling.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> VK_SAMPLER_ADDRESS_MODE_REPEAT;
            case MIRROR -> VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT;
            case CLAMP -> VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
            case WHITE -> VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_BORDER;
        };
    }

    private long create(Sampling sampling) {
        int filter = sampling.filter() == Sampling.Filter.NEAREST ? VK_FILTER_NEAREST : VK_FILTER_LINEAR;
        boolean smooth = sampling.filter() == Sampling.Filter.SMOOTH;
        try (MemoryStack stack = stackPush()) {
            var info = VkSamplerCreateInfo.calloc(stack)
                    .sType$Default()
                    .magFilter(filter)
                    .minFilter(filter)
                    .mipmapMode(smooth ? VK_SAMPLER_MIPMAP_MODE_LINEAR : VK_SAMPLER_MIPMAP_MODE_NEAREST)
                    .addressModeU(address(sampling.u()))
                    .addressModeV(address(sampling.v()))
                    .borderColor(VK_BORDER_COLOR_FLOAT_OPAQUE_WHITE)
                    .maxLod(VK_LOD_CLAMP_NONE)
                    .anisotropyEnable(smooth
                            && gpu.adapter.anisotropy()
                            && !gpu.adapter.device().software())
                    .maxAnisotropy(8)
                    .compareEnable(sampling.filter() == Sampling.Filter.COMPARE)
                    .compareOp(VK_COMPARE_OP_LESS_OR_EQUAL);
            LongBuffer created = stack.mallocLong(1);
            Vulkan.check(vkCreateSampler(gpu.device, info, null, created), "make a sampler");
            return created.get(0);
        }
    }
}
