package dev.sandtable.cook;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Usage;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.FileTree;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Log;
import dev.sandtable.core.Packed;
import dev.sandtable.store.Layout;
import dev.sandtable.store.Vault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Cooks the batches of a {@link RemoteCook}, from the vault alone. Batches take turns in one warm child JVM, and the
 * others download and upload meanwhile. Any thread.
 */
public final class BatchCooker implements AutoCloseable {
    /** A request costs about as much as cooking a small file, so a result encloses its blobs, up to this many bytes. */
    private static final long MOST_ENCLOSED = 16 << 20;

    private final Vault vault;
    private final Path temporary;
    private final ImporterProcess.Options options;
    private final Transfers transfers = new Transfers();
    private final ReentrantLock turn = new ReentrantLock(true);

    private @Nullable Scratch scratch;
    private @Nullable ImporterProcess importers;
    private boolean closed;

    /** It keeps a folder of its own in {@code temporary}, from the first batch on. */
    public BatchCooker(Vault vault, Path temporary) {
        this(vault, temporary, BatchImporterMain.class);
    }

    BatchCooker(Vault vault, Path temporary, Class<?> child) {
        this.vault = vault;
        this.temporary = temporary;
        options = new ImporterProcess.Options(child, ImporterProcess.Options.STANDARD.patience());
    }

    /** A batch with no job, which costs only its dispatch. */
    public static Hash emptyBatch(Vault vault) throws IOException {
        return vault.put(new Batch(List.of(), List.of(), List.of(), false).toBytes());
    }

    /** Cooks a tree's models and pictures and drops the results, since the importers are several times slower until Java has compiled them. */
    public void warmUp(SourceTree tree) throws IOException, InterruptedException {
        List<AssetKey> keys = tree.keysUnder(new AssetPath("assets")).stream()
                .filter(key -> key.usage() == Usage.MODEL || key.usage().isTexture())
                .toList();
        List<Batch.Enclosed> files = keys.stream()
                .map(AssetKey::path)
                .flatMap(path ->
                        tree.locate(path).stream().map(file -> new Batch.Enclosed(path, SourceTree.read(file, path))))
                .toList();
        cook(new Batch(keys, List.of(), files, false));
    }

    /** Gives what {@link RemoteCook#take} takes. */
    public byte[] cook(Hash name) throws IOException, InterruptedException {
        return cook(Batch.parse(vault.get(name)));
    }

    private byte[] cook(Batch batch) throws IOException, InterruptedException {
        Path home = home();
        Path folder = Files.createTempDirectory(home, "batch");
        try {
            Path sources = Files.createDirectory(folder.resolve("sources"));
            transfers.each(batch.files(), Batch.Source::size, file -> fetch(file, sources));
            for (Batch.Enclosed file : batch.enclosed()) {
                Files.write(BatchImporterMain.fileOf(sources, file.path()), file.bytes());
            }
            List<Outcome> outcomes;
            turn.lockInterruptibly();
            try {
                outcomes = run(batch.keys(), home, folder);
            } finally {
                turn.unlock();
            }
            return Delivery.toBytes(deliver(outcomes, new BlobStore(folder), batch.shared()));
        } finally {
            FileTree.discard(folder);
        }
    }

    private synchronized Path home() throws IOException {
        if (closed) {
            throw new IOException("the worker is stopping");
        }
        if (scratch == null) {
            scratch = new Scratch(temporary);
        }
        // A system may clear out its temporary folder under a worker that has long been idle.
        return Files.createDirectories(scratch.folder);
    }

    // A job that misses a file says so in its reads, and the client then sends the file again.
    private boolean fetch(Batch.Source file, Path sources) throws IOException {
        try {
            Files.write(BatchImporterMain.fileOf(sources, file.path()), vault.get(file.content()));
            return true;
        } catch (Vault.Lost e) {
            Log.warn(file.path() + ": " + e.getMessage());
            return false;
        }
    }

    /** Moves the batch's sources to where the child looks, and what the child makes to the batch's folder. */
    private List<Outcome> run(List<AssetKey> keys, Path home, Path folder) throws IOException, InterruptedException {
        Path sources = home.resolve("sources");
        Path blobs = home.resolve("blobs");
        if (importers == null) {
            importers =
                    new ImporterProcess(new SourceTree(sources, sources), home, options, (_, _) -> {}, (_, _) -> {});
        }
        ImporterProcess child = importers;
        var outcomes = new TreeMap<AssetKey, Outcome>();
        var waiting = new ArrayDeque<>(new TreeSet<>(keys));
        int count = waiting.size();
        try {
            Files.move(folder.resolve("sources"), sources);
            Files.createDirectories(blobs);
            while (outcomes.size() < count) {
                while (!waiting.isEmpty() && child.hasRoom(false)) {
                    child.submit(waiting.remove(), false);
                }
                child.poll(1000).ifPresent(outcome -> outcomes.put(outcome.key(), outcome));
            }
            Files.move(blobs, folder.resolve("blobs"));
            return List.copyOf(outcomes.values());
        } catch (BadInput e) {
            throw new IOException(e.getMessage(), e);
        } finally {
            if (outcomes.size() < count) {
                child.close();
                importers = null;
            }
            FileTree.discard(sources);
            FileTree.discard(blobs);
        }
    }

    private List<Delivery> deliver(List<Outcome> outcomes, BlobStore blobs, boolean shared)
            throws IOException, InterruptedException {
        var deliveries = new ArrayList<Delivery>();
        long room = MOST_ENCLOSED;
        for (Outcome outcome : outcomes) {
            byte[] enclosed = {};
            if (!(outcome.blob() instanceof Hash blob)) {
                deliveries.add(new Delivery(outcome, Delivery.Place.ENCLOSED, 0, enclosed));
                continue;
            }
            long size = Files.size(blobs.file(blob));
            Delivery.Place place = Delivery.Place.VAULT;
            if (shared && mayFile(outcome)) {
                place = Delivery.Place.SHARED_CACHE;
            } else if (size <= room) {
                place = Delivery.Place.ENCLOSED;
                room -= size;
                enclosed = Packed.quickly(Files.readAllBytes(blobs.file(blob)));
            }
            deliveries.add(new Delivery(outcome, place, size, enclosed));
        }
        return transfers.each(deliveries, Delivery::size, delivery -> upload(delivery, blobs));
    }

    // The rest is left to the client, which has the files to choose a name by, and checks warnings for machine paths.
    private static boolean mayFile(Outcome outcome) {
        return SharedEntry.mayHold(outcome)
                && outcome.warnings().isEmpty()
                && SharedEntry.soleName(outcome).isPresent();
    }

    private Delivery upload(Delivery delivery, BlobStore blobs) throws IOException {
        Outcome outcome = delivery.outcome();
        if (delivery.place() != Delivery.Place.ENCLOSED && outcome.blob() instanceof Hash blob) {
            byte[] bytes = Files.readAllBytes(blobs.file(blob));
            if (delivery.place() == Delivery.Place.VAULT) {
                vault.store().put(Vault.nameOf(blob), bytes);
            } else {
                Hash name = SharedEntry.soleName(outcome).orElseThrow();
                vault.store().put(Layout.result(name), new SharedEntry(outcome, bytes).seal(name));
            }
        }
        return delivery;
    }

    /** Waits for the batch whose turn it is, so interrupt that first. */
    @Override
    public void close() {
        turn.lock();
        try {
            if (importers != null) {
                importers.close();
            }
            synchronized (this) {
                closed = true;
                if (scratch != null) {
                    scratch.close();
                }
            }
        } finally {
            turn.unlock();
        }
    }
}
