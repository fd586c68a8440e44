package dev.sandtable.catalog;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.Names;
import java.util.stream.Stream;

/**
 * How a game's screen looks. Whatever has no picture is drawn in the colours. A frame's picture is cut at a quarter of its size
 * from each edge: the corners keep their size, and the rest stretches.
 */
public record SkinType(
        @Doc("A TrueType or OpenType file; empty for the engine's.") @Default("")
        String font,

        @Doc("The frame of a panel.") @Names(Names.Subject.TEXTURE) @Default("")
        String panel,

        @Doc("The frame of a button.") @Names(Names.Subject.TEXTURE) @Default("")
        String button,

        @Doc("The frame of a button under the pointer.") @Names(Names.Subject.TEXTURE) @Default("")
        String buttonHovered,

        @Doc("The frame of a button that is pressed or chosen.") @Names(Names.Subject.TEXTURE) @Default("")
        String buttonChosen,

        @Doc("The frame of what is sunken: fields, lists and tooltips.") @Names(Names.Subject.TEXTURE) @Default("")
        String well,

        @Doc("How large a frame's corners are drawn.") @Default("12") @Range(min = 1, max = 64, unit = "pt")
        double corner,

        @Doc("The pointer, whose tip is its top left corner; empty for the system's.")
        @Names(Names.Subject.TEXTURE)
        @Default("")
        String cursor,

        @Doc("The pointer while a place is being chosen, which points with its middle.")
        @Names(Names.Subject.TEXTURE)
        @Default("")
        String targetCursor,

        @Doc("The pointer over an enemy, which points with its middle.") @Names(Names.Subject.TEXTURE) @Default("")
        String attackCursor,

        @Doc("Plays when a button is clicked.") @Names(Names.Subject.SOUND_TYPE) @Default("")
        String click,

        @Doc("Panels and buttons that have no picture.") @Default("#232a36")
        Colour surface,

        @Doc("Ordinary text.") @Default("#eef0f4") Colour plain,
        @Doc("Lesser text.") @Default("#9aa4b5") Colour dim,

        @Doc("Headings, and what is chosen.") @Default("#f2c65a")
        Colour accent,

        @Doc("Good news.") @Default("#6fd672") Colour good,
        @Doc("Bad news.") @Default("#ff6b5e") Colour bad) {

    /** As written; empty where it has none. */
    public Stream<String> pictures() {
        return Stream.of(panel, button, buttonHovered, buttonChosen, well, cursor, targetCursor, attackCursor);
    }
}
