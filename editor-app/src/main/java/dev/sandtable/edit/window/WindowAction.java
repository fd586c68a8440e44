package dev.sandtable.edit.window;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import java.util.concurrent.CompletableFuture;

/** A verb about the editor's window. The window carries it out on its own thread, and it is no step of the history. */
public sealed interface WindowAction extends Action
        permits CameraVerbs, DropVerbs, ScopeVerbs.Options, TriggerViewVerbs, ToolVerbs, WalkVerbs, WindowVerbs {
    /** The answer of a verb that the window cannot finish at once. */
    record Pending(CompletableFuture<Fields> answer) {}

    @Override
    default Object run(Desk desk) {
        throw new BadInput("", "this needs the editor's window", "Open the editor, and use script --attach");
    }
}
