package dev.sandtable.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.util.spvc.Spvc.*;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Usage;
import dev.sandtable.cook.Cooker;
import dev.sandtable.cook.SourceTree;
import dev.sandtable.project.Installation;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.spvc.Spv;

/**
 * Translates shaders with SPIRV-Cross, as MoltenVK does. The engine's variants are specialisation constants, which
 * become Metal's function constants, so one translation holds them all.
 */
class MetalTest {
    private static final int MSL_2_3 = 20300;
    private static final int OP_CAPABILITY = 17;
    private static final List<Integer> CAPABILITIES = List.of(
            Spv.SpvCapabilityShader,
            Spv.SpvCapabilityImageQuery,
            Spv.SpvCapabilityDerivativeControl,
            Spv.SpvCapabilityClipDistance,
            Spv.SpvCapabilityDemoteToHelperInvocation);

    @Test
    void everyShaderOfTheEngineAndTheSampleTranslatesAndKeepsToMetalsLimits(@TempDir Path cache) throws IOException {
        var tree = new SourceTree(Installation.sample(), Installation.shaders());
        try (var cooker = new Cooker(tree, cache)) {
            List<AssetKey> keys = new ArrayList<>(cooker.shaders());
            tree.keysUnder(new AssetPath("assets")).stream()
                    .filter(key -> key.usage() == Usage.SURFACE)
                    .forEach(keys::add);
            Assets assets = cooker.cook(keys, Cooker.Progress.NONE).assets();

            assertThat(keys).anyMatch(key -> key.usage() == Usage.SURFACE);
            try (Stream<Path> files = Files.list(Installation.shaders())) {
                assertThat(keys)
                        .containsAll(files.map(file -> file.getFileName().toString())
                                .filter(name -> !name.endsWith(".glsl"))
                                .map(AssetKey::shader)
                                .toList());
            }
            assertThat(keys)
                    .allSatisfy(
                            key -> assertThat(assets.stages(key)).isNotEmpty().allSatisfy(MetalTest::check));
        }
    }

    @Test
    void aShaderThatMetalCannotRunIsNoticed(@TempDir Path folder) throws IOException {
        var studio = new Studio(folder);
        Files.writeString(studio.file("shaders/precise.frag"), """
                #version 450
                layout(location = 0) out vec4 result;
                void main() { result = vec4(sqrt(dvec4(gl_FragCoord))); }
                """);
        byte[] spirv = studio.cook(Studio.catalog("{}"))
                .stages(AssetKey.shader("precise.frag"))
                .getFirst();

        assertThatThrownBy(() -> check(spirv)).hasMessageContaining("capabilities");
    }

    private static void check(byte[] spirv) {
        IntBuffer words = ByteBuffer.wrap(spirv).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        // Capabilities come first, after a header of five words.
        for (int at = 5; (words.get(at) & 0xffff) == OP_CAPABILITY; at += 2) {
            assertThat(CAPABILITIES).as("capabilities that MoltenVK offers").contains(words.get(at + 1));
        }
        String metal = translate(words);

        assertThat(metal).containsPattern("(vertex|fragment|kernel) \\w+ main0\\(");
        assertThat(Pattern.compile("\\[\\[sampler\\(").matcher(metal).results().count())
                .as("samplers")
                .isLessThanOrEqualTo(16);
    }

    private static String translate(IntBuffer words) {
        IntBuffer code = MemoryUtil.memAllocInt(words.remaining()).put(words).flip();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer made = stack.mallocPointer(1);
            assertThat(spvc_context_create(made)).isZero();
            long context = made.get(0);
            IntConsumer succeed = result -> assertThat(result)
                    .as(() -> spvc_context_get_last_error_string(context))
                    .isZero();
            try {
                succeed.accept(spvc_context_parse_spirv(context, code, code.remaining(), made));
                succeed.accept(spvc_context_create_compiler(
                        context, SPVC_BACKEND_MSL, made.get(0), SPVC_CAPTURE_MODE_TAKE_OWNERSHIP, made));
                long compiler = made.get(0);
                succeed.accept(spvc_compiler_create_compiler_options(compiler, made));
                succeed.accept(spvc_compiler_options_set_uint(made.get(0), SPVC_COMPILER_OPTION_MSL_VERSION, MSL_2_3));
                succeed.accept(spvc_compiler_install_compiler_options(compiler, made.get(0)));
                succeed.accept(spvc_compiler_compile(compiler, made));
                return MemoryUtil.memUTF8(made.get(0));
            } finally {
                spvc_context_destroy(context);
            }
        } finally {
            MemoryUtil.memFree(code);
        }
    }
}
