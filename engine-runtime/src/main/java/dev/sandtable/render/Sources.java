package dev.sandtable.render;

import dev.sandtable.catalog.Decal;
import dev.sandtable.catalog.EffectType;
import dev.sandtable.catalog.Particles;
import dev.sandtable.gfx.PipelineDesc;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3f;

/** The places that one effect comes from in a frame, as {@code source.glsl} reads them. */
final class Sources {
    static final int STRIDE = 48;
    static final PipelineDesc.Stream STREAM = new PipelineDesc.Stream(
            STRIDE,
            true,
            List.of(
                    new PipelineDesc.Attribute(0, PipelineDesc.Encoding.FLOAT4, 0),
                    new PipelineDesc.Attribute(1, PipelineDesc.Encoding.FLOAT4, 16),
                    new PipelineDesc.Attribute(2, PipelineDesc.Encoding.FLOAT4, 32)));

    /** Of one effect in a frame. */
    private static final int MOST_SOURCES = 4096;

    private static final int MOST_PARTICLES = 200_000;
    private static final int MOST_DRAFT_PARTICLES = 6000;

    /** An effect that looks smaller than this is not drawn, and it fades from twice the size. */
    private static final float LEAST_PIXELS = 5;

    /** One source, filled in and handed to {@link #add}. Its seed is below 2^24, so that a float holds it. */
    static final class Source {
        final Vector3f place = new Vector3f();
        final Vector3f velocity = new Vector3f();
        /** How fast its velocity falls, in m/s². */
        float fall;

        float scale = 1;
        /** The height of the ground that its decals lie on. */
        float floor;

        float sin;
        float cos = 1;
        float seconds;
        boolean once;
        int seed;

        void face(double degrees) {
            sin = org.joml.Math.sin((float) Math.toRadians(degrees));
            cos = org.joml.Math.cosFromSin(sin, (float) Math.toRadians(degrees));
        }

        void put(Bytes out, float y, float vx, float vy, float vz, float opacity) {
            out.room(STRIDE)
                    .putFloat(place.x)
                    .putFloat(y)
                    .putFloat(place.z)
                    .putFloat(scale)
                    .putFloat(vx)
                    .putFloat(vy)
                    .putFloat(vz)
                    .putFloat(fall)
                    .putFloat(seconds)
                    .putFloat(once ? 1 : 0)
                    .putFloat((float) seed)
                    .putFloat(opacity);
        }
    }

    final EffectType effect;
    final Bytes inAir = new Bytes();
    final Bytes onGround = new Bytes();

    /** No part of it is farther from its source than this, in metres. */
    final float reach;
    /** How long anything is left of it when it is set off once. */
    final float lasts;

    private final float airSeconds;
    private final float airSize;
    private final float groundSize;
    private final float longestLife;
    private final int particles;

    Sources(EffectType effect) {
        this.effect = effect;
        airSeconds = (float) effect.seconds();
        lasts = Math.max(airSeconds, most(effect.decals(), Decal::lifetime));
        groundSize = most(effect.decals(), decal -> Math.max(decal.width(), decal.depth()));
        airSize = most(
                effect.emitters(),
                each -> Math.max(each.life().size(), each.life().endSize()) + travel(each) / 8);
        reach = Math.max(groundSize, most(effect.emitters(), Sources::reach));
        longestLife = most(effect.emitters(), Particles::lifetime);
        particles = effect.emitters().stream()
                .mapToInt(each -> streamed(each) + each.burst())
                .sum();
    }

    private static <T> float most(List<T> items, ToDoubleFunction<T> measure) {
        return (float) items.stream().mapToDouble(measure).max().orElse(0);
    }

    private static double reach(Particles emitter) {
        return travel(emitter)
                + emitter.source().radius()
                + Math.abs(emitter.source().height())
                + Math.max(emitter.life().size(), emitter.life().endSize()) / 2;
    }

    private static double travel(Particles emitter) {
        Particles.Motion motion = emitter.motion();
        double life = emitter.lifetime();
        double coast = Math.min(life, 1 / Math.max(motion.drag(), 1e-3));
        return motion.speed() * (coast + emitter.sprite().stretch())
                + Math.abs(motion.gravity()) * life * Math.min(coast, life / 2)
                + motion.wind() * life
                + motion.wander();
    }

    /** How many of an emitter's stream are alive at once, at most. */
    static int streamed(Particles emitter) {
        return (int) Math.ceil(emitter.rate() * emitter.lifetime());
    }

    /** The distance from the eye beyond which it does not show at scale 1. */
    float range(View view) {
        return (float) (Math.max(airSize, groundSize) / LEAST_PIXELS / Camera.metresPerPixel(1, view.targets.height));
    }

    /** Whether this frame can show another of its sources, which is quicker to ask than to describe one. */
    boolean hasRoom(View view) {
        return (airSize > 0 && hasRoomInAir(view)) || (groundSize > 0 && hasRoomOnGround());
    }

    private boolean hasRoomInAir(View view) {
        int count = inAir.size() / STRIDE;
        int budget = view.targets.quality == Quality.DRAFT ? MOST_DRAFT_PARTICLES : MOST_PARTICLES;
        return count < MOST_SOURCES && (long) count * particles < budget;
    }

    private boolean hasRoomOnGround() {
        return onGround.size() < MOST_SOURCES * STRIDE;
    }

    /** Leaves out what is over, out of view or too small to see. */
    void add(Source source, View view) {
        Vector3f at = source.place;
        if (!view.seen.testSphere(at, reach * source.scale + source.velocity.length() * longestLife)) {
            return;
        }
        float perMetre = (float) (source.scale / view.pixelAt(at.x, at.y, at.z) / LEAST_PIXELS);
        if (airSize * perMetre > 1 && hasRoomInAir(view) && (!source.once || source.seconds < airSeconds)) {
            source.put(
                    inAir,
                    at.y,
                    source.velocity.x,
                    source.velocity.y,
                    source.velocity.z,
                    Math.min(airSize * perMetre - 1, 1));
        }
        if (groundSize * perMetre > 1 && hasRoomOnGround()) {
            source.put(onGround, source.floor, source.sin, 0, source.cos, Math.min(groundSize * perMetre - 1, 1));
        }
    }
}
