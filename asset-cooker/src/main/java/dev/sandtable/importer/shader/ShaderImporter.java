package dev.sandtable.importer.shader;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compilation_status_success;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_into_spv;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_initialize;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_release;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_set_include_callbacks;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_set_source_language;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_options_set_target_env;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compiler_initialize;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compute_shader;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_env_version_vulkan_1_2;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_fragment_shader;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_get_bytes;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_get_compilation_status;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_get_error_message;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_release;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_source_language_hlsl;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_target_env_vulkan;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_vertex_shader;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Shader;
import dev.sandtable.core.BadInput;
import dev.sandtable.importer.Cooked;
import dev.sandtable.importer.Sources;
import java.lang.foreign.Arena;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.shaderc.ShadercIncludeResolve;
import org.lwjgl.util.shaderc.ShadercIncludeResult;
import org.lwjgl.util.shaderc.ShadercIncludeResultRelease;

/** Compiles one GLSL or HLSL stage, named by its extension, for Vulkan 1.2. */
public final class ShaderImporter {
    /** Part of the cache key: raise it when the output changes. */
    public static final int VERSION = 1;

    private static final int MAX_INCLUDE_DEPTH = 32;
    private static final Pattern ERROR = Pattern.compile("^(.*?)(?::(\\d{1,9}))?: error: (.*)$", Pattern.MULTILINE);
    private static final Pattern UNKNOWN_NAME = Pattern.compile("'(\\w+)' : (?:undeclared identifier|no such field)");
    private static final Pattern INCLUDE = Pattern.compile("^\\h*#\\h*include\\h*[\"<](.+?)[\">]", Pattern.MULTILINE);

    // Loaded on first use, so that listing includes needs no native library.
    private static final class Compiler {
        static final long HANDLE = shaderc_compiler_initialize();
    }

    private ShaderImporter() {}

