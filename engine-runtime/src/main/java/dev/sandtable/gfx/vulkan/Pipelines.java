package dev.sandtable.gfx.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRPushDescriptor.VK_DESCRIPTOR_SET_LAYOUT_CREATE_PUSH_DESCRIPTOR_BIT_KHR;
import static org.lwjgl.vulkan.VK13.*;

import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.PipelineDesc;
import dev.sandtable.gfx.PipelineDesc.Attribute;
import dev.sandtable.gfx.PipelineDesc.Blend;
import dev.sandtable.gfx.PipelineDesc.Depth;
import dev.sandtable.gfx.PipelineDesc.Stream;
import dev.sandtable.gfx.Sampling;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.*;

/** Builds pipelines, and owns the one layout and the few samplers that they all share. */
final class Pipelines {
    static final int STAGES = VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT;

    /** A pipeline, and the bit set of the bindings that its shaders use. */
    record Built(long handle, int bindings) {}

    final long layout;
    private final Gpu gpu;
    private final long setLayout;
    private final Map<Sampling, Long> samplers = new HashMap<>();

    Pipelines(Gpu gpu) {
        this.gpu = gpu;
        try (MemoryStack stack = stackPush()) {
            var bindings = VkDescriptorSetLayoutBinding.calloc(Gfx.TEXTURE_SLOTS + 1, stack);
            for (int i = 0; i <= Gfx.TEXTURE_SLOTS; i++) {
                bindings.get(i)
                        .binding(i)
                        .descriptorType(descriptorType(i))
                        .descriptorCount(1)
                        .stageFlags(STAGES);
            }
            var setInfo = VkDescriptorSetLayoutCreateInfo.calloc(stack)
                    .sType$Default()
                    .flags(VK_DESCRIPTOR_SET_LAYOUT_CREATE_PUSH_DESCRIPTOR_BIT_KHR)
                    .pBindings(bindings);
            LongBuffer created = stack.mallocLong(1);
            Vulkan.check(vkCreateDescriptorSetLayout(gpu.device, setInfo, null, created), "make a layout");
            setLayout = created.get(0);
            var info = VkPipelineLayoutCreateInfo.calloc(stack)
                    .sType$Default()
                    .pSetLayouts(stack.longs(setLayout))
                    .pPushConstantRanges(VkPushConstantRange.calloc(1, stack)
                            .stageFlags(STAGES)
                            .size(Gfx.CONSTANTS * Float.BYTES));
            Vulkan.check(vkCreatePipelineLayout(gpu.device, info, null, created), "make a layout");
            layout = created.get(0);
        }
    }

    static int descriptorType(int binding) {
        return binding == 0 ? VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER : VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
    }

    long sampler(Sampling sampling) {
        return samplers.computeIfAbsent(sampling, this::createSampler);
    }

    Built build(PipelineDesc desc) {
        int bindings = checkedBindings(desc);
        List<Long> modules = new ArrayList<>();
        try (MemoryStack stack = stackPush()) {
            modules.add(module(desc.vertex()));
            if (desc.fragment() != null) {
                modules.add(module(desc.fragment()));
            }
            var stages = VkPipelineShaderStageCreateInfo.calloc(modules.size(), stack);
            for (int i = 0; i < modules.size(); i++) {
                stages.get(i)
                        .sType$Default()
                        .stage(i == 0 ? VK_SHADER_STAGE_VERTEX_BIT : VK_SHADER_STAGE_FRAGMENT_BIT)
                        .module(modules.get(i))
                        .pName(stack.UTF8("main"));
                if (!desc.options().isEmpty()) {
                    stages.get(i).pSpecializationInfo(specialisation(desc.options(), stack));
                }
            }
            var rendering = VkPipelineRenderingCreateInfo.calloc(stack).sType$Default();
            var blend = VkPipelineColorBlendStateCreateInfo.calloc(stack).sType$Default();
            PipelineDesc.Target target = desc.target();
            if (target.colour() != null) {
                rendering.colorAttachmentCount(1).pColorAttachmentFormats(stack.ints(Image.format(target.colour())));
                blend.pAttachments(blending(desc.blend(), stack));
            }
            if (target.depth() != null) {
                rendering.depthAttachmentFormat(Image.format(target.depth()));
            }
            var info = VkGraphicsPipelineCreateInfo.calloc(1, stack)
                    .sType$Default()
                    .pNext(rendering.address())
                    .layout(layout)
                    .stageCount(modules.size())
                    .pStages(stages)
                    .pVertexInputState(vertexInput(desc.streams(), stack))
                    .pInputAssemblyState(VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .topology(VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST))
                    .pViewportState(VkPipelineViewportStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .viewportCount(1)
                            .scissorCount(1))
                    .pRasterizationState(VkPipelineRasterizationStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .frontFace(VK_FRONT_FACE_COUNTER_CLOCKWISE)
                            .lineWidth(1))
                    .pMultisampleState(VkPipelineMultisampleStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .rasterizationSamples(target.samples()))
                    .pDepthStencilState(VkPipelineDepthStencilStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .depthTestEnable(desc.depth() != Depth.IGNORE)
                            .depthWriteEnable(desc.depth() == Depth.WRITE)
                            .depthCompareOp(VK_COMPARE_OP_LESS_OR_EQUAL))
                    .pColorBlendState(blend)
                    .pDynamicState(VkPipelineDynamicStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .pDynamicStates(stack.ints(
                                    VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR, VK_DYNAMIC_STATE_CULL_MODE)));
            LongBuffer created = stack.mallocLong(1);
            Vulkan.check(vkCreateGraphicsPipelines(gpu.device, 0, info, null, created), "build " + desc.label());
            return new Built(created.get(0), bindings);
        } finally {
            modules.forEach(module -> vkDestroyShaderModule(gpu.device, module, null));
        }
    }

