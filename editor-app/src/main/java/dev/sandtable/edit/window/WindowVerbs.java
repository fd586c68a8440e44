package dev.sandtable.edit.window;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.history.History;
import dev.sandtable.level.Language;
import dev.sandtable.verb.Verb;
import org.jspecify.annotations.Nullable;

/** The window, its panels, and the project that it holds. */
public sealed interface WindowVerbs extends WindowAction {
    String PANEL = "As on its tab, such as Console.";

    @Verb(name = "panel.show", label = "Show a panel", doc = "Brings a panel to the front of its dock.")
    record ShowPanel(@Doc(PANEL) String name) implements WindowVerbs {}

    @Verb(name = "panel.move", label = "Move a panel", doc = "Moves a panel to another dock.")
    record MovePanel(
            @Doc(PANEL) String name,
            @Doc("right-top, right-bottom or bottom.") String side) implements WindowVerbs {}

    @Verb(name = "panel.reset", label = "Reset the layout", doc = "Puts every panel back where it began.")
    record ResetLayout() implements WindowVerbs {}

    @Verb(name = "panel.filter", label = "Filter the files", doc = "Chooses which files the Project panel lists.")
    record FilterFiles(
            @Doc("As in its filter menu, such as Models.") String name) implements WindowVerbs {}

    @Verb(name = "panel.clearConsole", label = "Clear", doc = "Empties the Console panel. log.read keeps its entries.")
    record ClearConsole() implements WindowVerbs {}

    @Verb(
            name = "profile.freeze",
            label = "Freeze the profiler",
            doc = "Holds the Profiler panel's graphs and figures as they are.")
    record FreezeProfiler(
            @Doc("False lets them run again.") @Default("true")
            boolean on) implements WindowVerbs {}

    @Verb(
            name = "history.show",
            label = "Show changes",
            doc = "Lists in the History panel, and highlights on the map, what a step changed.")
    record ShowChanges(
            @Doc("An index into history.list's steps. Default: all that differs from the last git commit.")
            @Range(min = 0, max = History.MOST_STEPS)
            @Nullable
            Integer step)
            implements WindowVerbs {}

    enum Part {
        PALETTE,
        SHORTCUTS,
        KEYS,
        MANUAL,
        WELCOME,
        TOUR,
        DATA,
        BALANCE,
        MULTIPLAYER,
        SETTINGS,
        ALLOWED,
        OVERRIDES,
        TEXT,
        PLAYERS,
        LIGHT
    }

    @Verb(name = "window.show", label = "Show", doc = "Opens a page or a helper of the window.")
    record Show(
            @Doc(
                    "palette, shortcuts, keys, manual, welcome, tour, data (the data editor), balance (the balance lab), multiplayer (Play as N players), settings (the level's), allowed, overrides, text (the players'), players or light.")
            Part part)
            implements WindowVerbs {}

    @Verb(
            name = "window.language",
            label = "Language for Play",
            doc =
                    "Chooses the language that the editor's matches show their text in, until the window closes. No checksum depends on it.")
    record PlayIn(
            @Doc("A tag, such as de. Default: the one in the game's options.") @Nullable
            Language language) implements WindowVerbs {}

    @Verb(
            name = "play.edit",
            label = "Edit the match",
            doc =
                    "Gives the mouse and keys to the tools while a match runs. Edits from panels and scripts reach it either way.")
    record EditMatch(
            @Doc("False gives them back to the game.") @Default("true")
            boolean editing) implements WindowVerbs {}

    @Verb(name = "window.copy", label = "Copy", doc = "Puts text on the system's clipboard.")
    record CopyText(@Doc("The text.") String text) implements WindowVerbs {}

    @Verb(name = "window.quit", label = "Quit", doc = "Closes the editor. Unsaved changes make it ask its user first.")
    record Quit() implements WindowVerbs {}

    @Verb(
            name = "project.open",
            label = "Open project",
            doc =
                    "Opens another project in the window, with a socket of its own. Unsaved changes make it ask its user first.")
    record OpenProject(@Doc("The project's folder.") String folder) implements WindowVerbs {}

    @Verb(
            name = "project.show",
            label = "Show file",
            doc = "Opens a file or folder of the project in the system's own program.")
    record ShowFile(
            @Doc("From the project's folder. Default: that folder.") @Default("")
            String path) implements WindowVerbs {}
}
