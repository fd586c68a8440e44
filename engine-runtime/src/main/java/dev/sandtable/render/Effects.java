package dev.sandtable.render;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.Assets;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.match.MatchView;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A scene's decals, arrows and particles. */
final class Effects {
    private final Emissions emissions;
    private final EffectDraws draws;
    private final Missiles missiles;
    private final EffectStage stage;

    Effects(Gfx gfx, Programs programs, Textures textures, LookCache<Rig> rigs) {
        draws = new EffectDraws(gfx, programs, textures);
        stage = new EffectStage(gfx, programs);
        emissions = new Emissions(rigs);
        missiles = new Missiles(gfx, rigs, new ModelDraws(programs, textures));
    }

    Picture rehearse(Rehearsal rehearsal, Assets assets, int width, int height) {
        return stage.draw(rehearsal, assets, width, height);
    }

    /** Comes before the scene's pass. */
    void prepare(Scene scene, @Nullable MatchView match, float fraction, View view) {
        missiles.collect(scene, match, fraction, view);
    }

    /** Last in the scene's pass. */
    void inAir(Pass pass, View view) {
        missiles.draw(pass, view.targets.quality);
    }

    /** Outside any pass, once the targets hold the scene's light and depth, and before bloom. */
    void overScene(Scene scene, @Nullable MatchView match, float fraction, View view) {
        emissions.gather(scene, match, fraction, view);
        draws.draw(emissions.effects(), emissions.arrows, view);
    }

    Stream<AssetKey> textureKeys() {
        return emissions.effects().stream().flatMap(sources -> EffectDraws.textureKeys(sources.effect));
    }
}
