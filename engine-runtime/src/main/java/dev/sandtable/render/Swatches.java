package dev.sandtable.render;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Texture;
import dev.sandtable.asset.Usage;
import dev.sandtable.catalog.GroundType;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Colour;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Small pictures of textures and ground types, made with no GPU. */
public final class Swatches {
    private Swatches() {}

    /** One repeat of the albedo, tinted. */
    public static Picture of(GroundType ground, Assets assets, int side) {
        int[] argb = GroundLook.key(ground.albedo(), Usage.COLOUR)
                .flatMap(assets::texture)
                .map(texture -> scaled(texture, side, side, side))
                .orElseGet(() -> IntStream.range(0, side * side).map(_ -> -1).toArray());
        Colour tint = ground.tint();
        for (int i = 0; i < argb.length; i++) {
            var texel = new Colour(argb[i]);
            argb[i] = 0xff000000
                    | (texel.red() * tint.red() / 255) << 16
                    | (texel.green() * tint.green() / 255) << 8
                    | (texel.blue() * tint.blue() / 255);
        }
        return new Picture(side, side, argb);
    }

    /** The texture in its own proportions, in the middle of a transparent square. */
    static Picture of(AssetPath path, Assets assets, int side) {
        Texture texture = Stream.of(Usage.COLOUR, Usage.NORMAL, Usage.DATA, Usage.MASK)
                .flatMap(usage -> assets.texture(new AssetKey(path, usage)).stream())
                .findFirst()
                .orElseThrow(() -> new BadInput(path, "it is not cooked as a texture", "See Problems for the cause"));
        int longer = Math.max(texture.width(), texture.height());
        int width = Math.max(side * texture.width() / longer, 1);
        int height = Math.max(side * texture.height() / longer, 1);
        return new Picture(side, side, scaled(texture, side, width, height));
    }

    private static int[] scaled(Texture texture, int side, int width, int height) {
        int mip = Textures.firstMip(texture, side * 2 - 1);
        byte[] rgba = texture.decode(mip);
        var argb = new int[side * side];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int at = (y * texture.height(mip) / height * texture.width(mip) + x * texture.width(mip) / width) * 4;
                int red = rgba[at] & 255;
                int green = rgba[at + 1] & 255;
                int rgb = switch (texture.format()) {
                    case BC4 -> red * 0x010101;
                    case BC5 -> red << 16 | green << 8 | 255;
                    case BC7, BC7_SRGB -> red << 16 | green << 8 | (rgba[at + 2] & 255);
                };
                argb[(y + (side - height) / 2) * side + x + (side - width) / 2] = rgba[at + 3] << 24 | rgb;
            }
        }
        return argb;
    }
}
