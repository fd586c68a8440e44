package dev.sandtable.physics;

import dev.sandtable.catalog.UnitType;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Water;
import dev.sandtable.render.Camera;
import dev.sandtable.render.Puppet;
import org.joml.Vector3f;

/** A unit on a capsule, and the camera over its shoulder. */
public final class Walker implements AutoCloseable {
    public static final double SPRINT = 2.2;
    private static final double SWIM = 0.5;
    /** Each of these is the rate of an exponential approach, per second. */
    private static final double QUICKENING = 14;

    private static final double TURNING = 14;
    private static final double BOOM_RETURN = 4;

    private static final float LENS_RADIUS = 0.3f;
    /** The camera's near plane and its shadows are fitted to this distance. */
    private static final double FOCUS = 12;

    private static final int WIDEST_SEARCH = 12;

    /**
     * What the keys and the mouse ask for.
     *
     * @param ahead from -1 to 1, along the camera's sight, as {@code right} is across it
     * @param yaw and {@code pitch} as a {@link Camera}'s
     */
    public record Intent(double ahead, double right, boolean sprint, double yaw, double pitch) {}

    /** One moment, as it is drawn. */
    public record View(Puppet puppet, Camera camera, boolean swimming) {}

    /** {@code walked} and {@code gait} are as a {@link Puppet}'s, and {@code shoulder} is the feet's height with steps smoothed. */
    private record Stance(Vector3f feet, double shoulder, double facing, double walked, double gait) {}

    private final Space space = new Space();
    private final Scenery scenery;
    private final Capsule capsule;
    private final Entity unit;
    private final double speed;
    private final float radius;
    private final float height;
    private final Vector3f velocity = new Vector3f();
    private Stance last;
    private Stance now;
    private double seconds;
    private long steps;
    private double boom = 1;
    private boolean swimming;

