package dev.sandtable.ui.ship;

import dev.sandtable.core.BadInput;
import dev.sandtable.edit.check.PackageVerbs;
import dev.sandtable.ship.Runtimes;
import dev.sandtable.ship.Target;
import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.FolderField;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** One target: whether to build it, and where its Java comes from. */
final class TargetRow extends VBox {
    private final Session session;
    private final Target target;
    private final CheckBox wanted;
    private final Label java = Widgets.label("Looking for its Java…", "muted");
    private final Button forget;
    private final BooleanProperty missing = new SimpleBooleanProperty();
    private final ObservableValue<String> problem;

    TargetRow(Session session, Target target, boolean ticked) {
        this.session = session;
        this.target = target;
        getStyleClass().addAll("framed", "target");
        wanted = new CheckBox(title(target) + (target.isHost() ? " (this machine)" : ""));
        wanted.setId("package-" + target.id());
        wanted.setSelected(ticked);
        java.setId("runtime-" + target.id());
        java.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        problem = Bindings.when(wanted.selectedProperty().and(missing))
                .then(title(target) + " needs Java. Choose a folder that holds it, or leave that target out.")
                .otherwise("");
        Button choose = Widgets.styled(
                Widgets.button("Java folder…", MaterialDesignF.FOLDER_OPEN_OUTLINE, this::choose), "quiet");
        choose.setId("choose-" + target.id());
        forget = Widgets.iconButton("Stop using this folder", MaterialDesignC.CLOSE, () -> {
            choose.requestFocus();
            session.run(new PackageVerbs.UseRuntime(target, null), this::show);
        });
        forget.setId("forget-" + target.id());
        forget.setVisible(false);
        forget.managedProperty().bind(forget.visibleProperty());
        getChildren().addAll(Widgets.styled(new HBox(wanted, Widgets.spacer(), forget, choose), "row"), java);
        session.run(new PackageVerbs.FindRuntime(target), this::show);
    }

    static String title(Target target) {
        return switch (target) {
            case LINUX_X64 -> "Linux x64";
            case LINUX_ARM64 -> "Linux ARM64";
            case WINDOWS_X64 -> "Windows x64";
            case MACOS_ARM64 -> "macOS ARM64";
        };
    }

    Target target() {
        return target;
    }

    ObservableValue<Boolean> wanted() {
        return wanted.selectedProperty();
    }

    /** Why it is wanted and cannot be built; otherwise empty. */
    ObservableValue<String> problem() {
        return problem;
    }

    private void choose() {
        var folder = new FolderField("");
        folder.setId("runtime-folder");
        Label complaint = Widgets.styled(Widgets.note(""), "complaint");
        complaint.setId("runtime-complaint");
        Dialog<ButtonType> dialog = Dialogs.frame(
                getScene().getWindow(),
                "Java for " + title(target),
                new VBox(
                        10,
                        Widgets.note(
                                "Choose an unpacked JDK 25 for " + title(target)
                                        + ", or a runtime from a Sandtable release. All your projects will use it, with no download."),
                        folder,
                        complaint));
        Button use = Dialogs.add(dialog, new ButtonType("Use this folder", ButtonBar.ButtonData.OK_DONE));
        use.disableProperty().bind(folder.folder().map(Optional::isEmpty));
        use.addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            session.attempt(
                    new PackageVerbs.UseRuntime(
                            target, folder.folder().getValue().orElseThrow().toString()),
                    found -> {
                        dialog.close();
                        wanted.setSelected(true);
                        show(found);
                    },
                    BadInput.class,
                    refusal -> {
                        complaint.setText(Widgets.capitalised(refusal.problem().message()));
                        complaint.getScene().getWindow().sizeToScene();
                    });
        });
        Dialogs.add(dialog, ButtonType.CANCEL);
        dialog.show();
        folder.getChildren().getFirst().requestFocus();
    }

    private void show(Object answer) {
        var found = (PackageVerbs.FindRuntime.Found) answer;
        java.setText(found.words());
        java.setTooltip(Widgets.tip(found.words()));
        java.setGraphic(
                switch (found.kind()) {
                    case HERE -> Widgets.styled(new FontIcon(MaterialDesignC.CHECK), "muted");
                    case FETCH -> Widgets.styled(new FontIcon(MaterialDesignD.DOWNLOAD), "muted");
                    case MISSING -> Widgets.styled(new FontIcon(MaterialDesignA.ALERT), "warning");
                });
        missing.set(found.kind() == Runtimes.Kind.MISSING);
        forget.setVisible(found.folder() != null);
    }
}
