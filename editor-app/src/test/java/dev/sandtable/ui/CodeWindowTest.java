package dev.sandtable.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.play.CodeVerbs;
import dev.sandtable.edit.play.CodeVerbsTest;
import dev.sandtable.project.Project;
import dev.sandtable.project.Trust;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.*;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class CodeWindowTest {
    @TempDir
    Path root;

    private static void count(Project project, int value) {
        CodeVerbsTest.save(project, "int n", "game.set(game, new Count(" + value + "));");
    }

    private static void awaitCount(EditorDriver editor, long value) {
        editor.await(
                "a count of " + value,
                () -> Objects.equals(
                        value,
                        ((Fields) editor.session().workspace().call(new CodeVerbs.ReadComponents(null, 0)))
                                .get(List.of("count", "n"))));
    }

    @Test
    void foreignCodeIsAskedAboutAndThenFollowsEverySaveAndLeavesNoClassLoaderBehind() throws Exception {
        Project project = TestProject.in(root.resolve("project"));
        count(project, 0);
        TestProject.write(
                project.root().resolve("src/Hud.java"),
                "import dev.sandtable.api.*; class Hud implements Screen { public void draw(Frame frame) {} }");
        try (EditorDriver editor = EditorDriver.open(project, Trust.UNASKED)) {
            assertThat(editor.find("Do not run it").isFocused()).isTrue();
            editor.click("Trust and run it");
            editor.await("trust", () -> Trust.of(project) == Trust.TRUSTED);
            editor.click("#play");
            editor.await("the match", () -> editor.session().playing().getValue());
            awaitCount(editor, 0);

            CodeVerbsTest.save(project, "int n", "throw new IllegalStateException();");
            editor.find("The rules failed, so the match is paused before that tick");
            CodeVerbsTest.save(project, "int n", "System.nanoTime();");
            editor.click("Problems (1)");
            editor.click("#problems .list-cell");
            editor.find("src/Counter.java:8");
            editor.click("Close");
            count(project, 1);
            awaitCount(editor, 1);

            TestProject.write(
                    project.root().resolve("src/Counter.java"),
                    "import dev.sandtable.api.*; class Counter implements Rules {"
                            + " @Component record Count(java.util.List<String> n) {} public void tick(Game game) {} }");
            editor.click("Restart the match");
            editor.await(
                    "a new match",
                    () -> editor.session()
                            .state()
                            .getValue()
                            .play()
                            .filter(play -> play.refusal().isEmpty())
                            .isPresent());

            var loaders = new ArrayList<WeakReference<ClassLoader>>();
            for (int save = 2; save < 202; save++) {
                loaders.add(new WeakReference<>(editor.state()
                        .module()
                        .components()
                        .firstEntry()
                        .getValue()
                        .type()
                        .getClassLoader()));
                count(project, save);
                awaitCount(editor, save);
            }
            editor.await("the old loaders to go", () -> {
                System.gc();
                return loaders.stream().allMatch(loader -> loader.refersTo(null));
            });
        }
    }
}
