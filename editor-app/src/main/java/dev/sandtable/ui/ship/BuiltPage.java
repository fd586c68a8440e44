package dev.sandtable.ui.ship;

import dev.sandtable.ship.Packager;
import dev.sandtable.ship.Report;
import dev.sandtable.ship.Target;
import dev.sandtable.ui.kit.Desktops;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.kit.Widgets;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Finished builds: what to do with each, and what takes its space. */
final class BuiltPage extends VBox {
    private final ObjectProperty<Packager.Built> shown;
    private final Button run;
    private final Button reveal;

    BuiltPage(List<Packager.Built> builds) {
        super(8);
        Optional<Packager.Built> runnable =
                builds.stream().filter(built -> target(built).isHost()).findFirst();
        shown = new SimpleObjectProperty<>(runnable.orElse(builds.getFirst()));
        if (builds.size() > 1) {
            getChildren()
                    .add(Widgets.segments(Widgets.toggles(
                            builds,
                            shown,
                            built -> new ToggleButton(TargetRow.title(target(built)) + "  ·  "
                                    + Report.size(built.report().archiveBytes())))));
        }
        run = Widgets.styled(
                Widgets.button(
                        "Run",
                        MaterialDesignP.PLAY,
                        () -> Desktops.start(
                                shown.get().launcher(), shown.get().launcher().toString())),
                "accent");
        run.setId("package-run");
        run.visibleProperty().bind(shown.map(built -> target(built).isHost()));
        run.managedProperty().bind(run.visibleProperty());
        reveal = Widgets.button(
                "Show in folder",
                MaterialDesignF.FOLDER_OPEN_OUTLINE,
                () -> Desktops.open(shown.get().archive().resolve("..").normalize()));

        Label archive = Widgets.label("", "package-archive");
        archive.setId("package-archive");
        archive.textProperty()
                .bind(shown.map(built -> String.valueOf(built.archive().getFileName())));
        Label summary = Widgets.label("", "muted");
        summary.textProperty()
                .bind(shown.map(Packager.Built::report)
                        .map(report -> Report.size(report.archiveBytes()) + " to send, "
                                + Report.size(report.unpackedBytes()) + " unpacked, with "
                                + Numbers.count(report.levels().size(), "level")));
        FontIcon done = Widgets.styled(new FontIcon(MaterialDesignC.CHECK_CIRCLE), "package-done");
        var head = Widgets.styled(new HBox(done, new VBox(2, archive, summary), Widgets.spacer(), run, reveal), "row");

        var table = new ReportTable();
        shown.subscribe(built -> table.show(built.report()));
        setVgrow(table, Priority.ALWAYS);
        getChildren().addAll(head, table);
    }

    void focus() {
        (run.isVisible() ? run : reveal).requestFocus();
    }

    private static Target target(Packager.Built built) {
        return Target.named(built.target()).orElseThrow();
    }
}
