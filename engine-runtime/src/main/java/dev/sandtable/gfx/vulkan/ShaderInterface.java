package dev.sandtable.gfx.vulkan;

import dev.sandtable.core.BadInput;
import dev.sandtable.gfx.Gfx;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Map;

/**
 * What a SPIR-V module expects of its pipeline, as bit sets. Drivers crash on a shader that does not fit, and artists
 * edit shaders, so each is checked first.
 *
 * @param inputs locations, as are {@code outputs}
 */
record ShaderInterface(int bindings, int inputs, int outputs) {
    private static final int HEADER_WORDS = 5;
    private static final int OP_VARIABLE = 59;
    private static final int OP_DECORATE = 71;
    private static final int LOCATION = 30;
    private static final int BINDING = 33;
    private static final int DESCRIPTOR_SET = 34;
    private static final int CLASS_TEXTURE = 0;
    private static final int CLASS_INPUT = 1;
    private static final int CLASS_UNIFORM = 2;
    private static final int CLASS_STORAGE = 12;

    static ShaderInterface of(String label, ByteBuffer spirv) {
        IntBuffer words = spirv.duplicate().order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        Map<Integer, Integer> locationOf = new HashMap<>();
        Map<Integer, Integer> bindingOf = new HashMap<>();
        int bindings = 0;
        int inputs = 0;
        int outputs = 0;
        // A module's decorations all come before its variables.
        for (int at = HEADER_WORDS; at < words.limit(); at += Math.max(words.get(at) >>> 16, 1)) {
            int opcode = words.get(at) & 0xffff;
            if (opcode == OP_DECORATE) {
                int decoration = words.get(at + 2);
                if (decoration == LOCATION || decoration == BINDING) {
                    (decoration == LOCATION ? locationOf : bindingOf).put(words.get(at + 1), words.get(at + 3));
                } else if (decoration == DESCRIPTOR_SET && words.get(at + 3) != 0) {
                    throw new BadInput(label, "it uses descriptor set " + words.get(at + 3), "Use set 0");
                }
            } else if (opcode == OP_VARIABLE) {
                int storage = words.get(at + 3);
                Integer binding = bindingOf.get(words.get(at + 2));
                Integer location = locationOf.get(words.get(at + 2));
                if (binding != null) {
                    if (binding >= Layouts.BINDINGS
                            || storage
                                    != (binding == 0
                                            ? CLASS_UNIFORM
                                            : binding < Gfx.STORAGE ? CLASS_TEXTURE : CLASS_STORAGE)) {
                        throw new BadInput(
                                label,
                                "the renderer has nothing of that kind at binding " + binding,
                                "Keep the uniform block at 0, textures at 1 to %d and storage buffers at %d to %d"
                                        .formatted(Gfx.TEXTURE_SLOTS, Gfx.STORAGE, Layouts.BINDINGS - 1));
                    }
                    bindings |= 1 << binding;
                } else if (location != null && storage == CLASS_INPUT) {
                    inputs |= 1 << location;
                } else if (location != null) {
                    outputs |= 1 << location;
                }
            }
        }
        return new ShaderInterface(bindings, inputs, outputs);
    }

    void requireInputsAmong(int offered, String label, String stage) {
        int missing = inputs & ~offered;
        if (missing != 0) {
            throw new BadInput(
                    label,
                    "the %s shader reads location %d, which nothing writes"
                            .formatted(stage, Integer.numberOfTrailingZeros(missing)),
                    "Remove that input");
        }
    }
}