    /** The paths in a source's include lines, as written. */
    public static List<String> includes(byte[] source) {
        return INCLUDE.matcher(text(source))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    /** From a name such as {@code sky.frag} or {@code sky.frag.hlsl}; empty for an include. */
    public static Optional<Shader.Stage> stageOf(AssetPath path) {
        String name = path.fileName().toLowerCase(Locale.ROOT).replaceFirst("\\.hlsl$", "");
        return switch (name.substring(Math.max(0, name.lastIndexOf('.')))) {
            case ".vert" -> Optional.of(Shader.Stage.VERTEX);
            case ".frag" -> Optional.of(Shader.Stage.FRAGMENT);
            case ".comp" -> Optional.of(Shader.Stage.COMPUTE);
            default -> Optional.empty();
        };
    }

    public static Cooked cook(AssetPath path, Sources sources) {
        Shader.Stage stage = stageOf(path)
                .orElseThrow(() -> new BadInput(
                        path,
                        "its name gives no shader stage",
                        "End it in .vert, .frag or .comp, then .hlsl for HLSL"));
        int kind = switch (stage) {
            case VERTEX -> shaderc_vertex_shader;
            case FRAGMENT -> shaderc_fragment_shader;
            case COMPUTE -> shaderc_compute_shader;
        };
        String source = text(sources.read(path));
        long options = shaderc_compile_options_initialize();
        try (Arena arena = Arena.ofConfined();
                var resolve = ShadercIncludeResolve.create((_, wanted, _, from, depth) ->
                        include(arena, sources, MemoryUtil.memUTF8(from), MemoryUtil.memUTF8(wanted), depth));
                var release = ShadercIncludeResultRelease.create((_, _) -> {})) {
            shaderc_compile_options_set_target_env(options, shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_2);
            if (path.extension().equals("hlsl")) {
                shaderc_compile_options_set_source_language(options, shaderc_source_language_hlsl);
            }
            shaderc_compile_options_set_include_callbacks(options, resolve, release, 0);
            long result = shaderc_compile_into_spv(
                    Compiler.HANDLE,
                    utf8(arena, source),
                    kind,
                    utf8(arena, path + "\0"),
                    utf8(arena, "main\0"),
                    options);
            try {
                return collect(path, stage, result);
            } finally {
                shaderc_result_release(result);
            }
        } finally {
            shaderc_compile_options_release(options);
        }
    }

    private static Cooked collect(AssetPath path, Shader.Stage stage, long result) {
        String messages = Objects.requireNonNullElse(shaderc_result_get_error_message(result), "");
        if (shaderc_result_get_compilation_status(result) != shaderc_compilation_status_success) {
            Matcher first = ERROR.matcher(messages);
            if (!first.find()) {
                throw new BadInput(path, "it does not compile: " + messages.strip(), "Correct the shader");
            }
            String cause = first.group(3).strip().replaceFirst("^'' : *", "").replaceFirst("\\.$", "");
            throw first.group(2) == null
                    ? new BadInput(path, cause, "Correct the shader")
                    : explained(first.group(1), Integer.parseInt(first.group(2)), cause);
        }
        // For HLSL this is only a warning, and the result an empty shader.
        if (messages.contains("Entry point not found")) {
            throw new BadInput(path, "it has no function called main", "Give its entry point that name");
        }
        ByteBuffer words = Objects.requireNonNull(shaderc_result_get_bytes(result));
        var spirv = new byte[words.remaining()];
        words.get(spirv);
        List<String> warnings =
                messages.lines().filter(line -> line.contains(": warning: ")).toList();
        return new Cooked(new Shader(stage, spirv).toBytes(), List.of(), warnings);
    }

    /** The commonest slips, in an artist's words. The compiler notices a missing semicolon on the line after. */
    private static BadInput explained(String file, int line, String said) {
        Matcher unknown = UNKNOWN_NAME.matcher(said);
        if (unknown.lookingAt()) {
            return new BadInput(
                    file,
                    line,
                    "\"" + unknown.group(1) + "\" is not a known name here",
                    "Check its spelling and capitals");
        } else if (said.contains("syntax error")) {
            return said.contains("SEMICOLON")
                    ? new BadInput(file, line, "a semicolon seems to be missing", "Look at the end of the line before")
                    : new BadInput(
                            file,
                            line,
                            "this line cannot be read",
                            "Look for a missing bracket or semicolon, here or just above");
        }
        return new BadInput(
                file,
                line,
                said,
                said.contains("convert") || said.contains("wrong operand types")
                        ? "Give both sides as many numbers: a colour has three, and .rgb or .r picks them from a texture"
                        : "Correct the shader");
    }

    // No exception may cross the native frames. To shaderc, an empty name means that the content is the error.
    private static long include(Arena arena, Sources sources, String from, String wanted, long depth) {
        String name = "";
        String content;
        try {
            if (depth > MAX_INCLUDE_DEPTH) {
                throw new BadInput(wanted, "includes nest over " + MAX_INCLUDE_DEPTH + " deep", "Break the cycle");
            }
            AssetPath path = new AssetPath(from)
                    .sibling(wanted)
                    .orElseThrow(() -> new BadInput(wanted, "it is outside the project", "Use a relative path"));
            content = text(sources.read(path)) + "\n";
            name = path.text();
        } catch (BadInput e) {
            content = e.problem().toString();
        }
        var result = ShadercIncludeResult.create(
                arena.allocate(ShadercIncludeResult.SIZEOF, 8).address());
        if (!name.isEmpty()) {
            result.source_name(utf8(arena, name));
        }
        return result.content(utf8(arena, content)).address();
    }

    static String text(byte[] source) {
        String text = new String(source, UTF_8);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    private static ByteBuffer utf8(Arena arena, String text) {
        return arena.allocateFrom(ValueLayout.JAVA_BYTE, text.getBytes(UTF_8)).asByteBuffer();
    }
}
