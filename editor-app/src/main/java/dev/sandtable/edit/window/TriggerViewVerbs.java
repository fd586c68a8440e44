package dev.sandtable.edit.window;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.TriggerSpot;
import dev.sandtable.verb.Verb;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The window's trigger editor. */
public sealed interface TriggerViewVerbs extends WindowAction {
    @Verb(
            name = "trigger.show",
            label = "Show triggers",
            doc = "Opens the trigger editor, at a trigger, a statement or a blank.")
    record Show(
            @Doc("The id or name of a trigger, or of a variable of the level. Default: the one last open.") @Nullable
            String trigger,

            @Doc("A statement of it to select.") @Nullable EntityId statement,

            @Doc("The names of the blanks that lead to the one to open.") @Default("[]")
            List<String> path)
            implements TriggerViewVerbs {
        public static Show of(TriggerSpot spot) {
            return new Show(spot.trigger().toString(), spot.statement(), spot.path());
        }
    }

    @Verb(
            name = "trigger.hide",
            label = "Close the trigger editor",
            doc = "Puts the tool's panel and the right-hand docks back.")
    record Hide() implements TriggerViewVerbs {}
}
