package dev.sandtable.render;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Material;
import dev.sandtable.core.BadInput;
import java.util.Optional;
import org.joml.Vector2f;

/** A small mip of a texture, to be read on the CPU. */
record Texels(int width, int height, byte[] rgba) {
    private static final int LARGEST = 256;
    private static final Texels WHITE = new Texels(1, 1, new byte[] {-1, -1, -1, -1});

    /** White where there is no such texture. */
    static Texels of(Optional<AssetKey> key, Assets assets) {
        try {
            return key.flatMap(assets::texture)
                    .map(texture -> {
                        int mip = Textures.firstMip(texture, LARGEST);
                        return new Texels(texture.width(mip), texture.height(mip), texture.decode(mip));
                    })
                    .orElse(WHITE);
        } catch (BadInput _) {
            return WHITE; // Drawing it reports the cause.
        }
    }

    static Optional<AssetKey> baseColourKey(Material material) {
        return Optional.ofNullable(material.textures().get(Material.Slot.BASE_COLOUR))
                .map(Material.Sampled::key);
    }

    /** As 0xRRGGBB. It repeats. */
    int at(int x, int y) {
        int at = (Math.floorMod(y, height) * width + Math.floorMod(x, width)) * 4;
        return (rgba[at] & 255) << 16 | (rgba[at + 1] & 255) << 8 | (rgba[at + 2] & 255);
    }

    int sample(Vector2f uv) {
        return at((int) Math.floor(uv.x * width), (int) Math.floor(uv.y * height));
    }

    /** The largest linear channel. */
    static float brightness(int rgb) {
        return Math.max(Srgb.decode(rgb >> 16), Math.max(Srgb.decode(rgb >> 8), Srgb.decode(rgb)));
    }
}
