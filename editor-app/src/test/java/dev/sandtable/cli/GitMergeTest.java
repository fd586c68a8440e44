package dev.sandtable.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.Log;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Art;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import dev.sandtable.edit.check.ConflictVerbs;
import dev.sandtable.edit.check.Finding;
import dev.sandtable.edit.check.LookCheck;
import dev.sandtable.level.Area;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import dev.sandtable.merge.Edits;
import dev.sandtable.project.GitSetup;
import dev.sandtable.project.Project;
import dev.sandtable.ship.Packager;
import dev.sandtable.survey.LevelCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class GitMergeTest {
    private static final Level BASE = Edits.base();

    @TempDir
    Path root;

    private static Level raised(Level level, int x, int height) {
        return Edits.fill(level, LayerKind.HEIGHT, new Area(x, 4, 3, 3), height);
    }

    private Finished git(Project project, String... arguments) {
        return Finished.run(
                project.root(),
                Map.of(
                        "PATH",
                        String.valueOf(System.getenv("PATH")),
                        "HOME",
                        root.toString(),
                        "GIT_CONFIG_NOSYSTEM",
                        "1"),
                "",
                Stream.concat(
                                Stream.of("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"),
                                Stream.of(arguments))
                        .toArray(String[]::new));
    }

    private void commit(Project project, Level level) {
        project.writeLevel("Ann's map", level);
        git(project, "add", "-A");
        assertThat(git(project, "commit", "-m", "Edit").exit()).isZero();
    }

    /** In a folder whose name means something to a shell and to git. */
    private Path launcher() throws IOException {
        Path launcher = root.resolve("it's 100%A \"$HOME\"/sandtable");
        TestProject.write(
                launcher,
                Stream.of(Finished.java(Main.class.getName()))
                        .map(word -> "'" + word.replace("'", "'\\''") + "'")
                        .collect(Collectors.joining(" ", "#!/bin/sh\nexec ", " \"$@\"\n")));
        return Files.setPosixFilePermissions(launcher, PosixFilePermissions.fromString("rwx------"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void gitMergesEditsInOneChunkAndLeavesAClashToBeSettled() throws IOException {
        Project project = TestProject.in(root.resolve("our repository/game"));
        assertThatThrownBy(() -> GitSetup.register(project)).hasMessageContaining("git init");
        git(project, "init", "-b", "main", "..");
        assertThat(GitSetup.isDue(project)).isTrue();
        assertThat(GitSetup.register(project, launcher())).containsExactly(".gitattributes", ".gitignore");
        assertThat(GitSetup.register(project, launcher())).isEmpty();
        assertThat(GitSetup.isDue(project)).isFalse();

        commit(project, BASE);
        git(project, "checkout", "-b", "other");
        commit(project, raised(BASE, 4, 33_024));
        git(project, "checkout", "main");
        commit(project, raised(BASE, 7, 33_280));
        Finished clean = git(project, "merge", "other", "-m", "Both");
        assertThat(clean.exit()).as(clean.err()).isZero();
        Level both = raised(raised(BASE, 4, 33_024), 7, 33_280);
        assertThat(project.readLevel("Ann's map")).isEqualTo(both);
        assertThat(git(project, "diff", "other").out()).contains("Raised").doesNotContain("@@");

        commit(project, raised(both, 20, 33_024));
        git(project, "checkout", "other");
        commit(project, raised(raised(BASE, 4, 33_024), 20, 33_280));
        git(project, "checkout", "main");
        Finished clash = git(project, "merge", "other", "-m", "Again");
        assertThat(clash.exit()).isEqualTo(1);
        assertThat(clash.err())
                .contains("game/levels/Ann's map.level: merge conflict in the height of 3 by 3 m round 21, 5")
                .contains("(mine: ground at 1.00 m; theirs: ground at 2.00 m)");

        assertThatThrownBy(() -> Packager.build(project, root.resolve("out"), (_, _) -> {}))
                .hasMessageContainingAll("Ann's map.level", "conflicts");

        try (Workspace workspace = Workspace.open(project, "Ann's map")) {
            Level open = workspace.state().document().level();
            Fields listed = (Fields) ((List<?>) TestProject.call(workspace, "conflict.list", "{}")).getFirst();
            assertThat(listed.get("area")).hasToString("[20, 4, 3, 3]");
            assertThat(Finding.all(workspace.state(), Art.Status.STARTING, Map.of(), new LevelCheck(), new LookCheck()))
                    .anyMatch(found -> ConflictVerbs.isConflict(found) && found.severity() == Log.Severity.ERROR);

            TestProject.call(workspace, "conflict.resolve", "{'side':'theirs','id':'" + listed.get("id") + "'}");
            assertThat(workspace.state().document().level()).isEqualTo(raised(both, 20, 33_280));
            TestProject.call(workspace, "edit.undo", "{}");
            assertThat(workspace.state().document().level()).isEqualTo(open);
        }
    }

    private int merge(String base, String ours, String theirs) {
        TestProject.write(root.resolve("base"), base);
        TestProject.write(root.resolve("ours"), ours);
        TestProject.write(root.resolve("theirs"), theirs);
        return Main.run("merge", root + "/base", root + "/ours", root + "/theirs");
    }

    @Test
    void anyLineEndingAndAnEmptyBaseMerge() {
        Level flat = Level.flat(32, "grass");
        String theirs = "\uFEFF" + LevelFile.write(raised(flat, 9, 2)).strip().replace("\n", "\r\n");

        assertThat(merge("", LevelFile.write(raised(flat, 1, 1)), theirs)).isZero();
        assertThat(root.resolve("ours")).hasContent(LevelFile.write(raised(raised(flat, 1, 1), 9, 2)));
    }

    @Test
    void aSideThatCannotBeReadIsNamedAndOursIsLeftAlone() {
        String ours = LevelFile.write(raised(BASE, 1, 1)).replace("\n", "\r\n");
        var said = new ArrayList<String>();
        Runnable stop = Log.listen(entry -> said.add(entry.text()));
        int exit = merge(LevelFile.write(BASE), ours, LevelFile.write(BASE).replace("end\n", ""));
        stop.run();

        assertThat(exit).isEqualTo(1);
        assertThat(String.join("\n", said)).contains("theirs:", "cut off", "only your side");
        assertThat(root.resolve("ours")).content().isEqualTo(ours);
    }
}
