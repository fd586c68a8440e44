package dev.sandtable.cook;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.WireReader;
import dev.sandtable.asset.WireWriter;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Log;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The cache's memory: the last few outcomes of each key, and the stamps that spare it from reading a file again. Each
 * entry is true by itself, so a lost, stale or overwritten index costs only time.
 */
final class CookIndex {
    private static final int VERSION = 1;
    private static final int HASH_DIGITS = 64;
    /** Enough for an undo or a switch of branch to find its result. */
    private static final int OUTCOMES_PER_KEY = 4;

    private record Known(Stamp stamp, Hash content) {}

    private final SourceTree tree;
    private final BlobStore blobs;
    private final Path file;
    /** Most recently used first. */
    private final Map<AssetKey, List<Outcome>> outcomes = new HashMap<>();

    private final Map<AssetPath, Known> sources = new HashMap<>();
    private final Map<Hash, Stamp> wholeBlobs = new HashMap<>();
    private boolean dirty;
    private boolean warned;

    CookIndex(SourceTree tree, Path cache, BlobStore blobs) {
        this.tree = tree;
        this.blobs = blobs;
        file = cache.resolve("index");
        try {
            load(Files.readAllBytes(file));
        } catch (IOException | BadInput _) {
            dirty = true;
        }
    }

    /** The outcome whose reads would all give the same now. */
    Optional<Outcome> lookUp(AssetKey key) {
        List<Outcome> known = outcomes.getOrDefault(key, List.of());
        for (int i = 0; i < known.size(); i++) {
            Outcome outcome = known.get(i);
            if (outcome.importer().equals(Importers.version(key))
                    && outcome.reads().stream().allMatch(this::stillHolds)
                    && (outcome.blob() == null || isWhole(outcome.blob()))) {
                if (i > 0) {
                    known.addFirst(known.remove(i));
                    dirty = true;
                }
                return Optional.of(outcome);
            }
        }
        return Optional.empty();
    }

    Optional<Outcome> lastGood(AssetKey key) {
        return outcomes.getOrDefault(key, List.of()).stream()
                .filter(outcome -> outcome.importer().equals(Importers.version(key)))
                .filter(outcome -> outcome.blob() != null && isWhole(outcome.blob()))
                .findFirst();
    }

    void add(Outcome outcome) {
        if (outcome.blob() != null) {
            wholeBlobs.put(outcome.blob(), Stamp.of(blobs.file(outcome.blob())));
        }
        if (outcome.repeatable()) {
            List<Outcome> known = outcomes.computeIfAbsent(outcome.key(), _ -> new ArrayList<>());
            // One failure at most, so that a run of bad saves cannot push the last good version out.
            known.removeIf(older -> older.blob() == null || older.reads().equals(outcome.reads()));
            known.addFirst(outcome);
            known.subList(Math.min(known.size(), OUTCOMES_PER_KEY), known.size())
                    .clear();
            dirty = true;
        }
    }

    /** {@code stamp} was taken before the read. */
    void saw(Outcome.Read read, Stamp stamp) {
        if (read.content() != null) {
            var known = new Known(stamp, read.content());
            dirty |= !known.equals(sources.put(read.path(), known));
        }
    }

    /** For a file that is known to have been written, whatever its stamp says. */
    void distrust(AssetPath path) {
        sources.remove(path);
    }

    void save() {
        if (!dirty) {
            return;
        }
        var usedSources = new HashSet<AssetPath>();
        var usedBlobs = new HashSet<Hash>();
        List<Outcome> all = outcomes.values().stream().flatMap(List::stream).toList();
        for (Outcome outcome : all) {
            outcome.reads().forEach(read -> usedSources.add(read.path()));
            if (outcome.blob() != null) {
                usedBlobs.add(outcome.blob());
            }
        }
        sources.keySet().retainAll(usedSources);
        wholeBlobs.keySet().retainAll(usedBlobs);
        var out = new WireWriter("cook index", VERSION);
        out.list(all, outcome -> outcome.write(out));
        out.list(
                sources.entrySet(),
                entry -> entry.getValue()
                        .stamp
                        .write(out.text(entry.getKey().text())
                                .text(entry.getValue().content.hex())));
        out.list(
                wholeBlobs.entrySet(),
                entry -> entry.getValue().write(out.text(entry.getKey().hex())));
        byte[] body = out.toBytes();
        byte[] sum = Hash.of(body).hex().getBytes(StandardCharsets.US_ASCII);
        dirty = false;
        try {
            BlobStore.publish(
                    file,
                    ByteBuffer.allocate(body.length + sum.length)
                            .put(body)
                            .put(sum)
                            .array());
        } catch (IOException e) {
            if (!warned) {
                Log.warn(BadInput.io(file, "written", e).problem().toString());
            }
            warned = true;
        }
    }

    private void load(byte[] bytes) throws IOException {
        int length = bytes.length - HASH_DIGITS;
        if (length < 0
                || !Hash.of(ByteBuffer.wrap(bytes, 0, length))
                        .hex()
                        .equals(new String(
                                Arrays.copyOfRange(bytes, length, bytes.length), StandardCharsets.US_ASCII))) {
            throw new IOException("damaged");
        }
        var in = new WireReader(bytes, "cook index", VERSION);
        for (Outcome outcome : in.list(() -> Outcome.read(in))) {
            outcomes.computeIfAbsent(outcome.key(), _ -> new ArrayList<>()).add(outcome);
        }
        for (int left = in.integer(); left > 0; left--) {
            var path = new AssetPath(in.text());
            var content = new Hash(in.text());
            sources.put(path, new Known(Stamp.read(in), content));
        }
        for (int left = in.integer(); left > 0; left--) {
            wholeBlobs.put(new Hash(in.text()), Stamp.read(in));
        }
    }

    private boolean stillHolds(Outcome.Read read) {
        Optional<Path> found = tree.locate(read.path());
        if (found.isEmpty() || read.content() == null) {
            return found.isEmpty() && read.content() == null;
        }
        Stamp stamp = Stamp.of(found.get());
        Known known = sources.get(read.path());
        if (known != null && stamp.vouchesFor(known.stamp)) {
            return known.content.equals(read.content());
        }
        try {
            SourceTree.checkSize(stamp.size(), read.path());
            Stamp settled = stamp.ifSettled();
            var now = new Outcome.Read(read.path(), hash(found.get()));
            saw(now, settled);
            return now.equals(read);
        } catch (IOException | BadInput _) {
            return false;
        }
    }

    private boolean isWhole(Hash blob) {
        Stamp stamp = Stamp.of(blobs.file(blob));
        if (stamp.vouchesFor(wholeBlobs.getOrDefault(blob, Stamp.UNKNOWN))) {
            return true;
        }
        boolean whole = blobs.isWhole(blob);
        if (whole) {
            wholeBlobs.put(blob, stamp);
            dirty = true;
        }
        return whole;
    }

    // Streamed, so that a large source never sits in the editor's heap.
    private static Hash hash(Path source) throws IOException {
        try (InputStream in = Files.newInputStream(source)) {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            in.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
            return new Hash(HexFormat.of().formatHex(digest.digest()));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every Java runtime has SHA-256", e);
        }
    }
}
