package dev.sandtable.ui.model;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Model;
import dev.sandtable.asset.Usage;
import dev.sandtable.catalog.EffectType;
import dev.sandtable.catalog.GroundType;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.PrefabType;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.Hash;
import dev.sandtable.edit.AssetKind;
import dev.sandtable.render.Picture;
import dev.sandtable.render.Rehearsal;
import dev.sandtable.render.Viewport;
import dev.sandtable.ui.kit.Widgets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;

/** Pictures of types and files, drawn by the renderer when first asked for and again when their art changes. */
public final class Thumbnails {
    public static final ObservableValue<@Nullable Image> NONE = new SimpleObjectProperty<>();

    private static final int PIXELS = 128;
    private static final int MOST_KEPT = 1500;

    private static final class Entry {
        final ObjectProperty<@Nullable Image> image = new SimpleObjectProperty<>();
        Optional<Integer> meanColour = Optional.empty();
        Object version = "";
        boolean drawing;
        Runnable refresh = () -> {};
    }

    private final Session session;
    private final Viewport viewport;
    private final LinkedHashMap<Object, Entry> entries = new LinkedHashMap<>(64, 0.75f, true);
    private final Map<Hash, List<AssetKey>> texturesByModel = new HashMap<>();
    private Runnable onReady = () -> {};

    public Thumbnails(Session session, Viewport viewport) {
        this.session = session;
        this.viewport = viewport;
    }

    public Viewport renderer() {
        return viewport;
    }

    /** Runs after each new picture. */
    public void onReady(Runnable action) {
        onReady = action;
    }

    public ObservableValue<@Nullable Image> of(TypeEntry type) {
        return entry(type)
                .map(entry -> (ObservableValue<@Nullable Image>) entry.image)
                .orElse(NONE);
    }

    public ObservableValue<@Nullable Image> of(AssetPath path) {
        Optional<AssetKey> key = AssetKind.keyOf(path, assets());
        if (key.isEmpty()
                || !(key.get().usage() == Usage.MODEL || key.get().usage().isTexture())) {
            return NONE;
        }
        return entry(
                        path,
                        () -> hashes(List.of(path.text())),
                        () -> key.get().usage() == Usage.MODEL
                                ? viewport.thumbnail(path, assets(), PIXELS)
                                : viewport.swatch(path, assets(), PIXELS))
                .image;
    }

    /** As 0xRRGGBB, once its picture is ready. */
    public Optional<Integer> meanColour(TypeEntry type) {
        return drawn(type).flatMap(entry -> entry.meanColour);
    }

    private Optional<Entry> entry(TypeEntry type) {
        return AssetPath.parse(type.icon())
                .filter(path -> assets().hash(new AssetKey(path, Usage.COLOUR)).isPresent())
                .map(path ->
                        entry(path, () -> hashes(List.of(path.text())), () -> viewport.swatch(path, assets(), PIXELS)))
                .or(() -> drawn(type));
    }

    private Optional<Entry> drawn(TypeEntry type) {
        return switch (type.value()) {
            case Placeable placeable ->
                Optional.of(entry(
                        type.name(),
                        () -> List.of(placeable.look(), hashes(type.assets())),
                        () -> viewport.thumbnail(placeable.look(), assets(), PIXELS)));
            case GroundType ground ->
                Optional.of(entry(
                        type.name(),
                        () -> List.of(ground, hashes(type.assets())),
                        () -> viewport.swatch(ground, assets(), PIXELS)));
            case EffectType effect ->
                Optional.of(entry(
                        type.name(),
                        () -> List.of(effect, hashes(type.assets()), assets().hash(AssetKey.shader("particle.frag"))),
                        () -> viewport.rehearse(Rehearsal.portrait(effect), assets(), PIXELS, PIXELS)));
            case PrefabType prefab ->
                prefab.parts().stream()
                        .flatMap(part -> session.document().catalog().entry(part.type()).stream())
                        .filter(part -> part.kind().placeable())
                        .findFirst()
                        .flatMap(this::entry);
            default -> Optional.empty();
        };
    }

    /** The old picture stays until the new one is ready, and only one is drawn at a time for each thing. */
    private Entry entry(Object thing, Supplier<Object> version, Supplier<CompletableFuture<Picture>> draw) {
        if (entries.size() > MOST_KEPT) {
            entries.pollFirstEntry();
            texturesByModel.clear();
        }
        Entry entry = entries.computeIfAbsent(thing, _ -> new Entry());
        entry.refresh = () -> {
            Object now = version.get();
            if (!entry.drawing && !now.equals(entry.version)) {
                entry.drawing = true;
                entry.version = now;
                var _ = draw.get().whenComplete((picture, _) -> Platform.runLater(() -> finish(entry, picture)));
            }
        };
        session.chores().add(entry.refresh);
        return entry;
    }

    private void finish(Entry entry, @Nullable Picture picture) {
        entry.drawing = false;
        if (picture != null) {
            entry.image.set(Widgets.image(picture.width(), picture.height(), picture.argb()));
            entry.meanColour = Optional.of(IntStream.of(0, 8, 16)
                    .map(shift -> (int) Arrays.stream(picture.argb())
                                    .map(pixel -> (pixel >> shift) & 255)
                                    .average()
                                    .orElse(0)
                            << shift)
                    .sum());
            entry.refresh.run();
            onReady.run();
        }
    }

    private Assets assets() {
        return session.art().getValue().assets();
    }

    /** Of the files, and of the textures that those among them that are models use. */
    private List<Optional<Hash>> hashes(List<String> files) {
        var keys = new ArrayList<AssetKey>();
        for (AssetPath path :
                files.stream().flatMap(file -> AssetPath.parse(file).stream()).toList()) {
            Arrays.stream(Usage.values()).forEach(usage -> keys.add(new AssetKey(path, usage)));
            assets().hash(new AssetKey(path, Usage.MODEL))
                    .ifPresent(hash -> keys.addAll(texturesByModel.computeIfAbsent(
                            hash,
                            _ -> session.model(path).map(Model::textureKeys).orElse(List.of()))));
        }
        return keys.stream().map(assets()::hash).toList();
    }
}
