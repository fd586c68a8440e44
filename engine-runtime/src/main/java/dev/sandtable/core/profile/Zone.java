package dev.sandtable.core.profile;

/** A kind of work, timed by {@code try (var _ = zone.open())}. Any thread. */
public record Zone(Group group, String name) {
    public static final Zone FRAME = new Zone(Group.FRAME, "Frame");
    public static final Zone GPU = new Zone(Group.GPU, "All passes");
    public static final Zone TICK = new Zone(Group.TICK, "Tick");

    public enum Group {
        FRAME,
        PASS,
        GPU,
        TICK,
        TRIGGER,
        GAME,
        COOK,
        COMPILE,
        VERB
    }

    /** Closing it also closes the zones that are still open within it. */
    public interface Open extends AutoCloseable {
        Open NONE = () -> {};

        @Override
        void close();
    }

    public Open open() {
        return Profiler.isOn() ? Profiler.stack().push(this) : Open.NONE;
    }

    /** Opens this until the next section of {@code whole} or its end. Outside {@code whole} it does nothing. */
    public void openAsSectionOf(Zone whole) {
        if (Profiler.isOn()) {
            Profiler.stack().section(this, whole);
        }
    }
}
