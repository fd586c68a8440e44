package dev.sandtable.ship;

import dev.sandtable.core.BadInput;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A Java runtime's {@code lib/modules}, from which whole modules can be dropped. jlink cannot do that to a runtime of
 * another platform or version, and an installed editor has no jlink.
 *
 * <p>The file is a header, a perfect hash table, a location for each resource, strings, and the resources. Dropping
 * keeps the table and every location's place, so nothing is hashed again.
 */
final class ModuleImage implements AutoCloseable {
    private static final int MAGIC = 0xCAFEDADA;
    private static final int VERSION_1_0 = 1 << 16;
    private static final int HEADER_BYTES = 28;
    private static final String MODULE_LIST = "/modules";

    /** A location is a row of these. Each is a byte of kind and length, then a big-endian number. */
    private enum Attribute {
        END,
        MODULE,
        PARENT,
        BASE,
        EXTENSION,
        OFFSET,
        COMPRESSED,
        UNCOMPRESSED
    }

    /** {@code slot} is its place in the hash table, and {@code location} where its attributes are in the file. */
    private record Resource(String name, int slot, int location, int offset) {
        boolean belongsTo(Collection<String> modules) {
            String[] parts = name.split("/", 4);
            return parts[1].equals("packages")
                    || name.equals(MODULE_LIST)
                    || modules.contains(parts[parts[1].equals("modules") ? 2 : 1]);
        }
    }

    private final Arena arena = Arena.ofConfined();
    private final ByteBuffer file;
    private final int slots;
    private final int locations;
    private final int strings;
    private final int contents;
    private final List<Resource> resources = new ArrayList<>();

    ModuleImage(Path path) throws IOException {
        try (var channel = FileChannel.open(path)) {
            file = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size(), arena)
                    .asByteBuffer()
                    .order(ByteOrder.LITTLE_ENDIAN);
            if (file.getInt(0) != MAGIC || file.getInt(4) != VERSION_1_0) {
                throw new IllegalArgumentException("Another format");
            }
            int count = file.getInt(16);
            slots = HEADER_BYTES + 4 * count;
            locations = slots + 4 * count;
            strings = locations + file.getInt(20);
            contents = strings + file.getInt(24);
            for (int slot = 0; slot < count; slot++) {
                int location = locations + file.getInt(slots + 4 * slot);
                var resource = new Resource(nameAt(location), slot, location, get(location, Attribute.OFFSET));
                java.util.Objects.checkFromIndexSize(contents + resource.offset, storedSize(resource), file.limit());
                resources.add(resource);
            }
        } catch (IllegalArgumentException | IndexOutOfBoundsException _) {
            arena.close();
            throw new BadInput(path, "it is damaged, or not from Java 24 or 25", "Unpack the runtime again");
        }
        resources.sort(Comparator.comparingInt(Resource::offset));
    }

    Set<String> modules() {
        return resources.stream()
                .map(resource -> resource.name.split("/", 3))
                .filter(parts -> parts.length == 3 && parts[2].equals("module-info.class"))
                .map(parts -> parts[1])
                .collect(Collectors.toSet());
    }

    /** Empty too when the resource is compressed, which no JDK's are. */
    Optional<byte[]> read(String name) {
        return resources.stream()
                .filter(resource -> resource.name.equals(name) && get(resource.location, Attribute.COMPRESSED) == 0)
                .findFirst()
                .map(this::stored);
    }

    void writeOnly(Collection<String> modules, Path out) throws IOException {
        var index = new byte[contents];
        file.get(0, index);
        Resource list = resources.stream()
                .filter(resource -> resource.name.equals(MODULE_LIST))
                .findFirst()
                .orElseThrow();
        var kept = new ArrayList<byte[]>();
        int offset = 0;
        for (Resource resource : resources) {
            if (!resource.belongsTo(modules)) {
                // A look-up compares names, so it finds nothing in a slot that leads to another resource.
                ByteBuffer.wrap(index)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putInt(slots + 4 * resource.slot, list.location - locations);
                Arrays.fill(index, resource.location, find(resource.location, Attribute.END), (byte) 0);
                continue;
            }
            byte[] bytes = stored(resource);
            if (resource.equals(list) || resource.name.equals("/java.base/" + ModuleMap.NAME + ".class")) {
                bytes = resource.equals(list) ? listOf(modules) : ModuleMap.of(modules);
                set(index, resource, Attribute.COMPRESSED, 0);
                set(index, resource, Attribute.UNCOMPRESSED, bytes.length);
            }
            set(index, resource, Attribute.OFFSET, offset);
            offset += bytes.length;
            kept.add(bytes);
        }
        try (OutputStream stream = new BufferedOutputStream(Files.newOutputStream(out), 1 << 16)) {
            stream.write(index);
            for (byte[] bytes : kept) {
                stream.write(bytes);
            }
        }
    }

    private byte[] listOf(Collection<String> modules) {
        var list = ByteBuffer.allocate(4 * modules.size()).order(ByteOrder.LITTLE_ENDIAN);
        Set<String> folders =
                modules.stream().map(module -> MODULE_LIST + "/" + module).collect(Collectors.toSet());
        resources.stream()
                .filter(resource -> folders.contains(resource.name))
                .forEach(resource -> list.putInt(resource.location - locations));
        return list.array();
    }

    private int storedSize(Resource resource) {
        int compressed = get(resource.location, Attribute.COMPRESSED);
        return compressed != 0 ? compressed : get(resource.location, Attribute.UNCOMPRESSED);
    }

    private byte[] stored(Resource resource) {
        var bytes = new byte[storedSize(resource)];
        file.get(contents + resource.offset, bytes);
        return bytes;
    }

    private String nameAt(int location) {
        String module = text(location, Attribute.MODULE);
        String parent = text(location, Attribute.PARENT);
        String extension = text(location, Attribute.EXTENSION);
        return (module.isEmpty() ? "" : "/" + module + "/")
                + (parent.isEmpty() ? "" : parent + "/")
                + text(location, Attribute.BASE)
                + (extension.isEmpty() ? "" : "." + extension);
    }

    private String text(int location, Attribute attribute) {
        int start = strings + get(location, attribute);
        int end = start;
        while (file.get(end) != 0) {
            end++;
        }
        var bytes = new byte[end - start];
        file.get(start, bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    /** Where the attribute is, or the location's end if it is left out, as one that is 0 may be. */
    private int find(int location, Attribute attribute) {
        int at = location;
        while (file.get(at) >> 3 != 0 && file.get(at) >> 3 != attribute.ordinal()) {
            at += 1 + width(at);
        }
        return at;
    }

    private int width(int at) {
        return file.get(at) >> 3 == 0 ? 0 : (file.get(at) & 7) + 1;
    }

    private int get(int location, Attribute attribute) {
        int at = find(location, attribute);
        int value = 0;
        for (int i = 1; i <= width(at); i++) {
            value = (value << 8) | (file.get(at + i) & 0xFF);
        }
        return value;
    }

    // Offsets and sizes only shrink, so each fits where the old one was.
    private void set(byte[] index, Resource resource, Attribute attribute, int value) {
        int at = find(resource.location, attribute);
        int rest = value;
        for (int i = width(at); i > 0; i--) {
            index[at + i] = (byte) rest;
            rest >>>= 8;
        }
        if (rest != 0) {
            throw new IllegalStateException(resource.name + " has no room for its " + attribute);
        }
    }

    @Override
    public void close() {
        arena.close();
    }
}
