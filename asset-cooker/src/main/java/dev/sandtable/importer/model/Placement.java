package dev.sandtable.importer.model;

import dev.sandtable.asset.Bounds;
import dev.sandtable.asset.Clip;
import dev.sandtable.asset.Model;
import dev.sandtable.importer.model.ModelSettings.Pivot;
import dev.sandtable.importer.model.ModelSettings.UpAxis;
import java.util.List;

/** Scale, up axis and pivot. They become a root above all others, so that clips and skins need no change. */
final class Placement {
    private Placement() {}

    /** None, if the settings leave the model where it is. */
    static List<Model.Node> root(ModelSettings settings) {
        if (settings.scale() == 1 && settings.upAxis() == UpAxis.Y && settings.pivot() == Pivot.ORIGIN) {
            return List.of();
        }
        float scale = (float) settings.scale();
        float half = (float) Math.sqrt(0.5);
        float x = settings.upAxis() == UpAxis.Z ? -half : 0;
        float w = settings.upAxis() == UpAxis.Z ? half : 1;
        return List.of(new Model.Node("import settings", -1, new float[] {0, 0, 0, x, 0, 0, w, scale, scale, scale}));
    }

    /** Moves the {@link #root}, which is the first node, and the parts' bounds with it. */
    static void movePivot(Pivot pivot, List<Model.Node> nodes, List<Model.Part> parts) {
        if (pivot == Pivot.ORIGIN) {
            return;
        }
        Bounds box =
                parts.stream().map(Model.Part::bounds).reduce(Bounds::union).orElse(Bounds.ORIGIN);
        float x = -(box.minX() / 2 + box.maxX() / 2);
        float y = pivot == Pivot.BASE ? -box.minY() : -(box.minY() / 2 + box.maxY() / 2);
        float z = -(box.minZ() / 2 + box.maxZ() / 2);
        System.arraycopy(new float[] {x, y, z}, 0, nodes.getFirst().rest(), Clip.Property.TRANSLATION.offset(), 3);
        parts.replaceAll(part -> {
            Bounds was = part.bounds();
            var moved = new Bounds(
                    was.minX() + x, was.minY() + y, was.minZ() + z, was.maxX() + x, was.maxY() + y, was.maxZ() + z);
            return new Model.Part(part.node(), part.material(), part.palette(), part.shapedBy(), part.lods(), moved);
        });
    }
}
