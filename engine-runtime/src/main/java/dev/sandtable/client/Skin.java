package dev.sandtable.client;

import dev.sandtable.api.Rect;
import dev.sandtable.api.Ui;
import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Font;
import dev.sandtable.asset.Usage;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.SkinType;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Log;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.render.Drawing;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A project's skin as far as it is cooked, with shapes in its colours for the rest. */
final class Skin {
    private static final SkinType PLAIN = Schema.of(SkinType.class).bind(Fields.EMPTY);
    static final int OPAQUE = 0xff000000;

    /** What has a frame. */
    enum Part {
        PANEL,
        BUTTON,
        HOVERED,
        CHOSEN,
        DISABLED,
        WELL
    }

    /** Unpacked when the first screen is drawn. */
    private static final class Standard {
        static final Font FONT = Font.standard();
    }

    private SkinType type = PLAIN;
    private Assets assets = Assets.EMPTY;
    private Optional<Hash> fontHash = Optional.empty();
    private @Nullable Typesetter typesetter;

    /** The catalog's first, by name. */
    static SkinType typeIn(Catalog catalog) {
        return catalog.entries().stream()
                .filter(entry -> entry.kind() == Kind.SKIN)
                .findFirst()
                .map(entry -> (SkinType) entry.value())
                .orElse(PLAIN);
    }

    static Optional<AssetKey> key(String path, Usage usage) {
        return AssetPath.parse(path).map(file -> new AssetKey(file, usage));
    }

    void update(Catalog catalog, Assets cooked) {
        type = typeIn(catalog);
        assets = cooked;
        Optional<Hash> hash = key(type.font(), Usage.FONT).flatMap(assets::hash);
        if (!hash.equals(fontHash)) {
            fontHash = hash;
            typesetter = null;
        }
    }

    Typesetter typesetter() {
        if (typesetter == null) {
            typesetter = new Typesetter(font());
        }
        return typesetter;
    }

    private Font font() {
        try {
            return fontHash.map(assets::blob).map(Font::read).orElseGet(() -> Standard.FONT);
        } catch (BadInput e) {
            Log.warn(e.problem().toString());
            return Standard.FONT;
        }
    }

    String clickSound() {
        return type.click();
    }

    int colour(Ui.Tone tone) {
        return OPAQUE
                | (switch (tone) {
                            case PLAIN -> type.plain();
                            case DIM -> type.dim();
                            case ACCENT -> type.accent();
                            case GOOD -> type.good();
                            case BAD -> type.bad();
                        })
                        .rgb();
    }

    /** The surface, towards white by a positive share and towards black by a negative one. */
    int shade(double share) {
        return OPAQUE | MapPicture.mixed(type.surface().rgb(), share < 0 ? 0 : 0xffffff, Math.abs(share));
    }

    void paint(Painter painter, Rect area, Part part) {
        Optional<Drawing.Image> picture = switch (part) {
            case PANEL -> cooked(type.panel());
            case BUTTON, DISABLED -> cooked(type.button());
            case HOVERED -> cooked(type.buttonHovered()).or(() -> cooked(type.button()));
            case CHOSEN -> cooked(type.buttonChosen()).or(() -> cooked(type.button()));
            case WELL -> cooked(type.well());
        };
        if (picture.isPresent()) {
            painter.frame(area, picture.get(), type.corner(), part == Part.DISABLED ? 0xff808080 : -1);
            return;
        }
        int accent = colour(Ui.Tone.ACCENT);
        switch (part) {
            case PANEL -> plate(painter, area, 8, shade(0.03) & 0xf4ffffff, shade(-0.3) & 0xf4ffffff, shade(0.22));
            case BUTTON -> plate(painter, area, 5, shade(0.17), shade(0.07), shade(0.3));
            case HOVERED -> plate(painter, area, 5, shade(0.27), shade(0.15), shade(0.55));
            case CHOSEN -> plate(painter, area, 5, shade(-0.1), shade(0.1), accent);
            case DISABLED -> plate(painter, area, 5, shade(0), shade(-0.1), shade(0.1));
            case WELL -> plate(painter, area, 4, shade(-0.55), shade(-0.45), shade(0.15));
        }
    }

    private static void plate(Painter painter, Rect area, double radius, int top, int bottom, int rim) {
        painter.box(area, radius, 0, top, bottom);
        painter.box(area, radius, 1, rim, rim);
    }

    Optional<Drawing.Image> cooked(String path) {
        return key(path, Usage.COLOUR)
                .filter(key -> assets.hash(key).isPresent())
                .map(Drawing.Cooked::new);
    }
}
