package dev.sandtable.ui.balance;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.play.FarmVerbs;
import dev.sandtable.edit.play.LabVerbs;
import dev.sandtable.lab.Lab;
import dev.sandtable.lab.Settings;
import dev.sandtable.lab.Wording;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Choices;
import dev.sandtable.ui.model.Session;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The lab's settings, its buttons and its progress. */
final class RunForm extends VBox {
    private final Session session;
    private final TextField matches = field(
            "matches",
            "40",
            "How many matches to play, for each value of a sweep. It takes about 100 to tell 65% from even.");
    private final TextField seed = field("seed", "1", "The first match's seed. Each next one has one more.");
    private final TextField minutes = field("minutes", "30", "Minutes of play after which a match is a draw.");
    private final TextField ai = field(
            "ai",
            "normal",
            "weak, normal or strong: one for all, or one for each start with commas between. They take turns at the starts.");
    private final TextField sweep = field(
            "sweep",
            "",
            "Optional: plays the matches at each value of a type's field. Give a list such as 8,12,16 or a range such as 8..16:4.");
    private final Label complaint = Widgets.styled(Widgets.note(""), "complaint");
    private final Label progress = Widgets.note("");
    private final ProgressBar bar = new ProgressBar(0);
    private final Label waiting = Widgets.styled(Widgets.note(""), "caution");
    private final ObjectProperty<Lab.Place> place = new SimpleObjectProperty<>(Lab.Place.HERE);
    private long startedNanos;
    private int playedBefore = -1;

