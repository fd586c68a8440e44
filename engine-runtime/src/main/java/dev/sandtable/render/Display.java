package dev.sandtable.render;

import dev.sandtable.gfx.Device;

/** How the user has chosen to see scenes. */
public record Display(Grade grade, Shading shading) {
    public static final Display USUAL = new Display(Grade.AUTOMATIC, Shading.LIT);

    /** The quality of the picture at rest. A slow device still draws drafts while things move. */
    public enum Grade {
        /** The highest on a GPU, and high on a software driver. */
        AUTOMATIC,
        /** A draft at full size. */
        LOW,
        MEDIUM,
        HIGH,
        HIGHEST;

        Grade on(Device device) {
            return this != AUTOMATIC ? this : device.software() ? HIGH : HIGHEST;
        }
    }

    /** The lit picture or a debug view, in the order that {@code light.glsl} numbers them. */
    public enum Shading {
        LIT,
        WIREFRAME,
        NORMALS,
        LOD,
        OVERDRAW,
        CASCADES
    }
}
