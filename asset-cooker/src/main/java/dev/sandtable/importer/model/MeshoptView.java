package dev.sandtable.importer.model;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/** Expands a buffer view that meshopt compressed. The native decoders check the bytes, but trust counts and strides. */
final class MeshoptView {
    /** At its densest, the vertex codec spends one byte on four bytes of each of 256 vertices. */
    private static final int BEST_RATIO = 1024;

    private MeshoptView() {}

    /** {@code json} is the view's extension. */
    static ByteBuffer expand(GltfFile file, Json json, ByteBuffer packed) {
        int count = json.get("count").count();
        int stride = json.get("byteStride").count();
        String mode = json.get("mode").text("");
        String filter = json.get("filter").text("NONE");
        if (!allows(mode, filter, count, stride)) {
            throw json.invalid("has a mode, filter, count and stride that do not go together");
        }
        long size = (long) count * stride;
        if (size > (long) packed.limit() * BEST_RATIO) {
            throw json.invalid("claims more elements than its bytes can hold");
        }
        file.expanding(json, size);
        try (Arena arena = Arena.ofConfined()) {
            long length = packed.limit();
            long in = arena.allocate(length)
                    .copyFrom(MemorySegment.ofBuffer(packed))
                    .address();
            MemorySegment expanded = arena.allocate(size, 16);
            long out = expanded.address();
            int status = switch (mode) {
                case "TRIANGLES" -> MeshOptimizer.nmeshopt_decodeIndexBuffer(out, count, stride, in, length);
                case "INDICES" -> MeshOptimizer.nmeshopt_decodeIndexSequence(out, count, stride, in, length);
                default -> MeshOptimizer.nmeshopt_decodeVertexBuffer(out, count, stride, in, length);
            };
            if (status != 0) {
                throw json.invalid("holds damaged data");
            }
            switch (filter) {
                case "OCTAHEDRAL" -> MeshOptimizer.nmeshopt_decodeFilterOct(out, count, stride);
                case "QUATERNION" -> MeshOptimizer.nmeshopt_decodeFilterQuat(out, count, stride);
                case "EXPONENTIAL" -> MeshOptimizer.nmeshopt_decodeFilterExp(out, count, stride);
                case "COLOR" -> MeshOptimizer.nmeshopt_decodeFilterColor(out, count, stride);
                default -> {}
            }
            return ByteBuffer.wrap(expanded.toArray(JAVA_BYTE));
        }
    }

    private static boolean allows(String mode, String filter, int count, int stride) {
        boolean indices = filter.equals("NONE") && (stride == 2 || stride == 4);
        return switch (mode) {
            case "TRIANGLES" -> indices && count % 3 == 0;
            case "INDICES" -> indices;
            case "ATTRIBUTES" ->
                switch (filter) {
                    case "NONE", "EXPONENTIAL" -> stride > 0 && stride <= 256 && stride % 4 == 0;
                    case "OCTAHEDRAL", "COLOR" -> stride == 4 || stride == 8;
                    case "QUATERNION" -> stride == 8;
                    default -> false;
                };
            default -> false;
        };
    }
}
