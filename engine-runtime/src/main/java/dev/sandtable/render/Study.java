package dev.sandtable.render;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Bounds;
import dev.sandtable.catalog.Look;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A look by itself, as an artist turns it over.
 *
 * @param owner the player's colour; null for none
 * @param seconds how long it has been standing idle
 * @param withPerson whether a figure {@link #PERSON_METRES} tall stands beside it, for scale
 */
public record Study(
        Look look, Look.Stage stage, @Nullable Colour owner, double seconds, Orbit orbit, boolean withPerson) {
    public static final double PERSON_METRES = 1.8;

    /** The angles are a {@link Camera}'s. A {@code zoom} of 1 fits it in the picture from any side. */
    public record Orbit(double yaw, double pitch, double zoom) {
        Camera round(Bounds box) {
            Vector3f centre = View.corner(box, 0).lerp(View.corner(box, 7), 0.5f);
            double distance = 0.9
                    * centre.distance(View.corner(box, 7))
                    / Math.sin(Math.toRadians(Camera.FIELD_OF_VIEW / 2))
                    / zoom;
            return new Camera(centre.x, centre.y, centre.z, yaw, pitch, distance);
        }
    }

    /** A model as it is, looping a clip; with an empty name, at rest. */
    public static Study of(AssetPath model, String clip, double seconds, Orbit orbit, boolean withPerson) {
        Fields look = Fields.of("model", model.text()).with("clips", Fields.of("idle", clip));
        return new Study(Schema.of(Look.class).bind(look), Look.Stage.WHOLE, null, seconds, orbit, withPerson);
    }

    /** How far it is shown under the ground, as what is being built starts there. */
    float sunk(Bounds box) {
        return stage == Look.Stage.CONSTRUCTION && look.construction().model().isBlank() ? box.maxY() * 0.35f : 0;
    }
}
