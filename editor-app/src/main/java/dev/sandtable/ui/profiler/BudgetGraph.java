package dev.sandtable.ui.profiler;

import dev.sandtable.core.profile.Capture;
import dev.sandtable.ui.kit.Widgets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Pane;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.HLineTo;
import javafx.scene.shape.Line;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.VLineTo;
import org.jspecify.annotations.Nullable;

/** The last frames or ticks as bars, the newest at the right, against the sixtieth of a second that each may take. */
final class BudgetGraph extends Pane {
    private static final double BUDGET_MILLIS = 1000.0 / 60;
    private static final double BAR = 3;
    private static final double CAPTION = 17;

    /** How many bars away a click still finds a spike. */
    private static final int REACH = 2;

    private final String title;
    private final String hint;
    private final Label caption = Widgets.label("", "caption");
    private final Path within = Widgets.styled(new Path(), "within");
    private final Path over = Widgets.styled(new Path(), "over");
    private final Path mark = Widgets.styled(new Path(), "mark");
    private final Line budget = Widgets.styled(new Line(), "budget");
    private List<Capture.Span> spans = List.of();
    private Capture.@Nullable Span picked;
    private String note = "";

    BudgetGraph(String title, String hint, Consumer<Capture.Span> pick) {
        this.title = title;
        this.hint = hint;
        setId("graph-" + title.toLowerCase(Locale.ROOT));
        getStyleClass().add("budget-graph");
        setPrefSize(340, 40);
        setMinSize(0, 0);
        getChildren().addAll(mark, within, over, budget, caption);
        getChildren().forEach(part -> part.setManaged(false));
        Tooltip.install(
                this, Widgets.tip("The line is 16.7 ms. Click a bar to see its zones, and again to see them all."));
        setOnMouseClicked(event -> {
            List<Capture.Span> bars = bars();
            int at = bars.size() - 1 - (int) ((getWidth() - event.getX()) / BAR);
            bars.subList(Math.clamp(at - REACH, 0, bars.size()), Math.clamp(at + REACH + 1, 0, bars.size())).stream()
                    .max(Comparator.comparingLong(Capture.Span::nanos))
                    .ifPresent(pick);
        });
        layoutBoundsProperty().subscribe((_, _) -> draw());
    }

    void show(List<Capture.Span> latest, Capture.@Nullable Span chosen, String remark) {
        spans = latest;
        picked = chosen;
        note = remark;
        draw();
    }

    private List<Capture.Span> bars() {
        return spans.subList(Math.max(0, spans.size() - (int) (getWidth() / BAR)), spans.size());
    }

    private void draw() {
        List<Capture.Span> bars = bars();
        double worst = bars.stream().mapToDouble(Capture.Span::millis).max().orElse(0);
        // Work that is far within its budget would be a flat line beneath it.
        double top = worst < BUDGET_MILLIS / 4 ? worst : Math.max(worst, BUDGET_MILLIS);
        double scale = Math.max(0, getHeight() - CAPTION) / Math.max(top, 0.01);
        var fast = new ArrayList<PathElement>();
        var slow = new ArrayList<PathElement>();
        mark.getElements().clear();
        double x = getWidth() - bars.size() * BAR;
        for (Capture.Span bar : bars) {
            (bar.millis() > BUDGET_MILLIS ? slow : fast).addAll(box(x, BAR - 1, Math.max(1, bar.millis() * scale)));
            if (bar.equals(picked)) {
                mark.getElements().setAll(box(x - 2, BAR + 3, getHeight()));
            }
            x += BAR;
        }
        within.getElements().setAll(fast);
        over.getElements().setAll(slow);
        budget.setVisible(top >= BUDGET_MILLIS);
        budget.setEndX(getWidth() - 1);
        budget.setLayoutY(Math.floor(getHeight() - Math.min(top, BUDGET_MILLIS) * scale) + 0.5);
        caption.setText(title + "  ·  "
                + (bars.isEmpty()
                        ? hint
                        : String.format(Locale.ROOT, worst < 10 ? "worst %.2f ms" : "worst %,.0f ms", worst)
                                + (note.isEmpty() ? "" : "  ·  " + note)));
        caption.resizeRelocate(6, 1, Math.max(0, getWidth() - 12), CAPTION - 2);
    }

    private List<PathElement> box(double x, double width, double height) {
        return List.of(
                new MoveTo(Math.floor(x), getHeight()),
                new VLineTo(getHeight() - height),
                new HLineTo(Math.floor(x) + width),
                new VLineTo(getHeight()),
                new ClosePath());
    }
}
