package dev.sandtable.render;

import dev.sandtable.catalog.BuildingType;
import dev.sandtable.catalog.Footprint;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.PropType;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.ground.Footing;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Chunk;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Point;
import dev.sandtable.match.MatchView;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sketches one frame's overlay in strokes and text, and notes what is to be outlined. */
final class Marks {
    private static final int SELECTED = 0xffffff;
    private static final int INVALID = 0xff4a3d;
    private static final Footprint UNKNOWN = Schema.of(Footprint.class).bind(Fields.EMPTY);

    /** From this many selected entities on, only those in view are looked at. */
    private static final int CROWD = 300;
    /** In a crowd, those that look smaller than this many points share a dot with their neighbours. */
    private static final int DOT_SPACING = 7;

    /** How far along a route's leg its arrow head is, which leaves the middle for a handle. */
    private static final double ARROW_PLACE = 0.7;

    final Outline selection;
    final Outline hover = new Outline(1.5f, 0.65f);
    /** The rows of the match's units that are selected or hovered. */
    final BitSet noticed = new BitSet();

    private final Scene scene;
    private final Overlay overlay;
    private final Ground ground;
    private final Footing footing;
    private final View view;
    private final LookCache<Rig> rigs;
    private final Strokes strokes;
    private final Zones zones;
    private final Lettering lettering;

    Marks(Scene scene, View view, LookCache<Rig> rigs, Strokes strokes, Zones zones, Lettering lettering) {
        this.zones = zones;
        this.lettering = lettering;
        this.scene = scene;
        // A whole army in bold lines would glare.
        selection = scene.match() == null ? new Outline(2.2f, 1) : new Outline(1.2f, 0.6f);
        this.view = view;
        this.rigs = rigs;
        this.strokes = strokes;
        overlay = scene.overlay();
        ground = Ground.of(scene.level());
        footing = Footing.of(scene.level(), scene.catalog());
    }

    /** {@code tiles} are the chunks in view. */
    void sketch(@Nullable MatchView match, float fraction, List<Tile> tiles) {
        if (match == null) {
            select(false);
            entities(overlay.hovered(), tiles, hover);
            select(true);
            entities(overlay.selected(), tiles, selection);
        } else {
            units(match, fraction);
        }
        for (Overlay.Ghost ghost : overlay.ghosts()) {
            strokes.pen(1.5, ghost.valid() ? SELECTED : INVALID, 0.8);
            outline(ghost.type(), ghost.x(), ghost.z(), ghost.facing(), ghost.scale());
        }
        for (Overlay.Marker marker : overlay.markers()) {
            strokes.pen(2.5, marker.colour(), 2 * (1 - marker.age()));
            circle(marker.x(), marker.z(), 0.25 + 0.9 * (1 - marker.age()) * (1 - marker.age()));
        }
        Overlay.Brush brush = overlay.brush();
        if (brush != null) {
            strokes.pen(1.2, brush.colour(), 0.6);
            circle(brush.x(), brush.z(), brush.innerRadius());
            strokes.pen(2.2, brush.colour(), 1);
            circle(brush.x(), brush.z(), brush.outerRadius());
        }
        overlay.sketches().forEach(this::draw);
        if (overlay.box() != null) {
            box(overlay.box());
        }
    }

    private void draw(Sketch sketch) {
        switch (sketch) {
            case Sketch.Path(List<Point> points, int colour, double width) -> {
                strokes.pen(width, colour, 1);
                for (int i = 1; i < points.size(); i++) {
                    drape(
                            points.get(i - 1).x(),
                            points.get(i - 1).z(),
                            points.get(i).x(),
                            points.get(i).z());
                }
            }
            case Sketch.Phantom _ -> {} // Crowd draws them.
            case Sketch.Zone zone -> zone(zone);
            case Sketch.Route route -> route(route);
            case Sketch.Label label -> lettering.write(label, view);
            case Sketch.Caption caption -> lettering.write(caption, view);
            case Sketch.Ring ring -> {
                strokes.pen(ring.width(), ring.colour(), 1);
                circle(ring.x(), ring.z(), ring.radius());
            }
            case Sketch.Rod rod ->
                strokes.pen(rod.width(), rod.colour(), 1)
                        .rod(rod.x0(), rod.y0(), rod.z0(), rod.x1(), rod.y1(), rod.z1());
            case Sketch.Dot(double x, double y, double z, int colour, double width) -> {
                strokes.pen(width + 2, 0x14161a, 0.8).bar(x, y, z, -width / 2 - 1, width / 2 + 1);
                strokes.pen(width, colour, 1).bar(x, y, z, -width / 2, width / 2);
            }
        }
    }

