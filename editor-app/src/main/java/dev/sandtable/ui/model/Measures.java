package dev.sandtable.ui.model;

import dev.sandtable.catalog.UnitType;
import dev.sandtable.edit.State;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Point;
import dev.sandtable.nav.Land;
import dev.sandtable.survey.MapReport;
import dev.sandtable.survey.Ruler;
import dev.sandtable.survey.Walk;
import dev.sandtable.tool.SurveyTool;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicLong;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** While the Survey tool is in hand, measures its ruler, the walks between the starts and the map report on threads of its own. */
public final class Measures implements AutoCloseable {
    /** The walk between two players' start locations. */
    public record Between(int player, int other, Walk walk) {}

    private final ObservableValue<State> state;
    private final Toolbox tools;
    private final ObjectProperty<List<Between>> starts = new SimpleObjectProperty<>(List.of());
    private final Mailbox<List<Between>> newStarts = new Mailbox<>(starts::set);
    private final Mailbox<Optional<Walk>> newWalks;
    private final Mailbox<Optional<MapReport>> newReports;
    private final ExecutorService thread = Checker.newestWins("ruler");
    private final ExecutorService reporter = Checker.newestWins("map report");
    private final AtomicLong questions = new AtomicLong();
    /** Its thread's alone. */
    private @Nullable Ruler ruler;

    Measures(ObservableValue<State> state, Toolbox tools) {
        this.state = state;
        this.tools = tools;
        newWalks = new Mailbox<>(walk ->
                tools.survey.walk.set(walk.filter(_ -> !tools.survey.ends.get().isEmpty())));
        newReports = new Mailbox<>(report -> tools.survey.report.set(report.filter(_ -> isReporting())));
        tools.kind.subscribe((_, _) -> askForReport());
        tools.survey.mode.listen(_ -> askForReport());
        tools.survey.unit.listen(_ -> askForReport());
        state.subscribe((before, now) -> {
            if (!before.document().equals(now.document())) {
                askForReport();
            }
        });
        tools.kind.subscribe((_, _) -> ask());
        tools.survey.unit.listen(_ -> ask());
        tools.survey.ends.listen(_ -> ask());
        state.subscribe((_, now) -> {
            int size = now.document().level().size();
            if (tools.survey.ends.get().stream().anyMatch(end -> Math.max(end.x(), end.z()) > size)) {
                tools.survey.ends.set(List.of());
            }
            ask();
        });
    }

    /** Each pair once, in order of player. */
    public ObservableValue<List<Between>> starts() {
        return starts;
    }

    private boolean isReporting() {
        return tools.kind.get() == ToolKind.SURVEY && tools.survey.mode.get() == SurveyTool.Mode.REPORT;
    }

    private void askForReport() {
        if (!isReporting()) {
            tools.survey.report.set(Optional.empty());
            return;
        }
        Document document = state.getValue().document();
        String unit = tools.survey.unit.get();
        boolean known = document.catalog().find(unit, UnitType.class).isPresent();
        reporter.execute(() -> newReports.accept(Optional.of(
                MapReport.of(document.level(), document.catalog(), known ? unit : null, MapReport.USUAL_REACH))));
    }

    private void ask() {
        long mine = questions.incrementAndGet();
        if (tools.kind.get() != ToolKind.SURVEY) {
            thread.execute(() -> ruler = null); // It holds ten bytes a tile.
            return;
        }
        Document shown = state.getValue().shown();
        List<Point> ends = tools.survey.ends.get();
        int size = Ruler.sizeOf(shown.catalog().find(tools.survey.unit.get(), UnitType.class));
        thread.execute(() -> {
            Land land = Land.of(shown.level(), shown.catalog());
            if (ruler == null) {
                ruler = new Ruler(land, size);
            } else {
                ruler.follow(land, size);
            }
            newWalks.accept(
                    ends.isEmpty() ? Optional.empty() : Optional.of(ruler.walk(ends.getFirst(), ends.getLast())));
            measureStarts(ruler, Ruler.starts(shown.level()), mine);
        });
    }

    /** Gives way to a newer question between two walks, so that the ruler keeps up with the mouse. */
    private void measureStarts(Ruler with, List<Entity> all, long question) {
        var pairs = new ArrayList<Between>();
        for (int i = 0; i < all.size(); i++) {
            for (Entity other : all.subList(i + 1, all.size())) {
                if (question != questions.get()) {
                    return;
                }
                pairs.add(new Between(
                        all.get(i).player(),
                        other.player(),
                        with.bestWalk(all.get(i).position(), other.position())));
            }
        }
        newStarts.accept(pairs);
    }

    @Override
    public void close() {
        questions.incrementAndGet();
        thread.shutdown();
        reporter.shutdown();
    }
}
