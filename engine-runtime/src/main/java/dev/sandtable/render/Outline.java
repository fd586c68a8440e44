package dev.sandtable.render;

import dev.sandtable.asset.Bounds;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.gfx.PassDesc;
import dev.sandtable.gfx.PipelineDesc;
import dev.sandtable.gfx.Sampling;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.joml.Vector2f;
import org.joml.Vector4f;

/** A line round the silhouette of some entities or units, which shows through whatever hides them. */
final class Outline {
    private static final Program EDGE = Program.of("outline.vert", "outline.frag");

    private final Set<Long> ids = new HashSet<>();
    private final float points;
    private final float opacity;

    /** The corners, in clip space, of the only part of the picture that is searched for edges. */
    private final Vector2f least = new Vector2f(1);

    private final Vector2f most = new Vector2f(-1);

    Outline(float points, float opacity) {
        this.points = points;
        this.opacity = opacity;
    }

    /** No part of it is farther than {@code reach} from its foot. */
    void add(long id, float x, float y, float z, float reach, View view) {
        if (!view.seen.testSphere(x, y, z, reach)) {
            return;
        }
        ids.add(id);
        var box = new Bounds(x - reach, y - reach, z - reach, x + reach, y + reach, z + reach);
        for (int i = 0; i < 8; i++) {
            Vector4f clip = new Vector4f(View.corner(box, i), 1).mul(view.viewProjection);
            var corner = new Vector2f(clip.x, clip.y).div(clip.w);
            least.min(clip.w > 0 ? corner : new Vector2f(-1));
            most.max(clip.w > 0 ? corner : new Vector2f(1));
        }
    }

    boolean isEmpty() {
        return ids.isEmpty();
    }

    /** Outside any pass. */
    void draw(Gfx gfx, Programs programs, Scene scene, View view, Crowd crowd, Scratch silhouettes) {
        if (isEmpty()) {
            return;
        }
        Gfx.Texture depth = silhouettes.fitting(view.targets);
        crowd.silhouettes(scene, view, ids, depth);
        float width = Math.max(points * view.point(), 1);
        float margin = 2 * (width + 1) / Math.min(view.targets.width, view.targets.height);
        float[] constants = {least.x - margin, least.y - margin, most.x + margin, most.y + margin, width, opacity};
        try (Pass pass = gfx.begin(new PassDesc(PassDesc.Attachment.kept(view.targets.output), null))) {
            pass.uniforms(view.uniforms(gfx, false));
            pass.texture(1, depth, Sampling.SHADOW);
            pass.pipeline(programs.get(EDGE, Targets.FINISH, PipelineDesc.Blend.OVER, PipelineDesc.Depth.IGNORE));
            pass.constants(Arrays.copyOf(constants, Gfx.CONSTANTS));
            pass.draw(6, 0, 1);
        }
    }
}
