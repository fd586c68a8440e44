package dev.sandtable.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.project.NewProject;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpeningTest {
    @TempDir
    Path folder;

    private Project own;
    private Project usual;

    @BeforeEach
    void makeProjects() {
        own = NewProject.create(folder.resolve("own"), NewProject.Template.EMPTY);
        usual = NewProject.create(folder.resolve("usual"), NewProject.Template.EMPTY);
    }

    @Test
    void aLevelOpensItsProjectAtThatLevel() {
        own.writeLevel("two hills", own.readLevel("main"));

        assertThat(Opening.ofFile(own.levelFile("two hills"), () -> usual)).isEqualTo(Opening.of(own, "two hills"));
    }

    @Test
    void aReplayOpensTheProjectAroundItOrElseTheUsualOne() throws IOException {
        Path inside = Files.createFile(
                Files.createDirectories(own.root().resolve("a/b")).resolve("x.replay"));
        Path outside = Files.createFile(folder.resolve("x.replay"));

        assertThat(Opening.ofFile(inside, () -> usual))
                .isEqualTo(new Opening(own, "main", Optional.of(inside), Optional.empty()));
        assertThat(Opening.ofFile(outside, () -> usual).project()).isEqualTo(usual);
    }

    @Test
    void aStrayLevelIsNotTakenForTheProjectsLevelOfThatName() throws IOException {
        Path stray = Files.copy(own.levelFile("main"), own.root().resolve("main.level"));

        assertThat(Opening.ofFile(stray, () -> usual).refusal().orElseThrow())
                .hasMessageContaining("not among a project's levels");
    }

    @Test
    void aMissingFileIsBadInput() {
        assertThat(Main.run(own.levelFile("absent").toString())).isEqualTo(1);
    }
}
