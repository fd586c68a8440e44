package dev.sandtable.cook;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import dev.sandtable.project.Project;
import dev.sandtable.store.Layout;
import dev.sandtable.store.Vault;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/**
 * A cook of a whole project whose jobs run elsewhere, in a {@link BatchCooker}. While {@link #hasJobs}, {@link #plan}
 * them and {@link #take} each batch's result; then {@link #finish}. One thread.
 */
public final class RemoteCook implements AutoCloseable {
    /** A job whose result is still of no use after so many plans is cooked here. */
    private static final int MOST_PLANS = 3;

    private final Cooker cooker;
    private final IncrementalCook cook;
    private final BlobStore blobs;
    private final Vault vault;
    private final Transfers transfers = new Transfers();
    private final BatchPlanner planner;
    private final Map<AssetKey, Integer> plans = new HashMap<>();

    public RemoteCook(Project project, Vault vault) {
        Sharing sharing = Sharing.onCommand(project);
        this.vault = vault;
        SourceTree tree = SourceTree.of(project);
        cooker = Cooker.open(project, sharing);
        cook = cooker.steps();
        blobs = new BlobStore(Cooker.cacheOf(project));
        planner = new BatchPlanner(
                tree, cook.index(), vault, transfers, sharing.store().write());
        cook.holdJobs(true);
        SourceTree.TOPS.forEach(top -> tree.keysUnder(top).forEach(key -> cook.request(key, false)));
    }

    /** Takes what the caches have, and says whether any job is left to send. Results bring new jobs, as models ask for textures. */
    public boolean hasJobs(Cooker.Progress progress) throws InterruptedException {
        advanceUntil(cook::onlyHeldJobsRemain, progress);
        return !jobs().isEmpty();
    }

    /** Puts the jobs in the vault with the sources that it lacks, and names their batches. {@code uploads} is told on other threads. */
    public List<Hash> plan(int mostBatches, Cooker.Progress uploads) throws IOException, InterruptedException {
        SortedSet<AssetKey> jobs = jobs();
        jobs.forEach(key -> plans.merge(key, 1, Integer::sum));
        return planner.plan(jobs, mostBatches, uploads);
    }

    /** Keeps the outcomes that are wanted and hold for the files as they are now. So a result may be old, or come twice. */
    public void take(Hash result, Cooker.Progress progress) throws IOException, InterruptedException {
        List<Delivery> wanted = Delivery.parse(vault.get(result)).stream()
                .filter(delivery -> cook.isHeld(delivery.outcome().key()) && isOfUse(delivery.outcome()))
                .toList();
        List<Boolean> arrived = transfers.each(wanted, Delivery::size, this::download);
        for (int i = 0; i < wanted.size(); i++) {
            if (arrived.get(i)) {
                cook.accept(wanted.get(i).outcome(), wanted.get(i).place() == Delivery.Place.SHARED_CACHE);
            }
        }
        cook.saveNowAndThen();
        tell(progress);
    }

    /** Cooks here whatever is left. */
    public CookResult finish(Cooker.Progress progress) throws InterruptedException {
        cook.holdJobs(false);
        advanceUntil(() -> cook.remaining() == 0, progress);
        CookResult result = cook.endRound();
        cook.flushUploads();
        return result.withStore(cook.storeStats());
    }

    private void advanceUntil(BooleanSupplier done, Cooker.Progress progress) throws InterruptedException {
        while (!done.getAsBoolean()) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            cook.advance();
            tell(progress);
        }
    }

    private void tell(Cooker.Progress progress) {
        progress.at(cook.settled(), cook.settled() + cook.remaining());
    }

    private SortedSet<AssetKey> jobs() {
        return cook.held()
                .filter(key -> plans.getOrDefault(key, 0) < MOST_PLANS)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private boolean isOfUse(Outcome outcome) {
        if (!cook.index().holds(outcome, new HashMap<>())) {
            planner.learnFrom(outcome);
            return false;
        }
        if (!outcome.repeatable() && outcome.problem() instanceof Problem problem) {
            Log.warn(outcome.key().path() + ": it is cooked here, since on a worker " + problem.cause());
            plans.put(outcome.key(), MOST_PLANS);
        }
        return outcome.repeatable();
    }

    /** Says whether the blob, if there is one, is now in the local cache. */
    private boolean download(Delivery delivery) throws IOException {
        Outcome outcome = delivery.outcome();
        if (!(outcome.blob() instanceof Hash blob) || blobs.isWhole(blob)) {
            return true;
        }
        Optional<byte[]> bytes = switch (delivery.place()) {
            case ENCLOSED -> BlobStore.unpack(delivery.enclosed(), blob);
            case VAULT ->
                vault.store()
                        .get(Vault.nameOf(blob))
                        .filter(found -> Hash.of(found).equals(blob));
            case SHARED_CACHE -> {
                Hash name = SharedEntry.soleName(outcome).orElseThrow();
                yield vault.store()
                        .get(Layout.result(name))
                        .flatMap(found -> SharedEntry.open(found, name, outcome.key()))
                        .filter(entry -> entry.outcome().equals(outcome))
                        .map(SharedEntry::blob);
            }
        };
        if (bytes.isEmpty()) {
            Log.warn(outcome.key().path() + ": its result in the store is missing or damaged, so it is cooked again");
            return false;
        }
        try {
            BlobStore.publish(blobs.file(blob), bytes.get());
            return true;
        } catch (IOException e) {
            throw BadInput.io(blobs.file(blob), "written", e);
        }
    }

    @Override
    public void close() {
        cooker.close();
    }
}
