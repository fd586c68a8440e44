package dev.sandtable.edit.mission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.edit.MissionWorkspace;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.check.Finding;
import dev.sandtable.edit.check.Shipping;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.TriggerSpot;
import dev.sandtable.ship.Packager;
import dev.sandtable.survey.LevelCheck;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TriggerProblemsTest {
    @TempDir
    Path root;

    private MissionWorkspace open;

    @BeforeEach
    void open() {
        open = new MissionWorkspace(root);
    }

    @AfterEach
    void close() {
        open.close();
    }

    private void create(String actions) {
        open.call("trigger.create", "{'name':'A','events':[{'do':'match.starts'}],'actions':[" + actions + "]}");
    }

    private List<String> causes() {
        return open.findings().stream()
                .map(finding -> finding.problem().cause())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'do':'unit.kill'}                                                         | units          | "units" is empty
            {'do':'unit.kill','with':{'units':{'entity':'00000000000000ff'}}}          | units          | names a deleted unit
            {'do':'fog.explore','with':{'player':1,'region':'00000000000000ff'}}       | region         | names a deleted region
            {'do':'fog.explore','with':{'player':1,'region':'Camp'}}                   | region         | takes a region, not a point
            {'do':'fog.explore','with':{'player':5,'region':'Ford'}}                   | player         | the level has no player 5
            {'do':'call','with':{'function':'00000000000000ff'}}                       | function       | names a deleted function
            {'do':'cutScene.play','with':{'player':1,'path':'00000000000000ff'}}       | path           | names a deleted camera path
            {'do':'comment','with':{'text':{'phrase':'00000000000000ff'}}}             | text           | names a deleted phrase
            {'do':'set','with':{'variable':'Waves','value':true}}                      | value          | takes a number, not true or false
            {'do':'wait','with':{'seconds':{'do':'unit.health','with':{'unit':{'do':'event.unit'}}}}} | seconds.unit | no event that starts it gives "the triggering unit"
            {'do':'unit.kill','with':{'units':{'do':'loop.unit'}}}                     | units          | is not inside a "For each unit"
            {'do':'level.next','with':{'level':'three'}}                               | level          | there is no level "three"
            {'do':'unit.teleport','with':{'units':{'entity':'Captain'},'to':[500,1]}}  | to             | is off the map
            {'do':'match.starts'}                                                      | ``             | does not belong among the actions
            """)
    void aMistakeIsOneErrorAtItsBlankUntilItIsDisabled(String action, String path, String cause) {
        create(action);
        Trigger trigger = open.trigger("A");
        assertThat(open.findings()).singleElement().satisfies(finding -> {
            assertThat(finding.severity()).isEqualTo(Log.Severity.ERROR);
            assertThat(finding.problem().cause())
                    .startsWith("in trigger \"A\", at ")
                    .contains(cause);
            assertThat(finding.spot())
                    .contains(new TriggerSpot(
                            trigger.id(),
                            trigger.actions().getFirst().id(),
                            path.isEmpty() ? List.of() : List.of(path.split("\\."))));
        });
        open.call(
                "trigger.change",
                "{'trigger':'A','statements':[" + open.statement("A", 1) + "],'fields':{'disabled':true}}");
        assertThat(open.findings()).isEmpty();
    }

    @Test
    void aTypeMustExistAndBeOfTheRightKindButMayGoByAFormerName() {
        open.call("type.rename", "{'name':'hut','to':'house'}");
        open.call(
                "trigger.create",
                "{'events':["
                        + Stream.of("hut", "soldeir", "sword")
                                .map(type -> "{'do':'unit.spawned','with':{'type':'" + type + "'}}")
                                .collect(Collectors.joining(","))
                        + "]}");
        assertThat(open.findings())
                .map(finding -> finding.problem().message())
                .satisfiesExactly(
                        first -> assertThat(first).contains("no type \"soldeir\"", "meant \"soldier\""),
                        second -> assertThat(second).contains("takes a type of unit or building, not of weapon"));
    }

    @Test
    void eventsAndWaitsAreFollowedThroughRunsAndCalls() {
        open.call(
                "trigger.create",
                "{'name':'Kill','actions':[{'do':'unit.kill','with':{'units':{'do':'event.unit'}}}]}");
        assertThat(causes()).singleElement().asString().contains("no event, and nothing runs it");
        create("{'do':'trigger.run','with':{'trigger':'Kill'}}");
        assertThat(causes()).singleElement().asString().contains("\"Kill\"", "no event that starts it gives");
        open.call("trigger.add", "{'trigger':'A','statements':[{'do':'unit.dies'}]}");
        assertThat(causes()).isEmpty();

        open.call("trigger.create", "{'name':'Pause','function':true,'actions':[{'do':'dialogue.wait'}]}");
        open.call(
                "trigger.create",
                "{'name':'Ask','function':true,'returns':'number','actions':[{'do':'call','with':{'function':'Pause'}},{'do':'return','with':{'value':1}}]}");
        assertThat(causes()).singleElement().asString().contains("function \"Ask\", at \"Call Pause\", this waits");
    }

    @Test
    void aWordThatTheGamesCodeLosesIsAnErrorInCheckAndStopsPackaging() {
        String source = """
                package game;
                import dev.sandtable.api.*;
                final class Words {
                    @TriggerAction(name = "%s", value = "Cheer {times} times")
                    static void cheer(Game game, int times) {}
                }
                """;
        TestProject.write(root.resolve("src/game/Words.java"), source.formatted("crowd.cheer"));
        create("{'do':'crowd.cheer','with':{'times':2}}");
        assertThat(open.text("A")).endsWith("  Cheer 2 times");
        open.call("level.save", "{}");
        TestProject.write(root.resolve("src/game/Words.java"), source.formatted("crowd.cheers"));

        assertThat(open.call("level.check", "{'saved':true}").toString())
                .contains("\"errors\":1", "there is no word", "meant \\\"crowd.cheers", "\"spot\":{");
        var project = open.workspace.state().project();
        assertThatThrownBy(() ->
                        Shipping.build(project, Packager.Options.of(project), root.resolve("build"), (_, _) -> {}))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("there is no word \"crowd.cheer\"");
    }

    @Test
    void aThousandBrokenTriggersAreListedInPart() {
        create(
                "{'do':'repeat','then':[{'do':'set','with':{'variable':'Waves','value':1}},{'do':'wait'},{'do':'unit.kill'}]}");
        Level level = open.level()
                .withMission(open.level()
                        .mission()
                        .with(IntStream.range(1, 1000)
                                .mapToObj(i -> open.trigger("A")
                                        .with("id", new EntityId(100 + i))
                                        .with("name", "A" + i))
                                .toList()));

        List<Finding> found = Finding.inLevel(open.workspace.state(), "one", level, new LevelCheck());

        assertThat(found).hasSize(201);
        assertThat(found.getLast().problem().cause()).isEqualTo("its triggers have 800 more problems");
    }
}
