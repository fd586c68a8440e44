package dev.sandtable.gfx.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import dev.sandtable.gfx.PipelineDesc;
import dev.sandtable.gfx.PipelineDesc.Attribute;
import dev.sandtable.gfx.PipelineDesc.Blend;
import dev.sandtable.gfx.PipelineDesc.Depth;
import dev.sandtable.gfx.PipelineDesc.Stream;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.*;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineColorBlendAttachmentState;
import org.lwjgl.vulkan.VkPipelineColorBlendStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDepthStencilStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDynamicStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineMultisampleStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRasterizationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRenderingCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPipelineVertexInputStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineViewportStateCreateInfo;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.lwjgl.vulkan.VkSpecializationInfo;
import org.lwjgl.vulkan.VkSpecializationMapEntry;
import org.lwjgl.vulkan.VkVertexInputAttributeDescription;
import org.lwjgl.vulkan.VkVertexInputBindingDescription;

/** Builds pipelines from their descriptions. */
final class Pipelines {
    /** A pipeline, and the bit set of the bindings that its shaders use. */
    record Built(long handle, long layout, int bindings) {}

    private final Gpu gpu;
    private final Layouts layouts;

    Pipelines(Gpu gpu, Layouts layouts) {
        this.gpu = gpu;
        this.layouts = layouts;
    }

    Built build(String label, ByteBuffer spirv, Map<Integer, Integer> options) {
        var use = new Layouts.Use(0, 0, ShaderInterface.of(label, spirv).bindings());
        long module = module(spirv);
        try (MemoryStack stack = stackPush()) {
            var info =
                    VkComputePipelineCreateInfo.calloc(1, stack).sType$Default().layout(layouts.of(use));
            info.stage()
                    .sType$Default()
                    .stage(VK_SHADER_STAGE_COMPUTE_BIT)
                    .module(module)
                    .pName(stack.UTF8("main"));
            if (!options.isEmpty()) {
                info.stage().pSpecializationInfo(specialisation(options, stack));
            }
            LongBuffer created = stack.mallocLong(1);
            Vulkan.check(vkCreateComputePipelines(gpu.device, 0, info, null, created), "build " + label);
            return new Built(created.get(0), info.layout(), use.all());
        } finally {
            vkDestroyShaderModule(gpu.device, module, null);
        }
    }

    Built build(PipelineDesc desc) {
        Layouts.Use use = checkedBindings(desc);
        long layout = layouts.of(use);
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
                            .polygonMode(
                                    desc.wireframe() && gpu.wireframes ? VK_POLYGON_MODE_LINE : VK_POLYGON_MODE_FILL)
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
            return new Built(created.get(0), layout, use.all());
        } finally {
            modules.forEach(module -> vkDestroyShaderModule(gpu.device, module, null));
        }
    }

    private static Layouts.Use checkedBindings(PipelineDesc desc) {
        int attributes = desc.streams().stream()
                .flatMap(stream -> stream.attributes().stream())
                .mapToInt(attribute -> 1 << attribute.location())
                .sum();
        var vertex = ShaderInterface.of(desc.label(), desc.vertex());
        vertex.requireInputsAmong(attributes, desc.label(), "vertex");
        if (desc.fragment() == null) {
            return new Layouts.Use(vertex.bindings(), 0, 0);
        }
        var fragment = ShaderInterface.of(desc.label(), desc.fragment());
        fragment.requireInputsAmong(vertex.outputs(), desc.label(), "fragment");
        return new Layouts.Use(vertex.bindings(), fragment.bindings(), 0);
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

    private static VkSpecializationInfo specialisation(Map<Integer, Integer> options, MemoryStack stack) {
        var entries = VkSpecializationMapEntry.calloc(options.size(), stack);
        ByteBuffer values = stack.malloc(options.size() * Integer.BYTES);
        List<Integer> ids = List.copyOf(options.keySet());
        for (int i = 0; i < ids.size(); i++) {
            entries.get(i).set(ids.get(i), i * Integer.BYTES, Integer.BYTES);
            values.putInt(i * Integer.BYTES, Objects.requireNonNull(options.get(ids.get(i))));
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
            case UINT1 -> VK_FORMAT_R32_UINT;
            case UINT4 -> VK_FORMAT_R32G32B32A32_UINT;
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
}
