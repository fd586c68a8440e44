package dev.sandtable.bench;

import dev.sandtable.edit.Workspace;
import dev.sandtable.edit.play.PlayVerbs;
import dev.sandtable.project.NewProject;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;

/** Presses Play on the sample, once the editor has come to rest, and waits for the view of tick 0. */
final class StartPart implements Part {
    private static final double RIVAL_MILLIS = 1500;
    private static final int STARTS = 9;

    @Override
    public String name() {
        return "start";
    }

    @Override
    public List<Figure> measure(Path scratch) throws IOException, InterruptedException {
        Project project = NewProject.create(scratch.resolve("sample"), NewProject.Template.NO_ART);
        var cooked = new CountDownLatch(1);
        try (Workspace workspace = Workspace.open(project, project.settings().startLevel())) {
            workspace.watchMatches(() -> {});
            workspace.watchArt(
                    art -> {
                        if (!art.isBusy()) {
                            cooked.countDown();
                        }
                    },
                    () -> {});
            cooked.await();
            workspace.rehearsed().join();
            var millis = new double[STARTS];
            for (int i = 0; i < STARTS; i++) {
                millis[i] = Timing.millis(() -> workspace.call(new PlayVerbs.Start(1)));
                workspace.call(new PlayVerbs.Stop());
            }
            return List.of(figure("playFirstStart", millis[0]), figure("playStart", Timing.median(millis)));
        }
    }

    private static Figure figure(String name, double millis) {
        return new Figure(
                name,
                "ms",
                millis,
                RIVAL_MILLIS,
                "Unity's best on an empty project, on another machine",
                "under 200 ms",
                millis < 200);
    }
}
