package dev.sandtable.ui.model;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.edit.Art;
import dev.sandtable.edit.State;
import dev.sandtable.edit.Workspace;
import dev.sandtable.edit.check.Finding;
import dev.sandtable.edit.check.LookCheck;
import dev.sandtable.links.Usages;
import dev.sandtable.match.MatchRunner;
import dev.sandtable.survey.LevelCheck;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Keeps the list of problems, and what refers to what, up to date from threads of its own. */
final class Checker implements AutoCloseable {
    final ObjectProperty<List<Finding>> findings = new SimpleObjectProperty<>(List.of());
    final ObjectProperty<Usages> usages = new SimpleObjectProperty<>(Usages.NONE);

    private final Workspace workspace;
    private final ObservableValue<State> state;
    private final ObservableValue<Art.Status> art;
    private final ExecutorService checking = newestWins("checker");
    private final ExecutorService scanning = newestWins("asset graph");
    private final LevelCheck levelCheck = new LevelCheck();
    private final LookCheck lookCheck = new LookCheck();
    private final PauseTransition lull = new PauseTransition(javafx.util.Duration.millis(700));

    Checker(
            Workspace workspace,
            ObservableValue<State> state,
            ObservableValue<Art.Status> art,
            ObservableValue<MatchRunner.@Nullable Status> match) {
        this.workspace = workspace;
        this.state = state;
        this.art = art;
        lull.setOnFinished(_ -> scan());
        art.subscribe(_ -> {
            lull.playFromStart();
            check();
        });
        match.subscribe((before, now) -> {
            if (!(before == null ? List.of() : before.runaways()).equals(now == null ? List.of() : now.runaways())) {
                check();
            }
        });
        state.subscribe((before, now) -> {
            if (!now.document().equals(before.document())
                    || !now.types().equals(before.types())
                    || !now.desync().equals(before.desync())
                    || !now.code().equals(before.code())) {
                check();
            }
            if (!now.document().catalog().equals(before.document().catalog())) {
                lull.playFromStart();
            }
        });
    }

    /** Work that comes after it is shut down is dropped too. */
    static ExecutorService newestWins(String name) {
        return new ThreadPoolExecutor(
                1,
                1,
                0,
                TimeUnit.SECONDS,
                new ArrayBlockingQueue<>(1),
                Thread.ofPlatform().name(name).daemon().factory(),
                new ThreadPoolExecutor.DiscardOldestPolicy());
    }

    /** Looks at every file, so it waits for a lull rather than slow a reload. */
    private void scan() {
        Assets cooked = art.getValue().assets();
        scanning.execute(() -> {
            try {
                Usages found = workspace.usages(cooked);
                Platform.runLater(() -> {
                    usages.set(found);
                    check();
                });
            } catch (BadInput e) {
                Log.error(e.problem().toString());
            }
        });
    }

    private void check() {
        Map<AssetPath, AssetPath> moved = usages.get().found();
        State checked = state.getValue();
        Art.Status cooked = art.getValue();
        checking.execute(() -> {
            workspace.relaxed().join();
            List<Finding> found = Finding.all(checked, cooked, moved, levelCheck, lookCheck);
            Platform.runLater(() -> findings.set(found));
        });
    }

    /** Waits for a scan, which writes under the project. */
    @Override
    public void close() {
        lull.stop();
        checking.shutdown();
        scanning.close();
    }
}
