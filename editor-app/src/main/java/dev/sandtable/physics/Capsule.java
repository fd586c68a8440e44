package dev.sandtable.physics;

import com.github.stephengold.joltjni.*;
import com.github.stephengold.joltjni.enumerate.*;
import org.joml.Vector3f;

/** A Jolt character, whose position is that of its feet. Its space frees it. */
final class Capsule {
    private static final float STEEPEST = (float) Math.toRadians(50);
    private static final float STAIR = 0.5f;

    private final Space space;
    private final CharacterVirtual character;
    private final ExtendedUpdateSettings stepping;
    private final BroadPhaseLayerFilter layers;

    private final BodyFilter bodies;
    private final ShapeFilter shapes;

    Capsule(Space space, float radius, float height, Vector3f feet) {
        this.space = space;
        var settings = new CharacterVirtualSettings();
        try (CharacterVirtualSettingsRef _ = settings.toRef();
                ShapeRefC shape = new CapsuleShape(height / 2 - radius, radius).toRefC()) {
            settings.setShape(shape);
            settings.setShapeOffset(new Vec3(0, height / 2, 0));
            settings.setMaxSlopeAngle(STEEPEST);
            settings.setSupportingVolume(new com.github.stephengold.joltjni.Plane(0, 1, 0, -radius));
            character = new CharacterVirtual(settings, Space.vector(feet), new Quat(), 0, space.system);
        }
        space.own(character.toRef());
        stepping = space.own(new ExtendedUpdateSettings());
        stepping.setWalkStairsStepUp(new Vec3(0, STAIR, 0));
        layers = space.own(new BroadPhaseLayerFilter());

        bodies = space.own(new BodyFilter());
        shapes = space.own(new ShapeFilter());
    }

    /** One step at a velocity, sliding along what is in the way. */
    void move(float east, float up, float south) {
        character.setLinearVelocity(new Vec3(east, up, south));
        character.extendedUpdate(
                Physics.STEP,
                new Vec3(0, -Space.GRAVITY, 0),
                stepping,
                layers,
                space.solid,
                bodies,
                shapes,
                space.scratch);
    }

    /** Whether it stands on something that is not too steep. */
    boolean stands() {
        return character.getGroundState() == EGroundState.OnGround;
    }

    Vector3f feet() {
        RVec3 at = character.getPosition();
        return new Vector3f(at.x(), at.y(), at.z());
    }

    void put(Vector3f feet) {
        character.setPosition(Space.vector(feet));
    }
}
