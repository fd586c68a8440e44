package dev.sandtable.area;

import dev.sandtable.level.Area;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.Spline;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;

/** A copied part of a map. It shares the level that it came from, so copying takes no time whatever the size. */
public record Clipping(Level source, Region region, Set<Part> parts) {
    public Clipping {
        parts = Set.copyOf(parts);
    }

    /** Just these entities, of which there is at least one. */
    public static Clipping of(Level source, List<Entity> entities) {
        DoubleSummaryStatistics xs = entities.stream().mapToDouble(Entity::x).summaryStatistics();
        DoubleSummaryStatistics zs = entities.stream().mapToDouble(Entity::z).summaryStatistics();
        int left = Math.min((int) xs.getMin(), source.size() - 1);
        int top = Math.min((int) zs.getMin(), source.size() - 1);
        var around = new Area(left, top, (int) xs.getMax() + 1 - left, (int) zs.getMax() + 1 - top);
        return new Clipping(
                source.withEntities(Entities.EMPTY.with(entities)),
                Region.of(Region.corners(around), source.size()),
                Set.of(Part.ENTITIES));
    }

    public List<Entity> entities() {
        Area bounds = region.bounds();
        return !parts.contains(Part.ENTITIES)
                ? List.of()
                : source.entities().within(bounds.x(), bounds.z(), bounds.right(), bounds.bottom()).stream()
                        .filter(entity -> region.holds(entity.position()))
                        .toList();
    }

    /** Those whose every point is inside. */
    public List<Spline> splines() {
        return !parts.contains(Part.SPLINES)
                ? List.of()
                : source.terrain().splines().stream()
                        .filter(spline -> spline.points().stream().allMatch(region::holds))
                        .toList();
    }
}
