package dev.sandtable.catalog;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Names;
import java.util.List;

/** Something to hear: a blow, a click or a piece of music. Nothing here reaches a match. */
public record SoundType(
        @Doc("One is chosen each time, and never the same twice running.") @Names(Names.Subject.SOUND) @Default("[]")
        List<String> files,

        @Doc("Whose volume it follows. Music is streamed, and takes over from the music before it.") @Default("effects")
        Bus bus,

        @Doc("1 is as it was recorded.") @Range(min = 0, max = 1, unit = "×") @Default("1")
        double volume,

        @Doc("How much higher or lower it may be played; 0.06 is a semitone.") @Range(min = 0, max = 0.5) @Default("0")
        double pitchSpread,

        @Doc("How far it carries beyond what the camera shows.") @Range(min = 1, max = 1000, unit = "m") @Default("25")
        double range,

        @Doc("How many of it may sound together.") @Range(min = 1, max = 32) @Default("4")
        int mostAtOnce,

        @Doc("The least time from one start to the next.") @Range(min = 0, max = 600, unit = "s") @Default("0.05")
        double gap,

        @Doc("When every voice is taken, it silences a sound with a lower number.")
        @Range(min = 0, max = 10)
        @Default("3")
        int priority,

        @Doc("Whether music starts again when it ends.") @Default("true")
        boolean loop) {
    public enum Bus {
        EFFECTS,
        INTERFACE,
        MUSIC
    }
}
