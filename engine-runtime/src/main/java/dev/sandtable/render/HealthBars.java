package dev.sandtable.render;

import dev.sandtable.core.Lifetime;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.gfx.PassDesc;
import dev.sandtable.gfx.PipelineDesc;
import java.nio.ByteBuffer;
import java.util.BitSet;

/** A bar over each unit that is hurt or noticed. The GPU finds them, among the units that it has already placed. */
final class HealthBars {
    private static final Program BAR = Program.of("bar.vert", "bar.frag");

    private HealthBars() {}

    /** {@code heads} is {@link Crowd#heads}, and {@code noticed} has a bit for each of its rows. */
    static void draw(Gfx gfx, Programs programs, View view, Gfx.Buffer heads, int count, BitSet noticed) {
        ByteBuffer bits = Bytes.allocate(Math.ceilDiv(count, Integer.SIZE) * Integer.BYTES)
                .put(noticed.toByteArray())
                .clear();
        try (Pass pass = gfx.begin(new PassDesc(PassDesc.Attachment.kept(view.targets.output), null))) {
            pass.uniforms(view.uniforms(gfx, false));
            pass.storage(Gfx.STORAGE, heads);
            pass.storage(Gfx.STORAGE + 1, gfx.create("noticed units", Lifetime.FRAME, bits));
            pass.pipeline(programs.get(BAR, Targets.FINISH, PipelineDesc.Blend.OVER, PipelineDesc.Depth.IGNORE));
            pass.draw(6, 0, count);
        }
    }
}