    void free() {
        for (long sampler : samplers.values()) {
            vkDestroySampler(gpu.device, sampler, null);
        }
        vkDestroyPipelineLayout(gpu.device, layout, null);
        vkDestroyDescriptorSetLayout(gpu.device, setLayout, null);
    }

    private static int checkedBindings(PipelineDesc desc) {
        int attributes = desc.streams().stream()
                .flatMap(stream -> stream.attributes().stream())
                .mapToInt(attribute -> 1 << attribute.location())
                .sum();
        var vertex = ShaderInterface.of(desc.label(), desc.vertex());
        vertex.requireInputsAmong(attributes, desc.label(), "vertex");
        if (desc.fragment() == null) {
            return vertex.bindings();
        }
        var fragment = ShaderInterface.of(desc.label(), desc.fragment());
        fragment.requireInputsAmong(vertex.outputs(), desc.label(), "fragment");
        return vertex.bindings() | fragment.bindings();
    }

    private long module(ByteBuffer spirv) {
        ByteBuffer code = MemoryUtil.memAlloc(spirv.remaining()).put(0, spirv, spirv.position(), spirv.remaining());
        try (MemoryStack stack = stackPush()) {
            LongBuffer created = stack.mallocLong(1);
            var info = VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(code);
            Vulkan.check(vkCreateShaderModule(gpu.device, info, null, created), "load a shader");
            return created.get(0);
        } finally {
            MemoryUtil.memFree(code);
        }
    }

    private static VkSpecializationInfo specialisation(List<Integer> options, MemoryStack stack) {
        var entries = VkSpecializationMapEntry.calloc(options.size(), stack);
        ByteBuffer values = stack.malloc(options.size() * Integer.BYTES);
        for (int i = 0; i < options.size(); i++) {
            entries.get(i).set(i, i * Integer.BYTES, Integer.BYTES);
            values.putInt(i * Integer.BYTES, options.get(i));
        }
        return VkSpecializationInfo.calloc(stack).pMapEntries(entries).pData(values);
    }

    private static VkPipelineVertexInputStateCreateInfo vertexInput(List<Stream> streams, MemoryStack stack) {
        var bindings = VkVertexInputBindingDescription.calloc(streams.size(), stack);
        var attributes = VkVertexInputAttributeDescription.calloc(
                streams.stream().mapToInt(stream -> stream.attributes().size()).sum(), stack);
        int next = 0;
        for (int slot = 0; slot < streams.size(); slot++) {
            Stream stream = streams.get(slot);
            int rate = stream.perInstance() ? VK_VERTEX_INPUT_RATE_INSTANCE : VK_VERTEX_INPUT_RATE_VERTEX;
            bindings.get(slot).set(slot, stream.stride(), rate);
            for (Attribute attribute : stream.attributes()) {
                attributes
                        .get(next++)
                        .set(attribute.location(), slot, format(attribute.encoding()), attribute.offset());
            }
        }
        return VkPipelineVertexInputStateCreateInfo.calloc(stack)
                .sType$Default()
                .pVertexBindingDescriptions(bindings)
                .pVertexAttributeDescriptions(attributes);
    }

    private static int format(PipelineDesc.Encoding encoding) {
        return switch (encoding) {
            case FLOAT1 -> VK_FORMAT_R32_SFLOAT;
            case FLOAT2 -> VK_FORMAT_R32G32_SFLOAT;
            case FLOAT3 -> VK_FORMAT_R32G32B32_SFLOAT;
            case FLOAT4 -> VK_FORMAT_R32G32B32A32_SFLOAT;
            case UNORM8X4 -> VK_FORMAT_R8G8B8A8_UNORM;
            case SNORM8X4 -> VK_FORMAT_R8G8B8A8_SNORM;
            case HALF2 -> VK_FORMAT_R16G16_SFLOAT;
            case SNORM16X2 -> VK_FORMAT_R16G16_SNORM;
            case SNORM16X4 -> VK_FORMAT_R16G16B16A16_SNORM;
            case UINT16X4 -> VK_FORMAT_R16G16B16A16_UINT;
        };
    }

    private static VkPipelineColorBlendAttachmentState.Buffer blending(Blend blend, MemoryStack stack) {
        int added = blend == Blend.MULTIPLY ? VK_BLEND_FACTOR_ZERO : VK_BLEND_FACTOR_ONE;
        int kept = switch (blend) {
            case ADD -> VK_BLEND_FACTOR_ONE;
            case MULTIPLY -> VK_BLEND_FACTOR_SRC_COLOR;
            case OVER, REPLACE, KEEP -> VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
        };
        return VkPipelineColorBlendAttachmentState.calloc(1, stack)
                .colorWriteMask(blend == Blend.KEEP ? 0 : 0xf)
                .blendEnable(blend != Blend.REPLACE && blend != Blend.KEEP)
                .srcColorBlendFactor(added)
                .dstColorBlendFactor(kept)
                .srcAlphaBlendFactor(added)
                .dstAlphaBlendFactor(kept);
    }

    private static int address(Sampling.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> VK_SAMPLER_ADDRESS_MODE_REPEAT;
            case MIRROR -> VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT;
            case CLAMP -> VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
            case WHITE -> VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_BORDER;
        };
    }

    private long createSampler(Sampling sampling) {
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
