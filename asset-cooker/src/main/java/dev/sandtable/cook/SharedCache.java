package dev.sandtable.cook;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Log;
import dev.sandtable.project.StoreSettings;
import dev.sandtable.store.Layout;
import dev.sandtable.store.SharedStore;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A cook's look-ups and uploads, on threads of their own. The cook's thread never touches the store, so it can walk away
 * from one that hangs. Nothing is started, and no client is made, until there is something to ask.
 */
final class SharedCache {
    /** {@code rest} is how long a store that failed is left alone. */
    record Timing(Duration patience, Duration rest) {
        static final Timing STANDARD = new Timing(Duration.ofSeconds(10), Duration.ofMinutes(1));
    }

    /** {@code outcome} is null for a miss. A hit's blob is in the local cache. */
    record Answer(AssetKey key, @Nullable Outcome outcome, Map<Outcome.Read, Stamp> stamps) {
        static Answer miss(AssetKey key) {
            return new Answer(key, null, Map.of());
        }
    }

    private enum State {
        WORKING,
        /** It takes no uploads, but may still be read. */
        REFUSING,
        DOWN,
        UNTRUSTED,
        CLOSED
    }

    private static final int READERS = 12;
    private static final int WRITERS = 4;
    private static final String TOO_SLOW = "it is too slow, or does not answer";

    private final SourceTree tree;
    private final BlobStore blobs;
    private final Sharing sharing;
    private final StoreSettings settings;
    private final Timing timing;
    private final StoreAllowance patience;
    private final SharedResults results;
    private final Receipts receipts;
    /** No warning that is shared may name one. */
    private final List<String> machinePaths;

    private final BlockingQueue<Answer> answers = new LinkedBlockingQueue<>();
    private final ExecutorService threads = Executors.newCachedThreadPool(
            Thread.ofPlatform().daemon().name("shared-cache ", 1).factory());
    private final Object opening = new Object();
    private volatile @Nullable SharedStore store;

    // The rest is guarded by this object.
    private final LinkedHashSet<AssetKey> urgent = new LinkedHashSet<>();
    private final LinkedHashSet<AssetKey> others = new LinkedHashSet<>();
    private final Set<AssetKey> unanswered = new HashSet<>();
    private final LinkedHashMap<AssetKey, Outcome> toUpload = new LinkedHashMap<>();
    private final Set<Outcome> uploading = new HashSet<>();
    private final Set<String> warned = new HashSet<>();
    private State state = State.WORKING;
    private String trouble = "";
    private long failedAt;
    private boolean probing;
    private boolean mustRecordUses;
    private int readers;
    private int writers;
    private int hits;
    private int misses;

    SharedCache(SourceTree tree, Path cache, BlobStore blobs, Sharing sharing, Timing timing) {
        this.tree = tree;
        this.blobs = blobs;
        this.sharing = sharing;
        this.timing = timing;
        settings = sharing.store();
        patience = new StoreAllowance(timing.patience);
        results = new SharedResults(tree, blobs, patience::moved);
        receipts = new Receipts(cache, settings);
        machinePaths = Stream.of(tree.root(), tree.engineShaders(), Path.of(System.getProperty("java.io.tmpdir")))
                .map(path -> path + path.getFileSystem().getSeparator())
                .toList();
        checkTrust();
    }

    /** Says whether an answer will come. Asking again for a key that waits only makes it urgent. */
    synchronized boolean ask(AssetKey key, boolean first) {
        if (!isReadable()) {
            return false;
        }
        if (unanswered.isEmpty()) {
            patience.renew();
        }
        if (unanswered.add(key) || (first && others.remove(key))) {
            (first ? urgent : others).add(key);
            if (readers < READERS) {
                readers++;
                threads.execute(this::read);
            }
        }
        return true;
    }

    /** The answers that have come, waiting a while for the first. Once patience is out, all that is open is a miss. */
    List<Answer> poll(long millis) throws InterruptedException {
        synchronized (this) {
            if (!unanswered.isEmpty() && patience.hasRunOut()) {
                fail(State.DOWN, TOO_SLOW);
            }
        }
        var arrived = new ArrayList<Answer>();
        if (answers.poll(millis, TimeUnit.MILLISECONDS) instanceof Answer answer) {
            arrived.add(answer);
            answers.drainTo(arrived);
        }
        return arrived;
    }

    /** Spares the upload of a result that another machine has filed. */
    void filed(Outcome outcome) {
        receipts.add(outcome);
    }

    /** Returns at once. The result is uploaded if this machine may write and the store is not known to have it. */
    void offer(Outcome outcome) {
        if (settings.write()
                && !receipts.has(outcome)
                && SharedEntry.mayHold(outcome)
                && outcome.warnings().stream()
                        .noneMatch(text -> machinePaths.stream().anyMatch(text::contains))) {
            synchronized (this) {
                if (!uploading.contains(outcome)) {
                    toUpload.put(outcome.key(), outcome);
                    startWriters();
                }
            }
        }
    }

    /** For a long-lived cook, between rounds: tries again a store that failed, or has been trusted since. It does not wait. */
    synchronized void revive() {
        checkTrust();
        if ((state == State.DOWN || state == State.REFUSING)
                && !probing
                && System.nanoTime() - failedAt >= timing.rest.toNanos()) {
            probing = true;
            threads.execute(this::probe);
        }
    }

    /** Does not wait for the store. */
    synchronized void save() {
        // An upload counts as a use only once it has ended.
        mustRecordUses = settings.write() && (results.hasUses() || writers > 0);
        startWriters();
        receipts.save();
    }