    /** Starts where {@code unit} stands, or at the nearest clear place. Its type must be a unit's. */
    public Walker(Course course, Entity unit) {
        this.unit = unit;
        scenery = new Scenery(space, course);
        try {
            UnitType type = course.catalog().find(unit.type(), UnitType.class).orElseThrow();
            speed = type.speed() > 0 ? type.speed() : 3;
            radius = (float) Math.clamp(type.radius() * 0.8 * unit.scale(), 0.15, 4);
            // A pike or a banner should not bar a gate.
            double tall = Math.min(scenery.solid(unit.type()).bounds().maxY() * unit.scale(), Math.max(2, 4 * radius));
            height = (float) Math.max(tall, 2 * radius + 0.1);
            Vector3f feet = clearPlace();
            capsule = new Capsule(space, radius, height, feet);
            now = new Stance(feet, feet.y, unit.facing(), 0, 0);
            last = now;
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private Vector3f clearPlace() {
        scenery.onlyAround(unit.x(), unit.z());
        for (int ring = 0; ring <= WIDEST_SEARCH; ring++) {
            for (int i = 0; i <= 6 * ring; i++) {
                double angle = 2 * Math.PI * i / (6 * ring + 1);
                Vector3f top = topAt(unit.x() + ring * Math.sin(angle), unit.z() + ring * Math.cos(angle));
                if (top.y - scenery.footing().heightAt(top.x, top.z) < 0.4) {
                    return top;
                }
            }
        }
        return topAt(unit.x(), unit.z());
    }

    private Vector3f topAt(double x, double z) {
        float onX = onMap(x);
        float onZ = onMap(z);
        return new Vector3f(onX, space.top(onX, onZ, scenery.ground().heightAt(onX, onZ) - 5, radius), onZ);
    }

    private float onMap(double metres) {
        return Math.clamp((float) metres, radius, scenery.ground().size() - radius);
    }

    /** Takes up an edit. */
    public void follow(Course course) {
        scenery.follow(course);
    }

    /** How many pieces of ground and props have bodies. */
    public int bodies() {
        return scenery.bodies();
    }

    /** Takes the fixed steps that are due, and gives the moment between the last two. */
    public View advance(double elapsed, Intent intent) {
        seconds += elapsed;
        double due = seconds / Physics.STEP + 1e-4;
        for (; steps + 1 <= due; steps++) {
            step(intent);
        }
        double part = due - steps;
        Vector3f feet = new Vector3f(last.feet).lerp(now.feet, (float) part);
        Entity posed = unit.movedTo(feet.x, feet.z).turnedTo(mix(last.facing, now.facing, part));
        var puppet = new Puppet(
                posed, feet.y, mix(last.walked, now.walked, part), speed, mix(last.gait, now.gait, part), seconds);
        var head = new Vector3f(
                feet.x, (float) mix(last.shoulder, now.shoulder, part) + height - Math.min(radius, 0.3f), feet.z);
        return new View(puppet, camera(head, intent, elapsed), swimming);
    }

    private void step(Intent intent) {
        Vector3f from = unburied();
        double yaw = Math.toRadians(intent.yaw);
        double pace = speed
                * (intent.sprint ? SPRINT : 1)
                * (swimming ? SWIM : 1)
                / Math.max(1, Math.hypot(intent.ahead, intent.right));
        double east = pace * (intent.right * Math.cos(yaw) - intent.ahead * Math.sin(yaw));
        double south = pace * (-intent.right * Math.sin(yaw) - intent.ahead * Math.cos(yaw));
        double quickening = share(QUICKENING, Physics.STEP);
        velocity.x = (float) mix(velocity.x, east, quickening);
        velocity.z = (float) mix(velocity.z, south, quickening);

        Ground ground = scenery.ground();
        double water = ground.topAt(from.x, from.z);
        double deep = (double) Water.DEEP / Terrain.STEPS_PER_METRE;
        double afloat = water - Math.min(deep, 0.65 * height);
        swimming = water - ground.heightAt(from.x, from.z) >= deep && from.y < afloat + 0.1;
        if (swimming) {
            velocity.y = (float) Math.clamp((afloat - from.y) * 6, -2, 4);
        } else {
            velocity.y = capsule.stands() ? 0 : Math.max(velocity.y - Space.GRAVITY * Physics.STEP, -40);
        }
        capsule.move(velocity.x, velocity.y, velocity.z);
        Vector3f to = capsule.feet();
        capsule.put(to.set(onMap(to.x), to.y, onMap(to.z)));
        if (!swimming && velocity.y < 0) {
            // Wedged between steep things, it must not gather speed.
            velocity.y = Math.max(velocity.y, Math.min(0, (to.y - from.y) / Physics.STEP) - 1);
        }

        double moved = Math.hypot(to.x - from.x, to.z - from.z);
        double turn = east == 0 && south == 0
                ? 0
                : Math.IEEEremainder(Math.toDegrees(Math.atan2(east, south)) - now.facing, 360);
        last = now;
        now = new Stance(
                to,
                Math.clamp(mix(now.shoulder, to.y, quickening), to.y - 0.4, to.y + 0.4),
                now.facing + turn * share(TURNING, Physics.STEP),
                now.walked + moved,
                mix(now.gait, Math.min(1, 3 * moved / Physics.STEP / speed), quickening));
    }

    /** An edit may have raised the ground over it, or cut the map from under it. */
    private Vector3f unburied() {
        Vector3f feet = capsule.feet();
        feet.set(onMap(feet.x), feet.y, onMap(feet.z));
        scenery.onlyAround(feet.x, feet.z);
        Ground ground = scenery.ground();
        int x = (int) feet.x;
        int z = (int) feet.z;
        double floor = ground.isCliff(x, z)
                ? (double) ground.height(Math.round(feet.x), Math.round(feet.z)) / Terrain.STEPS_PER_METRE
                : ground.heightAt(feet.x, feet.z);
        if (feet.y < floor - 0.75) {
            feet.y = (float) floor;
        }
        capsule.put(feet);
        return feet;
    }

    /** The boom shortens at once for what is in its way, and grows back gently. */
    private Camera camera(Vector3f head, Intent intent, double elapsed) {
        double length = Math.min(2 + 2.6 * height, 15);
        Vector3f way = new Camera(0, 0.3 * height, 0, intent.yaw, intent.pitch, length)
                .panned(0.35 * height, 0)
                .eye();
        float lens = Math.min(LENS_RADIUS, radius);
        // Leaves that brush its head must not put the camera inside it.
        float leaves = Math.max(space.clearance(head, way, lens, space.leaves), 0.25f);
        boom = Math.min(
                Math.min(space.clearance(head, way, lens, space.solid), leaves),
                mix(boom, 1, share(BOOM_RETURN, elapsed)));
        var camera = new Camera(0, 0, 0, intent.yaw, intent.pitch, FOCUS);
        Vector3f focus = way.mul((float) boom).add(head).sub(camera.eye());
        return camera.lookingAt(focus.x, focus.y, focus.z);
    }

    private static double share(double rate, double seconds) {
        return -Math.expm1(-rate * seconds);
    }

    private static double mix(double from, double to, double part) {
        return from + (to - from) * part;
    }

    @Override
    public void close() {
        scenery.close();
        space.close();
    }
}
