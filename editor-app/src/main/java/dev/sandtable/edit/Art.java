package dev.sandtable.edit;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Model;
import dev.sandtable.asset.Usage;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.cook.AssetFiles;
import dev.sandtable.cook.CookResult;
import dev.sandtable.cook.Cooker;
import dev.sandtable.cook.Sharing;
import dev.sandtable.cook.SourceTree;
import dev.sandtable.cook.StoreStats;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Problem;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.links.AssetGraph;
import dev.sandtable.project.Project;
import dev.sandtable.project.ProjectSettings;
import dev.sandtable.watch.Watcher;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The workspace's side of the cooker: watching in the editor, and cooking on demand in a script. Document thread only. */
public final class Art implements AutoCloseable {
    /**
     * The project's art at one moment.
     *
     * @param files every model, texture and shader, in order
     * @param done jobs of the present round, out of {@code total}
     * @param reloads how many times a saved file has replaced its earlier version
     * @param lastReload what the last of them was
     * @param store what the shared cache has given since the project was opened, or its store changed
     */
    public record Status(
            Assets assets,
            List<AssetPath> files,
            List<Problem> errors,
            List<Problem> warnings,
            int done,
            int total,
            int reloads,
            String lastReload,
            StoreStats store) {
        public static final Status STARTING =
                new Status(Assets.EMPTY, List.of(), List.of(), List.of(), 0, 1, 0, "", StoreStats.NONE);

        public boolean isBusy() {
            return done < total;
        }

        static Status after(CookResult round, List<AssetPath> files, int reloads, String lastReload) {
            List<Problem> warnings = round.warnings().entrySet().stream()
                    .flatMap(entry -> entry.getValue().stream()
                            .map(text -> new Problem(
                                    entry.getKey().path().text(),
                                    0,
                                    text.replaceFirst("\\.$", ""),
                                    "It is used as it is")))
                    .distinct()
                    .toList();
            return new Status(
                    round.assets(), files, round.failed(), warnings, 0, 0, reloads, lastReload, round.store());
        }
    }

    private Project project;
    private final AssetGraph graph;
    private @Nullable Watcher watcher;
    private @Nullable ArtNews news;
    private @Nullable Cooker cooker;
    private Catalog wanted = Catalog.EMPTY;

    public Art(Project project) {
        this.project = project;
        graph = new AssetGraph(project);
    }

    /** Any thread. */
    AssetGraph graph() {
        return graph;
    }

    /** Assets that hold the FBX and Blender models, which must be cooked to tell what they use. */
    Assets withUnreadableModels() {
        if (news != null) {
            return news.status().assets();
        }
        List<AssetKey> keys = SourceTree.of(project).keysUnder(new AssetPath("assets")).stream()
                .filter(key -> List.of("fbx", "blend").contains(key.path().extension()))
                .toList();
        return keys.isEmpty()
                ? Assets.EMPTY
                : cook(open -> open.cook(keys, Cooker.Progress.NONE)).assets();
    }

    void watch(Document document, Consumer<Status> listener, Runnable onTypes, Runnable onCode) {
        wanted = document.catalog();
        news = new ArtNews(listener, onTypes, onCode);
        watcher = Watcher.start(project, inOrderOfNeed(document), news);
    }

    /** Tells the watcher of the types' art, which cooks ahead of the rest. */
    void want(Document document) {
        if (watcher != null && !document.catalog().on(document.level()).equals(wanted)) {
            wanted = document.catalog().on(document.level());
            watcher.want(inOrderOfNeed(document));
        }
    }

    /** Takes up the saved settings of the cache and the store. Unsaved ones may be half entered, and so name the wrong server. */
    void follow(Project saved) {
        ProjectSettings old = project.settings();
        project = saved;
        if (old.store().equals(saved.settings().store())
                && old.cache().equals(saved.settings().cache())) {
            return;
        }
        if (watcher != null) {
            watcher.reconfigure(saved);
        }
        if (cooker != null) {
            cooker.close();
            cooker = null;
        }
    }

    /** What the open level shows comes first. */
    public static List<AssetKey> inOrderOfNeed(Document document) {
        Catalog catalog = document.catalog().on(document.level());
        Level level = document.level();
        var shown = Catalog.of(Stream.concat(
                        level.terrain().grounds().stream(),
                        level.entities().stream().map(Entity::type))
                .distinct()
                .flatMap(name -> catalog.entry(name).stream())
                .toList());
        return Stream.of(shown, catalog)
                .flatMap(types -> AssetFiles.keysOf(types).stream())
                .distinct()
                .toList();
    }

    /** Waits for the cook if need be. Throws {@link BadInput} for a model that does not cook. */
    public Model cookModel(AssetPath path) {
        if (AssetKind.of(path) != AssetKind.MODEL) {
            throw new BadInput(path, "this is not a model", "Give a glTF, FBX, OBJ or Blender file");
        }
        var key = new AssetKey(path, Usage.MODEL);
        Optional<Model> known =
                news == null ? Optional.empty() : news.status().assets().model(key);
        return known.orElseGet(() -> Model.read(cookOne(key)));
    }

    /** The file of a picture that a model embeds. */
    public byte[] original(AssetKey texture) {
        return cookOne(new AssetKey(texture.path(), Usage.ORIGINAL, texture.image()));
    }

    private byte[] cookOne(AssetKey key) {
        CookResult result = cook(open -> open.cook(List.of(key), Cooker.Progress.NONE));
        if (result.failures().get(key) instanceof Problem problem) {
            throw new BadInput(problem);
        }
        return result.assets().blob(result.assets().hash(key).orElseThrow());
    }

    public Status cookAll() {
        CookResult result = cook(open -> open.cookAll(Cooker.Progress.NONE));
        return Status.after(
                result,
                SourceTree.of(project).keysUnder(new AssetPath("assets")).stream()
                        .map(AssetKey::path)
                        .toList(),
                0,
                "");
    }

    /** Beside a watcher, a second cooker is needed only for the moment. */
    private CookResult cook(Function<Cooker, CookResult> round) {
        if (watcher != null) {
            try (Cooker brief = Cooker.open(project, Sharing.NONE)) {
                return round.apply(brief);
            }
        }
        if (cooker == null) {
            cooker = Cooker.open(project);
        }
        return round.apply(cooker);
    }

    @Override
    public void close() {
        if (watcher != null) {
            watcher.close();
        }
        if (cooker != null) {
            cooker.close();
        }
    }
}
