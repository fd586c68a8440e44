package dev.sandtable.edit.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.edit.OpenWorkspace;
import dev.sandtable.edit.TestProject;
import dev.sandtable.level.Level;
import dev.sandtable.match.Match;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The editor watches the files, but Play may come before the watcher's news. */
class SavedBeforePlayTest extends OpenWorkspace {
    @BeforeEach
    void watchAndPlayOnce() {
        call("code.trust", "{'trusted': true}");
        workspace.watchArt(_ -> {}, () -> {});
        call("play.start", "{}");
        call("play.stop", "{}");
    }

    private Match played() {
        call("play.start", "{}");
        return workspace
                .state()
                .play()
                .orElseThrow()
                .runner()
                .peek(match -> match)
                .join();
    }

    @Test
    void aLevelIsPlayedAsJustSaved() {
        project.writeLevel("one", Level.flat(96, "sand"));

        assertThat(played().level().terrain().grounds()).containsExactly("sand");
    }

    @Test
    void typesArePlayedAsJustSaved() throws IOException {
        TestProject.write(root.resolve("data/soldier.toml"), "kind = \"unit\"\nhealth = 77\n");
        assertThat(played().world().type("soldier").stat(dev.sandtable.api.Stat.HEALTH))
                .isEqualTo(77);

        call("play.stop", "{}");
        Files.move(root.resolve("data/tree.toml"), root.resolve("data/bush.toml"));
        assertThat(played().catalog().all()).containsKey("bush").doesNotContainKey("tree");
    }

    @Test
    void aSourceIsPlayedAsJustSaved() {
        CodeVerbsTest.save(project, "int n", "");

        assertThat(played().module().compiled().classes()).isNotEmpty();
    }
}
