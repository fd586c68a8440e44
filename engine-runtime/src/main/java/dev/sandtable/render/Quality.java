package dev.sandtable.render;

import dev.sandtable.gfx.Format;
import dev.sandtable.gfx.PipelineDesc;
import dev.sandtable.gfx.Sampling;

/** How much work a picture is given. */
enum Quality {
    /** For a slow device while things move: no anti-aliasing, gloss or bumps on the ground, and coarser shadows. */
    DRAFT,
    FULL;

    int samples() {
        return this == FULL ? 4 : 1;
    }

    /** The shaders' DETAIL option. */
    int detail() {
        return this == FULL ? 1 : 0;
    }

    Sampling.Filter filter() {
        return this == FULL ? Sampling.Filter.SMOOTH : Sampling.Filter.LINEAR;
    }

    PipelineDesc.Target target() {
        return new PipelineDesc.Target(Format.RGBA16F, Format.DEPTH32, samples());
    }
}
