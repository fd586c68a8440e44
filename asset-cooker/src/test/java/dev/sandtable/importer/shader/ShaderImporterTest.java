package dev.sandtable.importer.shader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Shader;
import dev.sandtable.core.BadInput;
import dev.sandtable.importer.TestFiles;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShaderImporterTest {
    @TempDir
    Path root;

    @BeforeEach
    void writeAShaderWithNestedIncludes() {
        write(
                "s/x.frag",
                "\uFEFF#version 450\r\n#include \"./lib/a.glsl\"\r\nlayout(location=0) out vec4 o;\r\nvoid main() { o = vec4(B); }");
        write("s/lib/a.glsl", "\n#include \"../b.glsl\"");
    }

    private void write(String path, String text) {
        TestFiles.write(root.resolve(path), text);
    }

    private Shader cook() {
        return Shader.read(ShaderImporter.cook(new AssetPath("s/x.frag"), TestFiles.under(root))
                .blob());
    }

    @Test
    void includesResolveFromTheIncludingFileWhateverTheirSize() {
        write("s/b.glsl", "// padding\n".repeat(10_000) + "const float B = 1;");

        assertThat(cook().stage()).isEqualTo(Shader.Stage.FRAGMENT);
        assertThat(cook().spirv()).startsWith(0x03, 0x02, 0x23, 0x07);
    }

    @Test
    void aMissingIncludeNamesFileLineAndPath() {
        assertThatThrownBy(this::cook)
                .hasMessageStartingWith("s/lib/a.glsl:2: ")
                .hasMessageContaining("s/b.glsl");
    }

    @Test
    void anErrorInAnIncludeNamesThatFileAndLine() {
        write("s/b.glsl", "\n\nconst float B = nonsense;");

        assertThatThrownBy(this::cook).hasMessageStartingWith("s/b.glsl:3: ").hasMessageContaining("nonsense");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "const float B = glo;|\"glo\" is not a known name",
                "const float A = 1 const float B = 1;|a semicolon seems to be missing",
                "const float B = 1; )|a missing bracket",
                "const float B = vec3(1);|as many numbers"
            })
    void aCommonSlipIsToldInPlainWords(String code, String words) {
        write("s/b.glsl", code);

        assertThatThrownBy(this::cook).hasMessageStartingWith("s/b.glsl:1: ").hasMessageContaining(words);
    }

    private Shader hlsl(String name) {
        return Shader.read(
                ShaderImporter.cook(new AssetPath(name), TestFiles.under(root)).blob());
    }

    @Test
    void hlslTakesItsStageFromItsNameAndMayInclude() {
        write("s/half.hlsli", "float4 halve(float4 v) { return v * 0.5; }");
        write(
                "s/x.vert.hlsl",
                "#include \"half.hlsli\"\nfloat4 main(float4 p : POSITION) : SV_Position { return halve(p); }");
        write("s/x.comp.hlsl", "RWStructuredBuffer<uint> b; [numthreads(8, 1, 1)] void main() { b[0] = 1; }");

        assertThat(hlsl("s/x.vert.hlsl").stage()).isEqualTo(Shader.Stage.VERTEX);
        assertThat(hlsl("s/x.comp.hlsl").stage()).isEqualTo(Shader.Stage.COMPUTE);
        assertThat(hlsl("s/x.comp.hlsl").spirv()).startsWith(0x03, 0x02, 0x23, 0x07);
        assertThat(ShaderImporter.stageOf(new AssetPath("s/common.hlsl"))).isEmpty();
    }

    @Test
    void hlslErrorsNameTheFileAndLine() {
        write("s/bad.hlsli", "\nfloat f() { return nonsense; }");
        write("s/x.frag.hlsl", "#include \"bad.hlsli\"");
        write("s/y.frag.hlsl", "float4 PS() : SV_Target { return 1; }");

        assertThatThrownBy(() -> hlsl("s/x.frag.hlsl")).hasMessageStartingWith("s/bad.hlsli:2: 'nonsense'");
        assertThatThrownBy(() -> hlsl("s/y.frag.hlsl")).hasMessageContaining("no function called main");
    }

    @Test
    void aCycleOfIncludesIsRefused() {
        write("s/b.glsl", "#include \"lib/a.glsl\"");

        assertThatThrownBy(this::cook).isInstanceOf(BadInput.class).hasMessageContaining("cycle");
    }
}
