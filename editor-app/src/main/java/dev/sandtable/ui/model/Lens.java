package dev.sandtable.ui.model;

import dev.sandtable.catalog.UnitType;
import dev.sandtable.edit.State;
import dev.sandtable.history.Document;
import dev.sandtable.level.EntityId;
import dev.sandtable.nav.Land;
import dev.sandtable.render.Overlay;
import dev.sandtable.render.Sketch;
import dev.sandtable.render.Tint;
import dev.sandtable.survey.Chart;
import dev.sandtable.survey.Ranges;
import dev.sandtable.survey.Ruler;
import dev.sandtable.survey.Shading;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Keeps the chosen overlay up to date with the level as it is shown, from a thread of its own. */
public final class Lens implements AutoCloseable {

    private record Answer(@Nullable Tint tint, List<Sketch> ranges) {}

    private static final Answer NOTHING = new Answer(null, List.of());

    private final ObservableValue<State> state;
    private final Toolbox tools;
    private final Measures measures;
    private final ObjectProperty<Chart> chart = new SimpleObjectProperty<>(Chart.NONE);
    private final ObjectProperty<Answer> answer = new SimpleObjectProperty<>(NOTHING);
    private final Mailbox<Answer> answers = new Mailbox<>(answer::set);
    private final ExecutorService thread = Checker.newestWins("overlay");
    /** Its thread's alone. */
    private @Nullable Shading shading;

    Lens(ObservableValue<State> state, Toolbox tools) {
        this.state = state;
        this.tools = tools;
        measures = new Measures(state, tools);
        tools.survey.chart.listen(chart::set);
        chart.subscribe((_, _) -> ask());
        tools.survey.unit.listen(_ -> askIfShown());
        state.subscribe((_, _) -> askIfShown());
    }

    public ObservableValue<Chart> chart() {
        return chart;
    }

    public Measures measures() {
        return measures;
    }

    public Overlay over(Overlay marked) {
        Overlay base = marked.withNames();
        if (chart.get() == Chart.RANGES) {
            Document shown = state.getValue().shown();
            return base.plus(answer.get().ranges())
                    .plus(base.ghosts().stream()
                            .flatMap(ghost -> Ranges.outline(shown.level(), shown.catalog(), ghost).stream())
                            .toList());
        }
        // A tool's own tint says more about what it is doing.
        return base.tint() != null || chart.get() == Chart.NONE
                ? base
                : base.withTint(answer.get().tint());
    }

    /** {@code action} runs on the JavaFX thread when there is something new to show. */
    public void onChange(Runnable action) {
        answer.subscribe((_, _) -> action.run());
    }

    private void askIfShown() {
        if (chart.get() != Chart.NONE) {
            ask();
        }
    }

    private void ask() {
        Document shown = state.getValue().shown();
        Chart wanted = chart.get();
        Set<EntityId> selection = state.getValue().selection();
        int size = Ruler.sizeOf(shown.catalog().find(tools.survey.unit.get(), UnitType.class));
        thread.execute(() -> answers.accept(
                switch (wanted) {
                    case NONE -> NOTHING;
                    case RANGES -> new Answer(null, Ranges.of(shown.level(), shown.catalog(), selection));
                    default -> new Answer(shade(wanted, Land.of(shown.level(), shown.catalog()), size), List.of());
                }));
    }

    private Shading shade(Chart wanted, Land land, int size) {
        shading = shading == null ? Shading.of(wanted, land, size) : shading.after(wanted, land, size);
        return shading;
    }

    @Override
    public void close() {
        thread.shutdown();
        measures.close();
    }
}
