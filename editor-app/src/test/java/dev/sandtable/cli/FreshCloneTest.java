package dev.sandtable.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.project.Installation;
import java.nio.file.Path;
import java.util.HashMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class FreshCloneTest {
    @TempDir
    Path folder;

    @Test
    void aFreshCloneOfTheLastCommitBuildsAndDrawsTheSample() {
        var environment = new HashMap<>(System.getenv());
        environment.put("FROM", Installation.home().toString());
        environment.put("XDG_CONFIG_HOME", folder.resolve("settings").toString());
        environment.remove("DISPLAY");
        String script = """
                git clone --quiet --depth 1 "file://$FROM" 'a clone'
                cd 'a clone'
                ./sandtable >&2
                git status --porcelain
                """;

        Finished run = Finished.run(folder, environment, "", "sh", "-ec", script);

        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(run.out()).as("what the first start changed").isEmpty();
        assertThat(folder.resolve("a clone/sample-project/.sandtable/meadow.png"))
                .isNotEmptyFile();
    }
}
