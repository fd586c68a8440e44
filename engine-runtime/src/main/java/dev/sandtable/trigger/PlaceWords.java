package dev.sandtable.trigger;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Game;
import dev.sandtable.api.Kinds;
import dev.sandtable.api.Region;
import dev.sandtable.api.Route;
import dev.sandtable.api.TriggerValue;
import dev.sandtable.api.Type;
import dev.sandtable.api.Vec;
import dev.sandtable.api.World;
import dev.sandtable.core.Fixed;

/** Points, regions and routes. */
final class PlaceWords {
    private static final String POINTS = "Points";
    private static final String REGIONS = "Regions";
    private static final int MOST_TRIES = 200;

    private PlaceWords() {}

    @TriggerValue(name = "region.centre", category = REGIONS, value = "the centre of {region}")
    @Doc("The middle of the box round it. A region also fits a point's blank as it is.")
    static Vec centre(Region region) {
        return region.centre();
    }

    @TriggerValue(name = "region.random", category = REGIONS, value = "a random point in {region}")
    @Doc("It follows the match's seed.")
    static Vec random(Game game, Region region) {
        Zone zone = (Zone) region;
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            int x = zone.minX + game.random(zone.maxX - zone.minX + 1);
            int z = zone.minZ + game.random(zone.maxZ - zone.minZ + 1);
            if (zone.contains(x, z)) {
                return new Vec(x / (double) Fixed.ONE, z / (double) Fixed.ONE);
            }
        }
        return region.outline().getFirst();
    }

    @TriggerValue(name = "region.contains", category = REGIONS, value = "{region} contains {point}")
    @Doc("Its edge is part of it.")
    static boolean contains(Region region, Vec point) {
        return region.contains(point);
    }

    @TriggerValue(name = "region.is", category = REGIONS, value = "the region {region} is {other}")
    @Doc("Whether they are the same region.")
    static boolean same(Region region, Region other) {
        return region.equals(other);
    }

    @TriggerValue(name = "route.stop", category = POINTS, value = "stop {number} of {route}")
    @Doc("From 1. Past the end, it is the last.")
    static Vec stop(@Default("1") int number, Route route) {
        return route.stops().get(Math.clamp(number, 1, route.stops().size()) - 1);
    }

    @TriggerValue(name = "point.at", category = POINTS, value = "the point {x}, {z}")
    @Doc("In metres: x grows to the east, and z to the south.")
    static Vec at(double x, double z) {
        return new Vec(x, z);
    }

    @TriggerValue(name = "point.x", category = POINTS, value = "the x of {point}")
    @Doc("Metres from the west edge.")
    static double x(Vec point) {
        return point.x();
    }

    @TriggerValue(name = "point.z", category = POINTS, value = "the z of {point}")
    @Doc("Metres from the north edge.")
    static double z(Vec point) {
        return point.z();
    }

    @TriggerValue(name = "point.offset", category = POINTS, value = "{point} moved {east} east and {south} south")
    @Doc("In metres, which may be negative.")
    static Vec offset(Vec point, @Default("0") double east, @Default("0") double south) {
        return point.plus(new Vec(east, south));
    }

    @TriggerValue(
            name = "point.along",
            category = POINTS,
            value = "{point} moved {metres} metres along the facing {facing}")
    @Doc("A facing of 0 is south, and 90 east.")
    static Vec along(Vec point, @Default("5") double metres, @Default("0") double facing) {
        return point.plus(Vec.along(facing).times(metres));
    }

    @TriggerValue(name = "point.towards", category = POINTS, value = "{point} moved {metres} metres towards {other}")
    @Doc("It may go past it.")
    static Vec towards(Vec point, @Default("5") double metres, Vec other) {
        return point.towards(other, metres);
    }

    @TriggerValue(name = "point.distance", category = POINTS, value = "the distance from {from} to {to}")
    @Doc("In metres, in a straight line.")
    static double distance(Vec from, Vec to) {
        return from.distanceTo(to);
    }

    @TriggerValue(name = "point.facing", category = POINTS, value = "the facing from {from} to {to}")
    @Doc("In degrees: 0 is south, and 90 east.")
    static double facing(Vec from, Vec to) {
        return to.minus(from).facing();
    }

    @TriggerValue(name = "point.fits", category = POINTS, value = "{type} fits at {point}")
    @Doc("Whether a unit could stand there, or a building be put there.")
    static boolean fits(World world, @Kinds({"unit", "building"}) Type type, Vec point) {
        return world.fits(type, point, 0);
    }
}
