package dev.sandtable.sample;

import static dev.sandtable.api.Player.Outcome.LOST;
import static dev.sandtable.api.Player.Outcome.PLAYING;
import static dev.sandtable.api.Player.Outcome.WON;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.api.Order;
import dev.sandtable.api.Stat;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.game.Cue;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.match.Match;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WarTest {
    private static final int PURSE = 1320;

    private final Board board = new Board();

    @ParameterizedTest
    @CsvSource({
        "swordsman, pikeman",
        "pikeman, rider",
        "rider, archer",
        "rider, catapult",
        "archer, swordsman",
        "archer, pikeman",
        "catapult, archer"
    })
    void atEqualCostTheFirstBeatsTheSecond(String winner, String loser) {
        long[] west = muster(winner, 1, 36, -1);
        long[] east = muster(loser, 2, 60, 1);
        board.give(1, new Order.AttackMove(new Vec(66, 48)), west);
        board.give(2, new Order.AttackMove(new Vec(30, 48)), east);
        board.play(60);

        assertThat(board.all(loser)).isEmpty();
        assertThat(board.all(winner)).hasSizeGreaterThanOrEqualTo(west.length / 4);
    }

    private long[] muster(String type, int player, double front, int rearwards) {
        var price = (List<?>) Objects.requireNonNull(
                Board.TYPES.entry(type).orElseThrow().components().get(List.of("cost", "price")));
        int each = price.stream()
                .mapToInt(part -> ((Number) Objects.requireNonNull(((Fields) part).get("amount"))).intValue())
                .sum();
        double gap =
                0.5 + 2 * Board.TYPES.find(type, UnitType.class).orElseThrow().radius();
        return IntStream.range(0, Math.round((float) PURSE / each))
                .mapToLong(i -> board.place(
                        type, player, front + rearwards * gap * Math.floorDiv(i, 6), 48 + gap * (i % 6 - 2.5)))
                .toArray();
    }

    @Test
    void aTowerShootsOnlyOnceItIsBuilt() {
        board.fund(100, 40);
        board.place("barracks", 1, 10, 10);
        long worker = board.place("worker", 1, 30, 30);
        long enemy = board.place("worker", 2, 44, 30);
        board.build("watchtower", 33, 30, worker);
        board.play(22);
        assertThat(board.unit(enemy).health()).isEqualTo(60);
        board.play(15);
        assertThat(board.match().world().unit(enemy)).isEmpty();
    }

    @Test
    void aBoostReachesNearAlliesForItsTimeAndHasACooldown() {
        long captain = board.place("captain", 1, 30, 30);
        board.place("swordsman", 1, 34, 30);
        board.place("swordsman", 1, 44, 30);
        board.cast("war_cry", 0, 0, captain);
        board.cast("war_cry", 0, 0, captain);
        assertThat(board.all("swordsman")).map(unit -> unit.stat(Stat.DAMAGE)).containsExactly(16.0, 12.0);
        assertThat(board.lines()).containsExactly("Not ready yet");
        assertThat(board.cues(Cue.Kind.EFFECT)).containsExactly("rally");
        board.play(11);
        assertThat(board.all("swordsman")).map(unit -> unit.stat(Stat.DAMAGE)).containsExactly(12.0, 12.0);
    }

    @Test
    void aCasterWalksIntoRangeAndItsBlastSparesFriends() {
        board.fund(0, 30);
        long catapult = board.place("catapult", 1, 10, 30);
        long friend = board.place("cottage", 1, 40, 33);
        long enemy = board.place("cottage", 2, 40, 27);
        board.cast("fire_pot", 40, 30, catapult);
        for (int tick = 0; tick < 900 && board.stock("crystal") == 30; tick++) {
            board.match().step(1);
        }
        assertThat(board.stock("crystal")).isEqualTo(10);
        assertThat(board.unit(enemy).health()).isEqualTo(350 - 45);
        assertThat(board.unit(friend).health()).isEqualTo(350);
    }

    @Test
    void aHealRestoresTheWounded() {
        long captain = board.place("captain", 1, 30, 30);
        board.place("swordsman", 2, 32, 30);
        board.play(20);
        int wounded = board.unit(captain).health();
        board.cast("bind_wounds", 30, 30, captain);
        assertThat(board.unit(captain).health()).isEqualTo(wounded + 50);
    }

    @Test
    void theSummonedLeaveWhenTheirTimeIsUp() {
        board.cast("call_militia", 0, 0, board.place("keep", 1, 30, 30));
        board.play(39);
        assertThat(board.all("pikeman")).hasSize(4);
        board.play(2);
        assertThat(board.all("pikeman")).isEmpty();
    }

    @Test
    void aTeamLosesWithItsLastBaseAfterAWarning() {
        board.player(3, 2, Player.Control.NOBODY, 0, 0);
        board.place("keep", 1, 10, 10);
        board.place("keep", 2, 70, 30);
        board.place("keep", 3, 70, 80);
        long[] engines = muster("catapult", 1, 48, -1);
        board.give(1, new Order.AttackMove(new Vec(70, 30)), engines);
        board.play(18);
        assertThat(board.lines()).containsExactly("Keep under attack!");
        board.play(20);
        assertThat(board.all("keep")).hasSize(2);
        assertThat(board.outcome(2)).isEqualTo(PLAYING);

        board.give(1, new Order.AttackMove(new Vec(70, 80)), engines);
        board.play(60);
        assertThat(Stream.of(1, 2, 3).map(board::outcome)).containsExactly(WON, LOST, LOST);
        assertThat(board.match().isOver()).isTrue();
    }

    @Test
    void oneWhoSurrendersIsOutAndTheRestPlayOn() {
        board.player(3, 3, Player.Control.HUMAN, 0, 0);
        IntStream.of(1, 2, 3).forEach(player -> board.place("keep", player, 30 * player - 10, 10));
        board.give(2, board.order("Surrender"));
        board.play(1);
        assertThat(Stream.of(1, 2, 3).map(board::outcome)).containsExactly(PLAYING, LOST, PLAYING);
        board.give(1, board.order("Surrender"));
        board.play(1);
        assertThat(board.outcome(3)).isEqualTo(WON);
    }

    @Test
    void withNoBasesNobodyWins() {
        board.place("swordsman", 1, 30, 30);
        board.place("worker", 2, 32, 30);
        board.play(15);
        assertThat(board.all("worker")).isEmpty();
        assertThat(Stream.of(1, 2).map(board::outcome)).containsOnly(PLAYING);
        assertThat(board.lines()).isEmpty();
    }

    @Test
    void theBigBattleGoesAsItWouldWithNoRules() {
        Level level = Board.SAMPLE.readLevel("big-battle");
        var ruled = new Match(level, Board.TYPES, Board.CODE, 1);
        var plain = new Match(level, Board.TYPES, 1);
        ruled.step(120);
        plain.step(120);
        assertThat(ruled.playerComponents(0).get("contest")).isNull();
        assertThat(ruled.world().units().stream().map(Unit::position).toList())
                .isEqualTo(plain.world().units().stream().map(Unit::position).toList());
    }
}
