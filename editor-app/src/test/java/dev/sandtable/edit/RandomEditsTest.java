package dev.sandtable.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.call.Verbs;
import dev.sandtable.edit.terrain.SymmetryVerbs;
import dev.sandtable.history.History;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import dev.sandtable.level.Symmetry;
import dev.sandtable.verb.Registry;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RandomEditsTest {
    @TempDir
    Path root;

    private final Set<Class<?>> effective = new HashSet<>();

    /** Runs random verbs, and tells {@code stepped} of each that made a step. A refused one must change nothing. */
    private void wander(
            Workspace workspace, long seed, int steps, Predicate<String> allowed, Consumer<String> stepped) {
        var verbs = new RandomVerbs(seed, workspace.state().document());
        while (workspace.state().history().position() < steps) {
            Class<? extends Record> verb = verbs.oneOf(
                    verbs.oneOf(List.of(RandomVerbs.ALL, untried().isEmpty() ? RandomVerbs.ALL : untried())));
            String name = Registry.about(verb).name();
            if (!allowed.test(name)) {
                continue;
            }
            History before = workspace.state().history();
            Fields parameters = verbs.parameters(verb, before.document());
            String call = name + " " + parameters;
            try {
                workspace.call(Verbs.ALL.bind(name, parameters).orElseThrow());
            } catch (BadInput | FieldError _) {
                assertThat(workspace.state().history()).as(call).isSameAs(before);
            } catch (RuntimeException e) {
                throw new AssertionError(call, e);
            }
            int made = workspace.state().history().position() - before.position();
            assertThat(made).as("steps made by %s", call).isBetween(0, 1);
            if (made == 1) {
                effective.add(verb);
                stepped.accept(call);
            }
        }
    }

    /** The edits that have had no effect yet. They get half the calls, as some need a rare state. */
    private List<Class<? extends Record>> untried() {
        return RandomVerbs.ALL.stream()
                .filter(verb -> Edit.class.isAssignableFrom(verb) && !effective.contains(verb))
                .toList();
    }

    private static Level level(Workspace workspace) {
        return workspace.state().document().level();
    }

    private Workspace open(String name, int size) {
        TestProject.write(
                root.resolve(name).resolve("data/bridge.toml"),
                "kind = \"prop\"\n[footprint]\nwidth = 3\ndepth = 8\nbridge = true\n");
        Workspace workspace = Workspace.open(TestProject.in(root.resolve(name)), "one");
        workspace.call(new LevelVerbs.New("two", size, null));
        return workspace;
    }

    @Test
    void everyStepHashesTheSameGoingBackGoingForwardAndAfterASaveAndReload() {
        hashesHold(0, 3);
    }

    @Test
    @Tag("slow")
    void theHashesHoldOverManyMoreEdits() {
        hashesHold(3, 30);
    }

    private void hashesHold(int firstSeed, int endSeed) {
        for (int seed = firstSeed; seed < endSeed; seed++) {
            try (Workspace workspace = open("p" + seed, 32 + seed % 10)) {
                var hashes = new ArrayList<>(List.of(level(workspace).hash()));
                wander(workspace, seed, 200, _ -> true, call -> {
                    Level level = level(workspace);
                    hashes.add(level.hash());
                    assertThat(LevelFile.read(LevelFile.write(level), call).equals(level))
                            .as("the level is read back equal after %s", call)
                            .isTrue();
                });
                for (Hash hash : hashes.reversed()) {
                    assertThat(level(workspace).hash()).isEqualTo(hash);
                    workspace.call(new HistoryVerbs.Undo());
                }
                for (Hash hash : hashes) {
                    assertThat(level(workspace).hash()).isEqualTo(hash);
                    workspace.call(new HistoryVerbs.Redo());
                }
                workspace.call(new LevelVerbs.Save(null, false));
                try (Workspace again = Workspace.open(
                        workspace.state().project(), workspace.state().levelName())) {
                    assertThat(level(again).hash()).isEqualTo(hashes.getLast());
                }
            }
        }
        assertThat(untried())
                .as("edits that never had an effect, and so were not tried")
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NONE")
    void everyToolKeepsASymmetricLevelExactlySo(Symmetry symmetry) {
        symmetryHolds(symmetry, 32, 41);
    }

    @ParameterizedTest
    @Tag("slow")
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NONE")
    void theSymmetryHoldsOverManyMoreEdits(Symmetry symmetry) {
        symmetryHolds(symmetry, 33, 34, 35, 36, 47, 64);
    }

    private void symmetryHolds(Symmetry symmetry, int... sizes) {
        for (int size : sizes) {
            try (Workspace workspace = open("p" + size, size)) {
                workspace.call(new SymmetryVerbs.Choose(symmetry));
                wander(
                        workspace,
                        size + symmetry.ordinal() * 100L,
                        80,
                        name -> !name.matches("level\\.(symmetry|resize|crop|shift|generate)|player\\.remove"),
                        call -> Mirrors.assertSymmetric(level(workspace), call));
            }
        }
    }
}
