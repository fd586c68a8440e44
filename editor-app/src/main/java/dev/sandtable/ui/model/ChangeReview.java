package dev.sandtable.ui.model;

import dev.sandtable.core.BadInput;
import dev.sandtable.diff.Difference;
import dev.sandtable.diff.Highlight;
import dev.sandtable.diff.Mark;
import dev.sandtable.diff.Revision;
import dev.sandtable.edit.State;
import dev.sandtable.ground.Ground;
import dev.sandtable.history.Document;
import dev.sandtable.history.Step;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.render.Overlay;
import dev.sandtable.render.Sketch;
import dev.sandtable.ui.kit.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The step or commit whose changes are listed and highlighted. They are worked out on a thread of its own. */
public final class ChangeReview implements AutoCloseable {
    /** What is being looked at. */
    public sealed interface Question {}

    /** Its number changes as old steps are forgotten, so it is held itself. */
    public record OfStep(Step step) implements Question {}

    /** The open document against the last commit. */
    public record OfCommit() implements Question {}

    /** What there is to show. {@code note} stands in for an empty list of changes. */
    public record Answer(
            String title,
            String note,
            Optional<Difference> difference,
            Optional<Highlight> highlight,
            List<Sketch> sketches) {
        static Answer saying(String title, String note) {
            return new Answer(title, note, Optional.empty(), Optional.empty(), List.of());
        }
    }

    private record Committed(Question question, String title, Document document) {}

    private static final Answer NONE = Answer.saying("", "Choose a step to see what it changed.");

    private final ObservableValue<State> state;
    private final ObjectProperty<Optional<Question>> question = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Answer> answer = new SimpleObjectProperty<>(NONE);
    private final ExecutorService thread = Checker.newestWins("audit");
    /** Its thread's alone. */
    private @Nullable Committed committed;

    ChangeReview(ObservableValue<State> state) {
        this.state = state;
        state.subscribe(this::follow);
    }

    public ObservableValue<Optional<Question>> question() {
        return question;
    }

    public ObservableValue<Answer> answer() {
        return answer;
    }

    /** The index of the chosen step in the history as it is now, or -1. */
    @SuppressWarnings("ReferenceEquality")
    public int step() {
        List<Step> steps = state.getValue().history().steps();
        return question.get().orElse(null) instanceof OfStep(Step chosen)
                ? IntStream.range(0, steps.size())
                        .filter(i -> steps.get(i) == chosen)
                        .findFirst()
                        .orElse(-1)
                : -1;
    }

    public void choose(int index) {
        Step step = state.getValue().history().step(index);
        begin(new OfStep(step), step.label());
    }

    /** Reads the last commit anew, and goes on comparing with it as the document changes. */
    public void compare() {
        begin(new OfCommit(), "Since the last commit");
    }

    public void clear() {
        question.set(Optional.empty());
        answer.set(NONE);
    }

    /** A tool's own tint says more about what it is doing. */
    public Overlay over(Overlay marked) {
        Answer shown = answer.get();
        return shown.highlight()
                .map(tint -> (marked.tint() == null ? marked.withTint(tint) : marked).plus(shown.sketches()))
                .orElse(marked);
    }

    private void begin(Question next, String title) {
        question.set(Optional.of(next));
        answer.set(Answer.saying(title, "Comparing…"));
        ask(next);
    }

    @SuppressWarnings("ReferenceEquality")
    private void follow(State before, State now) {
        if (question.get().isEmpty() || before.history() == now.history()) {
            return;
        }
        boolean edited =
                before.history().steps().getLast() != now.history().steps().getLast();
        if (!before.levelName().equals(now.levelName())
                || (edited && question.get().get() instanceof OfStep)) {
            clear();
        } else {
            ask(question.get().get());
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void ask(Question asked) {
        State now = state.getValue();
        int step = step();
        thread.execute(() -> {
            Answer found = find(asked, now, step);
            Platform.runLater(() -> {
                if (question.get().orElse(null) == asked) {
                    answer.set(found);
                }
            });
        });
    }

    @SuppressWarnings("ReferenceEquality")
    private Answer find(Question asked, State now, int step) {
        if (asked instanceof OfStep(Step chosen)) {
            return drawn(
                    chosen.label(),
                    step == 0 ? "The history begins here." : Difference.NOTHING + ".",
                    Difference.ofStep(now.history(), step, now.module()),
                    now);
        }
        try {
            if (committed == null || committed.question() != asked) {
                Revision revision = Revision.of(now.project(), Revision.LAST);
                committed = new Committed(asked, "Since " + revision.title(), revision.document(now.levelName()));
            }
            return drawn(
                    committed.title(),
                    "Nothing has changed since the last commit.",
                    Difference.between(committed.document(), now.document(), now.module()),
                    now);
        } catch (BadInput e) {
            return Answer.saying(
                    "Since the last commit",
                    e.problem().file().isEmpty()
                            ? Widgets.capitalised(e.problem().message())
                            : e.problem().toString());
        }
    }

    private static Answer drawn(String title, String note, Difference difference, State now) {
        Level level = now.document().level();
        Ground ground = Ground.of(level);
        var highlight = new Highlight(difference, level.size());
        var sketches = new ArrayList<Sketch>();
        highlight
                .courses()
                .forEach(course -> sketches.add(
                        new Sketch.Path(course.points(), course.mark().rgb(), 4)));
        for (Highlight.Pin pin : highlight.pins()) {
            Point at = pin.entity().position();
            int colour = pin.mark().rgb();
            sketches.add(new Sketch.Ring(at.x(), at.z(), 0.8, colour, 2.5));
            sketches.add(
                    new Sketch.Label(symbol(pin.mark()), at.x(), ground.heightAt(at.x(), at.z()), at.z(), colour, 30));
            if (pin.mark() == Mark.MOVED) {
                sketches.add(new Sketch.Path(List.of(pin.from(), at), colour, 2.5));
            }
        }
        return new Answer(
                title,
                note,
                Optional.of(difference),
                Optional.of(highlight).filter(found -> !found.legend().isEmpty()),
                List.copyOf(sketches));
    }

    /** What stands over an entity with this mark; empty for the ground's. */
    public static String symbol(Mark mark) {
        return switch (mark) {
            case ADDED -> "+";
            case REMOVED -> "×";
            case MOVED -> "»";
            case CHANGED -> "~";
            default -> "";
        };
    }

    @Override
    public void close() {
        question.set(Optional.empty());
        thread.shutdown();
    }
}