    RunForm(Session session) {
        this.session = session;
        ObservableValue<Lab.Status> status = session.balance().status();
        BooleanExpression running = BooleanExpression.booleanExpression(
                status.map(now -> now.run().filter(Lab.Run::running).isPresent()));
        sweep.setPromptText("type.field=8,12,16");
        Node places = Widgets.segments(Widgets.toggles(List.of(Lab.Place.HERE, Lab.Place.FARM), place, where -> {
            var button = new ToggleButton(where == Lab.Place.HERE ? "This machine" : "The farm");
            button.setId("lab-on-" + Choices.word(where));
            return button;
        }));
        place.subscribe((_, _) -> complaint.setText(""));
        Label noFarm = Widgets.note("This project has no farm yet. Game › Farm › Set up a farm says how to get one.");
        noFarm.setId("lab-no-farm");
        noFarm.visibleProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> place.get() == Lab.Place.FARM
                                && !FarmVerbs.hasFarm(session.document().settings()),
                        place,
                        session.state()));
        noFarm.managedProperty().bind(noFarm.visibleProperty());
        Node fields = Dialogs.rows(
                "Matches",
                matches,
                "First seed",
                seed,
                "Minutes",
                minutes,
                "Strength",
                ai,
                "Sweep",
                sweep,
                "Play on",
                places);
        fields.disableProperty().bind(running);
        Button run = Command.of(LabVerbs.Run.class, "Run", MaterialDesignP.PLAY, "", this::run)
                .when(running.or(noFarm.visibleProperty()).not())
                .button();
        run.setId("lab-run");
        run.setDefaultButton(true);
        Button cancel = session.command("Cancel", MaterialDesignS.STOP, "", new LabVerbs.Cancel())
                .when(status.map(now -> now.run()
                        .filter(last -> last.running() || last.place() == Lab.Place.LEFT_ON_FARM)
                        .isPresent()))
                .button();
        cancel.setId("lab-cancel");
        Button resume = Command.of(
                        LabVerbs.Resume.class,
                        "Resume",
                        MaterialDesignP.PLAY_PAUSE,
                        "",
                        () -> attempt(new LabVerbs.Resume()))
                .when(status.map(now -> now.run().filter(Lab.Run::canResume).isPresent()))
                .button();
        resume.setId("lab-resume");
        bar.setMaxWidth(Double.MAX_VALUE);
        progress.setId("lab-progress");
        complaint.setId("lab-complaint");
        getChildren()
                .addAll(
                        Widgets.heading("Computer against computer"),
                        fields,
                        noFarm,
                        Widgets.styled(new HBox(run, cancel, resume), "row"),
                        bar,
                        progress,
                        waiting,
                        complaint);
        complaint.managedProperty().bind(complaint.textProperty().isNotEmpty());
        waiting.setId("lab-waiting");
        waiting.managedProperty().bind(waiting.textProperty().isNotEmpty());
        setSpacing(8);
        status.map(Lab.Status::run).subscribe(now -> now.ifPresent(this::show));
    }

    private static TextField field(String name, String text, String tip) {
        var field = Keyboard.named(new TextField(text), Widgets.capitalised(name));
        field.setId("lab-" + name);
        field.setTooltip(Widgets.tip(tip));
        return field;
    }

    private void run() {
        try {
            attempt(Schema.of(LabVerbs.Run.class)
                    .bind(Fields.of("matches", number(matches))
                            .with("seed", number(seed))
                            .with("minutes", number(minutes))
                            .with(
                                    "ai",
                                    Arrays.stream(ai.getText()
                                                    .toLowerCase(Locale.ROOT)
                                                    .split("[\\s,]+"))
                                            .filter(word -> !word.isEmpty())
                                            .toList())
                            .with("sweep", sweep.getText())
                            .with("farm", place.get() == Lab.Place.FARM)));
        } catch (FieldError e) {
            complaint.setText(Widgets.capitalised(e.in("", 0).message()));
        }
    }

    /** Anything else is passed on as text, for the verb to refuse by name. */
    private static Object number(TextField field) {
        String text = field.getText().strip();
        return text.matches("-?\\d{1,18}")
                ? (Object) Long.parseLong(text)
                : text.matches("\\d*[.,]\\d+") ? (Object) Double.parseDouble(text.replace(',', '.')) : text;
    }

    private void attempt(Action verb) {
        complaint.setText("");
        session.attempt(
                verb,
                _ -> {},
                BadInput.class,
                refusal -> complaint.setText(
                        refusal.problem().file().isEmpty()
                                ? Widgets.capitalised(refusal.problem().message())
                                : refusal.problem().toString()));
    }

    private void show(Lab.Run run) {
        boolean left = run.place() == Lab.Place.LEFT_ON_FARM;
        if (run.running() || left) {
            // A script or an earlier editor may have started it.
            place.set(run.place() == Lab.Place.HERE ? Lab.Place.HERE : Lab.Place.FARM);
            Settings settings = run.study().settings();
            matches.setText(String.valueOf(run.matches()));
            seed.setText(String.valueOf(settings.seed()));
            minutes.setText(Wording.number(settings.minutes()));
            ai.setText(settings.ai().stream().map(Settings.Strength::word).collect(Collectors.joining(", ")));
            sweep.setText(settings.sweep());
        }
        if (!run.running()) {
            playedBefore = -1;
        } else if (playedBefore < 0 && run.report().isPresent()) {
            playedBefore = run.played();
            startedNanos = System.nanoTime();
        }
        bar.setProgress((double) run.played() / run.planned());
        String count = run.played() + " of " + run.planned();
        if (left) {
            progress.setText("A run of " + Wording.matches(run.planned()) + " on "
                    + run.study().name() + " was left on the farm. Resume picks it up.");
        } else if (!run.running()) {
            progress.setText(
                    run.canResume()
                            ? "Stopped after " + count + "."
                            : "Played " + Wording.matches(run.played()) + " on "
                                    + run.study().name() + ".");
        } else if (playedBefore >= 0 && run.played() > playedBefore) {
            double seconds = (System.nanoTime() - startedNanos)
                    / 1e9
                    / (run.played() - playedBefore)
                    * (run.planned() - run.played());
            progress.setText(count + " played, about " + Wording.clock(seconds) + " left.");
        } else {
            progress.setText(count + " played…");
        }
        waiting.setText(run.notice());
        complaint.setText(run.failure());
    }
}
