package dev.sandtable.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import dev.sandtable.edit.window.CameraVerbs;
import dev.sandtable.level.Entity;
import dev.sandtable.project.Installation;
import dev.sandtable.project.NewProject;
import dev.sandtable.project.Project;
import dev.sandtable.script.Attachment;
import dev.sandtable.script.Listing;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class AttachedWindowTest {
    @TempDir
    Path root;

    private List<String> attach(Project project, String... calls) {
        var out = new ArrayList<String>();
        String input = Arrays.stream(calls)
                .map(call -> "{\"id\":1," + call.replace('\'', '"') + "}\n")
                .collect(Collectors.joining());
        Attachment.run(
                project,
                null,
                root,
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                line -> out.add(line.replace('"', '\'')));
        return out;
    }

    @Test
    void theExampleBuildsAVillageAsOneStepAndTheSocketFollowsTheEditor() throws Exception {
        Project project = NewProject.create(root.resolve("my game"), NewProject.Template.NO_ART);
        Project next = TestProject.in(root.resolve("next"));
        try (EditorDriver editor = EditorDriver.open(project)) {
            attach(
                    project,
                    "'method':'level.new','params':{'name':'plain','size':96,'ground':'grass'}",
                    "'method':'level.save'");
            Process python = new ProcessBuilder(
                            "python3",
                            Installation.home()
                                    .resolve("docs/examples/village.py")
                                    .toString(),
                            "my game")
                    .directory(root.toFile())
                    .redirectErrorStream(true)
                    .start();
            assertThat(new String(python.getInputStream().readAllBytes(), UTF_8))
                    .contains("Built a village");
            editor.awaitStep("Build a village");
            assertThat(editor.level().entities().stream().map(Entity::type))
                    .contains("well", "cottage", "wheat", "fence", "pine");
            assertThat(Arrays.stream(ImageIO.read(root.resolve("village.png").toFile())
                                    .getRGB(0, 0, 1280, 720, null, 0, 1280))
                            .distinct()
                            .count())
                    .isGreaterThan(1000);

            assertThat(attach(project, "'method':'camera.set','params':{'yaw':90}")
                            .getFirst())
                    .contains("'yaw':90", "'distance':64");
            assertThat(attach(
                                    project,
                                    "'method':'tool.take','params':{'tool':'sculpt','mode':'smooth'}",
                                    "'method':'tool.list'")
                            .getLast())
                    .contains("'name':'sculpt','inHand':true,'mode':'smooth'");
            assertThat(attach(project, "'method':'panel.show','params':{'name':'Consol'}")
                            .getFirst())
                    .contains("panel.show: ", "Console");
            assertThat(attach(project, "'method':'view.set','params':{'grid':true}")
                            .getFirst())
                    .contains("'grid':true");
            assertThat(attach(project, "'method':'edit.undo'", "'method':'level.get'")
                            .getLast())
                    .contains("'dirty':false");

            assertThat(attach(project, "'method':'project.open','params':{'folder':'next'}")
                            .getFirst())
                    .contains("'result'");
            editor.awaitProject(next.root());
            assertThat(Listing.of(project)).isEmpty();
            assertThat(attach(next, "'method':'level.get'").getFirst()).contains("'name':'one'");
        }
        assertThat(Listing.of(next)).isEmpty();
    }

    @Test
    void withNoWindowAScreenshotShowsUnsavedChanges() throws IOException {
        try (Workspace workspace = Workspace.open(TestProject.in(root.resolve("game")), "one")) {
            workspace.call(new CameraVerbs.Screenshot(root.resolve("before.png").toString(), 160, 90, null));
            TestProject.call(workspace, "entity.place", "{'type':'hut','x':48,'z':48}");
            workspace.call(new CameraVerbs.Screenshot(root.resolve("after.png").toString(), 160, 90, null));
        }
        assertThat(ImageIO.read(root.resolve("after.png").toFile()).getRGB(80, 44))
                .isNotEqualTo(ImageIO.read(root.resolve("before.png").toFile()).getRGB(80, 44));
    }
}
