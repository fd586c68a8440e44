package dev.sandtable.catalog;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Names;
import dev.sandtable.core.schema.Shorthand;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One clip that a role may play. {@code idle = "Idle"} is short for a list of one, with nothing but its name. */
public record Take(
        @Doc("The model's clip.") @Names(Names.Subject.CLIP) String clip,

        @Doc("Whether it starts again at its end. Idle, walk and work do unless told otherwise.") @Nullable
        Boolean loop,

        @Doc("The ground speed at which its feet do not slide. At 0 the look's is taken.")
        @Range(min = 0, max = 50, unit = "m/s")
        @Default("0")
        double strideSpeed,

        @Doc("Moments in it at which something happens.") @Default("[]")
        List<Marker> markers)
        implements Shorthand {
    public static Take of(String clip) {
        return new Take(clip, null, 0, List.of());
    }

    public boolean loops(Role role) {
        return loop != null ? loop : role.loops();
    }

    /** The first marker at which the blow lands or the shot leaves. */
    public Optional<Marker> blow() {
        return markers.stream().filter(marker -> marker.kind != Cue.SOUND).findFirst();
    }

    /** A moment in a clip. */
    public record Marker(
            @Doc("A hit or projectile is timed to the weapon's wind-up.")
            Cue kind,

            @Doc("How far through the clip it comes.") @Range(min = 0, max = 1)
            double at,

            @Doc("The sound that it plays.") @Names(Names.Subject.SOUND_TYPE) @Default("")
            String sound,

            @Doc("Where a projectile leaves from.") @Names(Names.Subject.JOINT) @Default("")
            String joint) {}

    public enum Cue {
        HIT,
        PROJECTILE,
        SOUND
    }
}
