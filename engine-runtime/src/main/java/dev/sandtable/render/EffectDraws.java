package dev.sandtable.render;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Usage;
import dev.sandtable.catalog.Decal;
import dev.sandtable.catalog.EffectType;
import dev.sandtable.catalog.Particles;
import dev.sandtable.core.Lifetime;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.gfx.Format;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.gfx.PassDesc;
import dev.sandtable.gfx.PipelineDesc;
import dev.sandtable.gfx.Sampling;
import java.nio.FloatBuffer;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** Draws decals, arrows and particles over the scene's resolved light, with one sample a pixel. */
final class EffectDraws {
    private static final Program PARTICLE = Program.of("particle.vert", "particle.frag", Sources.STREAM);
    private static final Program DECAL = Program.of("decal.vert", "decal.frag", Sources.STREAM);
    private static final Program ARROW = Program.of("arrow.vert", "arrow.frag", Sources.STREAM);
    private static final PipelineDesc.Target LIGHT = new PipelineDesc.Target(Format.RGBA16F, null, 1);
    private static final int DEPTH_SLOT = 2;
    private static final int PICTURE_SLOT = 3;
    private static final int SCENE_SLOT = 4;

    private final Gfx gfx;
    private final Programs programs;
    private final Textures textures;
    private final FloatBuffer constants = FloatBuffer.allocate(Gfx.CONSTANTS);
    /** Decals read the light that they are drawn over, so they need a copy of it. */
    private final Scratch lightCopy;

    EffectDraws(Gfx gfx, Programs programs, Textures textures) {
        this.gfx = gfx;
        this.programs = programs;
        this.textures = textures;
        lightCopy = new Scratch(gfx, "light under decals", Format.RGBA16F);
    }

    static Stream<AssetKey> textureKeys(EffectType effect) {
        return effect.textures().flatMap(path -> key(path).stream());
    }

    private static Optional<AssetKey> key(String path) {
        return path.isEmpty()
                ? Optional.empty()
                : AssetPath.parse(path).map(parsed -> new AssetKey(parsed, Usage.COLOUR));
    }

    /** Outside any pass. It empties the sources and the arrows. */
    void draw(Collection<Sources> all, Bytes arrows, View view) {
        List<Sources> shown = all.stream()
                .filter(sources -> sources.inAir.size() + sources.onGround.size() > 0)
                .toList();
        if (shown.isEmpty() && arrows.size() == 0) {
            return;
        }

        shown.forEach(sources -> textureKeys(sources.effect).forEach(textures::get));
        Targets targets = view.targets;
        Gfx.Texture under =
                shown.stream().anyMatch(sources -> sources.onGround.size() > 0) ? lightCopy.fitting(targets) : null;
        if (under != null) {
            gfx.copy(targets.light, under);
        }
        try (Pass pass = gfx.begin(new PassDesc(PassDesc.Attachment.kept(targets.light), null))) {
            pass.uniforms(view.uniforms());
            pass.texture(DEPTH_SLOT, targets.depth, Sampling.EXACT);
            if (under != null) {
                pass.texture(SCENE_SLOT, under, Sampling.EXACT);
                pass.bothSides(false);
                shown.forEach(sources -> decals(pass, sources, view));
                pass.bothSides(true);
            }
            int count = bind(pass, arrows);
            if (count > 0) {
                pass.pipeline(programs.get(ARROW, LIGHT, PipelineDesc.Blend.OVER, PipelineDesc.Depth.IGNORE));

                pass.draw(6, 0, count);
            }
            shown.forEach(sources -> particles(pass, sources, view));
        }
    }

    /** Returns how many sources there are. */
    private int bind(Pass pass, Bytes sources) {
        int count = sources.size() / Sources.STRIDE;
        if (count > 0) {
            pass.vertices(0, sources.upload(gfx, "effect sources", Lifetime.FRAME));
        }
        return count;
    }

    private void decals(Pass pass, Sources sources, View view) {
        int count = bind(pass, sources.onGround);
        for (Decal decal : count == 0 ? List.<Decal>of() : sources.effect.decals()) {
            begin(pass, DECAL, decal.texture(), view);
            put(decal.colour(), 1);
            put(decal.opacity(), decal.width() / 2, decal.depth() / 2);
            put(decal.lifetime(), decal.shape().ordinal());
            pass.constants(constants.array());
            pass.draw(36, 0, count);
        }
    }

    /** The constants are in the order of {@code particle.glsl}. */
    private void particles(Pass pass, Sources sources, View view) {
        int count = bind(pass, sources.inAir);
        for (int index = 0; count > 0 && index < sources.effect.emitters().size(); index++) {
            Particles emitter = sources.effect.emitters().get(index);
            Particles.Motion motion = emitter.motion();
            Particles.Life life = emitter.life();
            Particles.Sprite sprite = emitter.sprite();
            int choices = emitter.source().shape().ordinal()
                    | sprite.shape().ordinal() << 4
                    | sprite.blend().ordinal() << 8
                    | (sprite.columns() - 1) << 12
                    | (sprite.rows() - 1) << 16;
            begin(pass, PARTICLE, sprite.texture(), view);
            put(life.colour(), sprite.brightness());
            put(life.size());
            put(life.endColour(), sprite.brightness());
            put(life.endSize());
            put(
                    emitter.rate(),
                    emitter.burst(),
                    emitter.lifetime(),
                    emitter.delay(),
                    emitter.duration(),
                    emitter.variety());
            put(emitter.source().radius(), emitter.source().height());
            put(motion.speed(), Math.toRadians(motion.spread()), motion.gravity(), motion.drag(), motion.wind());
            put(motion.wander(), Math.toRadians(motion.spin()));
            put(
                    life.opacity(),
                    life.fadeIn(),
                    life.fadeOut(),
                    sprite.stretch(),
                    choices,
                    index,
                    Sources.streamed(emitter));
            pass.constants(constants.array());
            pass.draw(6 * (Sources.streamed(emitter) + emitter.burst()), 0, count);
        }
    }

    /** A texture that is missing leaves the built-in shape. */
    private void begin(Pass pass, Program program, String texture, View view) {
        Optional<Gfx.Texture> picture = key(texture).flatMap(textures::get);
        picture.ifPresent(found ->
                pass.texture(PICTURE_SLOT, found, Sampling.of(view.targets.quality.filter(), Sampling.Wrap.CLAMP)));
        pass.pipeline(programs.get(
                program, LIGHT, PipelineDesc.Blend.OVER, PipelineDesc.Depth.IGNORE, picture.isPresent() ? 1 : 0));
        constants.clear();
    }

    private void put(Colour colour, double brightness) {
        Vector3f linear = Srgb.linear(colour.rgb()).mul((float) brightness);
        constants.put(linear.x).put(linear.y).put(linear.z);
    }

    private void put(double... values) {
        for (double value : values) {
            constants.put((float) value);
        }
    }
}
