package dev.sandtable.render;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Usage;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.GroundType;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.core.schema.Colour;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The picture that stands for each type: its icon file, or else its look or its ground. Each is kept until its source changes. */
final class TypeIcons {
    private static final int MOST_KEPT = 512;

    private record Key(String type, @Nullable Colour owner, int side) {}

    private static final class Kept {
        Catalog catalog = Catalog.EMPTY;
        Assets assets = Assets.EMPTY;
        Object version = "";
        Optional<Picture> picture = Optional.empty();
    }

    private final Thumbnails thumbnails;
    private final LinkedHashMap<Key, Kept> kept = new LinkedHashMap<>(64, 0.75f, true);
    private final LookCache<List<AssetKey>> textures =
            new LookCache<>(figure -> figure.model().textureKeys(), _ -> {});

    TypeIcons(Thumbnails thumbnails) {
        this.thumbnails = thumbnails;
    }

    @SuppressWarnings("ReferenceEquality")
    Optional<Picture> of(Catalog catalog, String name, @Nullable Colour owner, Assets assets, int side) {
        Kept icon = kept.computeIfAbsent(new Key(name, owner, side), _ -> new Kept());
        if (icon.catalog != catalog || icon.assets != assets) {
            textures.update(catalog, assets);
            Optional<TypeEntry> type = catalog.entry(name);
            Object version = type.map(found -> versionOf(found, assets));
            if (!version.equals(icon.version)) {
                icon.picture = type.flatMap(found -> draw(found, owner, assets, side));
            }
            icon.version = version;
            icon.catalog = catalog;
            icon.assets = assets;
        }
        if (kept.size() > MOST_KEPT) {
            kept.pollFirstEntry();
        }
        return icon.picture;
    }

    private Object versionOf(TypeEntry type, Assets assets) {
        Stream<AssetKey> named = type.assets().stream()
                .flatMap(path -> Stream.of(Usage.values()).flatMap(usage -> Figure.key(path, usage).stream()));
        List<AssetKey> used = type.value() instanceof Placeable ? textures.get(type.name()) : List.of();
        return List.of(
                type.icon(),
                type.value() instanceof Placeable placeable ? placeable.look() : type.value(),
                Stream.concat(named, used.stream()).map(assets::hash).toList());
    }

    private Optional<Picture> draw(TypeEntry type, @Nullable Colour owner, Assets assets, int side) {
        return Figure.key(type.icon(), Usage.COLOUR)
                .filter(key -> assets.hash(key).isPresent())
                .map(key -> Swatches.of(key.path(), assets, side))
                .or(() -> switch (type.value()) {
                    case Placeable placeable ->
                        Optional.of(
                                thumbnails.draw(placeable.look(), placeable instanceof UnitType, owner, assets, side));
                    case GroundType ground -> Optional.of(Swatches.of(ground, assets, side));
                    default -> Optional.empty();
                });
    }
}
