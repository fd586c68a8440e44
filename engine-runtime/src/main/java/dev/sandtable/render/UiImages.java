package dev.sandtable.render;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.Assets;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.gfx.Format;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.TextureDesc;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The pictures of a game's screen, on the GPU. They stay in sRGB, as the finished picture is, and are multiplied by their alpha. */
final class UiImages {
    private static final int ICON_SIDE = 192;

    private final Gfx gfx;
    private final Renderer renderer;
    private final Map<Drawing.Image, Optional<Gfx.Texture>> loaded = new HashMap<>();
    private final Map<Drawing.Image, Drawing.Image> sources = new HashMap<>();
    private Assets assets = Assets.EMPTY;

    UiImages(Gfx gfx, Renderer renderer) {
        this.gfx = gfx;
        this.renderer = renderer;
    }

    /** Before a frame is begun, since drawing an icon ends one. */
    void load(Drawing drawing, Scene scene) {
        Set<AssetKey> changed = scene.assets().changedSince(assets);
        assets = scene.assets();
        sources.clear();
        for (Drawing.Run run : drawing.runs()) {
            if (run.image() instanceof Drawing.Image image) {
                sources.computeIfAbsent(image, _ -> sourceOf(image, scene));
            }
        }
        for (Drawing.Image source : List.copyOf(loaded.keySet())) {
            if (source instanceof Drawing.Cooked(AssetKey key)
                    ? changed.contains(key)
                    : !sources.containsValue(source)) {
                Objects.requireNonNull(loaded.remove(source)).ifPresent(gfx::destroy);
            }
        }
        sources.values()
                .forEach(source ->
                        loaded.computeIfAbsent(source, _ -> read(source).map(this::upload)));
    }

    /** Null for one that there is no picture of. */
    Gfx.@Nullable Texture get(Drawing.Image image) {
        return loaded.getOrDefault(sources.get(image), Optional.empty()).orElse(null);
    }

    /** The renderer gives the same pixels for an icon until its look changes. */
    private Drawing.Image sourceOf(Drawing.Image image, Scene scene) {
        return image instanceof Drawing.Icon(String type, int player)
                ? renderer.icon(
                                scene.catalog(),
                                type,
                                scene.level().player(player).colour(),
                                assets,
                                ICON_SIDE)
                        .<Drawing.Image>map(Drawing.Pixels::new)
                        .orElse(image)
                : image;
    }

    private Optional<Picture> read(Drawing.Image source) {
        try {
            return switch (source) {
                case Drawing.Pixels(Picture picture) -> Optional.of(picture);
                case Drawing.Cooked(AssetKey key) -> assets.texture(key).map(Picture::of);
                case Drawing.Icon _ -> Optional.empty();
            };
        } catch (BadInput e) {
            Log.warn(e.problem().toString());
            return Optional.empty();
        }
    }

    private Gfx.Texture upload(Picture picture) {
        int width = picture.width();
        int height = picture.height();
        var level = new byte[width * height * 4];
        for (int i = 0; i < level.length; i++) {
            int argb = picture.argb()[i / 4];
            int alpha = argb >>> 24;
            level[i] = (byte) (i % 4 == 3 ? alpha : ((argb >> (16 - i % 4 * 8)) & 255) * alpha / 255);
        }
        var mips = new ArrayList<>(List.of(ByteBuffer.wrap(level)));
        for (; Math.min(width, height) > 16; width /= 2, height /= 2) {
            level = halved(level, width, height);
            mips.add(ByteBuffer.wrap(level));
        }
        return gfx.create(TextureDesc.of("screen picture", picture.width(), picture.height(), Format.RGBA8), mips);
    }

    private static byte[] halved(byte[] rgba, int width, int height) {
        int row = width / 2 * 4;
        var half = new byte[row * (height / 2)];
        for (int i = 0; i < half.length; i++) {
            int from = i / row * width * 8 + i % row / 4 * 8 + i % 4;
            int below = from + width * 4;
            half[i] = (byte)
                    (((rgba[from] & 255) + (rgba[from + 4] & 255) + (rgba[below] & 255) + (rgba[below + 4] & 255) + 2)
                            / 4);
        }
        return half;
    }
}
