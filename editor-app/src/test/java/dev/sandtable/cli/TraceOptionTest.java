package dev.sandtable.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.profile.Profiler;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.ProfileVerbs;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import dev.sandtable.project.NewProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code --trace} and the profiler's verbs, on the sample's code and triggers. */
class TraceOptionTest {
    @TempDir
    Path folder;

    private Finished run(String... arguments) {
        return Finished.run(folder, Map.of(), "", Finished.java(arguments));
    }

    private String trace() throws IOException {
        return Files.readString(folder.resolve("t.json"));
    }

    @Test
    void theVerbsTimeAMatchAndEachOther() throws IOException {
        try (Workspace workspace = Workspace.open(TestProject.in(folder.resolve("game")), "one")) {
            TestProject.call(workspace, "profile.start", "{}");
            assertThatThrownBy(() -> TestProject.call(workspace, "profile.export", "{'file':'x'}"))
                    .hasMessageContaining("recorded nothing");
            TestProject.call(workspace, "play.start", "{}");
            TestProject.call(workspace, "play.step", "{'ticks':5}");
            TestProject.call(workspace, "profile.stop", "{}");
            TestProject.call(workspace, "play.step", "{'ticks':5}");
            workspace.call(new ProfileVerbs.Export(folder.resolve("t.json").toString()));

            assertThat(Json.write(TestProject.call(workspace, "profile.read", "{}"))
                            .replace(" ", ""))
                    .contains("\"recording\":false")
                    .containsPattern("\"group\":\"tick\",\"name\":\"Think\"[^}]*\"calls\":5}")
                    .containsPattern("\"group\":\"verb\",\"name\":\"play.step\"[^}]*\"calls\":1}");
            assertThat(trace()).contains("\"match\"", "\"document\"", "\"Prepare\"");
        } finally {
            Profiler.set(Profiler.Reason.ASKED, false);
        }
    }

    @Test
    @Tag("slow")
    void aTracedMatchEndsAsAnUntracedOneAndShowsItsRulesAndTriggers() throws IOException {
        NewProject.create(folder.resolve("game"), NewProject.Template.NO_ART);
        String main = Main.class.getName();
        Finished plain = run(main, "play", "game", "--level", "the-toll-road", "--headless", "--ticks", "120");
        Finished traced = run(
                main, "play", "game", "--level", "the-toll-road", "--headless", "--ticks", "120", "--trace", "t.json");

        assertThat(traced.out()).contains("checksum").isEqualTo(plain.out());
        assertThat(trace()).contains("\"Rules\"", "\"cat\":\"trigger\"", "\"Heap\"");
        assertThat(trace().split("\"name\":\"Tick\"", -1)).hasSize(121);
    }

    @Test
    @Tag("slow")
    void aCookIsTracedFromTheImporterEvenWithoutFlightRecorderOrManagement() throws IOException {
        TestProject.in(folder.resolve("game"));
        TestProject.write(folder.resolve("game/assets/tree.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n");

        Finished cooked = run(
                "--limit-modules",
                "java.desktop,java.compiler,java.logging,jdk.unsupported",
                Main.class.getName(),
                "cook",
                "game",
                "--trace",
                "t.json");

        assertThat(cooked.exit()).as(cooked.err()).isZero();
        assertThat(trace()).contains("\"importer 1\"", "\"assets/tree.obj\"", "\"Heap\"");
    }
}
