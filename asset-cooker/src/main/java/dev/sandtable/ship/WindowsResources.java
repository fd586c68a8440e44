package dev.sandtable.ship;

import dev.sandtable.core.BadInput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/** Replaces the resources of a 64-bit Windows program, by giving it one more section. */
final class WindowsResources {
    private static final int FOLDER_BYTES = 16;
    private static final int SECTION_BYTES = 40;
    private static final int SUBFOLDER = 0x80000000;
    private static final int US_ENGLISH = 0x409;
    private static final int READABLE_DATA = 0x40000040;

    // Places in the optional header.
    private static final int SECTION_ALIGNMENT = 32;
    private static final int FILE_ALIGNMENT = 36;
    private static final int IMAGE_SIZE = 56;
    private static final int HEADERS_SIZE = 60;
    private static final int CHECKSUM = 64;
    private static final int RESOURCES = 128;
    private static final int SIGNATURE = 144;

    private final SortedMap<Integer, List<byte[]>> types = new TreeMap<>();

    /** The resources of a type are numbered from 1. */
    void add(int type, byte[] resource) {
        types.computeIfAbsent(type, _ -> new ArrayList<>()).add(resource);
    }

    /** A signature would no longer match, and is removed. */
    byte[] putIn(Path program) throws IOException {
        ByteBuffer old = ByteBuffer.wrap(Files.readAllBytes(program)).order(ByteOrder.LITTLE_ENDIAN);
        try {
            int pe = old.getInt(0x3C);
            int optional = pe + 24;
            int count = old.getShort(pe + 6);
            int header = optional + old.getShort(pe + 20);
            int end = 0;
            for (int i = 0; i < count; i++, header += SECTION_BYTES) {
                end = Math.max(end, old.getInt(header + 20) + old.getInt(header + 16));
                if (old.getInt(header + 12) == old.getInt(optional + RESOURCES)) {
                    old.put(header, ".old\0\0\0\0".getBytes(StandardCharsets.US_ASCII));
                }
            }
            Objects.checkFromIndexSize(header, SECTION_BYTES, old.getInt(optional + HEADERS_SIZE));
            int address = old.getInt(optional + IMAGE_SIZE);
            byte[] section = section(address);
            int stored = align(section.length, old.getInt(optional + FILE_ALIGNMENT));
            return buffer(end + stored)
                    .put(0, old.array(), 0, end)
                    .put(end, section)
                    .putShort(pe + 6, (short) (count + 1))
                    .putInt(
                            optional + IMAGE_SIZE,
                            align(address + section.length, old.getInt(optional + SECTION_ALIGNMENT)))
                    .putInt(optional + CHECKSUM, 0)
                    .putInt(optional + RESOURCES, address)
                    .putInt(optional + RESOURCES + 4, section.length)
                    .putLong(optional + SIGNATURE, 0)
                    .position(header)
                    .put(".rsrc\0\0\0".getBytes(StandardCharsets.US_ASCII))
                    .putInt(section.length)
                    .putInt(address)
                    .putInt(stored)
                    .putInt(end)
                    .put(new byte[12])
                    .putInt(READABLE_DATA)
                    .array();
        } catch (IndexOutOfBoundsException _) {
            throw new BadInput(
                    program, "it is not a launcher that an icon can be added to", "Name another Windows JDK");
        }
    }

    /** Three levels of folders (type, number and language), and then the data. */
    private byte[] section(int address) {
        int size = types.values().stream()
                .flatMap(List::stream)
                .mapToInt(bytes -> bytes.length + 128)
                .sum();
        ByteBuffer out = buffer(FOLDER_BYTES + size);
        int typeRow = folder(out, types.size());
        for (var type : types.entrySet()) {
            out.putInt(typeRow, type.getKey()).putInt(typeRow + 4, SUBFOLDER | out.position());
            typeRow += 8;
            int rows = folder(out, type.getValue().size());
            for (int i = 0; i < type.getValue().size(); i++) {
                byte[] bytes = type.getValue().get(i);
                out.putInt(rows + 8 * i, i + 1).putInt(rows + 8 * i + 4, SUBFOLDER | out.position());
                int language = folder(out, 1);
                out.putInt(language, US_ENGLISH).putInt(language + 4, out.position());
                out.putInt(address + out.position() + 16)
                        .putInt(bytes.length)
                        .putLong(0)
                        .put(bytes);
                out.position(align(out.position(), 8));
            }
        }
        return written(out);
    }

    /** Leaves room for the rows, and returns where they start. */
    private static int folder(ByteBuffer out, int rows) {
        int first = out.position() + FOLDER_BYTES;
        out.putShort(first - 2, (short) rows).position(first + 8 * rows);
        return first;
    }

    static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    static byte[] written(ByteBuffer buffer) {
        var bytes = new byte[buffer.position()];
        buffer.get(0, bytes);
        return bytes;
    }

    static int align(int value, int step) {
        return Math.ceilDiv(value, step) * step;
    }
}
