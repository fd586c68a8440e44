package dev.sandtable.client;

import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Usage;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.SkinType;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Log;
import dev.sandtable.render.Picture;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The pointer's pictures: the skin's, or else the system's arrow and drawn sights. */
public final class Cursors {
    private static final int SIGHTS = 32;

    /** What the pointer is doing. */
    enum Use {
        ARROW,
        TARGET,
        ATTACK
    }

    /** A picture, and the pixel of it that points. Equal only for the same pixels' array. */
    public record Shape(Picture picture, int tipX, int tipY) {}

    private record Source(Use use, Optional<Hash> file) {}

    private final Map<Source, Optional<Shape>> made = new HashMap<>();

    Cursors() {}

    Optional<Shape> of(Use use, Catalog catalog, Assets assets) {
        SkinType skin = Skin.typeIn(catalog);
        String path = switch (use) {
            case ARROW -> skin.cursor();
            case TARGET -> skin.targetCursor();
            case ATTACK -> skin.attackCursor();
        };
        return made.computeIfAbsent(
                new Source(use, Skin.key(path, Usage.COLOUR).flatMap(assets::hash)),
                source -> read(source, assets)
                        .or(() -> use == Use.ARROW
                                ? Optional.empty()
                                : Optional.of(sights(use == Use.ATTACK ? 0xff4a3d : 0xffffff)))
                        .map(picture -> use == Use.ARROW
                                ? new Shape(picture, 0, 0)
                                : new Shape(picture, picture.width() / 2, picture.height() / 2)));
    }

    private static Optional<Picture> read(Source source, Assets assets) {
        try {
            return source.file
                    .map(assets::blob)
                    .map(dev.sandtable.asset.Texture::read)
                    .map(Picture::of);
        } catch (BadInput e) {
            Log.warn(e.problem().toString());
            return Optional.empty();
        }
    }

    private static Picture sights(int rgb) {
        var argb = new int[SIGHTS * SIGHTS];
        Arrays.setAll(argb, i -> {
            double x = Math.abs(i % SIGHTS - SIGHTS / 2);
            double y = Math.abs(i / SIGHTS - SIGHTS / 2);
            double away = Math.min(
                    Math.abs(Math.hypot(x, y) - 9),
                    Math.hypot(Math.min(x, y), Math.max(0, Math.abs(Math.max(x, y) - 9) - 4)));
            return (int) (255 * Math.clamp(2.5 - away, 0, 1)) << 24
                    | MapPicture.mixed(0, rgb, Math.clamp(1.5 - away, 0, 1));
        });
        return new Picture(SIGHTS, SIGHTS, argb);
    }
}
