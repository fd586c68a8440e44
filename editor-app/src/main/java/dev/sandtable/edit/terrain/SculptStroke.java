package dev.sandtable.edit.terrain;

import dev.sandtable.core.BadInput;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Edit;
import dev.sandtable.history.Document;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import dev.sandtable.sculpt.BrushImage;
import dev.sandtable.sculpt.Imprint;
import dev.sandtable.sculpt.Lakes;
import dev.sandtable.sculpt.Landform;
import dev.sandtable.sculpt.Shaping;
import dev.sandtable.sculpt.Swath;
import java.util.List;

/** A stroke that moves the sculpted height towards a {@link Shaping}, and then lets water find its level. */
public interface SculptStroke extends StrokeEdit {
    double radius();

    double hardness();

    double strength();

    Tip tip();

    Shaping shaping(Terrain before);

    @Override
    SculptStroke along(List<Point> path);

    /** The same stroke, with the picture that its tip names already read. */
    default Edit with(BrushImage image) {
        return new Stamped(this, image);
    }

    @Override
    default Object run(Desk desk) {
        desk.commit(tip().namesFile() ? with(tip().read(desk.project())) : this);
        return DONE;
    }

    @Override
    default Terrain draw(Document before, Terrain drawn, int from) {
        if (tip().image().isEmpty()) {
            return draw(before, drawn, from, tip().falloff().over(new Swath(points(), radius()), hardness()));
        }
        Landform form = Landform.named(tip().image())
                .orElseThrow(
                        () -> new BadInput(tip().image(), "the brush's picture has not been read", "Choose it again"));
        return new Stamped(this, form.image()).draw(before, drawn, from);
    }

    private Terrain draw(Document before, Terrain drawn, int from, Imprint imprint) {
        Terrain old = before.level().terrain();
        return Lakes.settle(
                old, old.withHeights(shaping(old).draw(old.heights(), drawn.heights(), imprint, from, strength())));
    }

    /** A stroke that stamps an image. */
    record Stamped(SculptStroke stroke, BrushImage image) implements StrokeEdit {
        @Override
        public List<Point> points() {
            return stroke.points();
        }

        @Override
        public Stamped along(List<Point> path) {
            return new Stamped(stroke.along(path), image);
        }

        @Override
        public Terrain draw(Document before, Terrain drawn, int from) {
            Tip tip = stroke.tip();
            return stroke.draw(
                    before, drawn, from, image.along(points(), stroke.radius(), tip.rotation(), tip.tumble()));
        }

        @Override
        public String label() {
            return stroke.label();
        }
    }
}
