package dev.sandtable.importer.texture;

import dev.sandtable.asset.Texture;
import dev.sandtable.asset.Usage;
import dev.sandtable.core.Hash;
import dev.sandtable.importer.Cooked;
import java.lang.ref.SoftReference;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns a picture into a block-compressed chain of mips. Any thread. */
public final class TextureImporter {
    /** Part of the cache key: raise it when the output changes. */
    public static final int VERSION = 3;

    private static final int REMEMBERED = 64;
    private static final int QUICK_PIXELS = 128 * 128;

    private record Recipe(Hash picture, Usage usage, TextureSettings settings) {}

    private static final class Memo {
        SoftReference<byte @Nullable []> blob = new SoftReference<>(null);
        SoftReference<@Nullable Picture> decoded = new SoftReference<>(null);
    }

    // Packs repeat one atlas in every folder, and a model exported again mostly embeds the same pictures.
    private final LinkedHashMap<Recipe, Memo> recent = new LinkedHashMap<>(16, 0.75f, true);

    /** {@code name} is what errors call the picture. A {@code usage} in the settings wins over the one given. */
    public Cooked cook(Object name, byte[] file, Usage usage, TextureSettings settings) {
        Usage use = use(usage, settings);
        Memo memo = memo(new Recipe(Hash.of(file), use, settings));
        synchronized (memo) {
            byte[] blob = memo.blob.get();
            if (blob == null) {
                Picture decoded = memo.decoded.get();
                memo.decoded.clear();
                blob = encode(decoded == null ? PictureDecoder.decode(name, file) : decoded, use, settings);
                memo.blob = new SoftReference<>(blob);
            }
            return new Cooked(blob, List.of(), List.of());
        }
    }

    /**
     * A rough, small version of a large picture, in the format that {@link #cook} gives, to show until that is done. Empty
     * when the real one would take hardly longer. A {@code cook} of the same arguments that follows does not decode again.
     */
    public Optional<Cooked> cookQuick(Object name, byte[] file, Usage usage, TextureSettings settings) {
        Usage use = use(usage, settings);
        Memo memo = memo(new Recipe(Hash.of(file), use, settings));
        synchronized (memo) {
            if (memo.blob.get() != null) {
                return Optional.empty();
            }
            Picture source = PictureDecoder.decode(name, file);
            memo.decoded = new SoftReference<>(source);
            int halvings = 0;
            while ((source.pixels().length >> (2 * halvings)) > QUICK_PIXELS) {
                halvings++;
            }
            return halvings < 3
                    ? Optional.empty()
                    : Optional.of(
                            new Cooked(encode(Mips.sample(source, halvings), use, settings), List.of(), List.of()));
        }
    }

    private synchronized Memo memo(Recipe recipe) {
        if (recent.size() > REMEMBERED) {
            recent.pollFirstEntry();
        }
        return recent.computeIfAbsent(recipe, _ -> new Memo());
    }

    private static Usage use(Usage usage, TextureSettings settings) {
        return switch (settings.usage()) {
            case AUTO -> usage;
            case COLOUR -> Usage.COLOUR;
            case NORMAL -> Usage.NORMAL;
            case MASK -> Usage.MASK;
            case DATA -> Usage.DATA;
        };
    }

    /** May change the pixels of {@code source}. */
    private static byte[] encode(Picture source, Usage usage, TextureSettings settings) {
        Texture.Format format = switch (usage) {
            case COLOUR -> Texture.Format.BC7_SRGB;
            case DATA -> Texture.Format.BC7;
            case NORMAL -> Texture.Format.BC5;
            case MASK -> Texture.Format.BC4;
            case MODEL, SHADER, SURFACE, SOUND, FONT, ORIGINAL ->
                throw new IllegalArgumentException(usage + " is not a texture");
        };
        if (usage == Usage.NORMAL && settings.flipGreen()) {
            int[] pixels = source.pixels();
            for (int i = 0; i < pixels.length; i++) {
                pixels[i] ^= 0xFF00;
            }
        }
        List<Picture> levels = Mips.chain(source, usage, settings.maxSize());
        List<byte[]> mips = levels.stream()
                .map(level -> BlockCompressor.compress(level, format))
                .toList();
        return new Texture(format, levels.getFirst().width(), levels.getFirst().height(), mips).toBytes();
    }
}
