package dev.sandtable.edit.terrain;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.core.BadInput;
import dev.sandtable.heightmap.Heightmap;
import dev.sandtable.heightmap.HeightmapFile;
import dev.sandtable.heightmap.RawLayout;
import dev.sandtable.project.Project;
import dev.sandtable.sculpt.BrushImage;
import dev.sandtable.sculpt.Falloff;
import dev.sandtable.sculpt.Landform;
import java.nio.file.Path;
import java.util.Arrays;

/** The shape of a sculpting brush. */
public record Tip(
        @Doc("How a round brush fades towards its rim.") @Default("smooth")
        Falloff falloff,

        @Doc(
                "Stamped in place of the round brush: mountain, ridge, mesa, crater, dunes, hills, rocks, or the path of a greyscale picture in the project.")
        @Default("")
        String image,

        @Doc("The image's turn, clockwise.") @Range(min = 0, max = 360, unit = "°") @Default("0")
        double rotation,

        @Doc("Turns each stamp along a stroke differently.") @Default("true")
        boolean tumble) {
    public static final Tip ROUND = new Tip(Falloff.SMOOTH, "", 0, true);

    /** Whether its image is a file, which must be {@link #read} before a stroke is drawn. */
    public boolean namesFile() {
        return !image.isEmpty() && Landform.named(image).isEmpty();
    }

    /** Whether a file is of a kind that can be an image. */
    public static boolean canRead(AssetPath file) {
        return HeightmapFile.canRead(Path.of(file.text()));
    }

    /** Reads the file that it names, on the caller's thread. Throws {@link BadInput}. */
    public BrushImage read(Project project) {
        AssetPath file = AssetPath.parse(image)
                .filter(Tip::canRead)
                .orElseThrow(() -> new BadInput(
                        "",
                        "there is no brush image \"" + image + "\"",
                        "Name one of "
                                + Arrays.stream(Landform.values())
                                        .map(Landform::word)
                                        .toList() + ", or a PNG or JPEG picture in assets/"));
        return BrushImage.of(
                HeightmapFile.read(project.root().resolve(file.text()), new RawLayout(RawLayout.Order.AUTO, null, null))
                        .toLayer(BrushImage.SIDE - 1, Heightmap.Fit.CROP, null));
    }
}
