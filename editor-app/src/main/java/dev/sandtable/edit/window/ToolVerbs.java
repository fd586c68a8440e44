package dev.sandtable.edit.window;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.level.Turn;
import dev.sandtable.verb.Verb;
import org.jspecify.annotations.Nullable;

/** The tool in the designer's hand. What a tool does to the level is a verb of its own. */
public sealed interface ToolVerbs extends WindowAction {
    @Verb(
            name = "tool.list",
            label = "List tools",
            doc = "Answers [{name, inHand, mode, modes, verbs}]: the tools, with the verbs that their gestures end in.")
    record ListAll() implements ToolVerbs {}

    @Verb(name = "tool.take", label = "Take a tool", doc = "Takes a tool in hand.")
    record Take(
            @Doc("A name from tool.list.") String tool,

            @Doc("One of its modes. Default: the one that it was in.") @Nullable
            String mode,

            @Doc("Goes on to the next mode if the tool is in hand already, as its key does.") @Default("false")
            boolean cycle)
            implements ToolVerbs {}

    @Verb(name = "tool.resize", label = "Resize the brush", doc = "Makes the brush in hand larger or smaller.")
    record Resize(
            @Doc("Multiplies its radius.") @Range(min = 0.01, max = 100)
            double factor) implements ToolVerbs {}

    @Verb(
            name = "tool.turn",
            label = "Turn",
            doc = "Turns what the tool is about to put down, and answers whether there is such a thing.")
    record Rotate(
            @Doc("Anticlockwise.") @Range(min = -360, max = 360)
            double degrees) implements ToolVerbs {}

    @Verb(name = "tool.flip", label = "Flip", doc = "Flips or turns what the Area tool is about to paste.")
    record Flip(@Doc("As for area.paste.") Turn turn) implements ToolVerbs {}

    @Verb(name = "tool.paste", label = "Paste", doc = "Hangs the clipboard on the pointer, for a click to paste.")
    record BeginPaste() implements ToolVerbs {}

    @Verb(
            name = "tool.snap",
            label = "Snap",
            doc = "Sets how the Select and Place tools snap, and answers all the settings.")
    record Snap(
            @Doc("Such as {grid, angle, ground}, each true or false.") @Default("{}")
            Fields fields) implements ToolVerbs {}
}
