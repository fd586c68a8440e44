package dev.sandtable.merge;

import dev.sandtable.level.Area;
import dev.sandtable.level.Conflict;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A conflict in a designer's words, and where it lies on the map.
 *
 * @param what in lower case, such as "the facing of the archer at 12, 30"
 * @param outline closed lines round its terrain
 */
public record Account(Conflict conflict, String what, Version mine, Version theirs, List<List<Point>> outline) {
    /**
     * One side.
     *
     * @param entity the entity as this side has it, if the conflict is an entity's
     * @param line where this side has the entity or the spline; empty if it has none
     */
    public record Version(String words, Optional<Entity> entity, List<Point> line) {
        static Version of(String words) {
            return new Version(words, Optional.empty(), List.of());
        }
    }

    public static Account of(Level level, Conflict conflict) {
        return switch (conflict) {
            case Conflict.Samples patch -> PatchAccount.of(patch);
            case Conflict.Values values -> new ValuesAccount(level, values).account();
            case Conflict.Whole whole ->
                new Account(
                        whole, "the whole level, as " + whole.cause(), sized(level), sized(whole.theirs()), List.of());
        };
    }

    /** Such as "2 conflicts". */
    public static String counted(int count) {
        return count + (count == 1 ? " conflict" : " conflicts");
    }

    /** Worded as a {@link Problem}'s. */
    public String cause() {
        return "merge conflict in " + what + " (mine: " + mine.words + "; theirs: " + theirs.words + ")";
    }

    /** The tiles that hold it; empty if it has no place on the map. */
    public Optional<Area> area() {
        List<Point> points = Stream.concat(outline.stream(), Stream.of(mine.line, theirs.line))
                .flatMap(List::stream)
                .toList();
        DoubleSummaryStatistics x = points.stream().mapToDouble(Point::x).summaryStatistics();
        DoubleSummaryStatistics z = points.stream().mapToDouble(Point::z).summaryStatistics();
        int left = (int) Math.floor(x.getMin());
        int top = (int) Math.floor(z.getMin());
        return points.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        new Area(left, top, (int) Math.ceil(x.getMax()) - left, (int) Math.ceil(z.getMax()) - top));
    }

    public Optional<Point> centre() {
        return area().map(area -> new Point(area.x() + area.width() / 2.0, area.z() + area.depth() / 2.0));
    }

    private static Version sized(Level level) {
        return Version.of(level.size() + " tiles a side, " + level.entities().size() + " placed, "
                + level.terrain().grounds().size() + " of " + Terrain.MAX_GROUNDS + " ground types");
    }
}
