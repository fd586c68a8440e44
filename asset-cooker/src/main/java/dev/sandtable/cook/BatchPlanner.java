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
import java.util.function.ToLongFunction;

/**
 * Puts jobs in the vault, in batches, with the files that they are likely to read. A wrong guess costs only time: the
 * job's reads do not hold on the client, and it is planned again with the files that it missed.
 */
final class BatchPlanner {
    private static final int FEWEST_JOBS = 4;
    private static final int MOST_JOBS = 32;
    private static final long MOST_BYTES = 16 << 20;

    /** To ask for, send and fetch a small file costs about as much as to cook it, so it travels in its batch. */
    private static final long LARGEST_ENCLOSED = 1 << 20;

    private static final long MOST_ENCLOSED = 2 * MOST_BYTES;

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

    /** The jobs of one batch, and their files. */
    record Share(List<AssetKey> keys, List<AssetPath> paths, long bytes) {}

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

    /** The names of at most {@code most} batches. {@code progress} counts uploads, and is told on other threads. */
    List<Hash> plan(SortedSet<AssetKey> keys, int most, Cooker.Progress progress)
            throws IOException, InterruptedException {
        var shaders = new ArrayList<AssetPath>();
        tree.eachUnder(SHADERS, shaders::add);
        List<Set<AssetPath>> reads = transfers.each(keys, key -> size(key.path()), key -> likelyReads(key, shaders));
        var sizes = new HashMap<AssetPath, Long>();
        reads.forEach(paths -> paths.forEach(path -> sizes.computeIfAbsent(path, this::size)));
        List<Share> shares = cut(List.copyOf(keys), reads, path -> sizes.getOrDefault(path, 0L), most);
        var apart = new TreeSet<AssetPath>();
        for (Share share : shares) {
            long room = MOST_ENCLOSED;
            for (AssetPath path : share.paths) {
                long size = sizes.getOrDefault(path, 0L);
                if (size > Math.min(room, LARGEST_ENCLOSED)) {
                    apart.add(path);
                } else {
                    room -= size;
                }
            }
        }
        var done = new AtomicInteger();
        Runnable step = () -> {
            synchronized (done) {
                progress.at(done.incrementAndGet(), apart.size() + shares.size());
            }
        };
        Map<AssetPath, Batch.Source> sources = upload(apart, step);
        return transfers.each(shares, share -> Math.min(share.bytes, MOST_ENCLOSED), share -> {
            Hash name = vault.put(pack(share, sources).toBytes());
            step.run();
            return name;
        });
    }

    /** Fills each batch until it has enough jobs or enough bytes. Both measures grow if there would be too many batches. */
    static List<Share> cut(List<AssetKey> keys, List<Set<AssetPath>> reads, ToLongFunction<AssetPath> size, int most) {
        int half = Math.max(1, (most - 1) / 2);
        long allBytes = reads.stream().flatMap(Set::stream).mapToLong(size).sum();
        int fullJobs =
                Math.max(Math.clamp(keys.size() / SPREAD, FEWEST_JOBS, MOST_JOBS), Math.ceilDiv(keys.size(), half));
        long fullBytes = Math.max(MOST_BYTES, Math.ceilDiv(allBytes, half));
        var shares = new ArrayList<Share>();
        var paths = new LinkedHashSet<AssetPath>();
        long bytes = 0;
        for (int first = 0, next = 1; next <= keys.size(); next++) {
            for (AssetPath path : reads.get(next - 1)) {
                bytes += paths.add(path) ? size.applyAsLong(path) : 0;
            }
            if (next - first == fullJobs || bytes >= fullBytes || next == keys.size()) {
                shares.add(new Share(keys.subList(first, next), List.copyOf(paths), bytes));
                paths.clear();
                bytes = 0;
                first = next;
            }
        }
        return shares;
    }

    private Batch pack(Share share, Map<AssetPath, Batch.Source> inVault) {
        var files = new ArrayList<Batch.Source>();
        var enclosed = new ArrayList<Batch.Enclosed>();
        for (AssetPath path : share.paths) {
            if (inVault.get(path) instanceof Batch.Source source) {
                files.add(source);
            } else {
                tree.locate(path)
                        .flatMap(file -> read(file, path))
                        .ifPresent(bytes -> enclosed.add(new Batch.Enclosed(path, bytes)));
            }
        }
        return new Batch(share.keys, files, enclosed, shared);
    }

    // The job of a file that cannot be read ends up cooked here, and says why.
    private static Optional<byte[]> read(Path file, AssetPath path) {
        try {
            return Optional.of(SourceTree.read(file, path));
        } catch (BadInput _) {
            return Optional.empty();
        }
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

    private Map<AssetPath, Batch.Source> upload(Set<AssetPath> paths, Runnable step)
            throws IOException, InterruptedException {
        Set<Hash> seen = ConcurrentHashMap.newKeySet();
        List<Optional<Sent>> all = transfers.each(paths, this::size, path -> {
            Optional<Sent> sent = send(path, seen);
            step.run();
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
        byte[] bytes = read(file, path).orElse(null);
        if (bytes == null) {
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
