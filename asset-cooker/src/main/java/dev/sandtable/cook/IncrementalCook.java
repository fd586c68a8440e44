package dev.sandtable.cook;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Usage;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Problem;
import dev.sandtable.project.CacheSettings;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The cook as a machine that its owner steps: ask for keys, report changed files, and call {@link #advance}. The work
 * between a change and the next snapshot follows what changed, not the size of the project. One thread.
 */
public final class IncrementalCook implements AutoCloseable {
    private static final long SLICE_MILLIS = 5;
    private static final int BATCH = 512;
    private static final long SAVE_EVERY_NANOS = 10_000_000_000L;
    /** An editor looks for unused blobs once it has made this many bytes of new ones. */
    private static final long SWEEP_EVERY_BYTES = 256L << 20;

    private static final long REHEARSAL_BYTES = 2L << 20;
    private static final Set<Usage> REHEARSED = EnumSet.of(Usage.MODEL, Usage.COLOUR, Usage.SHADER);

    /** Who goes first. */
    private enum Rank {
        SAVED,
        WANTED,
        OTHER
    }

    /** A job is in at most one of the four sets of unfinished work. */
    private static final class Job implements Comparable<Job> {
        final AssetKey key;
        final long order;
        /** The jobs whose latest outcome needs this one. */
        final Set<AssetKey> users = new HashSet<>(0);

        Rank rank;
        /** Whether it was asked for, and not only needed. */
        boolean root;
        /** How many shown outcomes need it. Needs never form a cycle, so counting finds all that is unused. */
        int keepers;

        boolean stale;
        /** Stamps alone did not settle it, so it waits for a look-up that may read files. */
        boolean doubted;

        /** The shared cache has been asked for it since it last changed. */
        boolean asked;

        boolean touched;
        boolean cookedInRound;

        @Nullable
        Outcome latest;
        /** What the snapshot holds, but for a draft: the latest outcome that was good. */
        @Nullable
        Outcome shown;

        Job(AssetKey key, long order, Rank rank) {
            this.key = key;
            this.order = order;
            this.rank = rank;
        }

        @Override
        public int compareTo(Job other) {
            return rank != other.rank ? rank.compareTo(other.rank) : Long.compare(order, other.order);
        }
    }

    private final SourceTree tree;
    private long maxBytes;
    private final Lease lease;
    private final BlobStore blobs;
    /** It loads while the owner lists the project's files. */
    private final CompletableFuture<CookIndex> loading;

    private final ImporterProcess importers;
    private @Nullable SharedCache shared;
    private final Function<Sharing, @Nullable SharedCache> openShared;
    private final CookTotals tally = new CookTotals();
    private final Map<AssetKey, Job> jobs = new HashMap<>();
    private final TreeSet<Job> toLookUp = new TreeSet<>();
    private final Set<Job> downloading = new HashSet<>();
    private final TreeSet<Job> toCook = new TreeSet<>();
    private final Map<AssetKey, Job> cooking = new HashMap<>();
    /** The jobs that the tally may be wrong about. */
    private final ArrayDeque<Job> touched = new ArrayDeque<>();

    private final Map<AssetKey, Hash> unpublished = new HashMap<>();
    private final Set<AssetKey> withdrawn = new HashSet<>();
    /** The keys that read each path. A cook that nobody tells of changes does without. */
    private @Nullable NavigableMap<String, Set<AssetKey>> readers;

    private @Nullable CookIndex prebuilt;
    private Assets assets;
    private long created;
    private int settledInRound;
    private boolean savedFileIsReady;
    private boolean holding;
    /** The bytes of the blobs that were made since the last sweep. */
    private long unswept;

    private long savedAt = System.nanoTime();

    public IncrementalCook(SourceTree tree, Path cache, CacheSettings settings) {
        this(tree, cache, settings, Sharing.NONE);
    }

    public IncrementalCook(SourceTree tree, Path cache, CacheSettings settings, Sharing sharing) {
        this(tree, cache, settings.maxBytes(), ImporterProcess.Options.STANDARD, sharing, SharedCache.Timing.STANDARD);
    }

    IncrementalCook(SourceTree tree, Path cache, long maxBytes, ImporterProcess.Options options) {
        this(tree, cache, maxBytes, options, Sharing.NONE, SharedCache.Timing.STANDARD);
    }

    IncrementalCook(
            SourceTree tree,
            Path cache,
            long maxBytes,
            ImporterProcess.Options options,
            Sharing sharing,
            SharedCache.Timing timing) {
        this.tree = tree;
        this.maxBytes = maxBytes;
        lease = new Lease(cache);
        blobs = new BlobStore(cache);
        var store = blobs;
        loading = CompletableFuture.supplyAsync(
                () -> new CookIndex(tree, cache, store),
                load -> Thread.ofPlatform().daemon().name("cook-index").start(load));
        importers = new ImporterProcess(tree, cache, options, (read, stamp) -> index().saw(read, stamp), this::draft);
        assets = Assets.over(blobs);
        openShared =
                with -> with.store().location().isEmpty() ? null : new SharedCache(tree, cache, store, with, timing);
        shared = openShared.apply(sharing);
    }

    /** Goes on with another cap and shared cache. What waited for the old one asks the new, and a writer offers it all that is cooked. */
    public void reconfigure(CacheSettings settings, Sharing sharing) {
        maxBytes = settings.maxBytes();
        if (shared != null) {
            shared.close();
        }
        shared = openShared.apply(sharing);
        recheckAll();
    }

    /** Keeps a key cooked until it is released. An urgent key, with all that it needs, goes ahead of the others. */
    public void request(AssetKey key, boolean urgent) {
        Job job = jobFor(key, urgent ? Rank.WANTED : Rank.OTHER);
        job.root = true;
        touch(job);
    }

    /** The key is forgotten when the round ends, unless another needs it. */
    public void release(AssetKey key) {
        Job job = jobs.get(key);
        if (job != null) {
            job.root = false;
            touch(job);
        }
    }

    /** Keeps track from now on of who reads what, so that the first call of {@link #changed} is as quick as the rest. */
    public void expectChanges() {
        readers();
    }

    /** Says that a file, or anything in a folder, was written, made or removed. What it affects cooks first. */
    public void changed(AssetPath path) {
        index().distrust(path);
        var affected = new HashSet<>(readers().getOrDefault(path.text(), Set.of()));
        // '0' is the character after '/'.
        readers().subMap(path + "/", path + "0").values().forEach(affected::addAll);
        // A job that still waits has read nothing yet.
        AssetFiles.keyOf(path).filter(jobs::containsKey).ifPresent(affected::add);
        affected.forEach(key -> recheck(jobFor(key, Rank.SAVED)));
        // What a running job reads is not known yet.
        cooking.values().forEach(this::recheck);
    }

    /** Starts the importers and has them practise on a small file of each kind, so that the first save finds them warm. */
    public void warmUp() {
        var practised = EnumSet.noneOf(Usage.class);
        for (Job job : jobs.values()) {
            if (job.latest != null
                    && job.latest.blob() != null
                    && REHEARSED.contains(job.key.usage())
                    && !practised.contains(job.key.usage())
                    && blobs.file(job.latest.blob()).toFile().length() < REHEARSAL_BYTES) {
                practised.add(job.key.usage());
                importers.rehearse(job.key);
            }
        }
    }

    /** Has every job looked up again. */
    public void recheckAll() {
        jobs.values().forEach(this::recheck);
    }

    /** Whether the key has a result, good or bad. */
    public boolean isSettled(AssetKey key) {
        Job job = jobs.get(key);
        return job != null && job.latest != null;
    }

    public int settled() {
        return settledInRound;
    }

    public int remaining() {
        return toLookUp.size() + downloading.size() + toCook.size() + cooking.size();
    }

    /** Works or waits for a few milliseconds. Throws {@code BadInput} if no importer can be started. */
    public void advance() throws InterruptedException {
        if (blobs.takeLost()) {
            recheckAll();
        }
        long end = System.nanoTime() + SLICE_MILLIS * 1_000_000;
        dispatch();
        while (!toLookUp.isEmpty() && System.nanoTime() - end < 0) {
            if (toLookUp.size() >= BATCH && toLookUp.first().rank != Rank.SAVED && !toLookUp.first().doubted) {
                lookUpABatch();
                continue;
            }
            Job job = toLookUp.removeFirst();
            job.doubted = false;
            lookUp(job.key).ifPresentOrElse(outcome -> settle(job, outcome), () -> obtain(job));
            dispatch();
        }
        if (shared != null) {
            shared.poll(toLookUp.isEmpty() && cooking.isEmpty() && !downloading.isEmpty() ? SLICE_MILLIS : 0)
                    .forEach(this::take);
            dispatch();
        }
        importers.poll(toLookUp.isEmpty() ? SLICE_MILLIS : 0).ifPresent(this::finish);
        if (!(cooking.isEmpty() && downloading.isEmpty()) && !savedFileIsCooking()) {
            saveNowAndThen();
        }
    }

    void saveNowAndThen() {
        if (System.nanoTime() - savedAt > SAVE_EVERY_NANOS) {
            index().save();
            savedAt = System.nanoTime();
        }
    }

    /** While it is on, a job that no cache has waits for {@link #accept} and goes to no importer. */
    void holdJobs(boolean on) {
        holding = on;
    }

    boolean onlyHeldJobsRemain() {
        return remaining() == toCook.size();
    }

    Stream<AssetKey> held() {
        return toCook.stream().map(job -> job.key);
    }

    boolean isHeld(AssetKey key) {
        return jobs.get(key) instanceof Job job && toCook.contains(job);
    }

    /** Ends a held job with an outcome from elsewhere, whose blob is in the cache. {@code filed} says that the shared cache has it. */
    void accept(Outcome outcome, boolean filed) {
        if (filed && shared != null) {
            shared.filed(outcome);
        }
        if (jobs.get(outcome.key()) instanceof Job job && toCook.remove(job)) {
            cooking.put(job.key, job);
            finish(outcome);
        }
    }

    /** Whether the snapshot has news of a changed file, which is worth showing before the round ends. */
    public boolean hasUrgentNews() {
        return savedFileIsReady;
    }

    /** The same object until something changes. */
    public Assets assets() {
        savedFileIsReady = false;
        if (!unpublished.isEmpty() || !withdrawn.isEmpty()) {
            assets = assets.with(unpublished, withdrawn);
            unpublished.clear();
            withdrawn.clear();
        }
        return assets;
    }

    /** Once nothing remains: forgets the keys that are neither asked for nor needed, and reports on the rest. */
    public CookResult endRound() {
        var kept = new LinkedHashSet<Job>();
        for (Job job = touched.poll(); job != null; job = touched.poll()) {
            job.touched = false;
            if (job.root || job.keepers > 0) {
                kept.add(job);
            } else {
                kept.remove(job);
                watch(job, null);
                show(job, null);
                jobs.remove(job.key);
                tally.remove(job.key);
            }
        }
        int cooked = 0;
        for (Job job : kept) {
            // The textures of a last good version stay on show, but a clean cook would not know of them.
            if (job.latest == null || (!job.root && job.users.isEmpty())) {
                tally.remove(job.key);
            } else {
                tally.put(job.latest, blame(job, job.latest));
                cooked += job.cookedInRound && job.latest.blob() != null ? 1 : 0;
            }
            job.cookedInRound = false;
        }
        settledInRound = 0;
        return tally.result(cooked, index().takeReads(), assets(), storeStats());
    }

    public StoreStats storeStats() {
        return shared == null ? StoreStats.NONE : shared.stats();
    }

    /** Tries again, without waiting for it, a shared cache that failed a while ago or has been trusted since. */
    public void reviveStore() {
        if (shared != null) {
            shared.revive();
        }
    }

    /** Waits for the uploads to the shared cache, but not for a store that is slow. */
    public void flushUploads() throws InterruptedException {
        if (shared != null) {
            shared.flush();
        }
    }

    /** Writes the index if it changed and keeps the cache to its cap. Its cost follows the size of the project. */
    public void save() {
        if (shared != null) {
            shared.save();
        }
        if (cooking.isEmpty() && downloading.isEmpty() && lease.renew()) {
            tidy(unswept > SWEEP_EVERY_BYTES);
        }
        index().save();
        savedAt = System.nanoTime();
    }

    @Override
    public void close() {
        importers.close();
        if (shared != null) {
            shared.close();
        }
        tidy(unswept > 0);
        index().save();
        lease.close();
    }

    // Only a cooker that has the cache to itself deletes, as it cannot know what another shows or is writing.
    private void tidy(boolean sweepAnyway) {
        Lease.Company company = lease.company();
        if (company == Lease.Company.ALIVE) {
            return;
        }
        index().merge();
        if (index().evict(maxBytes) || sweepAnyway || unswept > maxBytes || company == Lease.Company.DEAD) {
            Set<Hash> kept = index().namedBlobs();
            for (Job job : jobs.values()) {
                if (job.shown != null && job.shown.blob() != null) {
                    kept.add(job.shown.blob());
                }
            }
            blobs.sweep(kept);
            lease.buryTheDead();
            unswept = 0;
        }
    }

    private static @Nullable Problem blame(Job job, Outcome outcome) {
        Problem problem = outcome.problem();
        if (problem == null || job.root || !outcome.sourceIsMissing()) {
            return problem;
        }
        AssetPath user = Collections.min(job.users).path();
        return user.equals(job.key.path())
                ? problem
                : new Problem(problem.file(), 0, problem.cause() + ", but " + user + " uses it", problem.fix());
    }

    CookIndex index() {
        return loading.join();
    }

    // Asking the file system is most of the cost of an unchanged cook, so all cores do it.
    private void lookUpABatch() {
        List<Job> batch = Stream.generate(toLookUp::removeFirst).limit(BATCH).toList();
        CookIndex index = index();
        List<Optional<Outcome>> vouched =
                batch.parallelStream().map(job -> index.vouchedFor(job.key)).toList();
        for (int i = 0; i < BATCH; i++) {
            Job job = batch.get(i);
            if (vouched.get(i).orElse(null) instanceof Outcome outcome) {
                settle(job, outcome);
            } else {
                job.doubted = true;
                toLookUp.add(job);
            }
        }
    }

    private Optional<Outcome> lookUp(AssetKey key) {
        Optional<Outcome> own = index().lookUp(key);
        if (own.isPresent() || key.usage() != Usage.SHADER) {
            return own;
        }
        if (prebuilt == null) {
            prebuilt = WarmStart.cache()
                    .map(cache -> new CookIndex(tree, cache, new BlobStore(cache)))
                    .orElse(null);
        }
        return prebuilt == null ? own : index().adopt(key, prebuilt);
    }

    // A saved file waits for no store. When many come at once, as in a pull, the store and the importers race.
    private void obtain(Job job) {
        boolean ask = !job.asked;
        job.asked = true;
        if (shared == null || !ask) {
            toCook.add(job);
        } else if (job.rank != Rank.SAVED) {
            (shared.ask(job.key, job.rank == Rank.WANTED) ? downloading : toCook).add(job);
        } else {
            toCook.add(job);
            dispatch();
            if (toCook.contains(job)) {
                shared.ask(job.key, true);
            }
        }
    }

    // A hit goes through the index, which checks it against the files as they are by now.
    private void take(SharedCache.Answer answer) {
        Outcome outcome = answer.outcome();
        if (outcome != null && outcome.blob() != null) {
            answer.stamps().forEach(index()::saw);
            index().add(outcome);
            unswept += blobs.file(outcome.blob()).toFile().length();
        }
        Job job = jobs.get(answer.key());
        if (job != null && (downloading.remove(job) || toCook.remove(job))) {
            (outcome == null ? toCook : toLookUp).add(job);
        }
    }

    /** Queues a key that is new, and raises the rank of one that is not. */
    private Job jobFor(AssetKey key, Rank rank) {
        Job job = jobs.get(key);
        if (job == null) {
            job = new Job(key, created++, rank);
            jobs.put(key, job);
            toLookUp.add(job);
        } else if (rank.compareTo(job.rank) < 0) {
            boolean queued = toLookUp.remove(job) || toCook.remove(job);
            if (downloading.remove(job)) {
                queued = true;
                job.asked = false;
            }
            job.rank = rank;
            if (queued) {
                toLookUp.add(job);
            }
            needs(job.shown).forEach(need -> jobFor(need, Rank.WANTED));
        }
        return job;
    }

    private void touch(Job job) {
        if (!job.touched) {
            job.touched = true;
            touched.add(job);
        }
    }

    private boolean savedFileIsCooking() {
        for (Job job : cooking.values()) {
            if (job.rank == Rank.SAVED) {
                return true;
            }
        }
        return false;
    }

    private static List<AssetKey> needs(@Nullable Outcome outcome) {
        return outcome == null ? List.of() : outcome.needs();
    }

    private void recheck(Job job) {
        job.asked = false;
        if (cooking.containsKey(job.key)) {
            job.stale = true;
        } else {
            toCook.remove(job);
            downloading.remove(job);
            toLookUp.add(job);
        }
    }

    private void dispatch() {
        while (!holding && !toCook.isEmpty() && importers.hasRoom(toCook.first().rank == Rank.SAVED)) {
            // A cook on the farm may have brought it while it waited.
            if (toCook.first().rank != Rank.SAVED
                    && index().lookUpAgain(toCook.first().key).orElse(null) instanceof Outcome known) {
                settle(toCook.removeFirst(), known);
                continue;
            }
            importers.submit(toCook.first().key, toCook.first().rank == Rank.SAVED);
            Job job = toCook.removeFirst();
            cooking.put(job.key, job);
        }
    }

    private void finish(Outcome outcome) {
        Job job = Optional.ofNullable(cooking.remove(outcome.key())).orElseThrow();
        index().add(outcome);
        job.cookedInRound = true;
        if (outcome.blob() != null) {
            unswept += blobs.file(outcome.blob()).toFile().length();
        }
        if (job.stale) {
            job.stale = false;
            toLookUp.add(job);
        } else {
            settle(job, outcome);
        }
        dispatch();
    }

    private void draft(AssetKey key, Hash blob) {
        unswept += blobs.file(blob).toFile().length();
        unpublished.put(key, blob);
        withdrawn.remove(key);
        savedFileIsReady = true;
    }

    private void settle(Job job, Outcome outcome) {
        settledInRound++;
        if (outcome.blob() != null) {
            show(job, outcome);
            if (shared != null) {
                shared.offer(outcome);
            }
        } else {
            show(
                    job,
                    outcome.sourceIsMissing() ? null : index().lastGood(job.key).orElse(null));
        }
        watch(job, outcome);
        touch(job);
        if (job.rank == Rank.SAVED) {
            job.rank = Rank.WANTED;
            savedFileIsReady = true;
        }
    }

    private void show(Job job, @Nullable Outcome outcome) {
        for (AssetKey need : needs(job.shown)) {
            Job kept = jobFor(need, Rank.OTHER);
            kept.keepers--;
            touch(kept);
        }
        for (AssetKey need : needs(outcome)) {
            // Only what is new is as urgent as a saved file: the rest has not changed.
            Job kept = jobFor(need, job.rank == Rank.SAVED && jobs.containsKey(need) ? Rank.WANTED : job.rank);
            kept.keepers++;
            touch(kept);
        }
        job.shown = outcome;
        if (outcome != null && outcome.blob() != null) {
            unpublished.put(job.key, outcome.blob());
            withdrawn.remove(job.key);
        } else {
            unpublished.remove(job.key);
            withdrawn.add(job.key);
        }
    }

    private void watch(Job job, @Nullable Outcome outcome) {
        needs(job.latest).forEach(need -> jobFor(need, Rank.OTHER).users.remove(job.key));
        needs(outcome).forEach(need -> jobFor(need, Rank.OTHER).users.add(job.key));
        if (readers != null) {
            for (String path : watchList(job.latest)) {
                readers.computeIfPresent(path, (_, keys) -> keys.remove(job.key) && keys.isEmpty() ? null : keys);
            }
            addReader(readers, outcome);
        }
        job.latest = outcome;
    }

    private NavigableMap<String, Set<AssetKey>> readers() {
        if (readers == null) {
            readers = new TreeMap<>();
            for (Job job : jobs.values()) {
                addReader(readers, job.latest);
            }
        }
        return readers;
    }

    private static void addReader(Map<String, Set<AssetKey>> readers, @Nullable Outcome outcome) {
        if (outcome != null) {
            for (String path : watchList(outcome)) {
                readers.computeIfAbsent(path, _ -> new HashSet<>(2)).add(outcome.key());
            }
        }
    }

    // A child may die before it reports any read.
    private static List<String> watchList(@Nullable Outcome outcome) {
        var paths = new ArrayList<String>();
        if (outcome != null) {
            paths.add(outcome.key().path().text());
            outcome.reads().forEach(read -> paths.add(read.path().text()));
        }
        return paths;
    }
}
