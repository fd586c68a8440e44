package dev.sandtable.render;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.Material;
import dev.sandtable.asset.SurfaceShader;
import dev.sandtable.asset.Usage;
import dev.sandtable.catalog.Look;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.gfx.Format;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.TextureDesc;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3f;

/**
 * An artist's shader on the GPU, with the values that a look gives its parameters.
 *
 * @param values a texel for each parameter
 * @param textures for each texture parameter in turn; {@code white} stands in for one that is empty
 */
record CustomShader(
        Program lit, Program shadow, Gfx.Texture values, Gfx.Texture white, List<Optional<AssetKey>> textures) {
    /** The last of the look's shaders that is for this material and is cooked. */
    static Optional<CustomShader> of(Gfx gfx, Figure figure, Material material) {
        for (Look.Shading shading : figure.look().shaders().reversed()) {
            if (shading.material().isEmpty() || shading.material().equals(material.name())) {
                Optional<CustomShader> made = Figure.key(shading.shader(), Usage.SURFACE)
                        .flatMap(key ->
                                figure.assets().surface(key).map(cooked -> of(gfx, key, cooked, shading.parameters())));
                if (made.isPresent()) {
                    return made;
                }
            }
        }
        return Optional.empty();
    }

    private static CustomShader of(Gfx gfx, AssetKey key, SurfaceShader cooked, Fields given) {
        int width = cooked.parameters().size() + 1;
        ByteBuffer texels = Bytes.allocate(width * 4 * Float.BYTES);
        var textures = new ArrayList<Optional<AssetKey>>();
        for (SurfaceShader.Parameter parameter : cooked.parameters()) {
            Vector3f value = switch (parameter.valueIn(given)) {
                case Number number -> new Vector3f(number.floatValue());
                case Colour colour -> Srgb.linear(colour.rgb());
                case Object path -> {
                    textures.add(Figure.key(path.toString(), Usage.COLOUR));
                    yield new Vector3f();
                }
            };
            texels.putFloat(value.x).putFloat(value.y).putFloat(value.z).putFloat(0);
        }
        return new CustomShader(
                new Program(List.of(key), Program.MODEL.streams()),
                new Program(List.of(key, AssetKey.shader("cutout.frag")), Program.MODEL.streams()),
                gfx.create(TextureDesc.of("shader parameters", width, 1, Format.RGBA32F), List.of(texels.clear())),
                gfx.create(TextureDesc.of("white", 1, 1, Format.RGBA8), List.of(Bytes.of(new int[] {-1}))),
                textures);
    }

    Stream<AssetKey> textureKeys() {
        return textures.stream().flatMap(Optional::stream);
    }

    void free(Gfx gfx) {
        gfx.destroy(values);
        gfx.destroy(white);
    }
}
