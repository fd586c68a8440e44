package dev.sandtable.ground;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Footprint;
import dev.sandtable.catalog.Travel;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.core.Fixed;
import dev.sandtable.level.Area;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What things stand on: the ground, or a bridge's deck. Immutable, cheap to make, and safe on any thread. */
public final class Footing {
    /** A tile is deck if its centre is, so a unit may be this far past the deck's edge. */
    private static final int OVERHANG = Fixed.of(0.71);

    private final Level level;
    private final Catalog catalog;
    private final Ground ground;
    private final Footprints footprints;
    private final Map<EntityId, Bridge> decks = new ConcurrentHashMap<>();

    private Footing(Level level, Catalog catalog, Footprints footprints) {
        this.level = level;
        this.catalog = catalog;
        ground = Ground.of(level);
        this.footprints = footprints;
    }

    public static Footing of(Level level, Catalog catalog) {
        return new Footing(level, catalog, Footprints.placed(level, catalog));
    }

    /** Where feet are at a point, in metres. */
    public double heightAt(double x, double z) {
        double height = ground.heightAt(x, z);
        for (Entity entity : footprints.apartAt(x, z)) {
            Bridge bridge = deckOf(entity);
            if (bridge != null && bridge.across(Fixed.of(x), Fixed.of(z)) <= bridge.halfWidth() + OVERHANG) {
                int along = bridge.along(Fixed.of(x), Fixed.of(z));
                if (Math.abs(along) <= bridge.halfDepth() + OVERHANG) {
                    height = Math.max(height, Fixed.toFloat(bridge.deckAt(along)));
                }
            }
        }
        return height;
    }

    /**
     * The height of an entity's origin, in metres, its lift included. A bridge's puts the ends of its deck level with its
     * banks; a boat floats, and a flyer is at its altitude. The entity need not be in the level.
     */
    public double heightOf(Entity entity) {
        UnitType unit = catalog.find(entity.type(), UnitType.class).orElse(null);
        if (unit != null && unit.travel() != Travel.GROUND) {
            return ground.topAt(entity.x(), entity.z())
                    + (unit.travel() == Travel.AIR ? unit.altitude() : 0)
                    + entity.lift();
        }
        Footprint footprint = footprints.of(entity);
        return footprint != null && footprint.bridge()
                ? Fixed.toFloat(Bridge.of(entity, footprint, ground).deck()) - footprint.deckHeight() * entity.scale()
                : heightAt(entity.x(), entity.z()) + entity.lift();
    }

    /** Round each bridge that has come, gone, moved, risen or sunk. Elsewhere things move only with the ground. */
    @SuppressWarnings("ReferenceEquality")
    public List<Area> decksChangedSince(Footing before) {
        if (level == before.level && footprints == before.footprints) {
            return List.of();
        }
        return Stream.concat(decksNotIn(before), before.decksNotIn(this))
                .distinct()
                .toList();
    }

    private Stream<Area> decksNotIn(Footing other) {
        return footprints.bridges().stream()
                .filter(entity -> {
                    Entity theirs = other.footprints.entities().get(entity.id());
                    return theirs == null || !Objects.equals(deckOf(entity), other.deckOf(theirs));
                })
                .map(footprints::around);
    }

    private @Nullable Bridge deckOf(Entity entity) {
        Footprint footprint = footprints.of(entity);
        return footprint == null || !footprint.bridge()
                ? null
                : decks.computeIfAbsent(entity.id(), _ -> Bridge.of(entity, footprint, ground));
    }
}
