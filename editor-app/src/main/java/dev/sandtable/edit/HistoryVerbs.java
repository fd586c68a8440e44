package dev.sandtable.edit;

import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.history.History;
import dev.sandtable.history.Step;
import dev.sandtable.verb.Verb;

/** Moving through the history. */
public final class HistoryVerbs {
    private HistoryVerbs() {}

    @Verb(name = "edit.undo", label = "Undo", reversible = false, doc = "Goes back one step, if there is one.")
    public record Undo() implements Action {
        @Override
        public Object run(Desk desk) {
            desk.goTo(desk.state().history().position() - 1);
            return DONE;
        }
    }

    @Verb(name = "edit.redo", label = "Redo", reversible = false, doc = "Goes forward one step, if there is one.")
    public record Redo() implements Action {
        @Override
        public Object run(Desk desk) {
            desk.goTo(desk.state().history().position() + 1);
            return DONE;
        }
    }

    @Verb(name = "history.goto", label = "Go to step", reversible = false, doc = "Undoes or redoes up to a step.")
    public record GoTo(
            @Doc("An index into history.list's steps.") @Range(min = 0, max = History.MOST_STEPS)
            int step) implements Action {
        @Override
        public Object run(Desk desk) {
            desk.goTo(step);
            return DONE;
        }
    }

    @Verb(
            name = "history.list",
            label = "List steps",
            reversible = false,
            doc = "Answers {steps, position}: the steps' names, oldest first, and the current one's index.")
    public record ListAll() implements Action {
        @Override
        public Object run(Desk desk) {
            History history = desk.state().history();
            return Fields.of("steps", history.steps().stream().map(Step::label).toList())
                    .with("position", history.position());
        }
    }
}
