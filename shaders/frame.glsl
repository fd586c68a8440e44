// What every shader knows of the frame. View.java writes it. Colours are linear.
layout(binding = 0) uniform Frame {
    mat4 viewProjection;
    mat4 toShadow;      // From the world to the shadow map's u, v and depth.
    vec3 eye;
    float exposure;
    vec3 toSun;
    float shadowMetres; // The width of a shadow texel in the world.
    vec3 sunLight;
    float shadowTexel;  // The width of a shadow texel in u.
    vec3 skyLight;
    float hazeStart;    // Metres from the eye.
    vec3 groundLight;
    float hazeRate;
    vec3 horizon;
    float grid;         // 1 while the grid shows.
    vec3 rayRight;      // These three span the picture, one metre from the eye.
    float width;
    vec3 rayUp;
    float height;
    vec3 rayAhead;
    float point;        // Pixels in the unit that overlays are measured in.
    vec3 zenith;
    float seconds;
    vec4 playable;      // The west, north, east and south edges.
} frame;

// The alpha of the light where it comes from ground or a bridge's deck. Everything else gives 1, and water lets a
// little of it through, so tint.frag can tell what is walked on from what stands there.
const float FLOOR = 32.0;
