package dev.sandtable.render;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.Assets;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Look;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.core.Hash;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What has been derived from each type's look. An entry goes when its look changes, or a file that it was made from. */
final class LookCache<T> {
    private record Source(@Nullable Look look, boolean unit) {}

    private record Made<T>(T value, Map<AssetKey, Optional<Hash>> files) {}

    private record Entry<T>(Source source, Map<Look.Stage, Made<T>> stages) {}

    private final Function<Figure, T> derive;
    private final Consumer<T> free;
    private final Map<String, Entry<T>> entries = new HashMap<>();
    private Catalog catalog = Catalog.EMPTY;
    private Assets assets = Assets.EMPTY;

    LookCache(Function<Figure, T> derive, Consumer<T> free) {
        this.derive = derive;
        this.free = free;
    }

    @SuppressWarnings("ReferenceEquality")
    void update(Catalog nextCatalog, Assets nextAssets) {
        if (nextCatalog == catalog && nextAssets == assets) {
            return;
        }
        catalog = nextCatalog;
        assets = nextAssets;
        entries.entrySet().removeIf(entry -> {
            Collection<Made<T>> stages = entry.getValue().stages.values();
            boolean stale = !entry.getValue().source.equals(source(entry.getKey()))
                    || stages.stream().anyMatch(made -> !made.files.equals(hashes(made.files.keySet().stream())));
            if (stale) {
                stages.forEach(made -> free.accept(made.value));
            }
            return stale;
        });
    }

    T get(String type) {
        return get(type, Look.Stage.WHOLE);
    }

    /** A stage that looks like the whole gives the very same value. */
    T get(String type, Look.Stage wanted) {
        Entry<T> entry = entries.get(type);
        if (entry == null) {
            entry = new Entry<>(source(type), new EnumMap<>(Look.Stage.class));
            entries.put(type, entry);
        }
        Look look = entry.source.look;
        boolean alike = look == null
                || (wanted != Look.Stage.DAMAGED
                        && wanted != Look.Stage.RUBBLE
                        && look.variant(wanted).equals(Look.Variant.NONE));
        Look.Stage stage = alike ? Look.Stage.WHOLE : wanted;
        Made<T> made = entry.stages.get(stage);
        if (made == null) {
            Figure figure = Figure.of(look, stage, entry.source.unit, assets);
            Stream<AssetKey> named = look == null ? Stream.of() : Figure.keysOf(look);
            made = new Made<>(derive.apply(figure), hashes(Stream.concat(named, figure.teamTextures())));
            entry.stages.put(stage, made);
        }
        return made.value;
    }

    Stream<T> values() {
        return entries.values().stream()
                .flatMap(entry -> entry.stages.values().stream())
                .map(Made::value);
    }

    private Map<AssetKey, Optional<Hash>> hashes(Stream<AssetKey> keys) {
        return keys.distinct().collect(Collectors.toMap(key -> key, assets::hash));
    }

    private Source source(String name) {
        Placeable type = catalog.find(name, Placeable.class).orElse(null);
        return new Source(type == null ? null : type.look(), type instanceof UnitType);
    }
}
