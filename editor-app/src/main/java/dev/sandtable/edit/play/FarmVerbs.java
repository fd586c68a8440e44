package dev.sandtable.edit.play;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.project.Project;
import dev.sandtable.project.ProjectSettings;
import dev.sandtable.project.Trust;
import dev.sandtable.verb.Verb;

/** Cooking on the project's farm. */
public final class FarmVerbs {
    private static final String WAITS =
            " In the editor it answers at once; with no window, when that is done. It answers as farm.status does.";

    private FarmVerbs() {}

    @Verb(
            name = "farm.cook",
            label = "Cook on the farm",
            reversible = false,
            doc =
                    "Has the project's farm cook the art that this machine lacks, or picks up the cook that was left there."
                            + WAITS)
    public record Cook() implements Action {
        @Override
        public Object run(Desk desk) {
            LabVerbs.awaitIfHeadless(desk, desk.farmCooking().start(withFarm(desk)));
            return new Status().run(desk);
        }
    }

    @Verb(
            name = "farm.cancel",
            label = "Cancel the cook on the farm",
            reversible = false,
            doc = "Ends the cook on the farm, and keeps what has arrived." + WAITS)
    public record Cancel() implements Action {
        @Override
        public Object run(Desk desk) {
            LabVerbs.awaitIfHeadless(desk, desk.farmCooking().cancel(withFarm(desk)));
            return new Status().run(desk);
        }
    }

    @Verb(
            name = "farm.status",
            label = "Status of the cook on the farm",
            reversible = false,
            doc =
                    "Answers {phase, stage, done, total, notice, outcome, failed}. The phase is idle, running or left; the notice says what the farm waits for.")
    public record Status() implements Action {
        @Override
        public Object run(Desk desk) {
            return Schema.full(desk.farmCooking().status());
        }
    }

    /** Whether the settings, or this machine's variables, name a farm. */
    public static boolean hasFarm(ProjectSettings settings) {
        return !settings.farm().under(System.getenv()).address().isEmpty();
    }

    /** The project with its settings as they are now, saved or not. Throws {@link BadInput} if it has no farm, or may not reach it. */
    static Project withFarm(Desk desk) {
        if (!hasFarm(desk.document().settings())) {
            throw new BadInput(
                    "",
                    "this project has no farm",
                    "Give its address under [farm] in sandtable.toml, and a location under [store]");
        } else if (desk.code().status().trust() != Trust.TRUSTED) {
            throw new BadInput(
                    "",
                    "this project names the farm's servers, and is not trusted",
                    "Choose Game › Trust this project's code");
        }
        return new Project(desk.project().root(), desk.document().settings());
    }
}
