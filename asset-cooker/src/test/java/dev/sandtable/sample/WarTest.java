package dev.sandtable.sample;
import java.util.Objects;
import dev.sandtable.match.Match;
import dev.sandtable.level.Level;
import java.util.stream.Stream;
import static org.assertj.core.api.Assertions.assertThat;
import java.util.stream.IntStream;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.core.schema.Fields;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;

import dev.sandtable.api.Order;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.api.Stat;
import dev.sandtable.game.Cue;
import dev.sandtable.level.Player;
import static dev.sandtable.api.Player.Outcome.LOST;
import static dev.sandtable.api.Player.Outcome.PLAYING;
import static dev.sandtable.api.Player.Outcome.WON;
import org.junit.jupiter.params.provider.CsvSource;
class WarTest {
    private static final int PURSE = 1320;

    private final Table table = new Table();

    @ParameterizedTest
    @CsvSource({"swordsman, pikeman", "pikeman, rider", "rider, archer", "rider, catapult", "archer, swordsman", "archer, pikeman", "catapult, archer"})
    void atEqualCostTheFirstBeatsTheSecond(String winner, String loser) {
        long[] west = muster(winner, 1, 36, -1);
        long[] east = muster(loser, 2, 60, 1);
        table.give(1, new Order.AttackMove(new Vec(66, 48)), west);
        table.give(2, new Order.AttackMove(new Vec(30, 48)), east);
        table.play(60);
        
        assertThat(table.all(loser)).isEmpty();
        assertThat(table.all(winner)).hasSizeGreaterThanOrEqualTo(west.length / 4);
    }

    private long[] muster(String type, int player, double front, int rearwards) {
        var price = (List<?>) Objects.requireNonNull(Table.TYPES.entry(type).orElseThrow().components().get(List.of("cost", "price")));
        int each = price.stream().mapToInt(part -> ((Number) Objects.requireNonNull(((Fields) part).get("amount"))).intValue()).sum();
        double gap = 0.5 + 2 * Table.TYPES.find(type, UnitType.class).orElseThrow().radius();
        return IntStream.range(0, Math.round((float) PURSE / each))
                .mapToLong(i -> table.place(type, player, front + rearwards * gap * Math.floorDiv(i, 6), 48 + gap * (i % 6 - 2.5)))
                .toArray();
    }

    @Test
    void aTowerShootsOnlyOnceItIsBuilt() {
        table.fund(100, 40);
        table.place("barracks", 1, 10, 10);
        long worker = table.place("worker", 1, 30, 30);
        long enemy = table.place("worker", 2, 44, 30);
        table.build("watchtower", 33, 30, worker);
        table.play(22);
        assertThat(table.unit(enemy).health()).isEqualTo(60);
        table.play(15);
        assertThat(table.match().world().unit(enemy)).isEmpty();
    }

    @Test
    void aBoostReachesNearAlliesForItsTimeAndHasACooldown() {
        long captain = table.place("captain", 1, 30, 30);
        table.place("swordsman", 1, 34, 30);
        table.place("swordsman", 1, 44, 30);
        table.cast("war_cry", 0, 0, captain);
        table.cast("war_cry", 0, 0, captain);
        assertThat(table.all("swordsman")).map(unit -> unit.stat(Stat.DAMAGE)).containsExactly(16.0, 12.0);
        assertThat(table.lines()).containsExactly("Not ready yet");
        assertThat(table.cues(Cue.Kind.EFFECT)).containsExactly("rally");
        table.play(11);
        assertThat(table.all("swordsman")).map(unit -> unit.stat(Stat.DAMAGE)).containsExactly(12.0, 12.0);
    }

    @Test
    void aCasterWalksIntoRangeAndItsBlastSparesFriends() {
        table.fund(0, 30);
        long catapult = table.place("catapult", 1, 10, 30);
        long friend = table.place("cottage", 1, 40, 33);
        long enemy = table.place("cottage", 2, 40, 27);
        table.cast("fire_pot", 40, 30, catapult);
        for (int tick = 0; tick < 900 && table.stock("crystal") == 30; tick++) {
            table.match().step(1);
        }
        assertThat(table.stock("crystal")).isEqualTo(10);
        assertThat(table.unit(enemy).health()).isEqualTo(350 - 45);
        assertThat(table.unit(friend).health()).isEqualTo(350);
    }

    @Test
    void aHealRestoresTheWounded() {
        long captain = table.place("captain", 1, 30, 30);
        table.place("swordsman", 2, 32, 30);
        table.play(20);
        int wounded = table.unit(captain).health();
        table.cast("bind_wounds", 30, 30, captain);
        assertThat(table.unit(captain).health()).isEqualTo(wounded + 50);
    }

    @Test
    void theSummonedLeaveWhenTheirTimeIsUp() {
        table.cast("call_militia", 0, 0, table.place("keep", 1, 30, 30));
        table.play(39);
        assertThat(table.all("pikeman")).hasSize(4);
        table.play(2);
        assertThat(table.all("pikeman")).isEmpty();
    }

    @Test
    void aTeamLosesWithItsLastBaseAfterAWarning() {
        table.player(3, 2, Player.Control.NOBODY, 0, 0);
        table.place("keep", 1, 10, 10);
        table.place("keep", 2, 70, 30);
        table.place("keep", 3, 70, 80);
        long[] engines = muster("catapult", 1, 48, -1);
        table.give(1, new Order.AttackMove(new Vec(70, 30)), engines);
        table.play(18);
        assertThat(table.lines()).containsExactly("Keep under attack!");
        table.play(20);
        assertThat(table.all("keep")).hasSize(2);
        assertThat(table.outcome(2)).isEqualTo(PLAYING);

        table.give(1, new Order.AttackMove(new Vec(70, 80)), engines);
        table.play(60);
        assertThat(Stream.of(1, 2, 3).map(table::outcome)).containsExactly(WON, LOST, LOST);
        assertThat(table.match().isOver()).isTrue();
    }

    @Test
    void oneWhoSurrendersIsOutAndTheRestPlayOn() {
        table.player(3, 3, Player.Control.HUMAN, 0, 0);
        IntStream.of(1, 2, 3).forEach(player -> table.place("keep", player, 30 * player - 10, 10));
        table.give(2, table.order("Surrender"));
        table.play(1);
        assertThat(Stream.of(1, 2, 3).map(table::outcome)).containsExactly(PLAYING, LOST, PLAYING);
        table.give(1, table.order("Surrender"));
        table.play(1);
        assertThat(table.outcome(3)).isEqualTo(WON);
    }

    @Test
    void withNoBasesNobodyWins() {
        table.place("swordsman", 1, 30, 30);
        table.place("worker", 2, 32, 30);
        table.play(15);
        assertThat(table.all("worker")).isEmpty();
        assertThat(Stream.of(1, 2).map(table::outcome)).containsOnly(PLAYING);
        assertThat(table.lines()).isEmpty();
    }

    @Test
    void theBigBattleGoesAsItWouldWithNoRules() {
        Level level = Table.SAMPLE.readLevel("big-battle");
        var ruled = new Match(level, Table.TYPES, Table.CODE, 1);
        var plain = new Match(level, Table.TYPES, 1);
        ruled.step(120);
        plain.step(120);
        assertThat(ruled.playerComponents(0).get("contest")).isNull();
        assertThat(ruled.world().units().stream().map(Unit::position).toList()).isEqualTo(plain.world().units().stream().map(Unit::position).toList());
    }
}
