package dev.sandtable.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.api.Game;
import dev.sandtable.api.Narrative;
import dev.sandtable.api.Player;
import dev.sandtable.api.Rules;
import dev.sandtable.api.Story;
import dev.sandtable.api.Text;
import dev.sandtable.api.Vec;
import dev.sandtable.core.Fixed;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.CameraPath;
import dev.sandtable.level.Mission;
import dev.sandtable.match.Match;
import dev.sandtable.match.SavedGame;
import dev.sandtable.sim.Battlefield;
import dev.sandtable.sim.Order;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoryTest {
    @TempDir
    Path folder;

    private long worker;

    static final class Tale implements Rules {
        @Override
        public void start(Game game) {
            Story story = game.story(game.player(1));
            story.playCutScene("Opening");
            story.say(Text.EMPTY, game.type("archer"), Text.of("First"), game.type("none"), 1);
            story.say(Text.of("Voice"), game.type("none"), Text.phrase("second"), game.type("none"), 3);
            story.addObjective("wood", Text.of("Cut wood"), false);
            story.addObjective("gone", Text.of("Never mind"), true);
            story.addObjective("ox", Text.of("Spare the ox"), true);
            story.showCountdown("wave", Text.of("Next wave in"), 2.5);
            story.ping(new Vec(50, 50), 0xff0000, 1);
            game.reveal(game.player(1), "", new Vec(50, 50), 6, 2);
            game.reveal(game.player(1), "pass", new Vec(50, 10), 6, 0);
            game.explore(game.player(1), new Vec(10, 50), 6);
        }

        @Override
        public void tick(Game game) {
            Story story = game.story(game.player(1));
            if (game.tick() == 100) {
                story.setProgress("wood", 3, 10);
                story.removeObjective("gone");
                story.setStatus("ox", Narrative.Status.FAILED);
            } else if (game.tick() == 200) {
                game.conceal(game.player(1), "pass");
                story.setNextLevel("sequel");
                story.end(Player.Outcome.WON, Text.of("Well done"));
                story.end(Player.Outcome.LOST, Text.of("Too late"));
            }
        }
    }

    private Match start() {
        var field = new Battlefield(64).teams(1, 2).set("fogOfWar", "unexplored");
        worker = field.place("worker", 1, 10, 10);
        CameraPath path = Schema.of(CameraPath.class).bind((Fields) Json.parse("""
                {"id": "00000000000000aa", "name": "Opening",
                 "keys": [{"seconds": 0, "x": 10, "z": 10}, {"seconds": 2, "x": 50, "z": 50}]}"""));
        return new Match(
                field.level().withMission(Mission.EMPTY.with(path)), Battlefield.TYPES, Toys.module(Tale.class), 1);
    }

    private static Narrative story(Match match) {
        return match.world().narrative(match.world().player(1));
    }

    @Test
    void linesTakeTurnsAndEverythingTimedEndsByItself() {
        Match match = start();
        Narrative story = story(match);
        match.step(59);
        assertThat(story.line().orElseThrow().speaker()).isEqualTo(Text.of("Archer"));
        assertThat(story.pings()).extracting(Narrative.Ping::place).containsExactly(new Vec(50, 50));
        assertThat(story.pings()).extracting(Narrative.Ping::colour).containsExactly(0xffff0000);
        assertThat(story.counters().getFirst().text().arguments()).containsExactly(Text.of("0:02"));
        assertThat(match.world().narrative(match.world().player(2)).line()).isEmpty();

        match.step(1);
        assertThat(story.line().orElseThrow().text()).isEqualTo(Text.phrase("second"));
        assertThat(story.pings()).isEmpty();

        match.seek(240);
        assertThat(story.line()).isEmpty();
        assertThat(story.counters()).isEmpty();
        assertThat(story.cutScene()).isEmpty();
        assertThat(story.lastCutScene().orElseThrow().end()).isEqualTo(120);
        assertThat(story.lastCutScene().orElseThrow().wasSkipped()).isFalse();
        assertThat(story.objectives())
                .extracting(each -> each.name() + " " + each.status() + " " + each.done() + "/" + each.total())
                .containsExactly("wood OPEN 3/10", "ox FAILED 0/0");
        assertThat(match.world().player(1).outcome()).isEqualTo(Player.Outcome.WON);
        assertThat(story.ending()).contains(Text.of("Well done"));
        assertThat(story.nextLevel()).contains("sequel");
    }

    @Test
    void aRevealLastsItsTimeOrUntilConcealedAndExploringShowsOnlyTheGround() {
        Match match = start();
        Player player = match.world().player(1);
        Supplier<List<Boolean>> seen =
                () -> Stream.of(new Vec(50, 50), new Vec(50, 10), new Vec(10, 50), new Vec(50, 40))
                        .map(player::sees)
                        .toList();
        assertThat(seen.get()).containsExactly(true, true, false, false);
        assertThat(match.world().player(2).sees(new Vec(50, 50))).isFalse();
        match.seek(200);
        assertThat(seen.get()).containsOnly(false);
        assertThat(List.of(new Vec(50, 50), new Vec(10, 50))).allMatch(player::hasExplored);
        assertThat(player.hasExplored(new Vec(30, 50))).isFalse();
        match.seek(120);
        assertThat(seen.get()).containsExactly(false, true, false, false);
    }

    @Test
    void aCutSceneIgnoresOrdersUntilItIsSkippedAndTheSkipIsReplayed() {
        Match match = start();
        Order walk = Order.move(1, new long[] {worker}, Fixed.of(20), Fixed.of(10));
        match.submit(walk);
        match.submit(Order.skip(2));
        match.step(30);
        assertThat(match.world().unit(worker).orElseThrow().isIdle()).isTrue();
        assertThat(story(match).cutScene()).isPresent();

        match.submit(Order.skip(1));
        match.submit(walk);
        match.step(1);
        assertThat(story(match).cutScene()).isEmpty();
        assertThat(story(match).line()).isEmpty();
        assertThat(story(match).lastCutScene().orElseThrow().wasSkipped()).isTrue();
        assertThat(match.world().unit(worker).orElseThrow().isIdle()).isFalse();

        Match replayed = Match.of(match.replay(), match.module());
        replayed.step(31);
        assertThat(replayed.checksum()).isEqualTo(match.checksum());
    }

    @Test
    void aSaveAndARewindHoldInMidCutScene() {
        Match match = start();
        match.step(70);
        SavedGame.write(folder.resolve("a.save"), match, "a");
        Match loaded = SavedGame.read(folder.resolve("a.save")).resume(match.module(), Battlefield.TYPES);
        match.step(200);
        String end = match.checksum();
        match.seek(70);

        for (Match each : List.of(match, loaded)) {
            assertThat(story(each).cutScene().orElseThrow().end()).isEqualTo(120);
            assertThat(story(each).line().orElseThrow().speaker()).isEqualTo(Text.of("Voice"));
            assertThat(each.world().player(1).sees(new Vec(50, 50))).isTrue();
            each.step(200);
            assertThat(each.checksum()).isEqualTo(end);
        }
    }
}
