package dev.sandtable.ui.profiler;

import dev.sandtable.core.profile.Capture;
import dev.sandtable.core.profile.Profiler;
import dev.sandtable.core.profile.Zone;
import dev.sandtable.edit.Art;
import dev.sandtable.edit.ProfileVerbs;
import dev.sandtable.edit.window.WindowVerbs;
import dev.sandtable.match.MatchRunner;
import dev.sandtable.render.FrameStats;
import dev.sandtable.render.Viewport;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Desktops;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Where the time and the memory go. It records while it shows, and redraws only after something has happened. */
public final class ProfilerPanel extends BorderPane implements AutoCloseable {
    private static final long GATHER_MILLIS = 300;

    private final Session session;
    private final Viewport viewport;
    private final BooleanProperty frozen = new SimpleBooleanProperty();
    private final BooleanProperty asked = new SimpleBooleanProperty(Profiler.has(Profiler.Reason.ASKED));
    private final ObservableValue<Boolean> shown;
    private final BudgetGraph frames = new BudgetGraph("Frames", "Move the view to draw some", this::pick);
    private final BudgetGraph ticks = new BudgetGraph("Ticks", "Press Play to run some", this::pick);
    private final ZoneTable table = new ZoneTable();
    private final Label facts = Widgets.label("", "muted");
    private final DeviceMenu device;
    private final Command freeze;
    private final Command record;
    private final Command export;
    private Capture capture = Capture.EMPTY;
    private Capture.@Nullable Span picked;
    private boolean due;

    public ProfilerPanel(Session session, Viewport viewport, ObservableValue<Number> drawn) {
        this.session = session;
        this.viewport = viewport;
        setId("profiler");
        device = new DeviceMenu(session, viewport);
        freeze = Command.of(
                WindowVerbs.FreezeProfiler.class,
                "Freeze the profiler",
                MaterialDesignS.SNOWFLAKE,
                "",
                () -> session.run(new WindowVerbs.FreezeProfiler(!frozen.get())));
        record = Command.of(
                        ProfileVerbs.Start.class,
                        "Keep profiling while hidden",
                        MaterialDesignR.RECORD_CIRCLE_OUTLINE,
                        "",
                        () -> session.run(
                                asked.get() ? new ProfileVerbs.Stop() : new ProfileVerbs.Start(), _ -> hear()))
                .or(ProfileVerbs.Stop.class);
        export = Command.of(
                ProfileVerbs.Export.class, "Export a trace…", MaterialDesignE.EXPORT_VARIANT, "", this::export);
        facts.setId("profiler-facts");
        facts.setMinWidth(0);
        facts.setTooltip(Widgets.tip(""));
        facts.getTooltip().textProperty().bind(facts.textProperty());
        setTop(Widgets.styled(
                new HBox(
                        toggle(freeze, frozen),
                        toggle(record, asked),
                        export.iconButton(),
                        facts,
                        Widgets.spacer(),
                        device),
                "profiler-bar"));
        VBox graphs = Widgets.styled(new VBox(frames, ticks), "graphs");
        var body = new HBox(graphs, table);
        Stream.of(frames, ticks).forEach(graph -> VBox.setVgrow(graph, Priority.ALWAYS));
        Stream.of(graphs, table).forEach(half -> HBox.setHgrow(half, Priority.ALWAYS));
        setCenter(body);
        // A dock hides the panels behind its front tab by hiding their parents.
        shown = parentProperty().flatMap(Node::visibleProperty).orElse(false);
        shown.subscribe((_, _) -> follow());
        Stream.of(drawn, session.match(), session.art(), session.state()).forEach(news -> news.subscribe(this::hear));
    }

    public Menu menu() {
        return new Menu("Profiling", null, freeze.checkItem(frozen), record.checkItem(asked), export.menuItem());
    }

    public void freeze(boolean on) {
        frozen.set(on);
        if (!on) {
            picked = null;
        }
        show();
        follow();
    }

    private static Node toggle(Command command, ObservableValue<Boolean> on) {
        Button button = command.iconButton();
        on.subscribe(down -> button.pseudoClassStateChanged(PseudoClass.getPseudoClass("selected"), down));
        return button;
    }

    private boolean isLive() {
        return shown.getValue() && !frozen.get();
    }

    private void follow() {
        Profiler.set(Profiler.Reason.SHOWN, isLive());
        hear();
    }

    private void hear() {
        asked.set(Profiler.has(Profiler.Reason.ASKED));
        if (isLive() && !due) {
            due = true;
            CompletableFuture.delayedExecutor(GATHER_MILLIS, TimeUnit.MILLISECONDS)
                    .execute(() -> Platform.runLater(this::gather));
        }
    }

    private void gather() {
        due = false;
        var _ = CompletableFuture.supplyAsync(ProfileVerbs::recent)
                .thenAcceptAsync(
                        latest -> {
                            if (isLive()) {
                                capture = latest;
                                show();
                            }
                        },
                        Platform::runLater);
    }

    /** Picking the same one again goes back to them all. */
    private void pick(Capture.Span span) {
        picked = span.equals(picked) ? null : span;
        session.run(new WindowVerbs.FreezeProfiler(true));
    }

    private void show() {
        FrameStats frame = viewport.stats();
        MatchRunner.Status match = session.match().getValue();
        device.refresh();
        frames.show(
                capture.of(Zone.FRAME),
                picked,
                frame.width() + " × " + frame.height() + (frame.draft() ? ", draft" : ""));
        ticks.show(capture.of(Zone.TICK), picked, match == null ? "" : Numbers.count(match.units(), "unit"));
        if (picked instanceof Capture.Span span) {
            table.showOne(
                    "This " + span.zone().name().toLowerCase(Locale.ROOT),
                    capture.within(span).rows());
        } else {
            table.showAll(capture.rows());
        }
        facts.setText(String.join("  ·  ", facts()));
    }

    private List<String> facts() {
        var all = new ArrayList<String>();
        if (!capture.memory().isEmpty()) {
            Capture.Memory now = capture.memory().getLast();
            double rate = capture.memory().reversed().stream()
                    .limit(10)
                    .mapToLong(Capture.Memory::allocatedPerSecond)
                    .average()
                    .orElseThrow();
            all.add(String.format(Locale.ROOT, "Allocating %.1f MB/s", rate / 1e6));
            all.add(String.format(Locale.ROOT, "Heap %.0f MB", now.heapBytes() / 1e6));
            all.add(String.format(Locale.ROOT, "Video memory %.0f MB", now.videoBytes() / 1e6));
        }
        all.add(String.format(
                Locale.ROOT, "%,d placed", session.document().level().entities().size()));
        Art.Status art = session.art().getValue();
        if (art.reloads() > 0) {
            all.add(Numbers.count(art.reloads(), "reload") + ", last "
                    + art.lastReload().replaceAll("[^ ]*/", ""));
        }
        return all;
    }

    private void export() {
        var chooser = new FileChooser();
        chooser.setTitle("Export a trace");
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("Traces", "*.json"));
        chooser.setInitialFileName(session.state().getValue().levelName() + "-trace.json");
        if (Desktops.toSave(chooser, getScene().getWindow()) instanceof File file) {
            session.run(
                    new ProfileVerbs.Export(file.toString()),
                    _ -> session.announce("Saved " + file + ". Open it at ui.perfetto.dev."));
        }
    }

    @Override
    public void close() {
        frozen.set(true);
        Profiler.set(Profiler.Reason.SHOWN, false);
    }
}
