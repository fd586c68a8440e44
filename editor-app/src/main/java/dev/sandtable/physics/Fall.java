package dev.sandtable.physics;

import com.github.stephengold.joltjni.BodyId;
import com.github.stephengold.joltjni.ShapeRefC;
import dev.sandtable.arrange.Spot;
import dev.sandtable.asset.Bounds;
import dev.sandtable.core.BadInput;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Point;
import dev.sandtable.render.Solids;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Props that tumble, each as the convex hull of its model, until they lie still. */
public final class Fall implements AutoCloseable {
    public static final int MOST = 500;
    /** After the last is let go, the rest have this long to settle. */
    public static final int SECONDS = 12;

    private static final int POURING_STEPS = 120;

    /** Where they lie. The {@code lost} have left the map, and are not among {@code props}. */
    public record Outcome(List<Entity> props, int lost, int moving) {}

    private record Waiting(Entity prop, double height, int steps) {}

    private static final class Loose {
        final Entity prop;
        final BodyId body;
        final float reach;
        final Vector3f at = new Vector3f();
        final Quaternionf turn = new Quaternionf();
        boolean awake = true;

        Loose(Entity prop, BodyId body, float reach) {
            this.prop = prop;
            this.body = body;
            this.reach = reach;
        }
    }

    private final Space space = new Space();
    private final Scenery scenery;
    private final Map<String, ShapeRefC> hulls = new HashMap<>();
    private final Deque<Waiting> waiting = new ArrayDeque<>();
    private final Map<EntityId, Loose> loose = new LinkedHashMap<>();
    private final Random random;
    private int sinceRelease;
    private int lost;

    public Fall(Course course, long seed) {
        scenery = new Scenery(space, course);
        random = new Random(seed);
    }

    /** Lets props of the level go, from so many metres above where they are. */
    public void drop(List<Entity> props, double height) {
        makeRoom(props.size());
        props.forEach(prop -> scenery.loosen(prop.id()));
        for (Entity prop : props) {
            if (!loose.containsKey(prop.id())) {
                var at = new Vector3f(
                        (float) prop.x(), (float) (scenery.footing().heightOf(prop) + height), (float) prop.z());
                // Models often reach below the ground, where they would hang.
                Quaternionf turn = prop.rotation();
                double buried = scenery.solid(prop.type()).triangles().stream()
                        .map(corner -> new Vector3f(corner)
                                .mul((float) prop.scale())
                                .rotate(turn)
                                .add(at))
                        .mapToDouble(corner -> scenery.ground().heightAt(corner.x, corner.z) - corner.y)
                        .reduce(0, Math::max);
                release(prop, at.add(0, (float) buried, 0), turn, (float) Math.min(height, 2));
            }
        }
    }

    /** Lets new props go one after another, each from so many metres above whatever is at its place. */
    public void pour(List<Entity> props, double height) {
        makeRoom(props.size());
        props.forEach(prop -> waiting.add(new Waiting(prop, height, Math.clamp(POURING_STEPS / props.size(), 1, 10))));
    }

    private void makeRoom(int more) {
        if (loose.size() + waiting.size() + more > MOST) {
            throw new BadInput("", "at most " + MOST + " props can fall at once", "Drop them in smaller lots");
        }
    }

    private void release(Entity prop, Vector3f at, Quaternionf turn, float spin) {
        scenery.around(at.x, at.z);
        Vector3f spinning =
                new Vector3f(random.nextFloat(-1, 1), random.nextFloat(-1, 1), random.nextFloat(-1, 1)).mul(spin);
        var one = new Loose(
                prop,
                space.add(hulls.computeIfAbsent(prop.type(), this::hull), prop.scale(), at, turn, spinning),
                reach(prop));
        space.read(one.body, one.at, one.turn);
        loose.put(prop.id(), one);
        sinceRelease = 0;
    }

    private float reach(Entity prop) {
        return scenery.solid(prop.type()).reach() * (float) prop.scale();
    }

