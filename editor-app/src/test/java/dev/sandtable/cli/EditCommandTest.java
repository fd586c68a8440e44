package dev.sandtable.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.edit.TestProject;
import dev.sandtable.project.Installation;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class EditCommandTest {
    private static final String LAUNCHER =
            Installation.home().resolve("sandtable").toString();

    @TempDir
    Path folder;

    @Test
    void withNoDisplayItSaysSoAndDrawsTheProjectThatItIsIn() throws IOException {
        Project project = TestProject.in(folder.resolve("my game"));

        Finished run = Finished.run(project.root(), Map.of("HOME", folder.toString()), "", LAUNCHER);

        Path picture = project.workFolder().resolve("one.png");
        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(run.err()).startsWith("The editor cannot open").doesNotContain("WARNING");
        assertThat(run.out()).contains(picture.toString());
        assertThat(javax.imageio.ImageIO.read(picture.toFile()).getWidth()).isEqualTo(1280);
    }

    @Test
    @Timeout(120)
    @Tag("slow")
    void withNoVulkanTheWindowStillOpensAndSaysWhatToInstall() throws IOException {
        var builder = new ProcessBuilder(
                LAUNCHER, TestProject.in(folder.resolve("game")).root().toString());
        builder.environment()
                .putAll(Map.of(
                        "VK_ICD_FILENAMES",
                        folder.resolve("absent.json").toString(),
                        "XDG_CONFIG_HOME",
                        folder.toString()));
        Process editor = builder.start();
        try {
            assertThat(editor.errorReader(UTF_8)
                            .lines()
                            .filter(line -> !line.startsWith("Cooked"))
                            .findFirst()
                            .orElseThrow())
                    .startsWith("The viewport cannot draw")
                    .contains("mesa-vulkan-drivers");
            assertThat(Finished.run(
                                    folder,
                                    System.getenv(),
                                    "",
                                    "xdotool",
                                    "search",
                                    "--sync",
                                    "--onlyvisible",
                                    "--name",
                                    "^one.*Sandtable$")
                            .out())
                    .isNotBlank();
        } finally {
            editor.descendants().forEach(ProcessHandle::destroyForcibly);
            editor.destroyForcibly().onExit().join();
        }
    }

    @Test
    @Tag("slow")
    void aStartThatCannotDrawEndsByItselfIfItWasToQuitWhenShown() throws IOException {
        var environment = new HashMap<>(System.getenv());
        environment.put("VK_ICD_FILENAMES", folder.resolve("absent.json").toString());
        environment.put("XDG_CONFIG_HOME", folder.toString());
        String project = TestProject.in(folder.resolve("game")).root().toString();

        Finished run = Finished.run(folder, environment, "", LAUNCHER, project, "--quit-when-shown");

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).contains("The viewport cannot draw");
    }

    @Test
    void onlyWhatNeedsNoParserIsPlain() {
        assertThat(List.of("", "edit", "edit cook", "./game", "a.level --quit-when-shown", "--quit-when-shown"))
                .allMatch(line -> plain(line).isPresent());
        assertThat(List.of("cook", "game", "--help", "edit -h", "edit a b", "./game --level b", "play ./game"))
                .allMatch(line -> plain(line).isEmpty());
    }

    private static Optional<EditCommand> plain(String line) {
        return EditCommand.ofPlain(line.isEmpty() ? List.of() : List.of(line.split(" ")));
    }

    @Test
    void aMistypedCommandIsWrongUsageAndAMissingProjectIsBadInput() {
        assertThat(Main.run("cok")).isEqualTo(64);
        assertThat(Main.run(folder.resolve("absent").toString())).isEqualTo(1);
    }
}
