package dev.sandtable.cook;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.cook.IndexFile.Known;
import dev.sandtable.cook.IndexFile.Remembered;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Log;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The cache's memory: the last few outcomes of each key, and the stamps that spare it from reading a file again. Each
 * entry is true by itself, so a lost, stale or overwritten index costs only time.
 */
final class CookIndex {
    /** Enough for an undo or a switch of branch to find its result. */
    private static final int OUTCOMES_PER_KEY = 4;

    private final SourceTree tree;
    private final BlobStore blobs;
    private final Path file;
    /** Most recently used first. */
    private final Map<AssetKey, List<Remembered>> entries = new HashMap<>();

    private final Map<AssetPath, Known> sources;
    private final Map<Hash, Stamp> wholeBlobs;
    /** Of the file as it was last read or written here. */
    private Stamp fileStamp;

    private int reads;
    private boolean dirty;
    private boolean merged;
    private boolean warned;

    CookIndex(SourceTree tree, Path cache, BlobStore blobs) {
        this.tree = tree;
        this.blobs = blobs;
        file = cache.resolve("index");
        fileStamp = Stamp.of(file);
        IndexFile stored = IndexFile.read(file);
        stored.entries().forEach(entry -> entriesOf(entry.outcome().key()).add(entry));
        sources = stored.sources();
        wholeBlobs = stored.blobs();
    }

    /** The outcome whose reads would all give the same now. */
    Optional<Outcome> lookUp(AssetKey key) {
        List<Remembered> known = entries.getOrDefault(key, List.of());
        // A file that has just been saved has no stamp to trust, and would be read again for each older outcome.
        var hashed = new HashMap<AssetPath, Hash>();
        for (int i = 0; i < known.size(); i++) {
            Outcome outcome = known.get(i).outcome();
            if (holds(outcome, hashed) && (outcome.blob() == null || isWhole(outcome.blob()))) {
                if (i > 0) {
                    known.remove(i);
                    putFirst(known, outcome);
                }
                return Optional.of(outcome);
            }
        }
        return Optional.empty();
    }

    /** The newest outcome, if stamps alone show that it holds. It changes nothing, so several threads may ask at once. */
    Optional<Outcome> vouchedFor(AssetKey key) {
        List<Remembered> known = entries.getOrDefault(key, List.of());
        if (known.isEmpty()) {
            return Optional.empty();
        }
        Outcome outcome = known.getFirst().outcome();
        boolean holds = outcome.importer().equals(Importers.version(key))
                && outcome.blob() != null
                && Stamp.of(blobs.file(outcome.blob()))
                        .vouchesFor(wholeBlobs.getOrDefault(outcome.blob(), Stamp.UNKNOWN));
        for (Outcome.Read read : outcome.reads()) {
            holds = holds && isVouchedFor(read);
        }
        return holds ? Optional.of(outcome) : Optional.empty();
    }

    private boolean isVouchedFor(Outcome.Read read) {
        if (read.content() == null) {
            return tree.locate(read.path()).isEmpty();
        }
        Known known = sources.get(read.path());
        return known != null && known.content().equals(read.content()) && tree.stillHas(read.path(), known.stamp());
    }

    /** Takes over a good outcome of another cache, with its blob, if it holds here. */
    Optional<Outcome> adopt(AssetKey key, CookIndex other) {
        Optional<Outcome> found = other.lastGood(key).filter(outcome -> holds(outcome, new HashMap<>()));
        try {
            if (found.isPresent() && found.get().blob() instanceof Hash blob) {
                blobs.put(other.blobs.read(blob));
                add(found.get());
            }
            return found;
        } catch (IOException | BadInput _) {
            return Optional.empty();
        }
    }

    Optional<Outcome> lastGood(AssetKey key) {
        return entries.getOrDefault(key, List.of()).stream()
                .map(Remembered::outcome)
                .filter(outcome -> outcome.importer().equals(Importers.version(key)))
                .filter(outcome -> outcome.blob() != null && isWhole(outcome.blob()))
                .findFirst();
    }

    void add(Outcome outcome) {
        if (outcome.blob() != null) {
            wholeBlobs.put(outcome.blob(), Stamp.of(blobs.file(outcome.blob())));
        }
        if (outcome.repeatable()) {
            List<Remembered> known = entriesOf(outcome.key());
            // One failure at most, so that a run of bad saves cannot push the last good version out.
            known.removeIf(older ->
                    older.outcome().blob() == null || older.outcome().reads().equals(outcome.reads()));
            putFirst(known, outcome);
            known.subList(Math.min(known.size(), OUTCOMES_PER_KEY), known.size())
                    .clear();
        }
    }

    private List<Remembered> entriesOf(AssetKey key) {
        return entries.computeIfAbsent(key, _ -> new ArrayList<>(1));
    }

    private void putFirst(List<Remembered> known, Outcome outcome) {
        long now = System.currentTimeMillis();
        if (!known.isEmpty()) {
            known.set(0, new Remembered(known.getFirst().outcome(), now));
        }
        known.addFirst(new Remembered(outcome, now));
        dirty = true;
    }

    /** How often a source was read since the last call. */
    int takeReads() {
        int count = reads;
        reads = 0;
        return count;
    }

    /** {@code stamp} was taken before the read. */
    void saw(Outcome.Read read, Stamp stamp) {
        if (read.content() != null) {
            reads++;
            Known before = sources.put(read.path(), new Known(stamp, read.content()));
            dirty |= before == null
                    || !before.stamp().equals(stamp)
                    || !before.content().equals(read.content());
        }
    }

    /** What a file with this stamp holds, if that is known. It changes nothing, so several threads may ask at once. */
    Optional<Hash> contentOf(AssetPath path, Stamp stamp) {
        return Optional.ofNullable(sources.get(path))
                .filter(known -> stamp.vouchesFor(known.stamp()))
                .map(Known::content);
    }

