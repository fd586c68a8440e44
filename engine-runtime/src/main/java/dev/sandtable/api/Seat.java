package dev.sandtable.api;

import java.util.List;
import java.util.Optional;

/** The place of the person at this machine in a match. The engine selects, moves the camera and gives its own orders by itself. */
public interface Seat {
    /** On the ground or the minimap. */
    interface Click {
        Vec place();

        Optional<Unit> unit();

        /** Whether Shift was held. */
        boolean queued();
    }

    /** From {@link Game#tell}. */
    interface Message {
        String text();

        Optional<Vec> place();
    }

    Player player();

    /** Whether this is a replay, in which {@link #order} and {@link #select} do nothing. */
    boolean isWatching();

    /** The living, by id. */
    List<Unit> selection();

    /** Only the player's own can be selected. */
    void select(List<Unit> units);

    /** Under the pointer, and in sight. */
    Optional<Unit> hovered();

    /** Under the pointer; empty while that is over something solid. */
    Optional<Vec> ground();

    /** What the camera looks at. */
    Vec focus();

    void lookAt(Vec place);

    /** Where a point above the ground is on the screen, with no size; empty if it is behind the camera. */
    Optional<Rect> locate(Vec place, double height);

    /** It takes effect in the next tick. */
    void order(List<Unit> units, Order order, boolean queued);

    /** Since the last frame. Afterwards the engine's usual order goes to those of the selected that this frame gave no {@link #order}. */
    Optional<Click> rightClick();

    /** While this is asked each frame, the cursor is a target, a left click comes here and selects nothing, and a right-click has no usual order. */
    Optional<Click> aim();

    /** Shows a type where it would stand, for this frame; in red unless it is allowed. */
    void ghost(Type type, Vec place, double facing, boolean allowed);

    /** A ring that closes on the ground, as for an order. The colour's alpha is ignored. */
    void mark(Vec place, int colour);

    /** The same on the minimap. */
    void ping(Vec place, int colour);

    /** Those that have come for the player since the last frame. */
    List<Message> messages();

    /** In the player's language. */
    String translate(Text text);

    /** Keeps the engine from drawing a part of the player's {@link Narrative}, for this frame. */
    void takeOver(Narrative.Part part);

    /** Orders the cut-scene and the dialogue to end, as Escape does. */
    void skipCutScene();
}
