package dev.sandtable.cook;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Problem;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The cook as a machine that its owner steps: ask for keys, report changed files, and call {@link #advance}. The work
 * between a change and the next snapshot follows what changed, not the size of the project. One thread.
 */
public final class IncrementalCook implements AutoCloseable {
    private static final long SLICE_MILLIS = 5;
    private static final long SAVE_EVERY_NANOS = 10_000_000_000L;

    /** A job is in at most one of the three sets of unfinished work. */
    private static final class Job {
        final AssetKey key;
        final long order;
        boolean urgent;
        boolean stale;

        @Nullable
        Outcome latest;
        /** What the snapshot holds: the latest outcome that was good. */
        @Nullable
        Outcome shown;

        Job(AssetKey key, long order) {
            this.key = key;
            this.order = order;
        }
    }

    private static final Comparator<Job> URGENT_FIRST =
            Comparator.comparing((Job job) -> !job.urgent).thenComparingLong(job -> job.order);

    private final BlobStore blobs;
    private final CookIndex index;
    private final ImporterProcess importers;
    private final Map<AssetKey, Job> jobs = new HashMap<>();
    private final TreeMap<String, Set<AssetKey>> readers = new TreeMap<>();
    private final TreeSet<Job> toLookUp = new TreeSet<>(URGENT_FIRST);
    private final TreeSet<Job> toCook = new TreeSet<>(URGENT_FIRST);
    private final Map<AssetKey, Job> cooking = new HashMap<>();
    private final Set<AssetKey> cookedInRound = new HashSet<>();
    private final Map<AssetKey, Hash> unpublished = new HashMap<>();
    private final Set<AssetKey> withdrawn = new HashSet<>();
    private Assets assets;
    private long created;
    private int settledInRound;
    private long savedAt = System.nanoTime();

    public IncrementalCook(SourceTree tree, Path cache) {
        this(tree, cache, ImporterProcess.Options.STANDARD);
    }

    IncrementalCook(SourceTree tree, Path cache, ImporterProcess.Options options) {
        blobs = new BlobStore(cache);
        index = new CookIndex(tree, cache, blobs);
        importers = new ImporterProcess(tree, cache, options, index::saw);
        assets = Assets.over(blobs);
    }

    /** Queues a key that is new. An urgent key, with all that it needs, goes ahead of the others. */
    public void request(AssetKey key, boolean urgent) {
        Job job = jobs.get(key);
        if (job == null) {
            job = new Job(key, created++);
            job.urgent = urgent;
            jobs.put(key, job);
            toLookUp.add(job);
        } else if (urgent && !job.urgent) {
            boolean queued = toLookUp.remove(job) || toCook.remove(job);
            job.urgent = true;
            if (queued) {
                toLookUp.add(job);
            }
            needs(job.shown).forEach(need -> request(need, true));
        }
    }

    /** Says that a file, or anything in a folder, was written, made or removed. */
    public void changed(AssetPath path) {
        index.distrust(path);
        var affected = new HashSet<>(readers.getOrDefault(path.text(), Set.of()));
        // '0' is the character after '/'.
        readers.subMap(path + "/", path + "0").values().forEach(affected::addAll);
        for (AssetKey key : affected) {
            request(key, true);
            Optional.ofNullable(jobs.get(key)).ifPresent(this::recheck);
        }
        // What a running job reads is not known yet.
        cooking.values().forEach(this::recheck);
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
        return toLookUp.size() + toCook.size() + cooking.size();
    }

    /** Works or waits for a few milliseconds. Throws {@code BadInput} if no importer can be started. */
    public void advance() throws InterruptedException {
        if (blobs.takeLost()) {
            recheckAll();
        }
        long end = System.nanoTime() + SLICE_MILLIS * 1_000_000;
        dispatch();
        while (!toLookUp.isEmpty() && System.nanoTime() - end < 0) {
            Job job = toLookUp.removeFirst();
            index.lookUp(job.key).ifPresentOrElse(outcome -> settle(job, outcome), () -> toCook.add(job));
            dispatch();
        }
        importers.poll(toLookUp.isEmpty() ? SLICE_MILLIS : 0).ifPresent(this::finish);
        if (!cooking.isEmpty() && !cookedInRound.isEmpty() && System.nanoTime() - savedAt > SAVE_EVERY_NANOS) {
            save();
        }
    }

    /** The same object until something changes. */
    public Assets assets() {
        if (!unpublished.isEmpty() || !withdrawn.isEmpty()) {
            assets = assets.with(unpublished, withdrawn);
            unpublished.clear();
            withdrawn.clear();
        }
        return assets;
    }

    /** Once nothing remains: forgets the keys that {@code roots} do not reach, and reports on the rest. */
    public CookResult endRound(Collection<AssetKey> roots) {
        Map<AssetKey, AssetKey> kept = reach(roots, job -> job.shown);
        for (Job job : List.copyOf(jobs.values())) {
            if (!kept.containsKey(job.key)) {
                watch(job, null);
                show(job, null);
                jobs.remove(job.key);
            }
        }
        var failures = new TreeMap<AssetKey, Problem>();
        var warnings = new TreeMap<AssetKey, List<String>>();
        var digest = new StringBuilder();
        int cooked = 0;
        // The textures of a last good version stay on show, but a clean cook would not know of them.
        var reported = new TreeMap<>(reach(roots, job -> job.latest));
        for (var entry : reported.entrySet()) {
            AssetKey key = entry.getKey();
            Outcome outcome =
                    Optional.ofNullable(jobs.get(key)).map(job -> job.latest).orElseThrow();
            digest.append(key)
                    .append('\0')
                    .append(outcome.blob() == null ? "failed" : outcome.blob())
                    .append('\n');
            if (outcome.problem() != null) {
                failures.put(key, blame(outcome, outcome.problem(), entry.getValue()));
            } else if (cookedInRound.contains(key)) {
                cooked++;
            }
            if (!outcome.warnings().isEmpty()) {
                warnings.put(key, outcome.warnings());
            }
        }
        cookedInRound.clear();
        settledInRound = 0;
        int cached = reported.size() - failures.size() - cooked;
        return new CookResult(cooked, cached, failures, warnings, Hash.of(digest.toString()), assets());
    }

    /** Writes the index if it changed. */
    public void save() {
        index.save();
        savedAt = System.nanoTime();
    }

    @Override
    public void close() {
        importers.close();
        save();
    }

    private static Problem blame(Outcome outcome, Problem problem, AssetKey user) {
        return outcome.sourceIsMissing() && !user.path().equals(outcome.key().path())
                ? new Problem(problem.file(), 0, problem.cause() + ", but " + user.path() + " uses it", problem.fix())
                : problem;
    }

    /** Each key that is reached, with one that needs it; a root has itself. */
    private Map<AssetKey, AssetKey> reach(Collection<AssetKey> roots, Function<Job, @Nullable Outcome> version) {
        var users = new HashMap<AssetKey, AssetKey>();
        roots.forEach(root -> users.put(root, root));
        var open = new ArrayDeque<>(roots);
        while (!open.isEmpty()) {
            Job job = jobs.get(open.remove());
            for (AssetKey need : job == null ? List.<AssetKey>of() : needs(version.apply(job))) {
                if (job != null && users.putIfAbsent(need, job.key) == null) {
                    open.add(need);
                }
            }
        }
        return users;
    }

    private static List<AssetKey> needs(@Nullable Outcome outcome) {
        return outcome == null ? List.of() : outcome.needs();
    }

    private void recheck(Job job) {
        if (cooking.containsKey(job.key)) {
            job.stale = true;
        } else {
            toCook.remove(job);
            toLookUp.add(job);
        }
    }

    private void dispatch() {
        while (!toCook.isEmpty() && importers.hasRoom(toCook.first().urgent)) {
            importers.submit(toCook.first().key);
            Job job = toCook.removeFirst();
            cooking.put(job.key, job);
        }
    }

    private void finish(Outcome outcome) {
        Job job = Optional.ofNullable(cooking.remove(outcome.key())).orElseThrow();
        index.add(outcome);
        cookedInRound.add(job.key);
        if (job.stale) {
            job.stale = false;
            toLookUp.add(job);
        } else {
            settle(job, outcome);
        }
        dispatch();
    }

    private void settle(Job job, Outcome outcome) {
        settledInRound++;
        watch(job, outcome);
        if (outcome.blob() != null) {
            show(job, outcome);
        } else {
            show(job, outcome.sourceIsMissing() ? null : index.lastGood(job.key).orElse(null));
        }
        needs(job.shown).forEach(need -> request(need, job.urgent));
    }

    private void show(Job job, @Nullable Outcome outcome) {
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
        for (String path : watchList(job.latest)) {
            readers.computeIfPresent(path, (_, keys) -> keys.remove(job.key) && keys.isEmpty() ? null : keys);
        }
        job.latest = outcome;
        for (String path : watchList(outcome)) {
            readers.computeIfAbsent(path, _ -> new HashSet<>(2)).add(job.key);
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