    private void zone(Sketch.Zone zone) {
        if (zones.add(zone, ground, view)) {
            strokes.pen(zone.width(), zone.colour(), zone.opacity());
            Point from = zone.corners().getLast();
            circle(from.x(), from.z(), zone.radius());
            for (Point to : zone.radius() > 0 ? List.<Point>of() : zone.corners()) {
                drape(from.x(), from.z(), to.x(), to.z());
                from = to;
            }
        }
    }

    private void route(Sketch.Route route) {
        strokes.pen(route.width(), route.colour(), route.opacity());
        for (int i = 1; i < route.points().size(); i++) {
            Point from = route.points().get(i - 1);
            Point to = route.points().get(i);
            double length = from.distanceTo(to);
            double x = from.x() + (to.x() - from.x()) * ARROW_PLACE;
            double z = from.z() + (to.z() - from.z()) * ARROW_PLACE;
            if (length > 0 && inView(x, z, length)) {
                drape(from.x(), from.z(), to.x(), to.z());
                double head = Math.min(
                        0.2, 9 * view.point() * view.pixelAt((float) x, (float) surface(x, z), (float) z) / length);
                double backX = (from.x() - to.x()) * head;
                double backZ = (from.z() - to.z()) * head;
                drape(x, z, x + 1.4 * backX + backZ, z + 1.4 * backZ - backX);
                drape(x, z, x + 1.4 * backX - backZ, z + 1.4 * backZ + backX);
            }
        }
    }

    private void entities(Set<Long> ids, List<Tile> tiles, Outline silhouette) {
        Entities entities = scene.level().entities();
        if (ids.size() < CROWD) {
            ids.stream()
                    .sorted()
                    .map(id -> entities.get(new EntityId(id)))
                    .filter(Objects::nonNull)
                    .forEach(entity -> {
                        outline(entity);
                        float reach = rigs.get(entity.type()).reach * (float) entity.scale();
                        silhouette.add(
                                entity.id().value(),
                                (float) entity.x(),
                                (float) footing.heightOf(entity),
                                (float) entity.z(),
                                reach,
                                view);
                    });
            return;
        }
        var dotted = new BitSet();
        for (Tile tile : Tile.chunks(tiles)) {
            double left = tile.x * Chunk.SIDE;
            double top = tile.z * Chunk.SIDE;
            double spacing = DOT_SPACING
                    * view.point()
                    * view.pixelAt((float) left + Chunk.SIDE / 2f, tile.high, (float) top + Chunk.SIDE / 2f);
            dotted.clear();
            for (Entity entity : entities.within(left, top, left + Chunk.SIDE, top + Chunk.SIDE)) {
                if (spacing < 1) {
                    if (ids.contains(entity.id().value())) {
                        outline(entity);
                    }
                    continue;
                }
                int row = (int) ((entity.z() - top) / spacing);
                int spot = row * (Chunk.SIDE + 1) + (int) ((entity.x() - left) / spacing);
                if (!dotted.get(spot) && ids.contains(entity.id().value())) {
                    dotted.set(spot);
                    strokes.bar(entity.x(), ground.heightAt(entity.x(), entity.z()), entity.z(), -1, 1);
                }
            }
        }
    }

    private void outline(Entity entity) {
        outline(entity.type(), entity.x(), entity.z(), entity.facing(), entity.scale());
    }

    /** The height that marks lie at: on the ground, a bridge or the water, whichever is highest. */
    private double surface(double x, double z) {
        return Math.max(footing.heightAt(x, z), ground.topAt(x, z));
    }

    private void select(boolean selected) {
        strokes.pen(selected ? 2 : 1.3, SELECTED, selected ? 1 : 0.6);
    }