    private ShapeRefC hull(String type) {
        Solids.Solid solid = scenery.solid(type);
        Set<Vector3f> points = new LinkedHashSet<>(solid.triangles());
        // A small core gives a flat model some mass.
        Bounds box = solid.bounds();
        var middle = new Vector3f(box.minX() + box.maxX(), box.minY() + box.maxY(), box.minZ() + box.maxZ()).div(2);
        for (int corner = 0; corner < 8; corner++) {
            points.add(new Vector3f((corner & 1) - 0.5f, (corner >> 1 & 1) - 0.5f, (corner >> 2) - 0.5f)
                    .mul(0.06f)
                    .add(middle));
        }
        ShapeRefC hull = Space.hull(points);
        if (hull == null) {
            throw new BadInput("", "the model of " + type + " has no shape that can fall", "Drop another type");
        }
        return space.own(hull);
    }

    /** Takes one fixed step, and returns whether more are needed. */
    public boolean step() {
        if (!waiting.isEmpty() && (loose.isEmpty() || sinceRelease >= waiting.getFirst().steps)) {
            releaseNext(waiting.removeFirst());
        }
        space.step();
        sinceRelease++;
        Ground ground = scenery.ground();
        for (Loose one : List.copyOf(loose.values())) {
            one.awake = space.read(one.body, one.at, one.turn);
            Vector3f at = one.at;
            if (Math.min(at.x, at.z) < 0
                    || Math.max(at.x, at.z) > ground.size()
                    || at.y < ground.heightAt(at.x, at.z) - 20 - one.reach) {
                loose.remove(one.prop.id());
                space.remove(one.body);
                lost++;
            } else {
                scenery.around(at.x, at.z);
            }
        }
        return !waiting.isEmpty() || (moving() > 0 && sinceRelease * Physics.STEP < SECONDS);
    }

    private void releaseNext(Waiting next) {
        Entity prop = next.prop;
        float reach = reach(prop);
        scenery.around(prop.x(), prop.z());
        double floor = scenery.footing().heightAt(prop.x(), prop.z());
        // Clear of the pile and of those that are still in the air, but no higher than that takes.
        double clear = space.top(prop.x(), prop.z(), floor, reach);
        double y = Math.min(Math.max(floor + next.height, clear), floor + 80) + reach;
        var turn = new Quaternionf(
                        (float) random.nextGaussian(),
                        (float) random.nextGaussian(),
                        (float) random.nextGaussian(),
                        (float) random.nextGaussian())
                .normalize();
        release(prop, new Vector3f((float) prop.x(), (float) y, (float) prop.z()), turn, 3);
    }

    private int moving() {
        return (int) loose.values().stream().filter(one -> one.awake).count();
    }

    /** As they lie now. */
    public Outcome outcome() {
        return new Outcome(loose.values().stream().map(this::entity).toList(), lost, moving());
    }

    private Entity entity(Loose one) {
        double x = Point.toMillimetre(one.at.x);
        double z = Point.toMillimetre(one.at.z);
        double lift = Point.toMillimetre(one.at.y - scenery.footing().heightAt(x, z));
        return oriented(one.prop.movedTo(x, z), one.turn).liftedTo(Math.clamp(lift, -Spot.HIGHEST, Spot.HIGHEST) + 0.0);
    }

    /** Roll is what is left after the other two, so it is right even on end, where facing means nothing. */
    static Entity oriented(Entity prop, Quaternionf turn) {
        Vector3f front = turn.transform(new Vector3f(0, 0, 1));
        Entity aimed = prop.turnedTo(degrees(Math.atan2(front.x, front.z)))
                .tiltedTo(degrees(Math.atan2(front.y, Math.hypot(front.x, front.z))), 0);
        Vector3f side = aimed.rotation().transformInverse(turn.transform(new Vector3f(1, 0, 0)));
        return aimed.turnedTo(Point.toMillimetre(aimed.facing()))
                .tiltedTo(aimed.pitch(), degrees(Math.atan2(side.y, side.x)));
    }

    private static double degrees(double radians) {
        return Math.round(Math.toDegrees(radians) * 10) / 10.0;
    }

    @Override
    public void close() {
        loose.values().forEach(one -> space.remove(one.body));
        loose.clear();
        scenery.close();
        space.close();
    }
}
