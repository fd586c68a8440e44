package dev.sandtable.edit;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.cook.AssetFiles;
import java.util.Optional;

/** What a file is to a designer, by its name. */
public enum AssetKind {
    MODEL,
    TEXTURE,
    SHADER,
    SOUND,
    FONT,
    OTHER;

    public static AssetKind of(AssetPath path) {
        return AssetFiles.keyOf(path)
                .map(key -> switch (key.usage()) {
                    case MODEL -> MODEL;
                    case COLOUR, NORMAL, MASK, DATA -> TEXTURE;
                    case SHADER, SURFACE -> SHADER;
                    case SOUND -> SOUND;
                    case FONT -> FONT;
                    case ORIGINAL -> OTHER;
                })
                .orElse(OTHER);
    }

    /** The key under which a file has been cooked, if it has. */
    public static Optional<AssetKey> keyOf(AssetPath path, Assets assets) {
        return AssetFiles.keyOf(path).filter(key -> assets.hash(key).isPresent());
    }
}
