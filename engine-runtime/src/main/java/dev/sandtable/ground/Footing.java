package dev.sandtable.ground;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;

/** What things stand on: the ground, or a bridge's deck. Immutable, and safe on any thread. */
public final class Footing {
    private final Ground ground;

    private Footing(Ground ground) {
        this.ground = ground;
    }

    public static Footing of(Level level, Catalog catalog) {
        return new Footing(Ground.of(level));
    }

    /** Where feet are at a point, in metres. */
    public double heightAt(double x, double z) {
        return ground.heightAt(x, z);
    }

    /** The height of an entity's origin, in metres, its lift included. */
    public double heightOf(Entity entity) {
        return heightAt(entity.x(), entity.z()) + entity.lift();
    }
}
