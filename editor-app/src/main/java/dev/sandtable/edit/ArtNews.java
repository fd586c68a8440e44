package dev.sandtable.edit;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.cook.CookResult;
import dev.sandtable.cook.StoreStats;
import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import dev.sandtable.watch.Watcher;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Folds the watcher's reports into one status, and logs each reload and each new failure. */
final class ArtNews implements Watcher.Listener {
    private static final int MOST_NAMED = 3;

    private final Consumer<Art.Status> listener;
    private final Runnable onTypes;
    private final Runnable onCode;
    private volatile Art.Status status = Art.Status.STARTING;
    private @Nullable Assets lastRound;

    ArtNews(Consumer<Art.Status> listener, Runnable onTypes, Runnable onCode) {
        this.onCode = onCode;
        this.onTypes = onTypes;
        this.listener = listener;
    }

    Art.Status status() {
        return status;
    }

    @Override
    public void progress(int done, int total) {
        // The round ends with its result, which brings the problems.
        update(status.assets(), status.files(), done, Math.max(total, done + 1));
    }

    @Override
    public void assets(Assets assets) {
        update(assets, status.files(), status.done(), status.total());
    }

    @Override
    public void files(List<AssetKey> files) {
        update(status.assets(), files.stream().map(AssetKey::path).toList(), status.done(), status.total());
    }

    @Override
    public void types() {
        onTypes.run();
    }

    @Override
    public void code() {
        onCode.run();
    }

    @Override
    public void store(StoreStats stats) {
        Art.Status old = status;
        publish(new Art.Status(
                old.assets(),
                old.files(),
                old.errors(),
                old.warnings(),
                old.done(),
                old.total(),
                old.reloads(),
                old.lastReload(),
                stats));
    }

    private void update(Assets assets, List<AssetPath> files, int done, int total) {
        Art.Status old = status;
        publish(new Art.Status(
                assets,
                files,
                old.errors(),
                old.warnings(),
                done,
                total,
                old.reloads(),
                old.lastReload(),
                old.store()));
    }

    @Override
    public void round(CookResult result) {
        Art.Status old = status;
        Assets before = lastRound;
        lastRound = result.assets();
        List<String> reloaded = before == null
                ? List.of()
                : result.assets().changedSince(before).stream()
                        .filter(key -> before.hash(key).isPresent()
                                && result.assets().hash(key).isPresent())
                        .map(key -> key.path().text())
                        .distinct()
                        .sorted()
                        .toList();
        String names = reloaded.size() > MOST_NAMED ? reloaded.size() + " files" : String.join(", ", reloaded);
        if (!reloaded.isEmpty()) {
            Log.info("Reloaded " + names + ".");
        } else if (result.cooked() > 0) {
            Log.info("Cooked " + result.cooked() + (result.cooked() == 1 ? " asset." : " assets."));
        }
        Set<Problem> known = Set.copyOf(old.errors());
        result.failed().stream()
                .filter(problem -> !known.contains(problem))
                .forEach(problem -> Log.error(problem.toString()));
        publish(Art.Status.after(
                result, old.files(), old.reloads() + reloaded.size(), reloaded.isEmpty() ? old.lastReload() : names));
    }

    private void publish(Art.Status next) {
        status = next;
        listener.accept(next);
    }
}
