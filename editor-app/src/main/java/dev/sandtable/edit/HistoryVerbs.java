package dev.sandtable.edit;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.diff.Difference;
import dev.sandtable.diff.Reversal;
import dev.sandtable.diff.Revision;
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
            doc =
                    "Answers {steps, position, details}: the steps' names, oldest first; the current one's index; and each step's {name, time, source}.")
    public record ListAll() implements Action {
        @Override
        public Object run(Desk desk) {
            History history = desk.state().history();
            return Fields.of("steps", history.steps().stream().map(Step::label).toList())
                    .with("position", history.position())
                    .with(
                            "details",
                            history.steps().stream().map(HistoryVerbs::details).toList());
        }
    }

    @Verb(
            name = "history.describe",
            label = "Describe a step",
            reversible = false,
            doc =
                    "Answers what a step changed: {name, time, source, changes: [{topic, mark, text, place}], samples, entities}.")
    public record Describe(
            @Doc("An index into history.list's steps.") @Range(min = 0, max = History.MOST_STEPS)
            int step,

            @Doc("Gives every change, and the entities' ids in place of their counts.") @Default("false")
            boolean all)
            implements Action {
        @Override
        public Object run(Desk desk) {
            History history = desk.state().history();
            return details(history.step(step))
                    .patched(Difference.ofStep(history, step, desk.state().module())
                            .report(all));
        }
    }

    @Verb(
            name = "history.revert",
            label = "Revert this step",
            reversible = false,
            doc =
                    "Takes back one earlier step alone, as a new step. Refuses, and names the later step, if one is in the way.")
    public record RevertStep(
            @Doc("An index into history.list's steps.") @Range(min = 0, max = History.MOST_STEPS)
            int step) implements Action {
        @Override
        public Object run(Desk desk) {
            History history = desk.state().history();
            Reversal reversal = Reversal.of(history, step);
            desk.commit("Revert " + history.steps().get(step).label(), reversal.document(), reversal.files());
            return DONE;
        }
    }

    @Verb(
            name = "history.compare",
            label = "Compare with last commit",
            reversible = false,
            doc =
                    "Answers how the open level, the types and the settings differ from a git commit: {revision, changes, samples, entities}.")
    public record Compare(
            @Doc("A branch, tag or commit.") @Default(Revision.LAST)
            String revision,

            @Doc("Gives every change, and the entities' ids in place of their counts.") @Default("false")
            boolean all)
            implements Action {
        @Override
        public Object run(Desk desk) {
            Revision commit = Revision.of(desk.project(), revision);
            return Fields.of("revision", commit.title())
                    .patched(Difference.between(
                                    commit.document(desk.state().levelName()),
                                    desk.document(),
                                    desk.state().module())
                            .report(all));
        }
    }

    private static Fields details(Step step) {
        return Fields.of("name", step.label())
                .with("time", step.time().toString())
                .with("source", step.source());
    }
}
