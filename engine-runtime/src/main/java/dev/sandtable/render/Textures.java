package dev.sandtable.render;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Texture;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.gfx.Format;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.TextureDesc;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Cooked textures on the GPU, loaded on first use and dropped when their hashes change. */
final class Textures {
    private final Gfx gfx;
    private final int largest;
    private final Map<AssetKey, Optional<Gfx.Texture>> loaded = new HashMap<>();
    private Assets assets = Assets.EMPTY;

    /** Mips wider or higher than {@code largest} are left out. */
    Textures(Gfx gfx, int largest) {
        this.gfx = gfx;
        this.largest = Math.min(largest, gfx.device().largestArt());
    }

    void update(Assets next) {
        Set<AssetKey> changed = next.changedSince(assets);
        assets = next;
        if (!changed.isEmpty()) {
            dropIf(changed::contains);
        }
    }

    /** Empty for a texture that is not cooked. The first call for a key must come outside a pass. */
    Optional<Gfx.Texture> get(AssetKey key) {
        Optional<Gfx.Texture> texture = loaded.get(key);
        if (texture == null) {
            texture = read(key).map(cooked -> upload(key, cooked));
            loaded.put(key, texture);
        }
        return texture;
    }

    void dropIf(Predicate<AssetKey> unwanted) {
        for (AssetKey key : loaded.keySet().stream().filter(unwanted).toList()) {
            Objects.requireNonNull(loaded.remove(key)).ifPresent(gfx::destroy);
        }
    }

    int count() {
        return loaded.size();
    }

    /** The first mip that is no more than {@code largest} a side. */
    static int firstMip(Texture texture, int largest) {
        int mip = 0;
        while (mip + 1 < texture.mips().size() && Math.max(texture.width(mip), texture.height(mip)) > largest) {
            mip++;
        }
        return mip;
    }

    Optional<Texture> read(AssetKey key) {
        try {
            return assets.texture(key);
        } catch (BadInput e) {
            Log.warn(e.problem().toString());
            return Optional.empty();
        }
    }

    private Gfx.Texture upload(AssetKey key, Texture cooked) {
        // A software driver would decode a block for every texel that it reads.
        boolean decode = gfx.device().software() || !gfx.device().blockCompression();
        Format format = switch (cooked.format()) {
            case BC7_SRGB -> decode ? Format.RGBA8_SRGB : Format.BC7_SRGB;
            case BC7 -> decode ? Format.RGBA8 : Format.BC7;
            case BC5 -> decode ? Format.RGBA8 : Format.BC5;
            case BC4 -> decode ? Format.RGBA8 : Format.BC4;
        };
        int first = firstMip(cooked, largest);
        List<ByteBuffer> mips = IntStream.range(first, cooked.mips().size())
                .mapToObj(mip -> ByteBuffer.wrap(
                        decode ? cooked.decode(mip) : cooked.mips().get(mip)))
                .toList();
        return gfx.create(TextureDesc.of(key.toString(), cooked.width(first), cooked.height(first), format), mips);
    }
}
