package dev.sandtable.area;

import dev.sandtable.level.Area;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.level.Spline;
import dev.sandtable.level.Turn;
import java.util.ArrayList;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A copied part of a map. It shares the level that it came from, so copying takes no time whatever the size. */
public record Clipping(Level source, Region region, Set<Part> parts) {
    private static final int CUT_BLEND_METRES = 3;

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

    /** Hidden ones stay behind. */
    public List<Entity> entities() {
        Area bounds = region.bounds();
        return !parts.contains(Part.ENTITIES)
                ? List.of()
                : source.entities().within(bounds.x(), bounds.z(), bounds.right(), bounds.bottom()).stream()
                        .filter(entity -> region.holds(entity.position())
                                && source.settings().shows(entity))
                        .toList();
    }

    /** Each stretch of two or more points that lies inside, as a spline of its own. */
    public List<Spline> splines() {
        var stretches = new ArrayList<Spline>();
        for (Spline spline : parts.contains(Part.SPLINES) ? source.terrain().splines() : List.<Spline>of()) {
            List<Point> points = spline.points();
            int first = 0;
            for (int i = 0; i <= points.size(); i++) {
                if (i == points.size() || !region.holds(points.get(i))) {
                    if (i - first >= 2) {
                        stretches.add(spline.through(points.subList(first, i))
                                .withId(spline.id().derived(first)));
                    }
                    first = i + 1;
                }
            }
        }
        return stretches;
    }

    public boolean hasGround() {
        return parts.stream().anyMatch(part -> !part.layers().isEmpty());
    }

    /** With only those of its parts that are also {@code wanted}. */
    public Clipping only(Collection<Part> wanted) {
        return new Clipping(
                source, region, parts.stream().filter(wanted::contains).collect(Collectors.toSet()));
    }

    /** Takes its parts out of the level that it came from, and levels the ground there with its rim. */
    public Level cut() {
        var nothing = new Clipping(
                Level.flat(source.size(), source.terrain().grounds().getFirst()), region, parts);
        Area bounds = region.bounds();
        var unused = new EntityId(1);
        Level cleared = new Paste(
                        nothing.only(EnumSet.complementOf(EnumSet.of(Part.HEIGHTS))),
                        bounds.x(),
                        bounds.z(),
                        Turn.NONE,
                        new Paste.Options(Paste.Heights.ON_GROUND, 0, true),
                        unused)
                .onto(source);
        Level levelled = new Paste(
                        nothing.only(Set.of(Part.HEIGHTS)),
                        bounds.x(),
                        bounds.z(),
                        Turn.NONE,
                        new Paste.Options(Paste.Heights.ON_GROUND, CUT_BLEND_METRES, true),
                        unused)
                .onto(cleared);
        return levelled.withEntities(levelled.entities()
                .without(entities().stream()
                        .filter(source.settings()::editable)
                        .map(Entity::id)
                        .toList()));
    }
}
