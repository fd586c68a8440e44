package dev.sandtable.importer.font;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.core.BadInput;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A font's directory. stb checks no offset, so it is given only files whose tables are all there. */
final class FontTables {
    private final AssetPath path;
    private final Map<String, ByteBuffer> tables = new HashMap<>();
    private final int start;
    private final int glyphCount;

    FontTables(AssetPath path, byte[] file) {
        this.path = path;
        ByteBuffer in = ByteBuffer.wrap(file);
        try {
            start = switch (file.length < 4 ? "" : tag(in, 0)) {
                case "\0\1\0\0", "OTTO", "true" -> 0;
                case "ttcf" -> in.getInt(12);
                case "wOFF", "wOF2" -> throw new BadInput(path, "it is a web font", "Use its TTF or OTF version");
                default -> throw new BadInput(path, "it is not a TrueType or OpenType font", "Use a TTF or OTF file");
            };
            for (int i = 0; i < in.getChar(start + 4); i++) {
                int entry = start + 12 + 16 * i;
                tables.putIfAbsent(tag(in, entry), in.slice(in.getInt(entry + 8), in.getInt(entry + 12)));
            }
            glyphCount = required("maxp", 6).getChar(4);
            int unitsPerEm = required("head", 54).getChar(18);
            if (unitsPerEm < 16) {
                throw damaged("its em has " + unitsPerEm + " units");
            }
            required("hmtx", 4 * Math.max(1, required("hhea", 36).getChar(34)));
        } catch (IndexOutOfBoundsException _) {
            throw damaged("it is cut short");
        }
    }

    /** Where the font starts; in a collection, the first. */
    int start() {
        return start;
    }

    int glyphCount() {
        return glyphCount;
    }

    Optional<ByteBuffer> find(String tag) {
        return Optional.ofNullable(tables.get(tag));
    }

    BadInput damaged(String how) {
        return new BadInput(path, "it is damaged: " + how, "Get the font again");
    }

    static String tag(ByteBuffer in, int at) {
        return StandardCharsets.ISO_8859_1.decode(in.slice(at, 4)).toString();
    }

    private ByteBuffer required(String tag, int size) {
        return find(tag)
                .filter(table -> table.limit() >= size)
                .orElseThrow(() -> damaged("its " + tag + " table is missing or short"));
    }
}
