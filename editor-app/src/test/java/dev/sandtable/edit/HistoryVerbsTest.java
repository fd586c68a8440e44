package dev.sandtable.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.diff.Difference;
import dev.sandtable.edit.call.Verbs;
import dev.sandtable.history.Document;
import dev.sandtable.history.History;
import dev.sandtable.history.Source;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import dev.sandtable.level.Terrain;
import dev.sandtable.verb.Registry;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HistoryVerbsTest extends OpenWorkspace {

    @Override
    public Fields call(String verb, String parameters) {
        return super.call(verb, parameters) instanceof Fields answer ? answer : Fields.EMPTY;
    }

    private Document document() {
        return workspace.state().document();
    }

    private void raise(int x) {
        call("terrain.sculpt", "{'points': [[" + x + ", 20]], 'radius': 4, 'amount': 2}");
    }

    private void assertBlocked(int step, int by) {
        History before = workspace.state().history();
        assertThatThrownBy(() -> workspace.call(new HistoryVerbs.RevertStep(step)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("the later \"" + before.step(by).label() + "\" (step " + by + ")");
        assertThat(workspace.state().history()).isSameAs(before);
    }

    @Test
    void aStepIsListedWithItsSourceAndDescribed() {
        workspace.call(new LevelVerbs.AddPlayer(), Source.INSPECTOR);
        call("entity.place", "{'type': 'hut', 'x': 5, 'z': 6, 'player': 1}");
        TestProject.write(root.resolve("data/bush.toml"), "kind = \"prop\"\n");
        workspace.call(new LevelVerbs.Refresh(), Source.MENU);

        assertThat((List<?>) call("history.list", "{}").get("details"))
                .map(step -> String.valueOf(((Fields) step).get("source")))
                .containsExactly("disk", "inspector", "script", "disk");
        Fields described = call("history.describe", "{'step': 2}");
        assertThat(described.get("changes"))
                .hasToString(
                        "[{\"topic\":\"entities\",\"mark\":\"added\",\"text\":\"Added hut at 5, 6\",\"place\":[5,6,0,0]}]");
        assertThat(described.get(List.of("entities", "added"))).isEqualTo(1L);
        assertThatThrownBy(() -> call("history.describe", "{'step': 9}")).hasMessageContaining("there is no step 9");
    }

    @Test
    void anOldStepIsRevertedAsANewOneThatUndoTakesBack() {
        raise(20);
        raise(60);
        Document both = document();
        call("history.revert", "{'step': 1}");
        assertThat(document().level().terrain().heights().get(20, 20)).isEqualTo(Terrain.MID_HEIGHT);
        assertThat(document().level().terrain().heights().get(60, 20)).isEqualTo(Terrain.MID_HEIGHT + 512);
        assertThatThrownBy(() -> call("history.revert", "{'step': 1}")).hasMessageContaining("already taken back");
        call("edit.undo", "{}");
        assertThat(document()).isEqualTo(both);
        assertThatThrownBy(() -> call("history.revert", "{'step': 3}")).hasMessageContaining("is undone");
        assertThatThrownBy(() -> call("history.revert", "{'step': 0}"))
                .hasMessageContaining("where the history begins");
    }

    @Test
    void theLaterStepThatIsInTheWayIsNamed() {
        IntStream.of(20, 60, 70, 22, 80).forEach(this::raise);
        assertBlocked(1, 4);
    }

    @Test
    void aTypesFieldIsRevertedBesideALaterChangeToAnother() {
        call("type.set", "{'name': 'soldier', 'fields': {'health': 61}}");
        call("type.set", "{'name': 'soldier', 'fields': {'speed': 7}}");
        call("history.revert", "{'step': 1}");
        assertThat(document().catalog().entry("soldier").orElseThrow().own().asMap())
                .containsKey("speed")
                .doesNotContainKey("health");
        call("type.set", "{'name': 'soldier', 'fields': {'speed': 8}}");
        assertBlocked(2, 4);
    }

    @Test
    void aTypeOrPlayerThatALaterStepUsesIsNotTakenAway() {
        call("type.new", "{'name': 'bush', 'kind': 'prop'}");
        call("player.add", "{}");
        call("entity.place", "{'type': 'bush', 'x': 5, 'z': 6, 'player': 0}");
        call("entity.place", "{'type': 'hut', 'x': 15, 'z': 6, 'player': 3}");
        raise(60);
        assertBlocked(1, 3);
        assertBlocked(2, 4);
    }

    @Test
    void aMovedFileGoesBackUnlessItWasMovedAgain() {
        TestProject.write(root.resolve("assets/notes.txt"), "x");
        call("asset.move", "{'paths': ['assets/notes.txt'], 'folder': 'assets/old'}");
        raise(20);
        call("asset.move", "{'paths': ['assets/old/notes.txt'], 'folder': 'assets/older'}");
        assertBlocked(1, 3);
        call("edit.undo", "{}");
        call("history.revert", "{'step': 1}");
        assertThat(root.resolve("assets/notes.txt")).exists();
        call("edit.undo", "{}");
        assertThat(root.resolve("assets/old/notes.txt")).exists();
    }

    @Test
    void revertingOneOfEditsThatLieApartGivesWhatTheOthersAloneGive() {
        for (int seed = 0; seed < 12; seed++) {
            var random = new Random(seed);
            List<Runnable> edits = IntStream.range(0, 9)
                    .mapToObj(plot -> editAt(16 + plot % 3 * 32, 16 + plot / 3 * 32, random))
                    .toList();
            int dropped = random.nextInt(edits.size());
            call("history.goto", "{'step': 0}");
            IntStream.range(0, edits.size())
                    .filter(i -> i != dropped)
                    .forEach(i -> edits.get(i).run());
            Level wanted = document().level();
            call("history.goto", "{'step': 0}");
            edits.forEach(Runnable::run);
            workspace.call(new HistoryVerbs.RevertStep(dropped + 1));

            assertThat(Difference.between(wanted, document().level()).changes())
                    .as("seed %d", seed)
                    .allMatch(change -> change.text().startsWith("The level's ground types"));
        }
    }

    private Runnable editAt(int x, int z, Random random) {
        String stroke = "{'points': [[%d, %d]], 'radius': %d".formatted(x, z, random.nextInt(3, 6));
        String id = "'id': '" + new EntityId(random.nextLong(1, Long.MAX_VALUE)) + "'";
        List<String> edit = List.of(
                        List.of("terrain.sculpt", stroke + ", 'amount': -2}"),
                        List.of(
                                "terrain.paint",
                                stroke + ", 'ground': '"
                                        + List.of("sand", "rock", "dirt").get(random.nextInt(3)) + "'}"),
                        List.of("cliff.raise", stroke + "}"),
                        List.of("water.dig", stroke + "}"),
                        List.of(
                                "entity.place",
                                "{%s, 'type': 'hut', 'x': %d, 'z': %d, 'player': 1}".formatted(id, x, z)),
                        List.of(
                                "spline.add",
                                "{%s, 'kind': 'wall', 'points': [[%d, %d], [%d, %d]]}".formatted(id, x, z, x + 5, z)))
                .get(random.nextInt(6));
        return () -> call(edit.getFirst(), edit.getLast());
    }

    @Test
    void anyRandomStepIsDescribedAndEitherRevertsToAValidLevelOrNamesAStep() {
        TestProject.write(
                root.resolve("data/bridge.toml"),
                "kind = \"prop\"\n[footprint]\nwidth = 3\ndepth = 8\nbridge = true\n");
        workspace.call(new LevelVerbs.Refresh());
        int reverted = 0;
        int refused = 0;
        for (int seed = 0; seed < 8; seed++) {
            workspace.call(new LevelVerbs.New("n" + seed, 40, null));
            History history = wandered(seed, 25);
            for (int step = 1; step <= history.position(); step++) {
                String what = "seed " + seed + ", step " + step + ", "
                        + history.step(step).label();
                assertThat(Difference.ofStep(history, step, GameModule.NONE).changes())
                        .as(what)
                        .isNotEmpty();
                try {
                    workspace.call(new HistoryVerbs.RevertStep(step));
                } catch (BadInput e) {
                    assertThat(e)
                            .as(what)
                            .hasMessageFindingMatch("the later \".*\" \\(step \\d+\\)|already taken back");
                    refused++;
                    continue;
                }
                Level level = document().level();
                assertThat(level.conflicts()).as(what).isEmpty();
                assertThat(LevelFile.read(LevelFile.write(level), what).equals(level))
                        .as(what)
                        .isTrue();
                workspace.call(new HistoryVerbs.Undo());
                assertThat(document().equals(history.document())).as(what).isTrue();
                reverted++;
            }
        }
        assertThat(List.of(reverted, refused)).allMatch(count -> count > 20);
    }

    private History wandered(int seed, int steps) {
        var verbs = new RandomVerbs(seed, document());
        while (workspace.state().history().position() < steps) {
            Class<? extends Record> verb = verbs.oneOf(RandomVerbs.ALL);
            Document before = document();
            try {
                workspace.call(Verbs.ALL
                        .bind(Registry.about(verb).name(), verbs.parameters(verb, before))
                        .orElseThrow());
            } catch (BadInput | FieldError _) {
                assertThat(document()).isSameAs(before);
            }
        }
        return workspace.state().history();
    }
}
