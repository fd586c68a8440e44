package dev.sandtable.cook;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Usage;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.store.Vault;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Puts jobs in the vault, in batches, with the files that they are likely to read. A wrong guess costs only time: the
 * job's reads do not hold on the client, and it is planned again with the files that it missed.
 */
final class BatchPlanner {
    private static final int FEWEST_JOBS = 4;
    private static final int MOST_JOBS = 32;
    private static final long MOST_BYTES = 16 << 20;

    /** A small cook is still cut into about so many batches, to reach many workers. */
    private static final int SPREAD = 64;

    private static final AssetPath SHADERS = new AssetPath("shaders");

    private final SourceTree tree;
    private final CookIndex index;
    private final Vault vault;
    private final Transfers transfers;
    private final boolean shared;

    /** What each job that came back useless had looked for. */
    private final Map<AssetKey, Set<AssetPath>> learnt = new HashMap<>();

    /** The files that a worker missed though they exist. The store's copy may be damaged. */
    private final Set<AssetPath> missed = new HashSet<>();

    private record Sent(Batch.Source source, Stamp stamp, boolean read) {}

    BatchPlanner(SourceTree tree, CookIndex index, Vault vault, Transfers transfers, boolean shared) {
        this.tree = tree;
        this.index = index;
        this.vault = vault;
        this.transfers = transfers;
        this.shared = shared;
    }

    void learnFrom(Outcome outcome) {
        for (Outcome.Read read : outcome.reads()) {
            learnt.computeIfAbsent(outcome.key(), _ -> new HashSet<>()).add(read.path());
            if (read.content() == null) {
                missed.add(read.path());
            }
        }
    }

    /** The names of at most {@code most} batches. {@code progress} counts files, and is told on other threads. */
    List<Hash> plan(SortedSet<AssetKey> keys, int most, Cooker.Progress progress)
            throws IOException, InterruptedException {
        var shaders = new ArrayList<AssetPath>();
        tree.eachUnder(SHADERS, shaders::add);
        List<Set<AssetPath>> reads = transfers.each(keys, key -> size(key.path()), key -> likelyReads(key, shaders));
        var paths = new TreeSet<AssetPath>();
        reads.forEach(paths::addAll);
        Map<AssetPath, Batch.Source> sources = upload(paths, progress);
        List<List<Batch.Source>> files = reads.stream()
                .map(some -> some.stream()
                        .filter(sources::containsKey)
                        .map(sources::get)
                        .toList())
                .toList();
        return transfers.each(cut(List.copyOf(keys), files, most, shared), _ -> 0, batch -> vault.put(batch.toBytes()));
    }

    /** Fills each batch until it has enough jobs or enough bytes. Both measures grow if there would be too many batches. */
    static List<Batch> cut(List<AssetKey> keys, List<List<Batch.Source>> files, int most, boolean shared) {
        int half = Math.max(1, (most - 1) / 2);
        long allBytes = files.stream()
                .flatMap(List::stream)
                .mapToLong(Batch.Source::size)
                .sum();
        int fullJobs =
                Math.max(Math.clamp(keys.size() / SPREAD, FEWEST_JOBS, MOST_JOBS), Math.ceilDiv(keys.size(), half));
        long fullBytes = Math.max(MOST_BYTES, Math.ceilDiv(allBytes, half));
        var batches = new ArrayList<Batch>();
        var held = new LinkedHashSet<Batch.Source>();
        long bytes = 0;
        for (int first = 0, next = 1; next <= keys.size(); next++) {
            for (Batch.Source file : files.get(next - 1)) {
                bytes += held.add(file) ? file.size() : 0;
            }
            if (next - first == fullJobs || bytes >= fullBytes || next == keys.size()) {
                batches.add(new Batch(keys.subList(first, next), List.copyOf(held), shared));
                held.clear();
                bytes = 0;
                first = next;
            }
        }
        return batches;
    }

    private Set<AssetPath> likelyReads(AssetKey key, List<AssetPath> shaders) {
        var paths = new TreeSet<>(learnt.getOrDefault(key, Set.of()));
        paths.add(key.path());
        if (key.usage() == Usage.SHADER || key.usage() == Usage.SURFACE) {
            paths.addAll(shaders);
        }
        // A glTF model only names its pictures, which are jobs of their own.
        boolean gltf = Set.of("gltf", "glb").contains(key.path().extension());
        tree.locate(key.path()).map(AssetFiles::references).orElse(List.of()).stream()
                .flatMap(file -> tree.pathOf(file).stream())
                .filter(path -> !gltf || AssetFiles.keyOf(path).isEmpty())
                .forEach(paths::add);
        return paths;
    }

    private long size(AssetPath path) {
        return tree.locate(path).map(file -> file.toFile().length()).orElse(0L);
    }

    private Map<AssetPath, Batch.Source> upload(Set<AssetPath> paths, Cooker.Progress progress)
            throws IOException, InterruptedException {
        Set<Hash> seen = ConcurrentHashMap.newKeySet();
        var done = new AtomicInteger();
        List<Optional<Sent>> all = transfers.each(paths, this::size, path -> {
            Optional<Sent> sent = send(path, seen);
            synchronized (done) {
                progress.at(done.incrementAndGet(), paths.size());
            }
            return sent;
        });
        missed.clear();
        var sources = new HashMap<AssetPath, Batch.Source>();
        all.stream().flatMap(Optional::stream).forEach(sent -> {
            sources.put(sent.source.path(), sent.source);
            if (sent.read) {
                index.saw(new Outcome.Read(sent.source.path(), sent.source.content()), sent.stamp);
            }
        });
        return sources;
    }

    /** Empty for a file that is not there or cannot be read. {@code seen} holds the contents that need no more sending. */
    private Optional<Sent> send(AssetPath path, Set<Hash> seen) throws IOException {
        Path file = tree.locate(path).orElse(null);
        if (file == null) {
            return Optional.empty();
        }
        Stamp stamp = Stamp.of(file).ifSettled();
        Hash known = index.contentOf(path, stamp).orElse(null);
        if (known != null && !mustSend(path, known, seen)) {
            return Optional.of(new Sent(new Batch.Source(path, known, stamp.size()), stamp, false));
        }
        byte[] bytes;
        try {
            bytes = SourceTree.read(file, path);
        } catch (BadInput _) {
            return Optional.empty();
        }
        Hash content = known != null && Stamp.of(file).vouchesFor(stamp) ? known : Hash.of(bytes);
        if (content.equals(known) || mustSend(path, content, seen)) {
            vault.store().put(Vault.nameOf(content), bytes);
        }
        return Optional.of(new Sent(new Batch.Source(path, content, bytes.length), stamp, true));
    }

    private boolean mustSend(AssetPath path, Hash content, Set<Hash> seen) throws IOException {
        return missed.contains(path) || (seen.add(content) && !vault.store().has(Vault.nameOf(content)));
    }
}
