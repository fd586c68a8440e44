// One placed model. Instances.java writes it.
layout(location = 8) in vec4 instancePlace;  // x, y, z, facing in radians
layout(location = 9) in vec4 instanceShape;  // scale, row of the pose texture, the ground's slope along x and z
layout(location = 10) in vec4 instanceOwner; // sRGB; alpha is 0 when neutral
