#version 450
// Leaves holes in the shadow of a masked or blended material.
#include "material.glsl"
#include "maps.glsl"

void main() {
    if (ALPHA != 0 && baseColour().a < material.alphaCutoff) {
        discard;
    }
}
