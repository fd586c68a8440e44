package dev.sandtable.client;

import dev.sandtable.audio.Mixer;
import dev.sandtable.level.Level;
import java.util.SequencedMap;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a host lends to each of its clients.
 *
 * @param keys the project's bindings
 * @param levels those that can be started, in order
 * @param clock seconds from any start, which never go back
 * @param wake called on the match's thread when there is something new to show
 * @param party null where there is no multiplayer
 */
public record Venue(
        boolean editor,
        Profile profile,
        Bindings keys,
        Mixer mixer,
        Supplier<SequencedMap<String, Level>> levels,
        DoubleSupplier clock,
        Runnable wake,
        @Nullable Party party) {
    /** With no multiplayer. */
    public Venue(
            boolean editor,
            Profile profile,
            Bindings keys,
            Mixer mixer,
            Supplier<SequencedMap<String, Level>> levels,
            DoubleSupplier clock,
            Runnable wake) {
        this(editor, profile, keys, mixer, levels, clock, wake, null);
    }
}
