package dev.sandtable.match;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.BadInput;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelPatches;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.TreeMap;
import java.util.TreeSet;
import org.msgpack.core.MessagePacker;
import org.msgpack.core.MessageUnpacker;

/** One recording's edits in turn, each as its difference from the one before. One instance writes or reads one run. */
final class AmendmentRun {
    static final int FIELDS = 5;

    private final LevelPatches patches;
    private final int size;
    private Catalog catalog;
    private int count;
    private long typesCopied;

    AmendmentRun(Level level, Catalog catalog) {
        patches = LevelPatches.from(level);
        size = level.size();
        this.catalog = catalog;
    }

    /** Roughly what a reader makes of them beyond their own bytes, which counts towards the file's limit. */
    long grownBytes() {
        return patches.changedFrameChars() + 64 * typesCopied;
    }

    /** All of an entry but its tick. */
    void pack(Amendment edit, MessagePacker out) throws IOException {
        Catalog next = edit.catalog();
        out.packString(patches.write(edit.level()));
        out.packString(Catalog.of(next.entries().stream()
                        .filter(type -> !type.equals(catalog.all().get(type.name())))
                        .toList())
                .toJson());
        List<String> gone = catalog.names(_ -> true).stream()
                .filter(name -> !(next.all().get(name) instanceof TypeEntry type) || type.isTemplate())
                .toList();
        out.packArrayHeader(gone.size());
        for (String name : gone) {
            out.packString(name);
        }
        out.packArrayHeader(edit.unmoved().size());
        for (long id : new TreeSet<>(edit.unmoved())) {
            out.packLong(id);
        }
        typesCopied += next.equals(catalog) ? 0 : next.entries().size();
        catalog = next;
    }

    Amendment unpack(MessageUnpacker in, Blocks format, Path file) throws IOException {
        format.require(++count <= Amendment.MOST, file);
        String patch = in.unpackString();
        Level level;
        try {
            level = patches.next(patch, file);
        } catch (RuntimeException e) {
            BadInput error = format.damaged(file);
            error.initCause(e);
            throw error;
        }
        format.require(level.size() == size, file);
        Catalog changed = Catalog.fromJson(in.unpackString(), file);
        int gone = in.unpackArrayHeader();
        if (gone > 0 || !changed.all().isEmpty()) {
            var types = new TreeMap<>(catalog.all());
            for (; gone > 0; gone--) {
                types.remove(in.unpackString());
            }
            types.putAll(changed.all());
            catalog = Catalog.of(types.values());
            typesCopied += types.size();
        }
        var unmoved = new HashSet<Long>();
        for (int left = in.unpackArrayHeader(); left > 0; left--) {
            format.require(
                    unmoved.add(in.unpackLong())
                            && unmoved.size() <= level.entities().size(),
                    file);
        }
        return new Amendment(level, catalog, unmoved);
    }
}
