package dev.sandtable.edit.mission;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.api.Narrative;
import dev.sandtable.api.Player;
import dev.sandtable.api.Text;
import dev.sandtable.api.Vec;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import dev.sandtable.match.Match;
import dev.sandtable.project.Project;
import dev.sandtable.sim.Order;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The story's words, written by verbs and played with no game code. */
class StoryWordsTest {
    private static final String OPENING = """
            {'do': 'fog.reveal', 'with': {'region': {'marker': 'Pass'}}},
            {'do': 'cutScene.play', 'with': {'path': {'camera': 'Opening'}}},
            {'do': 'dialogue.say', 'with': {'character': 'soldier', 'text': {'phrase': 'hello'}, 'seconds': 3}},
            {'do': 'cutScene.wait'},
            {'do': 'fog.hide', 'with': {'region': {'marker': 'Pass'}}},
            {'do': 'objective.add', 'with': {'text': 'Hold', 'need': 'optional'}},
            {'do': 'counter.show', 'with': {'text': 'Wave {1} of {2}', 'first': 3, 'second': 10}},
            {'do': 'player.setStance'},
            {'do': 'dialogue.wait'},
            {'do': 'objective.complete'},
            {'do': 'level.next', 'with': {'level': 'one', 'message': 'Held'}}""";

    @TempDir
    Path root;

    private Match match;
    private Player player;
    private Narrative story;

    @BeforeEach
    void start() {
        Project project = TestProject.in(root);
        try (Workspace workspace = Workspace.open(project, "one")) {
            BiConsumer<String, String> call = (verb, parameters) -> TestProject.call(workspace, verb, parameters);
            call.accept(
                    "cameraPath.create",
                    "{'name': 'Opening', 'keys': [{'seconds': 0, 'x': 9, 'z': 9}, {'seconds': 2, 'x': 40, 'z': 9}]}");
            call.accept(
                    "region.create", "{'name': 'Pass', 'shape': 'polygon', 'points': [[40, 40], [70, 40], [40, 70]]}");
            call.accept("text.add", "{'name': 'hello', 'text': 'Hello'}");
            call.accept("trigger.create", "{'events': [{'do': 'match.starts'}], 'actions': [" + OPENING + "]}");
            call.accept("trigger.create", """
                    {'events': [{'do': 'cutScene.skipped', 'with': {'path': {'camera': 'Opening'}}}],
                     'actions': [{'do': 'message.show', 'with': {'text': 'Skipped'}}]}""");
            call.accept("trigger.create", """
                    {'events': [{'do': 'cutScene.ends'}], 'actions': [{'do': 'minimap.ping', 'with': {'at': [5, 5], 'seconds': 60}}]}""");
            call.accept("level.save", "{}");
        }
        match = new Match(project.readLevelToPlay("one", project.readCatalog()), project.readCatalog(), 1);
        player = match.world().player(1);
        story = match.world().narrative(player);
    }

    @Test
    void withNobodyWatchingTheMissionRunsToItsEnd() {
        match.step(119);
        assertThat(story.objectives()).isEmpty();
        assertThat(story.line().orElseThrow().text().phrase())
                .isEqualTo(Objects.requireNonNull(match.level().mission().phrase("hello"))
                        .id()
                        .toString());
        assertThat(player.sees(new Vec(45, 45))).isTrue();
        assertThat(player.sees(new Vec(66, 66))).isFalse();

        match.step(2);
        assertThat(story.objectives()).extracting(Narrative.Objective::status).containsExactly(Narrative.Status.OPEN);
        assertThat(story.counters().getFirst().text().arguments()).containsExactly(Text.of("3"), Text.of("10"));
        assertThat(player.sees(new Vec(45, 45))).isFalse();
        assertThat(player.isAllyOf(match.world().player(2))).isTrue();

        match.step(61);
        assertThat(story.objectives())
                .extracting(Narrative.Objective::status)
                .containsExactly(Narrative.Status.COMPLETED);
        assertThat(player.outcome()).isEqualTo(Player.Outcome.WON);
        assertThat(story.nextLevel()).contains("one");
        assertThat(story.pings()).hasSize(1);
        assertThat(story.line()).isEmpty();
    }

    @Test
    void aSkipReleasesTheWaitAndRaisesBothEventsOnce() {
        match.step(10);
        match.submit(Order.skip(1));
        match.step(5);
        assertThat(story.objectives()).hasSize(1);
        assertThat(story.line().orElseThrow().text()).isEqualTo(Text.of("Skipped"));
        assertThat(story.pings()).hasSize(1);
    }
}
