package dev.sandtable.cook;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.cook.IndexFile.Known;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Log;
import dev.sandtable.store.Layout;
import dev.sandtable.store.SharedStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds and files results in a store. What a job reads is known only once it has run, so its first name covers just its
 * source and settings. If the entry there read other files, and they differ here, their contents give the next name.
 *
 * <p>Any thread. An {@link IOException} is the store's failure, and a {@link BadInput} this machine's.
 */
final class SharedResults {
    private static final int MOST_NAMES = 8;

    /** A result that holds here, with the stamps that its sources had before they were read. */
    record Hit(SharedEntry entry, Map<Outcome.Read, Stamp> stamps) {}

    final AtomicInteger damaged = new AtomicInteger();
    final AtomicInteger uploads = new AtomicInteger();
    final AtomicLong bytesDown = new AtomicLong();
    final AtomicLong bytesUp = new AtomicLong();

    private final SourceTree tree;
    private final BlobStore blobs;
    private final IntConsumer moved;
    /** A texture is read by its own job and by its model's. */
    private final Map<AssetPath, Known> hashed = new ConcurrentHashMap<>();
    /** Where a look-up found nothing of use, so that the upload need not ask again. */
    private final Set<Hash> vacant = ConcurrentHashMap.newKeySet();

    private final Set<Hash> used = ConcurrentHashMap.newKeySet();

    /** {@code moved} hears of bytes as they travel. */
    SharedResults(SourceTree tree, BlobStore blobs, IntConsumer moved) {
        this.tree = tree;
        this.blobs = blobs;
        this.moved = moved;
    }

    Optional<Hit> find(SharedStore store, AssetKey key) throws IOException {
        var search = new Search(key, List.of());
        if (search.present(key.path()).content() == null) {
            return Optional.empty();
        }
        do {
            Optional<SharedEntry> entry = download(store, search);
            if (entry.isEmpty()) {
                vacant.add(search.name());
                return Optional.empty();
            } else if (search.holds(entry.get().outcome())) {
                used.addAll(search.names);
                return Optional.of(new Hit(entry.get(), search.stamps));
            }
        } while (search.goOn());
        return Optional.empty();
    }

    /** Uploads the result unless the store has it. */
    void file(SharedStore store, Outcome outcome) throws IOException {
        var search = new Search(outcome.key(), outcome.reads());
        boolean nameSaysAll = search.deciding.containsAll(outcome.reads());
        do {
            if (vacant.contains(search.name())) {
                upload(store, search.name(), outcome);
                break;
            } else if (nameSaysAll) {
                if (!store.has(Layout.result(search.name()))) {
                    upload(store, search.name(), outcome);
                }
                break;
            }
            Optional<SharedEntry> entry = download(store, search);
            if (entry.isEmpty()) {
                upload(store, search.name(), outcome);
                break;
            } else if (search.holds(entry.get().outcome())) {
                break;
            }
        } while (search.goOn());
        used.addAll(search.names);
    }

    boolean hasUses() {
        return !used.isEmpty();
    }

    /** Tells the store which entries were wanted since the last call, so that a prune spares them however old they are. */
    void recordUses(SharedStore store) throws IOException {
        List<Hash> names = List.copyOf(used);
        Layout.recordUse(store, names);
        names.forEach(used::remove);
    }

    private Optional<SharedEntry> download(SharedStore store, Search search) throws IOException {
        String name = Layout.result(search.name());
        Optional<SharedEntry> entry;
        try {
            Optional<byte[]> bytes = store.get(name, count -> {
                bytesDown.addAndGet(count);
                moved.accept(count);
            });
            if (bytes.isEmpty()) {
                return Optional.empty();
            }
            entry = SharedEntry.open(bytes.get(), search.name(), search.key);
        } catch (SharedStore.TooLarge _) {
            entry = Optional.empty();
        }
        if (entry.isEmpty()) {
            damaged.incrementAndGet();
            Log.warn(search.key.path() + ": its entry in the shared cache (" + name
                    + ") is damaged, so it is cooked here. A machine that may write replaces the entry.");
        }
        return entry;
    }

    private void upload(SharedStore store, Hash name, Outcome outcome) throws IOException {
        byte[] blob = blobs.read(Objects.requireNonNull(outcome.blob()));
        byte[] bytes = new SharedEntry(outcome, blob).seal(name);
        store.put(Layout.result(name), bytes);
        vacant.remove(name);
        uploads.incrementAndGet();
        bytesUp.addAndGet(bytes.length);
        moved.accept(bytes.length);
    }

    /** One key's way from name to name. It sees each file once. */
    private final class Search {
        final AssetKey key;
        final List<Hash> names = new ArrayList<>();
        final Map<Outcome.Read, Stamp> stamps = new HashMap<>();
        private final Map<AssetPath, Outcome.Read> seen = new HashMap<>();
        /** The files that make the next name. */
        List<Outcome.Read> deciding;

        /** {@code given} counts in place of what is on disk. */
        Search(AssetKey key, List<Outcome.Read> given) {
            this.key = key;
            given.forEach(read -> seen.put(read.path(), read));
            deciding = List.of(present(key.path()), present(new AssetPath(key.path() + ".toml")));
            names.add(SharedEntry.name(key, "", deciding));
        }

        Hash name() {
            return names.getLast();
        }

        boolean holds(Outcome outcome) {
            deciding =
                    outcome.reads().stream().map(read -> present(read.path())).toList();
            return deciding.equals(outcome.reads());
        }

        boolean goOn() {
            return names.size() < MOST_NAMES && names.add(SharedEntry.name(key, name().hex(), deciding));
        }

        Outcome.Read present(AssetPath path) {
            return seen.computeIfAbsent(path, _ -> {
                Optional<Known> known =
                        tree.locate(path).map(file -> hashed.compute(path, (_, before) -> hash(path, file, before)));
                var read = new Outcome.Read(path, known.map(Known::content).orElse(null));
                known.ifPresent(found -> stamps.put(read, found.stamp()));
                return read;
            });
        }
    }

    private static Known hash(AssetPath path, Path file, @Nullable Known before) {
        Stamp stamp = Stamp.of(file);
        if (before != null && stamp.vouchesFor(before.stamp())) {
            return before;
        }
        SourceTree.checkSize(stamp.size(), path);
        try {
            return new Known(stamp.ifSettled(), CookIndex.hash(file));
        } catch (IOException e) {
            throw BadInput.io(path, "read", e);
        }
    }
}
