package dev.sandtable.render;

import dev.sandtable.gfx.Format;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.TextureDesc;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A target as large as the picture, made only once something needs it. */
final class Scratch {
    private record Made(int width, int height, Gfx.Texture texture) {}

    private final Gfx gfx;
    private final String label;
    private final Format format;
    private final Map<Quality, Made> made = new TreeMap<>();

    Scratch(Gfx gfx, String label, Format format) {
        this.gfx = gfx;
        this.label = label;
        this.format = format;
    }

    /** Outside any pass. */
    Gfx.Texture fitting(Targets targets) {
        Made old = made.get(targets.quality);
        if (old != null && old.width == targets.width && old.height == targets.height) {
            return old.texture;
        }
        if (old != null) {
            gfx.destroy(old.texture);
        }
        Gfx.Texture texture = gfx.create(TextureDesc.of(label, targets.width, targets.height, format), List.of());
        made.put(targets.quality, new Made(targets.width, targets.height, texture));
        return texture;
    }
}
