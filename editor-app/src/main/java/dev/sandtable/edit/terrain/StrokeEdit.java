package dev.sandtable.edit.terrain;

import dev.sandtable.edit.Edit;
import dev.sandtable.history.Document;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import java.util.List;

/** An edit along a path. While the path grows, each preview redraws only the chunks that its new points reach. */
public interface StrokeEdit extends Edit {
    List<Point> points();

    /** The same edit along another path. */
    StrokeEdit along(List<Point> path);

    /** Draws the path from its point {@code from} on, over {@code drawn}, which holds all of it before that point. */
    Terrain draw(Document before, Terrain drawn, int from);

    @Override
    default Document apply(Document document) {
        return document.withTerrain(draw(document, document.level().terrain(), 0));
    }

    @Override
    default Document applyAfter(Edit earlier, Document previewed, Document document) {
        if (earlier instanceof StrokeEdit start
                && start.points().size() <= points().size()
                && start.equals(along(points().subList(0, start.points().size())))) {
            return document.withTerrain(
                    draw(document, previewed.level().terrain(), start.points().size()));
        }
        return apply(document);
    }
}
