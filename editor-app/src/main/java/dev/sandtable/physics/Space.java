package dev.sandtable.physics;

import com.github.stephengold.joltjni.*;
import com.github.stephengold.joltjni.enumerate.*;
import com.github.stephengold.joltjni.readonly.*;
import dev.sandtable.core.BadInput;
import java.nio.FloatBuffer;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** One Jolt world, and the owner of the native objects that last as long as it does. */
final class Space implements AutoCloseable {
    static final float GRAVITY = 14;
    private static final int MOST_BODIES = 32_768;
    private static final int FIXED = 0;
    private static final int LOOSE = 1;
    /** Only the camera meets these. */
    private static final int LEAVES = 2;

    private final Deque<JoltPhysicsObject> owned = new ArrayDeque<>();
    final PhysicsSystem system;
    final TempAllocator scratch;
    final ObjectLayerFilter solid;
    final ObjectLayerFilter leaves;
    private final JobSystem jobs;
    private final ShapeCastSettings casting;

    Space() {
        Physics.load();
        var layers =
                own(new MapObj2Bp(3, 2)).add(LEAVES, FIXED).add(FIXED, FIXED).add(LOOSE, LOOSE);
        var broad = own(new ObjVsBpFilter(3, 2)).disablePair(FIXED, FIXED);
        var pairs = own(new ObjVsObjFilter(3))
                .disablePair(LEAVES, LOOSE)
                .disablePair(LOOSE, LEAVES)
                .disablePair(FIXED, FIXED);
        // Its constructor writes to a static map.
        synchronized (Space.class) {
            system = own(new PhysicsSystem());
        }
        system.init(MOST_BODIES, 0, 16_384, 8192, layers, broad, pairs);
        system.setGravity(0, -GRAVITY, 0);
        scratch = own(new TempAllocatorMalloc());
        jobs = own(new JobSystemSingleThreaded(Jolt.cMaxPhysicsJobs));
        solid = own(system.getDefaultLayerFilter(LOOSE));
        leaves = own(new SpecifiedObjectLayerFilter(LEAVES));
        casting = own(new ShapeCastSettings());
    }

    <T extends JoltPhysicsObject> T own(T object) {
        owned.push(object);
        return object;
    }

    /** Null if the triangles have no area. The caller closes it. */
    static @Nullable ShapeRefC mesh(List<Vector3f> triangles) {
        var numbers = new HashMap<Vector3f, Integer>();
        var vertices = new VertexList();
        vertices.resize(triangles.size());
        // Corners are welded, or things would catch on every edge.
        int[] indices = triangles.stream()
                .mapToInt(corner -> numbers.computeIfAbsent(corner, _ -> numbers.size()))
                .toArray();
        numbers.forEach((corner, number) -> vertices.set(number, new Float3(corner.x, corner.y, corner.z)));
        vertices.resize(numbers.size());
        try (var list = new IndexedTriangleList()) {
            list.resize(indices.length / 3);
            for (int i = 0; i < indices.length; i += 3) {
                try (var triangle = new IndexedTriangle(indices[i], indices[i + 1], indices[i + 2])) {
                    list.set(i / 3, triangle);
                }
            }
            return made(new MeshShapeSettings(vertices, list));
        }
    }

    /** Null if the points enclose nothing. The caller closes it. */
    static @Nullable ShapeRefC hull(Collection<Vector3f> points) {
        FloatBuffer floats = Jolt.newDirectFloatBuffer(3 * points.size());
        points.forEach(point -> floats.put(point.x).put(point.y).put(point.z));
        return made(new ConvexHullShapeSettings(points.size(), floats, 0.02f));
    }

    private static @Nullable ShapeRefC made(ShapeSettings settings) {
        try (ShapeSettingsRef _ = settings.toRef();
                ShapeResult result = settings.create()) {
            return result.isValid() ? result.get() : null;
        }
    }

    /** A body that stays, or with a {@code spin} in radians a second, one that falls. */
    BodyId add(ShapeRefC shape, double scale, Vector3f at, Quaternionf turn, @Nullable Vector3f spin) {
        if (system.getNumBodies() == MOST_BODIES) {
            throw new BadInput(
                    "",
                    "over " + MOST_BODIES + " solid things stand close by",
                    "Hide a layer of them, or choose a clearer place");
        }
        try (ShapeRefC scaled = new ScaledShape(shape, Vec3.sReplicate((float) scale)).toRefC();
                var settings = new BodyCreationSettings(
                        scaled,
                        vector(at),
                        new Quat(turn.x, turn.y, turn.z, turn.w),
                        spin == null ? EMotionType.Static : EMotionType.Dynamic,
                        spin == null ? FIXED : LOOSE)) {
            settings.setFriction(0.8f);
            if (spin != null) {
                settings.setAngularVelocity(new Vec3(spin.x, spin.y, spin.z))
                        .setAngularDamping(0.8f)
                        .setRestitution(0.15f)
                        .setMotionQuality(EMotionQuality.LinearCast);
            }
            return system.getBodyInterface()
                    .createAndAddBody(settings, spin == null ? EActivation.DontActivate : EActivation.Activate);
        }
    }

    BodyId addLeaves(ShapeRefC shape, double scale, Vector3f at, Quaternionf turn) {
        BodyId body = add(shape, scale, at, turn, null);
        system.getBodyInterface().setObjectLayer(body, LEAVES);
        return body;
    }

    void remove(BodyId body) {
        system.getBodyInterface().removeBody(body);
        system.getBodyInterface().destroyBody(body);
        body.close();
    }

    /** Writes where a body is, and returns whether it is awake. */
    boolean read(BodyId body, Vector3f at, Quaternionf turn) {
        var position = new RVec3();
        var rotation = new Quat();
        system.getBodyInterface().getPositionAndRotation(body, position, rotation);
        at.set(position.x(), position.y(), position.z());
        turn.set(rotation.getX(), rotation.getY(), rotation.getZ(), rotation.getW());
        return system.getBodyInterface().isActive(body);
    }

    void step() {
        system.update(Physics.STEP, 1, scratch, jobs);
    }

    /** The share of {@code way} that a ball travels before it touches something. */
    float clearance(Vector3f from, Vector3f way, float radius, ObjectLayerFilter objects) {
        try (ShapeRefC ball = new SphereShape(radius).toRefC();
                RMat44 start = RMat44.sTranslation(vector(from));
                var cast = new RShapeCast(ball, Vec3.sReplicate(1), start, new Vec3(way.x, way.y, way.z));
                var hits = new ClosestHitCastShapeCollector();
                var layers = new BroadPhaseLayerFilter();
                var bodies = new BodyFilter();
                var shapes = new ShapeFilter()) {
            system.getNarrowPhaseQuery().castShape(cast, casting, vector(from), hits, layers, objects, bodies, shapes);
            return hits.hadHit() ? hits.getHit().getFraction() : 1;
        }
    }

    /** The height at which a ball that is lowered from the sky comes to rest on something, or {@code floor}. */
    float top(double x, double z, double floor, float radius) {
        float sky = 100;
        return (float) floor
                + sky
                        * (1
                                - clearance(
                                        new Vector3f((float) x, (float) floor + sky + radius, (float) z),
                                        new Vector3f(0, -sky, 0),
                                        radius,
                                        solid));
    }

    static RVec3 vector(Vector3f at) {
        return new RVec3(at.x, at.y, at.z);
    }

    @Override
    public void close() {
        while (!owned.isEmpty()) {
            owned.pop().close();
        }
    }
}
