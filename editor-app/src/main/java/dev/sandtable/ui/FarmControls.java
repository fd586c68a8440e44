package dev.sandtable.ui;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.FarmCooking;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.edit.play.FarmVerbs;
import dev.sandtable.edit.window.WindowVerbs;
import dev.sandtable.lab.Lab;
import dev.sandtable.project.ProjectSettings;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The farm in the Game menu and in the status bar. */
record FarmControls(Window window, Session session) {
    Menu menu() {
        return new Menu(
                "Farm",
                new FontIcon(MaterialDesignS.SERVER_NETWORK),
                cook("Cook on the farm").menuItem(),
                cancel().menuItem(),
                new SeparatorMenuItem(),
                Command.of(LevelVerbs.SetProject.class, "Set up a farm…", null, "", this::setUp)
                        .menuItem());
    }

    private Command cook(String label) {
        return Command.of(FarmVerbs.Cook.class, label, null, "", () -> {
                    if (FarmVerbs.hasFarm(session.document().settings())) {
                        session.run(new FarmVerbs.Cook());
                    } else {
                        setUp();
                    }
                })
                .when(session.farmCook().map(now -> now.phase() != FarmCooking.Phase.RUNNING));
    }

    private Command cancel() {
        return session.command("Cancel the cook on the farm", MaterialDesignC.CLOSE, "", new FarmVerbs.Cancel())
                .when(session.farmCook().map(now -> now.phase() != FarmCooking.Phase.IDLE));
    }

    private void setUp() {
        ProjectSettings now = session.document().settings();
        TextField address = field("address", now.farm().address(), "temporal.example.com:7233");
        TextField location = field("store", now.store().location(), "s3://bucket/game, or a network folder");
        TextField endpoint = field("endpoint", now.store().endpoint(), "Only if it is not Amazon's");
        var content = new VBox(
                10,
                Widgets.note(
                        "A farm cooks art and plays the balance lab's matches on other machines. It takes a Temporal server, a store that"
                                + " every machine can reach, and a Sandtable worker running on each of them. Workers run this project's code."),
                Dialogs.rows("Temporal server", address, "Store", location, "S3 server", endpoint),
                Widgets.note(
                        "These are saved in sandtable.toml, and the rest of their settings are on the inspector's Project page."
                                + " Credentials come from the environment. To try a farm on this machine alone, run the command “sandtable farm try”."));
        content.setPrefWidth(480);
        Dialogs.form(
                window,
                FarmVerbs.hasFarm(now) ? "This project's farm" : "This project has no farm yet",
                content,
                Bindings.createStringBinding(
                        () -> address.getText().isBlank()
                                ? " "
                                : location.getText().isBlank() ? "A farm needs a store too." : "",
                        address.textProperty(),
                        location.textProperty()),
                new Dialogs.Choice(
                        "Use this farm",
                        () -> session.run(new LevelVerbs.SetProject(Fields.of(
                                        "farm",
                                        Fields.of("address", address.getText().strip()))
                                .with(
                                        "store",
                                        Fields.of("location", location.getText().strip())
                                                .with(
                                                        "endpoint",
                                                        endpoint.getText().strip()))))));
    }

    private static TextField field(String name, String text, String prompt) {
        var field = new TextField(text);
        field.setId("farm-" + name);
        field.setPromptText(prompt);
        return field;
    }

    /** It takes no room while there is no cook on the farm. */
    Node cookStatus() {
        Label label = Widgets.label("");
        label.setId("farm-cook");
        Button pickUp = Widgets.styled(cook("Pick it up").button(), "quiet");
        pickUp.setId("farm-pick-up");
        pickUp.visibleProperty().bind(session.farmCook().map(now -> now.phase() == FarmCooking.Phase.LEFT));
        pickUp.managedProperty().bind(pickUp.visibleProperty());
        Button cancel = cancel().iconButton();
        cancel.setId("farm-cancel");
        Stream.of(pickUp, cancel)
                .forEach(button -> button.setStyle("-fx-padding: 0 4; -fx-min-height: 18; -fx-pref-height: 18;"));
        var box = new HBox(4, label, pickUp, cancel);
        box.setAlignment(Pos.CENTER_LEFT);
        box.setMinWidth(Region.USE_PREF_SIZE);
        box.managedProperty().bind(box.visibleProperty());
        session.farmCook().subscribe(now -> {
            box.setVisible(now.phase() != FarmCooking.Phase.IDLE);
            show(
                    label,
                    now.phase() == FarmCooking.Phase.LEFT ? "A cook was left on the farm" : progress(now),
                    now.notice());
        });
        session.farmCook().subscribe((_, now) -> {
            if (now.phase() == FarmCooking.Phase.IDLE && !now.failed()) {
                session.announce(now.outcome());
            }
        });
        return box;
    }

    private static String progress(FarmCooking.Status now) {
        String count = now.total() == 0 ? "…" : " " + now.done() + "/" + now.total();
        return switch (now.stage()) {
            case LOOKING -> "Farm: checking the art" + count;
            case UPLOADING -> "Farm: uploading" + count;
            case COOKING -> "Farm: cooking" + count;
        };
    }

    /** It takes no room while the lab has no run on the farm. A click opens the lab. */
    Node labStatus() {
        Label label = Widgets.label("");
        label.setId("farm-lab");
        label.setMinWidth(Region.USE_PREF_SIZE);
        label.setCursor(Cursor.HAND);
        label.setOnMouseClicked(_ -> session.run(new WindowVerbs.Show(WindowVerbs.Part.BALANCE)));
        label.managedProperty().bind(label.visibleProperty());
        session.balance().status().subscribe(now -> {
            Optional<Lab.Run> farmed = now.run()
                    .filter(run ->
                            run.place() == Lab.Place.LEFT_ON_FARM || (run.running() && run.place() == Lab.Place.FARM));
            label.setVisible(farmed.isPresent());
            farmed.ifPresent(run -> show(
                    label,
                    run.running()
                            ? "Farm: " + run.played() + "/" + run.planned() + " matches"
                            : "Matches were left on the farm",
                    run.notice()));
        });
        return label;
    }

    /** A notice's first sentence takes the text's place, and the whole of it is the tip. */
    private static void show(Label label, String text, String notice) {
        String shown = notice.isEmpty() ? text : notice.replaceFirst("\\. .*", "");
        if (!shown.equals(label.getText())) {
            label.setText(shown);
            label.setGraphic(
                    notice.isEmpty()
                            ? new FontIcon(MaterialDesignS.SERVER_NETWORK)
                            : Widgets.styled(new FontIcon(MaterialDesignA.ALERT), "warning"));
            label.setTooltip(notice.isEmpty() ? null : Widgets.tip(notice));
        }
    }
}
