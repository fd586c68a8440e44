package dev.sandtable.api;

import java.util.Optional;

/**
 * Drawing and widgets, in points and in the project's skin. What is drawn later lies on top. Colours are 0xAARRGGBB.
 *
 * <p>A widget is known by its rectangle, and the screen keeps its value. Panels and widgets are solid: the mouse reaches
 * nothing under them.
 */
public interface Ui {
    /** One of the skin's colours for text. */
    enum Tone {
        PLAIN,
        DIM,
        ACCENT,
        GOOD,
        BAD
    }

    /** Where each line of a text lies. */
    enum Align {
        LEFT,
        CENTRE,
        RIGHT
    }

    /** How a button looks. One that is disabled is never clicked. */
    enum State {
        NORMAL,
        CHOSEN,
        DISABLED
    }

    /** The whole screen, which is never smaller than 960 by 540. */
    Rect bounds();

    /** Where the pointer is, with no size; empty when it is outside the window. */
    Optional<Rect> pointer();

    /** Whether the pointer is there, and nothing solid that is drawn later covers it. */
    boolean hovered(Rect area);

    int colour(Tone tone);

    void fill(Rect area, int colour);

    /** A type's icon, stretched to fill; a unit, building or prop with none is drawn from its model. False if there is nothing to draw. */
    boolean picture(Rect area, Type type);

    /** Wraps to the area's width, and is centred in its height. What does not fit ends in an ellipsis. {@code size} is the em. */
    void text(Rect area, String text, double size, Tone tone, Align align);

    /** Of its longest line, unwrapped. */
    double textWidth(String text, double size);

    /** When wrapped to a width. */
    double textHeight(String text, double size, double width);

    /** A gauge that is filled from the left, by a share from 0 to 1. */
    void bar(Rect area, double share, int colour);

    /** Whatever {@code content} draws is cut off at the area's edge. */
    void clip(Rect area, Runnable content);

    void panel(Rect area);

    /** Dims all that is drawn so far, and keeps the mouse from it and the keys from the engine's actions. */
    void modal();

    /** Whether it was clicked. For an icon, leave the label empty and draw over it. */
    boolean button(Rect area, String label, State state);

    default boolean button(Rect area, String label) {
        return button(area, label, State.NORMAL);
    }

    /** Returns its new value, as do the widgets below. */
    boolean toggle(Rect area, String label, boolean on);

    /** From 0 to 1. */
    double slider(Rect area, double value);

    /** One line, which takes the keyboard from a click on it until Enter, Escape or a click elsewhere. Ctrl+A selects it all, and Ctrl+V pastes. */
    String field(Rect area, String text);

    /** Gives the keyboard to the field there when it is next drawn, as a click would. */
    void focus(Rect area);

    /** Whether the field there has the keyboard. */
    boolean hasFocus(Rect area);

    /** Whether Enter was pressed in the field there, which has been drawn already in this frame. */
    boolean entered(Rect area);

    /** A list that scrolls. {@code content} is given the whole of its height to draw in, moved up by {@code offset}, and is clipped. */
    double scroll(Rect area, double contentHeight, double offset, java.util.function.Consumer<Rect> content);

    /** Shows a text beside an area, over everything else, while that is hovered. */
    void tooltip(Rect area, String text);

    /** The match as the seat's player knows it. A click moves the camera, and a right-click or an aim lands as it would on the ground. */
    void minimap(Rect area);

    /** A level from above, with its start locations. */
    void preview(Rect area, Shell.Level level);

    /** A level's own picture, which is 16 wide to 9 high if the editor took it. False, with nothing drawn, if it has none. */
    boolean picture(Rect area, Shell.Level level);
}
