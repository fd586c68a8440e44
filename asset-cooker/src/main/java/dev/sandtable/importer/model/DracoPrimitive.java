package dev.sandtable.importer.model;

import com.openize.drako.DataType;
import com.openize.drako.Draco;
import com.openize.drako.DracoMesh;
import com.openize.drako.DrakoException;
import com.openize.drako.PointAttribute;
import dev.sandtable.core.BadInput;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;

/** A primitive that Draco compressed. Its own counts and types overrule the accessors', which exporters get wrong. */
final class DracoPrimitive {
    static final String EXTENSION = "KHR_draco_mesh_compression";

    private static final int HEADER = 11;
    private static final int EDGEBREAKER = 1;

    private final GltfFile file;
    private final Json json;
    private final DracoMesh mesh;

    /** {@code json} is the primitive's extension. */
    DracoPrimitive(GltfFile file, Json json) {
        this.file = file;
        this.json = json;
        ByteBuffer view = file.view(json.get("bufferView").in(file.get("bufferViews")));
        var bytes = new byte[view.limit()];
        view.get(bytes);
        checkCounts(bytes);
        mesh = decode(bytes);
        Geometry.checkSize(file.path, mesh.getNumPoints(), 3L * mesh.getNumFaces());
    }

    // The decoder allocates by the two counts that follow the header, unless metadata comes between.
    private void checkCounts(byte[] bytes) {
        if (bytes.length <= HEADER || bytes[5] != 2 || bytes[6] != 2 || bytes[10] < 0) {
            return;
        }
        boolean edgebreaker = bytes[8] == EDGEBREAKER;
        var counts = new long[2];
        int at = edgebreaker ? HEADER + 1 : HEADER;
        for (int i = 0; i < counts.length; i++) {
            for (int shift = 0; at < bytes.length && shift < 35; shift += 7) {
                counts[i] |= (bytes[at] & 127L) << shift;
                if (bytes[at++] >= 0) {
                    break;
                }
            }
        }
        Geometry.checkSize(file.path, counts[edgebreaker ? 0 : 1], 3 * counts[edgebreaker ? 1 : 0]);
    }

    // Damaged data takes the decoder down every path to an exception, the allocation of any size among them.
    private DracoMesh decode(byte[] bytes) {
        try {
            if (Draco.decode(bytes) instanceof DracoMesh decoded) {
                return decoded;
            }
        } catch (DrakoException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
            BadInput error = damaged();
            error.initCause(e);
            throw error;
        }
        throw damaged();
    }

    private BadInput damaged() {
        return json.invalid("holds damaged data");
    }

    int vertices() {
        return mesh.getNumPoints();
    }

    /** Three vertices for each triangle. */
    int[] corners() {
        int[] corners = mesh.getIndices().toArray();
        if (corners.length % 3 != 0 || IntStream.of(corners).anyMatch(corner -> corner < 0 || corner >= vertices())) {
            throw damaged();
        }
        return corners;
    }

    /** An attribute that is not among the compressed ones is read in the usual way. */
    Accessor attribute(String name, Json reference) {
        Json id = json.get("attributes").get(name);
        if (!id.present()) {
            return new Accessor(file, reference);
        }
        PointAttribute attribute = IntStream.range(0, mesh.getNumAttributes())
                .mapToObj(mesh::attribute)
                .filter(candidate -> candidate.getUniqueId() == id.count())
                .findFirst()
                .orElseThrow(() -> id.invalid("is not in the compressed data"));
        int type = switch (attribute.getDataType()) {
            case DataType.INT8 -> Accessor.BYTE;
            case DataType.UINT8 -> Accessor.UNSIGNED_BYTE;
            case DataType.INT16 -> Accessor.SHORT;
            case DataType.UINT16 -> Accessor.UNSIGNED_SHORT;
            case DataType.INT32, DataType.UINT32 -> Accessor.UNSIGNED_INT;
            case DataType.FLOAT32 -> Accessor.FLOAT;
            default -> throw damaged();
        };
        int width = attribute.getComponentsCount();
        if (width < 1 || width > 4) {
            throw damaged();
        }
        int size = Accessor.bytes(type) * width;
        ByteBuffer packed = ByteBuffer.allocate(vertices() * size).order(ByteOrder.LITTLE_ENDIAN);
        try {
            byte[] values = attribute.getBuffer().getBuffer();
            for (int vertex = 0; vertex < vertices(); vertex++) {
                packed.put(vertex * size, values, attribute.getBytePos(attribute.mappedIndex(vertex)), size);
            }
        } catch (RuntimeException _) {
            throw damaged();
        }
        return new Accessor(file, reference, packed, type, width);
    }
}
