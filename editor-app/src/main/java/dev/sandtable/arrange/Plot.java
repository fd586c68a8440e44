package dev.sandtable.arrange;

import dev.sandtable.catalog.BuildingType;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Footprint;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.PropType;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The turned rectangle of ground that something covers, in metres. A unit's is the square round its body. */
public record Plot(double x, double z, double halfWidth, double halfDepth, double facing) {
    public static Plot of(Entity entity, Catalog catalog) {
        Footprint footprint = footprintOf(catalog, entity.type());
        return new Plot(
                entity.x(),
                entity.z(),
                footprint.width() * entity.scale() / 2,
                footprint.depth() * entity.scale() / 2,
                entity.facing());
    }

    /** A missing type's is a metre square. */
    public static Footprint footprintOf(Catalog catalog, String type) {
        return footprintOf(catalog.find(type, Placeable.class).orElse(null));
    }

    public static Footprint footprintOf(@Nullable Placeable type) {
        double side = type instanceof UnitType unit ? 2 * unit.radius() : 1;
        return switch (type) {
            case BuildingType building -> building.footprint();
            case PropType prop -> prop.footprint();
            case null, default -> new Footprint(side, side, false, false, false, 0, 0);
        };
    }

    /** The point so far to its side and ahead of its middle. At a facing of 0 these are east and south. */
    public Point at(double across, double ahead) {
        double sin = StrictMath.sin(Math.toRadians(facing));
        double cos = StrictMath.cos(Math.toRadians(facing));
        return new Point(x + across * cos + ahead * sin, z - across * sin + ahead * cos);
    }

    /** In order round its edge. */
    public List<Point> corners() {
        return List.of(
                at(-halfWidth, -halfDepth),
                at(halfWidth, -halfDepth),
                at(halfWidth, halfDepth),
                at(-halfWidth, halfDepth));
    }

    /** From its middle to a corner. */
    public double reach() {
        return Math.sqrt(halfWidth * halfWidth + halfDepth * halfDepth);
    }

    /** 0 inside it. */
    public double distanceTo(double pointX, double pointZ) {
        double sin = StrictMath.sin(Math.toRadians(facing));
        double cos = StrictMath.cos(Math.toRadians(facing));
        double across = Math.max(0, Math.abs((pointX - x) * cos - (pointZ - z) * sin) - halfWidth);
        double ahead = Math.max(0, Math.abs((pointX - x) * sin + (pointZ - z) * cos) - halfDepth);
        return Math.sqrt(across * across + ahead * ahead);
    }
}
