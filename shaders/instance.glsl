// One placed model. Instances.java writes it.
layout(location = 8) in vec4 instancePlace;  // x, y, z, scale
layout(location = 9) in vec2 instanceFacing; // sine, cosine
layout(location = 10) in vec3 instanceShape; // The row of the pose texture; the ground's slope along x and z.
layout(location = 11) in vec4 instanceOwner; // sRGB; alpha is 0 when neutral
// The row of the pose that is fading out, and its weight; the turn of aiming nodes, in radians the way that facings
// go; and how much has been built, from 0 to 1.
layout(location = 12) in vec4 instancePose;
layout(location = 13) in float instanceLod; // For the debug view.
layout(location = 14) in vec2 instanceTilt; // Its pitch and roll, in half turns.
