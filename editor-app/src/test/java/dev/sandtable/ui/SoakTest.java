package dev.sandtable.ui;

import static dev.sandtable.ui.EditorDriver.fx;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.Log;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import dev.sandtable.edit.call.Verbs;
import dev.sandtable.project.Installation;
import dev.sandtable.project.NewProject;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import javafx.application.Platform;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SoakTest {
    @TempDir
    Path root;

    private Project small() throws IOException {
        Project project = TestProject.in(root.resolve("game"));
        TestProject.write(
                project.root().resolve("data/tree.toml"), "kind = \"prop\"\n[look]\nmodel = \"assets/tree.obj\"\n");
        TestProject.write(project.root().resolve("assets/tree.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n");
        Files.copy(
                Installation.sample().resolve("assets/palette.png"),
                project.root().resolve("assets/palette.png"));
        return project;
    }

    /** Cooked beforehand, which on a busy machine takes longer than the window is given to open. */
    private Project sample() {
        Project project = NewProject.create(root.resolve("game"), NewProject.Template.SAMPLE);
        try (Workspace workspace = Workspace.open(project, project.settings().startLevel())) {
            TestProject.call(workspace, "asset.list", "{}");
        }
        return project;
    }

    @Test
    void aShortWalkMeetsNoFault() throws Exception {
        var plan = new Soak.Plan(2, Duration.ZERO, 40, 0, Duration.ofSeconds(60));

        assertThat(new Soak(small(), plan).walk(() -> {})).isEmpty();
    }

    @Test
    @Tag("slow")
    void aLongWalkMeetsNoFaultAndLeaksNothing() throws Exception {
        int minutes = Integer.getInteger("sandtable.soak.minutes", 3);
        var plan = new Soak.Plan(
                Long.getLong("sandtable.soak.seed", 1),
                Duration.ofMinutes(minutes),
                1,
                Math.max(SoakMemory.FEWEST_TO_JUDGE, minutes),
                Duration.ofSeconds(10));
        Project project = Boolean.getBoolean("sandtable.soak.small") ? small() : sample();

        assertThat(new Soak(project, plan).walk(() -> {})).isEmpty();
    }

    @Test
    @Tag("slow")
    void plantedFaultsAreFoundAndComeWithTheSeedAndTheSteps() throws Exception {
        var leaked = new ArrayList<ByteBuffer>();
        var plan = new Soak.Plan(7, Duration.ZERO, 1, SoakMemory.FEWEST_TO_JUDGE, Duration.ofSeconds(2));

        List<String> faults = new Soak(small(), plan).walk(() -> {
            if (leaked.isEmpty()) {
                Platform.runLater(() -> {
                    throw new IllegalStateException("planted in the window");
                });
                Thread.ofPlatform().start(() -> {
                    throw new IllegalStateException("planted in a thread");
                });
                Log.error("Vulkan validation: planted");
                fx(() -> new CompletableFuture<Boolean>()
                        .completeOnTimeout(true, 5, TimeUnit.SECONDS)
                        .join());
            }
            leaked.add(ByteBuffer.allocate(40 << 20));
            leaked.add(ByteBuffer.allocateDirect(120 << 20));
        });

        assertThat(faults).allMatch(fault -> fault.contains("Seed 7, after these steps:"));
        assertThat(String.join("\n", faults))
                .contains(
                        "planted in the window",
                        "planted in a thread",
                        "Vulkan validation: planted",
                        "The JavaFX thread is frozen",
                        "Heap memory grew",
                        "Native memory grew");
    }

    @Test
    void aLeakIsGrowthButAFillingCacheOrAPeakIsNot() {
        assertThat(SoakMemory.growth(video(100, 120, 140, 160, 180, 200)))
                .containsExactly("Video memory grew from 140 to 180 MB");
        assertThat(SoakMemory.growth(video(10, 90, 140, 140, 140, 400))).isEmpty();
    }

    @Test
    void whatIsLeftOutIsAVerb() {
        assertThat(Verbs.ALL.names()).containsAll(SoakFence.LEFT_OUT.keySet());
    }

    private static List<SoakMemory> video(long... megabytes) {
        return LongStream.of(megabytes)
                .mapToObj(each -> new SoakMemory(0, 0, each))
                .toList();
    }
}
