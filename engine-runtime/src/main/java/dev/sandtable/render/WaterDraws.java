package dev.sandtable.render;

import dev.sandtable.gfx.Format;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.Pass;
import dev.sandtable.gfx.PipelineDesc.Blend;
import dev.sandtable.gfx.PipelineDesc.Depth;
import dev.sandtable.gfx.Sampling;
import dev.sandtable.gfx.TextureDesc;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Draws the water of chunks. That of larger tiles is part of their ground. */
final class WaterDraws {
    private static final int WAVES_SLOT = 3;
    /** Water is drawn in cells of up to this many pixels. */
    private static final int CELL_PIXELS = 8;

    private final Gfx gfx;
    private final Programs programs;
    private final Lattices lattices;
    private Gfx.@Nullable Texture waves;
    private List<Tiles.Shown> wet = List.of();

    WaterDraws(Gfx gfx, Programs programs, Lattices lattices) {
        this.gfx = gfx;
        this.programs = programs;
        this.lattices = lattices;
    }

    /** Outside any pass. */
    void load(List<Tiles.Shown> shown) {
        wet = shown.stream().filter(chunk -> chunk.tile().water != null).toList();
        if (waves == null && !wet.isEmpty()) {
            waves = gfx.create(TextureDesc.of("waves", Waves.SIDE, Waves.SIDE, Format.RGBA8), Waves.mips());
        }
    }

    /** First colours what lies under the water. Its surface then writes its depth, so that overlays lie on it. */
    void draw(Pass pass, Quality quality) {
        if (waves == null || wet.isEmpty()) {
            return;
        }
        pass.bothSides(false);
        pass.texture(WAVES_SLOT, waves, Sampling.of(quality.filter(), Sampling.Wrap.REPEAT));
        pass.pipeline(programs.get(Program.BED, quality.target(), Blend.MULTIPLY, Depth.TEST));
        wet.forEach(chunk -> draw(pass, chunk));
        pass.pipeline(programs.get(Program.WATER, quality.target(), Blend.OVER, Depth.WRITE, quality.detail()));
        wet.forEach(chunk -> draw(pass, chunk));
    }

    private void draw(Pass pass, Tiles.Shown chunk) {
        WaterMesh water = Objects.requireNonNull(chunk.tile().water);
        pass.vertices(0, water.vertices());
        int level = Lattices.level(chunk.pixel() * CELL_PIXELS);
        int first = 0;
        if (lattices.count(level) < water.surfaceIndices()) {
            lattices.draw(pass, level, chunk.tile(), false);
            first = water.surfaceIndices();
        }
        int count = water.surfaceIndices() + water.rimIndices() - first;
        if (count > 0) {
            pass.indices(water.indices());
            pass.drawIndexed(first, count, 0, 1);
        }
    }
}