    /** Waits for the uploads for as long as they get on. */
    synchronized void flush() throws InterruptedException {
        save();
        patience.renew();
        while (state == State.WORKING && writers > 0) {
            wait(20);
            if (patience.hasRunOut()) {
                fail(State.REFUSING, TOO_SLOW);
            }
        }
    }

    synchronized StoreStats stats() {
        return new StoreStats(
                settings.location(),
                hits,
                misses,
                results.damaged.get(),
                results.uploads.get(),
                results.bytesDown.get(),
                results.bytesUp.get(),
                trouble);
    }

    /** Abandons what is under way. What was not uploaded has no receipt, so the next cook offers it again. */
    synchronized void close() {
        state = State.CLOSED;
        receipts.save();
        if (store instanceof SharedStore open) {
            threads.execute(open::close);
        }
        threads.shutdown();
    }

    private boolean isReadable() {
        return state == State.WORKING || state == State.REFUSING;
    }

    private void checkTrust() {
        if (!sharing.allowed().getAsBoolean()) {
            fail(State.UNTRUSTED, "this project is not trusted");
        } else if (state == State.UNTRUSTED) {
            resume();
        }
    }

    private void resume() {
        state = State.WORKING;
        trouble = "";
        startWriters();
    }

    private synchronized void fail(State next, String cause) {
        if (next.compareTo(state) <= 0) {
            return;
        }
        trouble = "The shared cache " + settings.location()
                + switch (next) {
                    case REFUSING -> " takes no uploads: " + cause + ". Results stay on this machine.";
                    case UNTRUSTED ->
                        " is not used: " + cause + ". Trust it in the editor's Game menu, or run `sandtable cook`.";
                    default -> " is not used: " + cause + ". Cooking goes on here.";
                };
        if (state == State.WORKING && warned.add(trouble)) {
            Log.warn(trouble);
        }
        state = next;
        failedAt = System.nanoTime();
        if (!isReadable()) {
            unanswered.forEach(key -> answers.add(Answer.miss(key)));
            unanswered.clear();
            urgent.clear();
            others.clear();
        }
    }

    private SharedStore store() {
        synchronized (opening) {
            if (store == null) {
                store = SharedStore.open(settings, tree.root());
            }
            return store;
        }
    }

    private void read() {
        while (nextLookUp() instanceof AssetKey key) {
            try {
                Optional<SharedResults.Hit> hit = results.find(store(), key);
                answer(hit.isPresent() ? keep(hit.get()) : Answer.miss(key));
            } catch (BadInput _) {
                // The importer will say what is wrong with the file.
                answer(Answer.miss(key));
            } catch (IOException | RuntimeException | OutOfMemoryError e) {
                fail(State.DOWN, SharedStore.cause(e));
            }
        }
    }

    private synchronized @Nullable AssetKey nextLookUp() {
        if (!isReadable() || (urgent.isEmpty() && others.isEmpty())) {
            readers--;
            return null;
        }
        return (urgent.isEmpty() ? others : urgent).removeFirst();
    }

    private Answer keep(SharedResults.Hit hit) {
        Outcome outcome = hit.entry().outcome();
        try {
            if (threads.isShutdown()) {
                return Answer.miss(outcome.key());
            }
            BlobStore.publish(
                    blobs.file(Objects.requireNonNull(outcome.blob())),
                    hit.entry().blob());
        } catch (IOException _) {
            // The importer will say what is wrong with the local cache.
            return Answer.miss(outcome.key());
        }
        if (settings.write()) {
            receipts.add(outcome);
        }
        return new Answer(outcome.key(), outcome, hit.stamps());
    }

    private synchronized void answer(Answer answer) {
        patience.answered();
        if (unanswered.remove(answer.key)) {
            hits += answer.outcome == null ? 0 : 1;
            misses += answer.outcome == null ? 1 : 0;
            answers.add(answer);
        }
    }

    private void startWriters() {
        while (state == State.WORKING && writers < Math.min(WRITERS, toUpload.size() + (mustRecordUses ? 1 : 0))) {
            writers++;
            threads.execute(this::write);
        }
    }

    private void write() {
        while (nextWrite() instanceof Runnable work) {
            work.run();
        }
    }

    private synchronized @Nullable Runnable nextWrite() {
        if (state == State.WORKING && toUpload.pollFirstEntry() instanceof Map.Entry<AssetKey, Outcome> next) {
            uploading.add(next.getValue());
            return () -> upload(next.getValue());
        } else if (state == State.WORKING && mustRecordUses && writers == 1) {
            mustRecordUses = false;
            return this::recordUses;
        }
        writers--;
        notifyAll();
        return null;
    }

    private void upload(Outcome outcome) {
        try {
            results.file(store(), outcome);
            receipts.add(outcome);
            patience.answered();
        } catch (BadInput _) {
            // Its blob or a source has gone, so it will be cooked and offered again.
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            synchronized (this) {
                toUpload.putIfAbsent(outcome.key(), outcome);
                fail(State.REFUSING, SharedStore.cause(e));
            }
        } finally {
            synchronized (this) {
                uploading.remove(outcome);
            }
        }
    }

    private void recordUses() {
        try {
            if (results.hasUses()) {
                results.recordUses(store());
            }
        } catch (IOException | RuntimeException e) {
            fail(State.REFUSING, SharedStore.cause(e));
        }
    }

    private void probe() {
        boolean well;
        try {
            SharedStore open = store();
            long start = System.nanoTime();
            open.get(Layout.result(Hash.of("")));
            well = System.nanoTime() - start < timing.patience.toNanos() / 10;
        } catch (IOException | RuntimeException _) {
            well = false;
        }
        synchronized (this) {
            probing = false;
            failedAt = System.nanoTime();
            if (well && (state == State.DOWN || state == State.REFUSING)) {
                resume();
            }
        }
    }
}
