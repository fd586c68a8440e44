package dev.sandtable.edit.play;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.core.BadInput;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.verb.Verb;

/** Running a match's orders again on the level as it now is. */
public final class RerunVerbs {
    private RerunVerbs() {}

    @Verb(
            name = "play.rerun",
            label = "Re-run",
            reversible = false,
            doc =
                    "Runs the match's orders again from tick 0 to the current tick, on the level and types as they now are. The new match takes the old one's place."
                            + " Answers {tick, before, after, changes, lapsed}.")
    public record Start(
            @Doc("In the editor, true answers at once and runs it in the background.") @Default("false")
            boolean background)
            implements Action {
        @Override
        public Object run(Desk desk) {
            desk.reruns().start();
            return background && desk.matches().isLive() ? DONE : desk.reruns().finish();
        }
    }

    @Verb(
            name = "rerun.dismiss",
            label = "Dismiss the re-run",
            reversible = false,
            doc =
                    "Cancels a re-run that is under way, and the old match goes on. Otherwise it forgets the last one's ghosts and difference.")
    public record Dismiss() implements Action {
        @Override
        public Object run(Desk desk) {
            desk.reruns().dismiss();
            return DONE;
        }
    }

    @Verb(
            name = "rerun.auto",
            label = "Re-run after each edit",
            reversible = false,
            doc = "Sets whether each change to the level or its types during play starts a re-run.")
    public record Automatic(
            @Doc("False leaves it to play.rerun.") @Default("true")
            boolean on) implements Action {
        @Override
        public Object run(Desk desk) {
            desk.reruns().setAutomatic(on);
            return DONE;
        }
    }

    @Verb(
            name = "rerun.difference",
            label = "The last re-run's difference",
            doc = "Answers as the last play.rerun did, or would have.")
    public record Last() implements Action {
        @Override
        public Object run(Desk desk) {
            return desk.reruns()
                    .status()
                    .last()
                    .orElseThrow(() -> new BadInput("", "this match has not been re-run", "Use play.rerun first"))
                    .contrast();
        }
    }
}
