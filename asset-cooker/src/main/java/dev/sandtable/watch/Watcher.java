package dev.sandtable.watch;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.cook.CookResult;
import dev.sandtable.cook.Cooker;
import dev.sandtable.cook.IncrementalCook;
import dev.sandtable.cook.Sharing;
import dev.sandtable.cook.SourceTree;
import dev.sandtable.cook.StoreStats;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.project.CacheSettings;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Cooks a whole project on a thread of its own, and again whatever a changed file affects. Any thread. */
public final class Watcher implements AutoCloseable {
    /** Called on the watcher's thread, which waits for it. */
    public interface Listener {
        /** Jobs of the present round; the two are equal when it ends. */
        default void progress(int done, int total) {}

        /** Each new snapshot, within a round too. The first holds all the shaders that compile. */
        default void assets(Assets assets) {}

        /** Every model, picture and shader, in order, with the usage that its name gives; at the start and on change. */
        default void files(List<AssetKey> files) {}

        /** A type's file has been written or has gone. */
        default void types() {}

        /** Something under {@code src/} may have changed. A round follows. */
        default void code() {}

        /** All is cooked; {@link CookResult#failed} replaces the problems of the round before. */
        default void round(CookResult result) {}

        /** The shared cache's figures or trouble have changed between rounds. */
        default void store(StoreStats stats) {}
    }

    /** Programs write a file in several steps. */
    private static final long QUIET_MILLIS = 12;
    /** Some save by deleting the file and making it again, so a file must stay away this long to count as gone. */
    private static final long GONE_MILLIS = 400;

    private static final long PUBLISH_MILLIS = 100;
    private static final long IDLE_MILLIS = 1000;
    private static final long SAVE_MILLIS = 30_000;

    private final SourceTree tree;
    private final Path cache;
    private final CacheSettings settings;
    private final Sharing sharing;
    private final Listener listener;
    private final Thread thread;
    private final BlockingQueue<Runnable> inbox = new LinkedBlockingQueue<>();
    private volatile boolean closed;

    // The rest belongs to the thread.
    private final Map<AssetPath, Long> touchedAt = new HashMap<>();
    private final TreeMap<String, AssetKey> files = new TreeMap<>();
    private List<AssetKey> wanted = List.of();
    /** The wanted keys that the cook has been told of. */
    private Set<AssetKey> requested = Set.of();

    private @Nullable FileEvents events;
    private Assets published = Assets.EMPTY;
    private StoreStats reported = StoreStats.NONE;
    private long publishedAt;
    private long scannedAt = now() - IDLE_MILLIS;
    private long savedAt = now() - SAVE_MILLIS;
    private @Nullable Consumer<IncrementalCook> reconfiguring;
    private boolean warm;
    private boolean mustScan = true;
    private boolean wantsChanged;
    private boolean inRound;
    private boolean firstRound = true;
    private String lastFault = "";

    public Watcher(
            SourceTree tree, Path cache, CacheSettings settings, Collection<AssetKey> wanted, Listener listener) {
        this(tree, cache, settings, Sharing.NONE, wanted, listener);
    }

    private Watcher(
            SourceTree tree,
            Path cache,
            CacheSettings settings,
            Sharing sharing,
            Collection<AssetKey> wanted,
            Listener listener) {
        this.sharing = sharing;
        this.tree = tree;
        this.cache = cache;
        this.settings = settings;
        this.listener = listener;
        thread = Thread.ofPlatform().daemon().name("cooker").unstarted(this::run);
        want(wanted);
        thread.start();
    }

    /** Returns at once. See {@link #want}. Only a trusted project's shared cache is used. */
    public static Watcher start(Project project, Collection<AssetKey> wanted, Listener listener) {
        return start(project, Sharing.ifTrusted(project), wanted, listener);
    }

    public static Watcher start(Project project, Sharing sharing, Collection<AssetKey> wanted, Listener listener) {
        return new Watcher(
                SourceTree.of(project),
                Cooker.cacheOf(project),
                project.settings().cache(),
                sharing,
                wanted,
                listener);
    }

    /** Replaces the keys that cook first, after the shaders. A wanted key whose file is missing is a problem. */
    public void want(Collection<AssetKey> keys) {
        List<AssetKey> copy = List.copyOf(keys);
        inbox.add(() -> {
            wantsChanged |= !copy.equals(wanted);
            wanted = copy;
        });
    }

    /** Takes the project's cap and, if it is trusted, its shared cache, in place of those that it has. */
    public void reconfigure(Project project) {
        inbox.add(() ->
                reconfiguring = cook -> cook.reconfigure(project.settings().cache(), Sharing.ifTrusted(project)));
    }

