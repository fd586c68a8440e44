package dev.sandtable.edit.play;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Code;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Lookup;
import dev.sandtable.edit.Vantage;
import dev.sandtable.edit.Workspace;
import dev.sandtable.lab.Heat;
import dev.sandtable.lab.Lab;
import dev.sandtable.lab.Report;
import dev.sandtable.lab.RunFolders;
import dev.sandtable.lab.Settings;
import dev.sandtable.lab.Study;
import dev.sandtable.match.Match;
import dev.sandtable.match.Replay;
import dev.sandtable.project.Project;
import dev.sandtable.project.Trust;
import dev.sandtable.verb.Verb;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The balance lab, on the open level. */
public final class LabVerbs {
    private static final String WAITS =
            " In the editor it answers at once; with no window, when the matches are played. It answers as lab.status does.";

    private LabVerbs() {}

    @Verb(
            name = "lab.run",
            label = "Run the balance lab",
            reversible = false,
            doc =
                    "Plays the computer against itself on the level as it is now, saved or not. Matches that the folder holds are not played again."
                            + WAITS)
    public record Run(
            @Doc("How many, for each value of a sweep.") @Range(min = 1, max = Study.MOST_MATCHES) @Default("40")
            int matches,

            @Doc("The first match's.") @Default("1") long seed,

            @Doc("weak, normal or strong: one for all, or one for each start. Default: normal.") @Default("[]")
            List<Settings.Strength> ai,

            @Doc("Of play, after which a match is a draw.")
            @Range(min = 0.1, max = Settings.MOST_MINUTES)
            @Default("30")
            double minutes,

            @Doc("A field and its values, as sword.damage=8,12,16 or sword.damage=8..16:4.") @Default("")
            String sweep,

            @Doc(
                    "The folder for the report. Default: one under .sandtable/lab/ for this level, data, code and settings.")
            @Nullable
            String out,

            @Doc("Drops the results that the folder has.") @Default("false")
            boolean restart,

            @Doc("Plays on the project's farm. Closing the editor leaves that run going.") @Default("false")
            boolean farm)
            implements Action {
        @Override
        public Object run(Desk desk) {
            var settings = new Settings(seed, ai, minutes, sweep);
            Optional<Project> farmed = farm ? Optional.of(FarmVerbs.withFarm(desk)) : Optional.empty();
            GameModule module = desk.code().toPlay();
            requireTrust(desk);
            var study = new Study(
                    desk.state().levelName(),
                    desk.document().level(),
                    desk.document().catalog(),
                    module,
                    settings);
            Path folder = out != null
                    ? Lookup.file(out)
                    : RunFolders.makeRoomFor(
                            study.name() + "-" + study.key(),
                            desk.project().workFolder().resolve("lab"));
            return start(desk, study, matches, folder, restart, farmed);
        }
    }

    @Verb(
            name = "lab.cancel",
            label = "Cancel the balance lab",
            reversible = false,
            doc =
                    "Stops the run, on the farm too, and keeps the matches that have ended. In the editor it answers at once.")
    public record Cancel() implements Action {
        @Override
        public Object run(Desk desk) {
            desk.lab().recall(desk.project());
            if (desk.lab()
                    .status()
                    .run()
                    .filter(run -> run.place() == Lab.Place.LEFT_ON_FARM)
                    .isPresent()) {
                awaitIfHeadless(desk, desk.lab().cancelOnFarm(FarmVerbs.withFarm(desk)));
            } else {
                desk.lab().cancel();
            }
            return DONE;
        }
    }

    @Verb(
            name = "lab.resume",
            label = "Resume the balance lab",
            reversible = false,
            doc =
                    "Goes on with the last run, on the level, data and code that it began with. It picks up one that was left on the farm."
                            + WAITS)
    public record Resume() implements Action {
        @Override
        public Object run(Desk desk) {
            Lab.Run last = last(desk);
            requireTrust(desk);
            return start(
                    desk,
                    last.study(),
                    last.matches(),
                    last.folder(),
                    false,
                    last.place() == Lab.Place.HERE ? Optional.empty() : Optional.of(FarmVerbs.withFarm(desk)));
        }
    }

    @Verb(
            name = "lab.status",
            label = "Balance lab's status",
            reversible = false,
            doc =
                    "Answers {running, played, planned, folder, failure, place, notice, groups: [{value, verdict, favoured, byStart}]} of the last run. The place is here, farm or left_on_farm; the notice says what the farm waits for.")
    public record Status() implements Action {
        @Override
        public Object run(Desk desk) {
            Lab.Run run = last(desk);
            return Fields.of("running", run.running())
                    .with("played", run.played())
                    .with("planned", run.planned())
                    .with("folder", run.folder().toString())
                    .with("failure", run.failure())
                    .with("place", run.place().name().toLowerCase(Locale.ROOT))
                    .with("notice", run.notice())
                    .with(
                            "groups",
                            run.report().map(Report::groups).orElse(List.of()).stream()
                                    .map(group -> Fields.of("value", group.value())
                                            .with("verdict", group.verdict())
                                            .with("favoured", group.favoured())
                                            .with("byStart", group.byStart()))
                                    .toList());
        }
    }

    @Verb(
            name = "lab.show",
            label = "Show the lab's results",
            reversible = false,
            doc = "Chooses what the editor shows of the last run. What is left out stays.")
    public record Show(
            @Doc("One of the sweep's values.") @Nullable String value,

            @Doc("The heat map on the terrain: none, traffic or deaths.")
            Heat.@Nullable Kind heat)
            implements Action {
        @Override
        public Object run(Desk desk) {
            desk.lab().show(value, heat);
            return DONE;
        }
    }

    @Verb(
            name = "lab.open",
            label = "Open a match of the lab",
            reversible = false,
            doc =
                    "Opens a match of the last run as a replay, paused at tick 0. It is played again from its seed, and checked against the lab's checksums.")
    public record Open(@Doc("Its number, from 1.") int match) implements Action {
        @Override
        public Object run(Desk desk) {
            Lab.Run run = last(desk);
            requireTrust(desk);
            Replay replay = run.study()
                    .replay(run.report().stream()
                            .flatMap(report -> report.matches().stream())
                            .filter(row -> row.match() == match)
                            .findFirst()
                            .orElseThrow(() -> new BadInput(
                                    "", "the lab has not played match " + match, "Give one that its report lists")));
            desk.matches().start(Match.of(replay, run.study().module()), Optional.of(replay), Vantage.WATCHER);
            return desk.matches().ask(PlayVerbs::position);
        }
    }

    private static Object start(
            Desk desk, Study study, int matches, Path folder, boolean restart, Optional<Project> farm) {
        awaitIfHeadless(
                desk,
                farm.isPresent()
                        ? desk.lab().startOnFarm(farm.get(), study, matches, folder, restart)
                        : desk.lab().start(study, matches, folder, restart));
        return new Status().run(desk);
    }

    static void awaitIfHeadless(Desk desk, CompletableFuture<?> ended) {
        if (!desk.matches().isLive()) {
            Workspace.await(ended);
        }
    }

    private static Lab.Run last(Desk desk) {
        desk.lab().recall(desk.project());
        return desk.lab()
                .status()
                .run()
                .orElseThrow(() -> new BadInput("", "the balance lab has not been run", "Run it first"));
    }

    private static void requireTrust(Desk desk) {
        Code.Status code = desk.code().status();
        if (code.hasCode() && code.trust() != Trust.TRUSTED) {
            throw new BadInput(
                    "",
                    "the computer is played by this project's code, which is not trusted",
                    "Choose Game › Trust this project's code");
        }
    }
}
