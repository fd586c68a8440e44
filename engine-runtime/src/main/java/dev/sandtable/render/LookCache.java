package dev.sandtable.render;

import dev.sandtable.asset.Assets;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Look;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.core.Hash;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What has been derived from each type's look. An entry goes when its look or its model's hash changes. */
final class LookCache<T> {
    private record Source(@Nullable Look look, boolean unit, Optional<Hash> model) {}

    private record Entry<T>(Source source, T value) {}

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
            boolean stale = !entry.getValue().source.equals(source(entry.getKey()));
            if (stale) {
                free.accept(entry.getValue().value);
            }
            return stale;
        });
    }

    T get(String type) {
        Entry<T> entry = entries.get(type);
        if (entry == null) {
            Source source = source(type);
            entry = new Entry<>(source, derive.apply(Figure.of(source.look, source.unit, assets)));
            entries.put(type, entry);
        }
        return entry.value;
    }

    Stream<T> values() {
        return entries.values().stream().map(Entry::value);
    }

    private Source source(String name) {
        Placeable type = catalog.find(name, Placeable.class).orElse(null);
        Look look = type == null ? null : type.look();
        return new Source(look, type instanceof UnitType, Figure.modelKey(look).flatMap(assets::hash));
    }
}