    /** In a crowd, health bars alone show what is selected. */
    private void units(MatchView match, float fraction) {
        MatchView.Units units = match.units;
        boolean marked = !overlay.selected().isEmpty() || !overlay.hovered().isEmpty();
        for (int row = 0; marked && row < units.count; row++) {
            Long id = units.id[row];
            boolean selected = overlay.selected().contains(id);
            if (units.activity[row] == MatchView.Activity.DEAD
                    || !(selected || overlay.hovered().contains(id))) {
                continue;
            }
            noticed.set(row);
            if ((selected ? overlay.selected() : overlay.hovered()).size() < CROWD) {
                String type = match.typeNames().get(units.type[row]);
                float x = units.x(row, fraction);
                float z = units.z(row, fraction);
                select(selected);
                outline(type, x, z, units.facing(row, fraction), units.scale[row]);
                float y = units.foot(row, footing.heightAt(x, z));
                (selected ? selection : hover).add(id, x, y, z, rigs.get(type).reach * units.scale[row], view);
            }
        }
    }

    /** A ring for a unit, and the footprint of anything else. */
    private void outline(String name, double x, double z, double facing, double scale) {
        Footprint footprint =
                switch (scene.catalog().find(name, Placeable.class).orElse(null)) {
                    case UnitType unit -> {
                        circle(x, z, Instances.ringRadius(unit) * scale + 0.08);
                        yield null;
                    }
                    case BuildingType building -> building.footprint();
                    case PropType prop -> prop.footprint();
                    case null -> UNKNOWN;
                };
        if (footprint == null) {
            return;
        }
        double halfWidth = footprint.width() * scale / 2;
        double halfDepth = footprint.depth() * scale / 2;
        if (!inView(x, z, halfWidth + halfDepth)) {
            return;
        }
        double sin = Math.sin(Math.toRadians(facing));
        double cos = Math.cos(Math.toRadians(facing));
        double lastX = 0;
        double lastZ = 0;
        for (int corner = 0; corner <= 4; corner++) {
            double across = (corner + 1) % 4 < 2 ? halfWidth : -halfWidth;
            double ahead = corner % 4 < 2 ? halfDepth : -halfDepth;
            double nextX = x + across * cos + ahead * sin;
            double nextZ = z - across * sin + ahead * cos;
            if (corner > 0) {
                drape(lastX, lastZ, nextX, nextZ);
            }
            lastX = nextX;
            lastZ = nextZ;
        }
    }

    private void circle(double x, double z, double radius) {
        if (radius <= 0 || !inView(x, z, radius)) {
            return;
        }
        double pixels = radius / view.pixelAt((float) x, (float) ground.heightAt(x, z), (float) z);
        int sides = Math.clamp((long) (6 * Math.sqrt(pixels)), 6, 128);
        for (int i = 0; i < sides; i++) {
            double from = 2 * Math.PI * i / sides;
            double to = 2 * Math.PI * (i + 1) / sides;
            drape(
                    x + radius * Math.sin(from),
                    z + radius * Math.cos(from),
                    x + radius * Math.sin(to),
                    z + radius * Math.cos(to));
        }
    }

    private boolean inView(double x, double z, double radius) {
        return view.seen.testSphere((float) x, (float) surface(x, z), (float) z, (float) radius * 2);
    }

    /** A line that follows the ground. */
    private void drape(double x0, double z0, double x1, double z1) {
        double y = surface(x0, z0);
        double piece = Math.max(0.5, 10 * view.pixelAt((float) x0, (float) y, (float) z0));
        int pieces = Math.clamp((long) Math.ceil(Math.hypot(x1 - x0, z1 - z0) / piece), 1, 512);
        double stepX = (x1 - x0) / pieces;
        double stepZ = (z1 - z0) / pieces;
        for (int i = 0; i < pieces; i++) {
            double x = x0 + stepX * i;
            double z = z0 + stepZ * i;
            double nextY = surface(x + stepX, z + stepZ);
            strokes.line(x, y, z, x + stepX, nextY, z + stepZ);
            y = nextY;
        }
    }

    private void box(Overlay.Box box) {
        double middle = (box.y0() + box.y1()) / 2;
        strokes.pen(Math.abs(box.y1() - box.y0()) * view.targets.height / view.point(), SELECTED, 0.12)
                .onScreen(box.x0(), middle, box.x1(), middle);
        strokes.pen(1.2, SELECTED, 0.95);
        strokes.onScreen(box.x0(), box.y0(), box.x1(), box.y0());
        strokes.onScreen(box.x1(), box.y0(), box.x1(), box.y1());
        strokes.onScreen(box.x1(), box.y1(), box.x0(), box.y1());
        strokes.onScreen(box.x0(), box.y1(), box.x0(), box.y0());
    }
}
