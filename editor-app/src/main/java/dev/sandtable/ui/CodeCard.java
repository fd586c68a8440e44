package dev.sandtable.ui;

import dev.sandtable.core.Problem;
import dev.sandtable.edit.State;
import dev.sandtable.edit.play.CodeVerbs;
import dev.sandtable.edit.play.PlayVerbs;
import dev.sandtable.project.Project;
import dev.sandtable.project.ProjectSettings;
import dev.sandtable.project.Trust;
import dev.sandtable.ui.kit.Desktops;
import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** Says over the viewport why a match is not running the code as it is saved, and asks before foreign code first runs. */
final class CodeCard extends VBox {
    private enum Trouble {
        BROKEN("The code does not compile, so the match keeps the last that did"),
        REFUSED("The match cannot take this change"),
        FAULT("The rules failed, so the match is paused before that tick");

        final String title;

        Trouble(String title) {
            this.title = title;
        }
    }

    private record Shown(Trouble trouble, Problem problem) {}

    private final Session session;
    private final Commands commands;
    private Optional<Shown> shown = Optional.empty();
    private boolean asked;

    CodeCard(Window window, Session session, Commands commands) {
        this.session = session;
        this.commands = commands;
        setId("code-card");
        getStyleClass().add("code-card");
        setMaxSize(680, Region.USE_PREF_SIZE);
        setVisible(false);
        StackPane.setAlignment(this, Pos.TOP_CENTER);
        StackPane.setMargin(this, new Insets(8));
        session.match().subscribe(this::update);
        session.state().subscribe((before, now) -> {
            update();
            if (before.code().hasCode()
                    && !before.code().module().equals(now.code().module())
                    && shown.isEmpty()) {
                session.announce("Reloaded the code.");
            } else if (before.play().isEmpty()
                    && now.play().isPresent()
                    && now.code().hasCode()
                    && now.code().trust() != Trust.TRUSTED) {
                session.announce("Playing without the project's code. Game › Trust this project's code lets it run.");
            }
        });
        session.state().subscribe(now -> {
            if (!asked
                    && now.code().trust() == Trust.UNASKED
                    && (now.code().hasCode() || !servers().isEmpty())) {
                asked = true;
                Platform.runLater(() -> askForTrust(window));
            }
        });
    }

    /** Those that the project names, in words; empty for none. */
    private String servers() {
        ProjectSettings settings = session.project().settings();
        return Stream.of(
                        settings.store().location(),
                        settings.store().endpoint(),
                        settings.farm().address())
                .filter(place -> !place.isEmpty())
                .collect(Collectors.joining(" and "));
    }

    private void askForTrust(Window window) {
        String servers = servers();
        Dialog<ButtonType> dialog = Dialogs.frame(
                window,
                servers.isEmpty() ? "Run this project's code?" : "Run this project's code, and use its servers?",
                Widgets.note(session.project().root()
                        + " was not made on this machine. Playing it runs the Java in its src folder, which can do"
                        + " anything that you can."
                        + (servers.isEmpty()
                                ? ""
                                : " The editor would also reach " + servers + " with this machine's credentials.")
                        + "\n\nWithout its code you can still edit everything, and play with the engine's"
                        + " rules alone. The Game menu changes your answer."));
        var run = new ButtonType("Trust and run it", ButtonBar.ButtonData.LEFT);
        Dialogs.add(dialog, run);
        Button decline = Dialogs.add(dialog, new ButtonType("Do not run it", ButtonBar.ButtonData.CANCEL_CLOSE));
        dialog.resultProperty().subscribe((_, answer) -> session.run(new CodeVerbs.SetTrust(run.equals(answer))));
        dialog.show();
        // It comes up unasked, so a key that was meant for the editor must not answer yes.
        decline.requestFocus();
    }

    private void update() {
        State state = session.state().getValue();
        Optional<Shown> next = state.play()
                .flatMap(play -> state.code().problems().stream()
                        .findFirst()
                        .filter(_ -> play.replay().isEmpty() && state.code().trust() == Trust.TRUSTED)
                        .map(problem -> new Shown(Trouble.BROKEN, problem))
                        .or(() -> play.refusal().map(problem -> new Shown(Trouble.REFUSED, problem)))
                        .or(() -> play.runner().status().fault().map(problem -> new Shown(Trouble.FAULT, problem))));
        if (!next.equals(shown)) {
            shown = next;
            setVisible(next.isPresent());
            next.ifPresent(this::fill);
        }
    }

    private void fill(Shown now) {
        Project project = session.project();
        var buttons = new HBox(8);
        if (now.problem.file().endsWith(".java")) {
            buttons.getChildren()
                    .add(Widgets.button(
                            "Open the file",
                            MaterialDesignF.FILE_CODE_OUTLINE,
                            () -> Desktops.open(project.root().resolve(now.problem.file()))));
        }
        if (now.trouble != Trouble.BROKEN) {
            Button restart = Widgets.button(
                    "Restart the match", MaterialDesignR.RESTART, () -> commands.start(new PlayVerbs.Start(1)));
            buttons.getChildren().add(now.trouble == Trouble.REFUSED ? Widgets.styled(restart, "accent") : restart);
        }
        buttons.getChildren()
                .addAll(Widgets.spacer(), Widgets.button("Hide", MaterialDesignC.CLOSE, () -> setVisible(false)));
        String advice = now.trouble == Trouble.FAULT ? " It goes on when you save." : "";
        getChildren()
                .setAll(
                        Widgets.label(now.trouble.title, "card-title"),
                        Widgets.note(now.problem + advice),
                        new SourceLines(project, now.problem),
                        buttons);
    }
}
