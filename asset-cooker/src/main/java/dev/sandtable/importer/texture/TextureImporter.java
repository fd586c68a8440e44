package dev.sandtable.importer.texture;

import dev.sandtable.asset.Texture;
import dev.sandtable.asset.Usage;
import dev.sandtable.core.Hash;
import dev.sandtable.importer.Cooked;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a picture into a block-compressed chain of mips. Any thread. */
public final class TextureImporter {
    /** Part of the cache key: raise it when the output changes. */
    public static final int VERSION = 1;

    private static final int REMEMBERED = 64;

    private record Recipe(Hash picture, Usage usage, TextureSettings settings) {}

    private static final class Memo {
        SoftReference<byte @Nullable []> blob = new SoftReference<>(null);
    }

    // Packs repeat one atlas in every folder, and a model exported again mostly embeds the same pictures.
    private final LinkedHashMap<Recipe, Memo> recent = new LinkedHashMap<>(16, 0.75f, true);

    /** {@code name} is what errors call the picture. */
    public Cooked cook(Object name, byte[] file, Usage usage, TextureSettings settings) {
        Memo memo = memo(new Recipe(Hash.of(file), usage, settings));
        synchronized (memo) {
            byte[] blob = memo.blob.get();
            if (blob == null) {
                blob = encode(PictureDecoder.decode(name, file), usage, settings)
                        .toBytes();
                memo.blob = new SoftReference<>(blob);
            }
            return new Cooked(blob, List.of(), List.of());
        }
    }

    private synchronized Memo memo(Recipe recipe) {
        if (recent.size() > REMEMBERED) {
            recent.pollFirstEntry();
        }
        return recent.computeIfAbsent(recipe, _ -> new Memo());
    }

    private static Texture encode(Picture source, Usage usage, TextureSettings settings) {
        Texture.Format format = switch (usage) {
            case COLOUR -> Texture.Format.BC7_SRGB;
            case DATA -> Texture.Format.BC7;
            case NORMAL -> Texture.Format.BC5;
            case MASK -> Texture.Format.BC4;
            case MODEL, SHADER, SOUND, FONT -> throw new IllegalArgumentException(usage + " is not a texture");
        };
        if (usage == Usage.NORMAL && settings.flipGreen()) {
            byte[] rgba = source.rgba();
            for (int green = 1; green < rgba.length; green += 4) {
                rgba[green] = (byte) ~rgba[green];
            }
        }
        Picture level = source;
        while (Math.max(level.width(), level.height()) > settings.maxSize()) {
            level = Mips.halve(level, usage);
        }
        int width = level.width();
        int height = level.height();
        var mips = new ArrayList<>(List.of(BlockCompressor.compress(level, format)));
        while (level.width() > 1 || level.height() > 1) {
            level = Mips.halve(level, usage);
            mips.add(BlockCompressor.compress(level, format));
        }
        return new Texture(format, width, height, mips);
    }
}