    /** Waits for the thread, so the listener is not called afterwards; do not call it from the listener. */
    @Override
    public void close() {
        closed = true;
        inbox.add(() -> {});
        try {
            thread.join();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private void run() {
        try (var cook = new IncrementalCook(tree, cache, settings, sharing)) {
            cook.expectChanges();
            published = cook.assets();
            inbox.remove().run();
            while (!closed) {
                try {
                    step(cook);
                } catch (RuntimeException e) {
                    report(e instanceof BadInput bad ? bad.problem().toString() : "Cooking failed: " + e, e);
                    Thread.sleep(IDLE_MILLIS);
                }
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        } finally {
            stopEvents();
        }
    }

    private void step(IncrementalCook cook) throws InterruptedException {
        if (mustScan && now() - scannedAt >= IDLE_MILLIS) {
            scan(cook);
        }
        if (reconfiguring != null) {
            reconfiguring.accept(cook);
            reconfiguring = null;
        }
        if (wantsChanged) {
            wantsChanged = false;
            inRound = true;
            requested.stream()
                    .filter(key -> !key.equals(files.get(key.path().text())))
                    .forEach(cook::release);
            requested = Set.copyOf(wanted);
            wanted.forEach(key -> cook.request(key, true));
        }
        takeChanges(cook);
        cook.advance();
        inRound |= cook.remaining() > 0 || cook.settled() > 0;
        if (inRound) {
            publish(cook);
        }
        long wait = cook.remaining() > 0 ? 0 : touchedAt.isEmpty() ? IDLE_MILLIS : QUIET_MILLIS / 4;
        Runnable next = inbox.poll(wait, TimeUnit.MILLISECONDS);
        if (next == null && wait == IDLE_MILLIS) {
            rest(cook);
        }
        for (; next != null; next = inbox.poll()) {
            next.run();
        }
    }

    private void rest(IncrementalCook cook) {
        cook.reviveStore();
        if (!cook.storeStats().equals(reported)) {
            reported = cook.storeStats();
            listener.store(reported);
        }
        if (!warm) {
            warm = true;
            cook.warmUp();
        }
        if (now() - savedAt >= SAVE_MILLIS) {
            cook.save();
            savedAt = now();
        }
    }

    private void publish(IncrementalCook cook) {
        boolean finished = cook.remaining() == 0;
        if (finished || now() - publishedAt >= (cook.hasUrgentNews() ? QUIET_MILLIS : PUBLISH_MILLIS)) {
            publishedAt = now();
            int settled = cook.settled();
            // A renderer cannot start on half of its shaders.
            if (finished || !firstRound || under("shaders").values().stream().allMatch(cook::isSettled)) {
                publish(cook.assets());
            }
            listener.progress(settled, settled + cook.remaining());
        }
        if (finished) {
            CookResult result = cook.endRound();
            inRound = false;
            firstRound = false;
            publish(result.assets());
            reported = result.store();
            listener.round(result);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void publish(Assets assets) {
        if (assets != published) {
            published = assets;
            listener.assets(assets);
        }
    }

    // The watch starts before the scan, so that no change falls between them. Without a watch, scans repeat.
    private void scan(IncrementalCook cook) {
        stopEvents();
        try {
            events = new FileEvents(
                    tree, path -> inbox.add(() -> touchedAt.put(path, now())), () -> inbox.add(() -> mustScan = true));
            mustScan = false;
        } catch (IOException e) {
            report(
                    "The system will not watch " + tree.root() + " (" + e.getMessage()
                            + "), so it is scanned every second.",
                    e);
        }
        boolean listChanged = firstRound;
        for (AssetPath top : SourceTree.TOPS.reversed()) {
            listChanged |= relist(top, cook, top.text().equals("shaders"));
        }
        cook.recheckAll();
        listener.code();
        scannedAt = now();
        if (listChanged) {
            filesChanged();
        }
    }

    private void takeChanges(IncrementalCook cook) {
        boolean listChanged = false;
        boolean typesChanged = false;
        boolean codeChanged = false;
        for (var entry : List.copyOf(touchedAt.entrySet())) {
            AssetPath path = entry.getKey();
            long age = now() - entry.getValue();
            if (age >= GONE_MILLIS || (age >= QUIET_MILLIS && exists(path))) {
                touchedAt.remove(path);
                listChanged |= relist(path, cook, true);
                cook.changed(path);
                codeChanged |= (path.text() + "/").startsWith("src/");
                typesChanged |=
                        path.text().startsWith("data/") && path.extension().equals("toml");
            }
        }
        if (codeChanged) {
            inRound = true;
            listener.code();
        }
        if (typesChanged) {
            listener.types();
        }
        if (listChanged) {
            filesChanged();
        }
    }

    private boolean exists(AssetPath path) {
        return tree.locate(path).isPresent() || Files.isDirectory(tree.root().resolve(path.text()));
    }

    /** Brings the list of files at and under a path up to date, and says whether it changed. */
    private boolean relist(AssetPath path, IncrementalCook cook, boolean urgent) {
        var before = new TreeMap<>(under(path.text()));
        before.compute(path.text(), (text, _) -> files.get(text));
        before.values().stream().filter(key -> !requested.contains(key)).forEach(cook::release);
        var after = new TreeMap<String, AssetKey>();
        tree.keysUnder(path).forEach(key -> after.put(key.path().text(), key));
        before.keySet().forEach(files::remove);
        files.putAll(after);
        after.values().forEach(key -> cook.request(key, urgent));
        return !before.equals(after);
    }

    // '0' is the character after '/'.
    private SortedMap<String, AssetKey> under(String folder) {
        return files.subMap(folder + "/", folder + "0");
    }

    private void filesChanged() {
        inRound = true;
        listener.files(List.copyOf(files.values()));
    }

    private void stopEvents() {
        if (events != null) {
            events.close();
            events = null;
        }
    }

    private void report(String fault, Exception cause) {
        if (!fault.equals(lastFault)) {
            Log.error(fault, cause);
        }
        lastFault = fault;
    }

    private static long now() {
        return System.nanoTime() / 1_000_000;
    }
}
