package dev.sandtable.ui.map;

import dev.sandtable.core.BadInput;
import dev.sandtable.render.Picture;
import dev.sandtable.ui.kit.Widgets;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Background;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** A picture that is drawn off the JavaFX thread, beside a dialog's options. Of the requests that wait, the newest wins. */
final class PlanView extends VBox {
    static final int SIDE = 360;

    /** @param caption goes under the picture */
    record Plan(Picture picture, String caption) {}

    private static final int OPTIONS_WIDTH = 330;

    private final ImageView image = new ImageView();
    private final Label caption = Widgets.note("");
    private final ProgressIndicator working = new ProgressIndicator();
    private final StringProperty problem = new SimpleStringProperty("");
    private @Nullable Supplier<Plan> waiting;

    PlanView() {
        super(6);
        image.setId("plan");
        working.setMaxSize(22, 22);
        working.setVisible(false);
        var frame = new StackPane(image, working);
        StackPane.setAlignment(working, Pos.TOP_RIGHT);
        StackPane.setMargin(working, new Insets(8));
        frame.setMinSize(SIDE, SIDE);
        frame.setBackground(Background.fill(Color.gray(0.5, 0.15)));
        caption.setId("plan-caption");
        caption.setMinHeight(36);
        caption.setAlignment(Pos.TOP_LEFT);
        setMinWidth(SIDE);
        setPrefWidth(SIDE);
        getChildren().addAll(frame, caption);
    }

    /** Why the last plan could not be drawn, or nothing. */
    ObservableValue<String> problem() {
        return problem;
    }

    /** A dialog's content: this, with its options to the right. */
    Node beside(Node... options) {
        var column = new VBox(10, options);
        column.setMinWidth(OPTIONS_WIDTH);
        column.setPrefWidth(OPTIONS_WIDTH);
        var both = new HBox(18, this, column);
        both.setMinWidth(USE_PREF_SIZE);
        return both;
    }

    /** {@code draw} runs on another thread, one at a time, and may throw {@link BadInput}. */
    void show(Supplier<Plan> draw) {
        if (working.isVisible()) {
            waiting = draw;
            return;
        }
        working.setVisible(true);
        var _ = CompletableFuture.supplyAsync(
                        draw, task -> Thread.ofPlatform().name("plan").daemon().start(task))
                .whenCompleteAsync(this::finish, Platform::runLater);
    }

    private void finish(@Nullable Plan plan, @Nullable Throwable failure) {
        image.setImage(
                plan == null
                        ? null
                        : Widgets.image(
                                plan.picture().width(),
                                plan.picture().height(),
                                plan.picture().argb()));
        caption.setText(plan == null ? "" : plan.caption());
        problem.set(
                failure == null
                        ? ""
                        : failure.getCause() instanceof BadInput bad
                                ? Widgets.capitalised(bad.problem().message())
                                : "The preview failed: " + failure.getCause());
        working.setVisible(false);
        Supplier<Plan> next = waiting;
        waiting = null;
        if (next != null) {
            show(next);
        }
    }
}
