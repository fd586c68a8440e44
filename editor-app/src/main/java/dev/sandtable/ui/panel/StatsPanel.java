package dev.sandtable.ui.panel;

import dev.sandtable.edit.Art;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.match.MatchRunner;
import dev.sandtable.render.FrameStats;
import dev.sandtable.render.Viewport;
import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;

/** Frame times as a chart and in figures, beside the tick's cost, the cooker's reloads and the level's size. */
public final class StatsPanel extends ScrollPane {
    private static final int FRAMES_CHARTED = 90;
    private static final double CHART_HEIGHT = 96;
    private static final double SMOOTH_MILLIS = 1000.0 / 60;
    private static final double FAIR_MILLIS = 1000.0 / 15;

    private final Session session;
    private final Deque<Double> millis = new ArrayDeque<>();
    private final Canvas chart = new Canvas(2.0 * FRAMES_CHARTED, CHART_HEIGHT);
    private final Label peak = Widgets.label("", "muted");
    private final List<Runnable> readings = new ArrayList<>();

    public StatsPanel(Session session, Viewport viewport, ObservableValue<Number> frames) {
        this.session = session;
        setId("stats");
        setFitToWidth(true);
        var columns = Widgets.styled(new FlowPane(), "stats");
        columns.setRowValignment(VPos.TOP);
        var device = new DeviceMenu(session, viewport);
        var passes = new PassTimes();
        readings.add(device::refresh);
        readings.add(() -> passes.show(viewport.stats().passes()));
        columns.getChildren()
                .addAll(
                        new VBox(4, Widgets.styled(new StackPane(chart), "chart-well"), peak),
                        Dialogs.rows(
                                "Frame", reading(() -> frame(viewport.stats())),
                                "Picture",
                                        reading(() -> viewport.stats().width() + " × "
                                                + viewport.stats().height()
                                                + (viewport.stats().draft() ? ", draft" : "")),
                                "Tick", reading(this::tick),
                                "Reloads", reading(this::reloads),
                                "Level",
                                        reading(() -> String.format(
                                                Locale.ROOT,
                                                "%,d placed",
                                                session.document()
                                                        .level()
                                                        .entities()
                                                        .size())),
                                "Device", device),
                        new VBox(4, reading(() -> gpu(viewport.stats())), passes));
        setContent(columns);
        frames.subscribe((_, _) -> {
            millis.addLast(viewport.stats().millis());
            if (millis.size() > FRAMES_CHARTED) {
                millis.removeFirst();
            }
            show();
        });
        session.art().subscribe((_, _) -> show());
        // A dock hides the panels behind its front tab by hiding their parents.
        parentProperty().flatMap(Node::visibleProperty).subscribe((_, _) -> show());
    }

    private Label reading(Supplier<String> text) {
        Label label = Widgets.label("", "mono");
        readings.add(() -> label.setText(text.get()));
        return label;
    }

    private static String frame(FrameStats stats) {
        return String.format(Locale.ROOT, "%.1f ms, %.1f of them on the CPU", stats.millis(), stats.cpuMillis());
    }

    private static String gpu(FrameStats stats) {
        return stats.passes().isEmpty()
                ? ""
                : String.format(
                        Locale.ROOT,
                        "GPU %.1f ms",
                        stats.passes().stream().mapToDouble(Gfx.Timing::millis).sum());
    }

    private String tick() {
        MatchRunner.Status status = session.match().getValue();
        return status == null
                ? "not playing"
                : String.format(
                        Locale.ROOT,
                        "%.2f ms, worst %.2f; %s",
                        status.tickMillisMean(),
                        status.tickMillisWorst(),
                        Numbers.count(status.units(), "unit"));
    }

    private String reloads() {
        Art.Status art = session.art().getValue();
        return art.reloads() == 0
                ? "none yet"
                : art.reloads() + ", last " + art.lastReload().replaceAll("[^ ]*/", "");
    }

    private void show() {
        if (getParent() == null || !getParent().isVisible()) {
            return;
        }
        readings.forEach(Runnable::run);
        double slowest = millis.stream().max(Comparator.naturalOrder()).orElse(0.0);
        peak.setText(String.format(Locale.ROOT, "%d frames, slowest %.0f ms", millis.size(), slowest));
        GraphicsContext pen = chart.getGraphicsContext2D();
        pen.clearRect(0, 0, chart.getWidth(), CHART_HEIGHT);
        int column = FRAMES_CHARTED - millis.size();
        for (double frame : millis) {
            double height = Math.max(1, frame / Math.max(slowest, SMOOTH_MILLIS) * CHART_HEIGHT);
            pen.setFill(
                    frame <= SMOOTH_MILLIS
                            ? Color.STEELBLUE
                            : frame <= FAIR_MILLIS ? Color.GOLDENROD : Color.INDIANRED);
            pen.fillRect(2.0 * column++, CHART_HEIGHT - height, 2, height);
        }
    }
}
