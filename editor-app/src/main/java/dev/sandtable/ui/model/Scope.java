package dev.sandtable.ui.model;

import dev.sandtable.edit.Reruns;
import dev.sandtable.edit.State;
import dev.sandtable.edit.window.ScopeVerbs;
import dev.sandtable.ground.Ground;
import dev.sandtable.match.Insight;
import dev.sandtable.match.Match;
import dev.sandtable.match.MatchRunner;
import dev.sandtable.match.MatchView;
import dev.sandtable.render.Overlay;
import dev.sandtable.render.Tint;
import dev.sandtable.rerun.Ghosts;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Follows a running match for the inspector and the viewport: the selected unit, its flow field, sight, and the old run's ghosts. */
public final class Scope implements AutoCloseable {
    /** While a match runs, this is how often it is interrupted for a reading. */
    private static final Duration INTERVAL = Duration.millis(100);

    /** {@code unit} is the first of the {@code selected} that are alive. */
    public record Reading(
            Optional<Insight.Unit> unit, int selected, List<Insight.Arrow> flow, Optional<Insight.Seen> sight) {
        static final Reading NONE = new Reading(Optional.empty(), 0, List.of(), Optional.empty());
    }

    private final ObservableValue<State> state;
    private final ObjectProperty<ScopeVerbs.Options> options = new SimpleObjectProperty<>(ScopeVerbs.Options.USUAL);
    private final ObjectProperty<Reading> reading = new SimpleObjectProperty<>(Reading.NONE);
    private final ObjectProperty<Ghosts.Shown> ghosts = new SimpleObjectProperty<>(Ghosts.Shown.NONE);
    private final ObservableValue<@Nullable Tint> tint =
            reading.map(now -> now.sight.orElse(null)).map(SightTint::new);
    private final ExecutorService thread = Checker.newestWins("ghosts");
    private final PauseTransition rest = new PauseTransition(INTERVAL);

    private Set<Long> selected = Set.of();
    private boolean asking;
    private boolean stale;

    Scope(ObservableValue<State> state, ObservableValue<MatchRunner.@Nullable Status> match) {
        this.state = state;
        rest.setOnFinished(_ -> {
            asking = false;
            if (stale) {
                read();
            }
        });
        // Only a binding that is observed keeps its value, and the renderer uploads each new tint.
        tint.subscribe(() -> {});
        Stream.of(state, match, options)
                .forEach(source -> source.subscribe((_, _) -> {
                    read();
                    haunt();
                }));
    }

    /** None of its fields is null. */
    public Property<ScopeVerbs.Options> options() {
        return options;
    }

    public ObservableValue<Reading> reading() {
        return reading;
    }

    public ObservableValue<Ghosts.Shown> ghosts() {
        return ghosts;
    }

    /** {@code action} runs when there is something new to draw. */
    public void onChange(Runnable action) {
        reading.subscribe((_, _) -> action.run());
        ghosts.subscribe((_, _) -> action.run());
    }

    /** Adds its marks to a scene of the match, and learns from that what is selected. */
    public dev.sandtable.render.Scene over(dev.sandtable.render.Scene scene) {
        Overlay marked = scene.overlay();
        if (!marked.selected().equals(selected)) {
            selected = marked.selected();
            read();
        }
        Overlay drawn = marked.under(ScopeMarks.of(reading.get(), ghosts.get(), Ground.of(scene.level())));
        return scene.withOverlay(marked.tint() == null ? drawn.withTint(tint.getValue()) : drawn);
    }

    private void read() {
        Set<Long> ids = selected;
        ScopeVerbs.Options wanted = options.get();
        stale = asking;
        if (state.getValue().play().isEmpty() || (ids.isEmpty() && wanted.sightPlayer() == 0)) {
            reading.set(Reading.NONE);
        } else if (!asking) {
            asking = true;
            var _ = peek(state.getValue(), match -> read(match.insight(), ids, wanted))
                    .whenCompleteAsync(
                            (next, failure) -> {
                                if (failure == null && !next.equals(reading.get())) {
                                    reading.set(next);
                                }
                                rest.playFromStart();
                            },
                            Platform::runLater);
        }
    }

    private static Reading read(Insight now, Set<Long> ids, ScopeVerbs.Options wanted) {
        List<Long> living = ids.stream().filter(now::isAlive).sorted().toList();
        return new Reading(
                living.stream().findFirst().flatMap(now::unit),
                living.size(),
                wanted.showsFlow() ? now.flow(living) : List.of(),
                !wanted.showsSight()
                        ? Optional.empty()
                        : Optional.of(
                                wanted.sightPlayer() == 0 ? now.sightOf(living) : now.sightOf(wanted.sightPlayer())));
    }

    private Optional<Ghosts> haunting() {
        return state.getValue()
                .reruns()
                .last()
                .map(Reruns.Done::ghosts)
                .filter(_ -> options.get().showsGhosts());
    }

    private void haunt() {
        if (!(haunting().orElse(null) instanceof Ghosts old)) {
            ghosts.set(Ghosts.Shown.NONE);
        } else if (!thread.isShutdown()) {
            State now = state.getValue();
            thread.execute(() -> {
                if (peek(now, Match::census).exceptionally(_ -> null).join() instanceof MatchView census) {
                    Ghosts.Shown shown = old.beside(census);
                    Platform.runLater(() -> ghosts.set(haunting().isPresent() ? shown : Ghosts.Shown.NONE));
                }
            });
        }
    }

    /** It fails if the match has been stopped, which the document thread may do at any moment. */
    private static <T> CompletableFuture<T> peek(State state, Function<Match, T> question) {
        return CompletableFuture.completedFuture(state)
                .thenCompose(now -> now.play().orElseThrow().runner().peek(question));
    }

    @Override
    public void close() {
        rest.stop();
        thread.shutdown();
    }
}
