package dev.sandtable.render;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.match.MatchView;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decals and particles, at each of their places in a frame. */
final class Effects {
    Effects(Gfx gfx, Programs programs, Textures textures, LookCache<Rig> rigs) {}

    /** Comes before the passes of a frame. {@code tiles} are the chunks in view. */
    void prepare(Scene scene, @Nullable MatchView match, float fraction, View view, List<Tile> tiles) {}

    /** In the scene's pass, after all that is solid and before water. */
    void onGround(Pass pass, View view) {}

    /** Last in the scene's pass. */
    void inAir(Pass pass, View view) {}

    /** Outside any pass, once the targets hold the scene's light and depth, and before bloom. */
    void overScene(View view) {}

    Stream<AssetKey> textureKeys() {
        return Stream.empty();
    }
}