    /** For a file that is known to have been written, whatever its stamp says. */
    void distrust(AssetPath path) {
        sources.remove(path);
    }

    /** The blobs that some outcome names. */
    Set<Hash> namedBlobs() {
        var named = new HashSet<Hash>();
        entries.values()
                .forEach(known -> known.forEach(entry -> {
                    if (entry.outcome().blob() != null) {
                        named.add(entry.outcome().blob());
                    }
                }));
        return named;
    }

    /**
     * Forgets outcomes, least recently used first, until the blobs of the rest fit in {@code maxBytes}, and says whether
     * it forgot any. Each key whose file exists keeps its newest outcome and its newest good one.
     */
    boolean evict(long maxBytes) {
        long size = 0;
        for (Stamp blob : wholeBlobs.values()) {
            size += blob.size();
        }
        if (size <= maxBytes) {
            return false;
        }
        var users = new HashMap<Hash, Integer>();
        var spare = new ArrayList<Remembered>();
        entries.forEach((key, known) -> {
            boolean needed = tree.locate(key.path()).isPresent();
            for (Remembered entry : known) {
                if (!needed) {
                    spare.add(entry);
                }
                if (entry.outcome().blob() != null) {
                    users.merge(entry.outcome().blob(), 1, Integer::sum);
                    needed = false;
                }
            }
        });
        spare.sort(Comparator.comparingLong(Remembered::used));
        size = users.keySet().stream().mapToLong(this::sizeOf).sum();
        boolean forgot = false;
        for (int i = 0; i < spare.size() && size > maxBytes; i++) {
            Outcome outcome = spare.get(i).outcome();
            entriesOf(outcome.key()).remove(spare.get(i));
            if (outcome.blob() != null && users.merge(outcome.blob(), -1, Integer::sum) == 0) {
                size -= sizeOf(outcome.blob());
            }
            forgot = true;
        }
        entries.values().removeIf(List::isEmpty);
        dirty |= forgot;
        return forgot;
    }

    private long sizeOf(Hash blob) {
        return wholeBlobs.getOrDefault(blob, Stamp.UNKNOWN).size();
    }

    /** Adds what another cooker has saved meanwhile, so that neither loses its work. */
    void merge() {
        Stamp now = Stamp.of(file);
        if (now.equals(fileStamp)) {
            return;
        }
        fileStamp = now;
        merged = true;
        IndexFile theirs = IndexFile.read(file);
        for (Remembered entry : theirs.entries()) {
            List<Remembered> known = entriesOf(entry.outcome().key());
            if (known.stream().map(Remembered::outcome).noneMatch(entry.outcome()::equals)) {
                known.add(known.isEmpty() || entry.used() > known.getFirst().used() ? 0 : known.size(), entry);
                known.subList(Math.min(known.size(), OUTCOMES_PER_KEY), known.size())
                        .clear();
            }
        }
        theirs.sources().forEach(sources::putIfAbsent);
        theirs.blobs().forEach(wholeBlobs::putIfAbsent);
    }

    /** As {@link #lookUp}, for a key that was not found before but that another cooker may have saved since. */
    Optional<Outcome> lookUpAgain(AssetKey key) {
        return merged ? lookUp(key) : Optional.empty();
    }

    void save() {
        if (!dirty) {
            return;
        }
        merge();
        List<Remembered> all = entries.values().stream().flatMap(List::stream).toList();
        // A copy, since jobs that still run have read sources that no outcome names yet.
        var usedSources = new HashMap<AssetPath, Known>();
        all.forEach(entry ->
                entry.outcome().reads().forEach(read -> usedSources.computeIfAbsent(read.path(), sources::get)));
        wholeBlobs.keySet().retainAll(namedBlobs());
        dirty = false;
        try {
            BlobStore.publish(file, new IndexFile(all, usedSources, wholeBlobs).toBytes());
            fileStamp = Stamp.of(file);
        } catch (IOException e) {
            if (!warned) {
                Log.warn(BadInput.io(file, "written", e).problem().toString());
            }
            warned = true;
        }
    }

    boolean holds(Outcome outcome, Map<AssetPath, Hash> hashed) {
        if (!outcome.importer().equals(Importers.version(outcome.key()))) {
            return false;
        }
        for (Outcome.Read read : outcome.reads()) {
            if (!stillHolds(read, hashed)) {
                return false;
            }
        }
        return true;
    }

    private boolean stillHolds(Outcome.Read read, Map<AssetPath, Hash> hashed) {
        if (hashed.get(read.path()) instanceof Hash now) {
            return now.equals(read.content());
        }
        Optional<Path> found = tree.locate(read.path());
        if (found.isEmpty() || read.content() == null) {
            return found.isEmpty() && read.content() == null;
        }
        Stamp stamp = Stamp.of(found.get());
        Known known = sources.get(read.path());
        if (known != null && stamp.vouchesFor(known.stamp())) {
            return known.content().equals(read.content());
        }
        try {
            SourceTree.checkSize(stamp.size(), read.path());
            Stamp settled = stamp.ifSettled();
            Hash now = hash(found.get());
            hashed.put(read.path(), now);
            saw(new Outcome.Read(read.path(), now), settled);
            return now.equals(read.content());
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
    static Hash hash(Path source) throws IOException {
        try (InputStream in = Files.newInputStream(source)) {
            MessageDigest digest = BlobStore.sha256();
            var step = new byte[Math.clamp(Files.size(source), 1, 64 << 10)];
            for (int count = in.read(step); count >= 0; count = in.read(step)) {
                digest.update(step, 0, count);
            }
            return new Hash(HexFormat.of().formatHex(digest.digest()));
        }
    }
}
