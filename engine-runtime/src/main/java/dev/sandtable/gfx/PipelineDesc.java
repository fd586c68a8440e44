package dev.sandtable.gfx;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How triangles are drawn.
 *
 * @param label the file that an error names
 * @param vertex SPIR-V, as is {@code fragment}, which a pipeline that only writes depth may lack
 * @param options the value of each specialisation constant, by its id
 * @param streams the vertex buffers, by slot
 */
public record PipelineDesc(
        String label,
        ByteBuffer vertex,
        @Nullable ByteBuffer fragment,
        Map<Integer, Integer> options,
        List<Stream> streams,
        Target target,
        Blend blend,
        Depth depth,
        boolean wireframe) {
    /** The attachments of the passes that a pipeline is used in. */
    public record Target(@Nullable Format colour, @Nullable Format depth, int samples) {}

    public record Stream(int stride, boolean perInstance, List<Attribute> attributes) {}

    public record Attribute(int location, Encoding encoding, int offset) {}

    /** Shaders read the last three as integers and the others as floats. */
    public enum Encoding {
        FLOAT1,
        FLOAT2,
        FLOAT3,
        FLOAT4,
        HALF2,
        UNORM8X4,
        SNORM8X4,
        SNORM16X2,
        SNORM16X4,
        UINT16X4,
        UINT1,
        UINT4
    }

    public enum Blend {
        REPLACE,
        /** Over what is there, by an alpha that the colour is already multiplied by. */
        OVER,
        ADD,
        MULTIPLY,
        /** Leaves the colour alone. */
        KEEP
    }

    /** The test passes for what is nearer or as near. */
    public enum Depth {
        IGNORE,
        TEST,
        WRITE
    }
}
