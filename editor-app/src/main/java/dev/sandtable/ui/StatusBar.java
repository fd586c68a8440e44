package dev.sandtable.ui;

import dev.sandtable.cook.StoreStats;
import dev.sandtable.edit.Art;
import dev.sandtable.render.FrameStats;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.viewport.ViewportPane;
import java.util.Locale;
import javafx.beans.value.ObservableValue;
import javafx.scene.Cursor;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.shape.Circle;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** What the mouse does now, where it is, and how the cooker and the renderer are doing. */
final class StatusBar extends HBox {
    StatusBar(Session session, ViewportPane viewport, FarmControls farm, Runnable showProblems) {
        getStyleClass().add("status-bar");
        Label hint = Widgets.label("");
        hint.setId("hint");
        hint.textProperty().bind(viewport.hint());
        hint.setMinWidth(0);

        Label faults =
                fixed(session.findings().map(found -> found.isEmpty() ? "" : Numbers.count(found.size(), "problem")));
        faults.setGraphic(Widgets.styled(new FontIcon(MaterialDesignA.ALERT_CIRCLE), "danger"));
        faults.setCursor(Cursor.HAND);
        faults.setOnMouseClicked(_ -> showProblems.run());
        Keyboard.onEnter(faults, showProblems);

        Label unsaved = fixed(session.state().map(state -> state.dirty() ? "Unsaved changes" : ""));
        unsaved.setId("unsaved");
        unsaved.setGraphic(Widgets.styled(new Circle(3.5), "unsaved"));

        getChildren()
                .addAll(
                        new HandSwitch(session),
                        hint,
                        Widgets.spacer(),
                        fixed(viewport.position()),
                        fixed(session.art()
                                .map(art -> art.isBusy() ? "Cooking " + art.done() + "/" + art.total() : "")),
                        sharedCache(session),
                        farm.cookStatus(),
                        farm.labStatus(),
                        faults,
                        unsaved,
                        fixed(viewport.frames()
                                .map(_ -> rate(viewport.renderer().stats()))));
    }

    private static Label sharedCache(Session session) {
        ObservableValue<StoreStats> stats = session.art().map(Art.Status::store);
        Label label = fixed(stats.map(now -> !now.trouble().isEmpty()
                ? "Shared cache"
                : now.hits() + now.misses() == 0
                        ? ""
                        : "Shared cache: " + now.hits() + " hit, " + now.misses() + " missed"));
        label.setId("shared-cache");
        Tooltip tip = Widgets.tip("");
        label.setTooltip(tip);
        stats.subscribe(now -> {
            tip.setText(String.join("\n", now.location(), now.summary(), now.trouble())
                    .strip());
            label.setGraphic(
                    now.trouble().isEmpty() ? null : Widgets.styled(new FontIcon(MaterialDesignA.ALERT), "warning"));
        });
        return label;
    }

    /** Keeps its whole width, and takes none while it is empty. */
    private static Label fixed(ObservableValue<String> text) {
        Label label = Widgets.label("");
        label.textProperty().bind(text);
        label.setMinWidth(USE_PREF_SIZE);
        label.visibleProperty().bind(label.textProperty().isNotEmpty());
        label.managedProperty().bind(label.visibleProperty());
        return label;
    }

    /** Frames are drawn on demand, so this is the last one's cost rather than a count of them. */
    private static String rate(FrameStats stats) {
        return stats.frames() == 0 ? "" : String.format(Locale.ROOT, "%.0f ms a frame", stats.millis());
    }
}
