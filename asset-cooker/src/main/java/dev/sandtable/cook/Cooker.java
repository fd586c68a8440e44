package dev.sandtable.cook;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Usage;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.level.Level;
import dev.sandtable.project.CacheSettings;
import dev.sandtable.project.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;

/** Cooks on the calling thread, a round a call. An interrupt ends a round with a {@link CancellationException}. */
public final class Cooker implements AutoCloseable {
    /** Told of the jobs of a round; the total grows as models ask for their textures. It may throw to cancel. */
    public interface Progress {
        Progress NONE = (_, _) -> {};

        void at(int done, int total);
    }

    private final SourceTree tree;
    private final IncrementalCook cook;
    private List<AssetKey> asked = List.of();

    public Cooker(SourceTree tree, Path cache) {
        this(tree, new IncrementalCook(tree, cache, CacheSettings.DEFAULT));
    }

    Cooker(SourceTree tree, IncrementalCook cook) {
        this.tree = tree;
        this.cook = cook;
    }

    /** It only reads the shared cache, and only a trusted project's. */
    public static Cooker open(Project project) {
        return open(project, Sharing.ifTrusted(project).readOnly());
    }

    public static Cooker open(Project project, Sharing sharing) {
        SourceTree tree = SourceTree.of(project);
        return new Cooker(
                tree,
                new IncrementalCook(tree, cacheOf(project), project.settings().cache(), sharing));
    }

    public static Path cacheOf(Project project) {
        return project.workFolder().resolve("cache");
    }

    /** All that drawing the catalog's types takes: the shaders and the types' art, and nothing else. */
    public static CookResult cookToDraw(Project project, Catalog catalog) {
        return cookToDraw(project, catalog, List.of());
    }

    /** The same, with the previews of some levels and the art that their overrides name. */
    public static CookResult cookToDraw(Project project, Catalog catalog, List<Level> levels) {
        try (Cooker cooker = open(project)) {
            var keys = new ArrayList<>(cooker.shaders());
            Stream.concat(
                            AssetFiles.keysOf(catalog).stream(),
                            levels.stream().flatMap(level -> AssetFiles.keysOf(level, catalog).stream()))
                    .distinct()
                    .forEach(keys::add);
            return cooker.cook(keys, Progress.NONE);
        }
    }

    /** The engine's shaders and the project's. */
    public Collection<AssetKey> shaders() {
        return tree.keysUnder(new AssetPath("shaders")).stream()
                .filter(key -> key.usage() == Usage.SHADER)
                .toList();
    }

    public CookResult cookAll(Progress progress) {
        List<AssetKey> keys = SourceTree.TOPS.stream()
                .flatMap(top -> tree.keysUnder(top).stream())
                .toList();
        return cook(keys, progress);
    }

    /** The result holds these keys and what they need, and no others. */
    public CookResult cook(Collection<AssetKey> keys, Progress progress) {
        cook.reviveStore();
        cook.recheckAll();
        asked.forEach(cook::release);
        asked = List.copyOf(keys);
        asked.forEach(key -> cook.request(key, false));
        try {
            while (cook.remaining() > 0) {
                progress.at(cook.settled(), cook.settled() + cook.remaining());
                cook.advance();
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new CancellationException("The cook was interrupted");
        }
        return cook.endRound();
    }

    IncrementalCook steps() {
        return cook;
    }

    /** Waits, within a bound, for the uploads that {@link #close} would abandon. */
    public StoreStats flush() {
        try {
            cook.flushUploads();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new CancellationException("The cook was interrupted");
        }
        return cook.storeStats();
    }

    @Override
    public void close() {
        cook.close();
    }
}
