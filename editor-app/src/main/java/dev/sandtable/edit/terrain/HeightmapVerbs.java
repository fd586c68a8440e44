package dev.sandtable.edit.terrain;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Lookup;
import dev.sandtable.heightmap.Heightmap;
import dev.sandtable.heightmap.HeightmapFile;
import dev.sandtable.heightmap.RawLayout;
import dev.sandtable.history.Document;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.Terrain;
import dev.sandtable.sculpt.Lakes;
import dev.sandtable.symmetry.Repair;
import dev.sandtable.verb.Verb;
import org.jspecify.annotations.Nullable;

/** Heightmaps in and out. */
public final class HeightmapVerbs {
    private HeightmapVerbs() {}

    @Verb(
            name = "terrain.import",
            label = "Import heightmap",
            doc =
                    "Replaces the sculpted heights with a PNG or RAW picture, resampled to the level's size. 16-bit samples keep their values unless low and high are given.")
    public record Import(
            @Doc("A .png, .jpg, .r16, .raw or .r8 file.") String file,

            @Doc("The height of its lowest sample.") @Range(min = -128, max = 128, unit = "m") @Nullable
            Double low,

            @Doc("The height of its highest sample.") @Range(min = -128, max = 128, unit = "m") @Nullable
            Double high,

            @Doc("What becomes of a picture that is not square.") @Default("stretch")
            Heightmap.Fit fit,

            @Doc("RAW only. Auto reads .r16 as little-endian, and .raw in the order that is smoother.") @Default("auto")
            RawLayout.Order byteOrder,

            @Doc("RAW only: samples in a row. Default: it is square.")
            @Range(min = 1, max = HeightmapFile.MOST_SAMPLES)
            @Nullable
            Integer width,

            @Doc("RAW only: 8 or 16. Default: by its name and length.") @Range(min = 8, max = 16) @Nullable
            Integer bits,

            @Doc("Also replaces the paint rules, as rule.suggest does.") @Default("false")
            boolean rules)
            implements Action {
        @Override
        public Object run(Desk desk) {
            if ((low == null) != (high == null)) {
                throw new BadInput("", "a height range needs both \"low\" and \"high\"", "Give both, or neither");
            }
            Heightmap picture = HeightmapFile.read(Lookup.file(file), new RawLayout(byteOrder, width, bits));
            Document document = desk.document();
            Document laid = document.withLevel(lay(
                    document.level(),
                    picture,
                    fit,
                    low == null || high == null ? null : new Heightmap.Span(low, high)));
            desk.commit(label(), rules ? withRules(laid) : laid);
            return Fields.of("width", picture.width())
                    .with("depth", picture.depth())
                    .with("bits", picture.bits());
        }
    }

    /** The level with a picture's heights, made symmetric, and with its water settled on them. */
    public static Level lay(Level level, Heightmap picture, Heightmap.Fit fit, Heightmap.@Nullable Span span) {
        Terrain before = level.terrain();
        Terrain laid = symmetric(level, before.withHeights(picture.toLayer(level.size(), fit, span)), LayerKind.HEIGHT);
        return level.withTerrain(symmetric(level, Lakes.settle(before, laid), LayerKind.WATER));
    }

    private static Terrain symmetric(Level level, Terrain terrain, LayerKind kind) {
        Level alone = Level.flat(level.size(), "").withSettings(level.settings());
        return terrain.with(
                kind,
                Repair.of(alone.withTerrain(alone.terrain().with(kind, terrain.layer(kind))))
                        .terrain()
                        .layer(kind));
    }

    private static Document withRules(Document document) {
        try {
            return new RuleVerbs.Suggest().apply(document);
        } catch (BadInput e) {
            Log.warn("The heightmap came in without paint rules: " + e.problem().cause() + ".");
            return document;
        }
    }

    @Verb(
            name = "terrain.export",
            label = "Export heightmap",
            reversible = false,
            doc =
                    "Writes the sculpted heights, without cliffs or splines, as 16-bit samples. Importing the file restores them exactly.")
    public record Export(
            @Doc("A .png, .r16 or .raw file.") String file,

            @Doc("RAW only. Auto is little-endian.") @Default("auto")
            RawLayout.Order byteOrder)
            implements Action {
        @Override
        public Object run(Desk desk) {
            HeightmapFile.write(
                    Lookup.file(file), desk.document().level().terrain().heights(), byteOrder);
            return DONE;
        }
    }
}
