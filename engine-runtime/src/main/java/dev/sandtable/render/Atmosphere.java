package dev.sandtable.render;

import dev.sandtable.level.LevelSettings;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The colours of a level's light and air, all linear. */
record Atmosphere(
        Vector3fc sunLight,
        Vector3fc skyLight,
        Vector3fc groundLight,
        Vector3fc horizon,
        Vector3fc zenith,
        Vector3fc glow) {
    private static final float SUN = 1.4f;
    /** The sky and the haze are brighter than white paper, so that they come out of the tone mapping as chosen. */
    private static final float SKY = 1.22f;

    private static final Vector3fc GROUND_LIGHT = new Vector3f(0.27f, 0.24f, 0.18f);
    private static final Vector3fc LUMINANCE = new Vector3f(0.2126f, 0.7152f, 0.0722f);
    /** The share of the sun's light that gets through the air at the horizon. */
    private static final Vector3fc SUNSET = new Vector3f(1, 0.55f, 0.25f);
    /** Below this many degrees the sun grows warmer. */
    private static final double LOW_SUN = 35;

    static Atmosphere of(LevelSettings settings) {
        LevelSettings.Sun sun = settings.sun();
        float low = (float) Math.max(1 - sun.elevation() / LOW_SUN, 0);
        Vector3f warmth = new Vector3f(1).lerp(SUNSET, low);
        Vector3f sunLight = Srgb.linear(sun.colour().rgb()).mul(warmth).mul(SUN * (float) sun.strength());
        // The sky dims with the sun, but never so far that a night level cannot be edited.
        float daylight = 0.25f + 0.75f * (float) Math.min(sun.strength(), 1);
        Vector3f zenith = Srgb.linear(settings.sky().colour().rgb());
        // Light from the whole sky is much paler than its colour overhead, and a dark sky still gives some.
        float brightness = zenith.dot(LUMINANCE);
        Vector3f skyLight = new Vector3f(0.14f + 0.3f * brightness).fma(0.16f / (brightness + 0.1f), zenith);
        float ambient = (0.6f + 0.4f * daylight) * (float) settings.sky().strength();
        Vector3f horizon = Srgb.linear(settings.fog().colour().rgb()).mul(new Vector3f(1).lerp(warmth, low));
        return new Atmosphere(
                sunLight,
                skyLight.mul(ambient),
                new Vector3f(GROUND_LIGHT).mul(ambient),
                horizon.mul(SKY * daylight * (1 - 0.3f * low)),
                zenith.mul(SKY * daylight * (1 - 0.4f * low)),
                new Vector3f(sunLight).mul(warmth).mul(0.35f + 0.6f * low));
    }
}
