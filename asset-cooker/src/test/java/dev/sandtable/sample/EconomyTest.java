package dev.sandtable.sample;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.api.Order;
import dev.sandtable.api.Stat;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.game.Cue;
import dev.sandtable.level.Level;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EconomyTest {
    private static final String SMALL = "{\"deposit\":{\"resource\":\"gold\",\"amount\":20}}";

    private final Board board = new Board();
    private final long keep = board.place("keep", 1, 30, 30);
    private final long worker = board.place("worker", 1, 36, 30);

    @Test
    void aWorkerEmptiesADepositExactlyAndMovesOnToTheSameResource() {
        board.fund(0, 0);
        long first = board.place("gold_mine", 0, 41, 30, SMALL);
        board.place("crystals", 0, 38, 37);
        board.place("gold_mine", 0, 30, 41, SMALL);
        board.give(1, board.order("Gather", board.unit(first)), worker);
        board.play(25);
        assertThat(board.all("gold_mine")).hasSize(1);
        assertThat(board.stock("crystal")).isZero();
        assertThat(board.lines()).containsExactly("Gold mine spent");
        assertThat(board.cues(Cue.Kind.SOUND)).contains("mine", "deliver");

        board.play(45);
        assertThat(board.stock("gold")).isEqualTo(40);
        assertThat(board.stock("crystal")).isPositive();
    }

    @Test
    void loadsGoToTheNearestDepot() {
        board.fund(0, 0);
        board.place("windmill", 1, 72, 30);
        long far = board.place("worker", 1, 76, 30);
        long mine = board.place("gold_mine", 0, 80, 30);
        board.give(1, board.order("Gather", board.unit(mine)), far);
        board.play(20);
        assertThat(board.stock("gold")).isGreaterThanOrEqualTo(30);
        assertThat(board.unit(far).position().x()).isGreaterThan(72);
    }

    @Test
    void aDepositHasRoomForOnlySoMany() {
        board.fund(0, 0);
        long[] crew = IntStream.range(0, 8)
                .mapToLong(i -> board.place("worker", 1, 37, 26 + i))
                .toArray();
        long mine =
                board.place("gold_mine", 0, 41, 30, "{\"deposit\":{\"resource\":\"gold\",\"places\":1,\"seconds\":4}}");
        board.give(1, board.order("Gather", board.unit(mine)), crew);
        board.play(60);
        assertThat(board.stock("gold")).isBetween(12 * 15, 15 * 15);
    }

    @Test
    void aMoveEndsTheRounds() {
        board.fund(0, 0);
        long mine = board.place("gold_mine", 0, 41, 30);
        board.give(1, board.order("Gather", board.unit(mine)), worker);
        board.give(1, new Order.Move(new Vec(36, 45)), worker);
        board.play(30);
        assertThat(board.stock("gold")).isZero();
    }

    @Test
    void queuedBuildingsRiseInTurnAndThenTheBuilderWalksOn() {
        board.fund(140, 0);
        board.build("cottage", 40, 30, worker);
        board.queue(board.order("Build", board.type("cottage"), new Vec(30, 40)), worker);
        board.queue(new Order.Move(new Vec(50, 50)), worker);
        assertThat(board.stock("gold")).isZero();

        board.play(8);
        assertThat(board.all("cottage").getFirst().built()).isBetween(0.3, 0.7);
        assertThat(board.all("cottage").getLast().built()).isZero();
        assertThat(board.all("cottage").getLast().stat(Stat.SIGHT)).isZero();

        board.play(40);
        assertThat(board.all("cottage"))
                .hasSize(2)
                .allMatch(built -> built.built() == 1 && built.health() == 350 && built.stat(Stat.SIGHT) > 0);
        assertThat(board.unit(worker).position().distanceTo(new Vec(50, 50))).isLessThan(1);
    }

    @Test
    void threeBuildersTakeHalfTheTime() {
        long second = board.place("worker", 1, 36, 29);
        long third = board.place("worker", 1, 36, 31);
        board.build("barracks", 41, 30, worker, second, third);
        board.play(13);
        assertThat(board.all("barracks").getFirst().built()).isLessThan(1);
        board.play(3);
        assertThat(board.all("barracks").getFirst().built()).isEqualTo(1);
    }

    @Test
    void aCancelledSiteIsRefundedOnce() {
        board.build("barracks", 41, 30, worker);
        long[] site = {board.all("barracks").getFirst().id()};
        board.play(5);
        board.match().submit(board.match().orderOf(1, site, board.order("Cancel", 0), false));
        board.give(1, board.order("Cancel", 0), site);
        assertThat(board.all("barracks")).isEmpty();
        assertThat(board.stock("gold")).isEqualTo(250);
    }

    @Test
    void aWorkerMendsWhatWasDamaged() {
        long cottage = board.place("cottage", 1, 60, 30);
        long raider = board.place("swordsman", 2, 63, 30);
        board.play(8);
        board.give(2, new Order.Move(new Vec(90, 90)), raider);
        assertThat(board.unit(cottage).health()).isLessThan(300);
        board.give(1, board.order("Repair", board.unit(cottage)), worker);
        board.play(25);
        assertThat(board.unit(cottage).health()).isEqualTo(350);
    }

    @Test
    void eachRefusalGivesItsReasonAndCostsNothing() {
        board.fund(130, 0);
        board.place("gold_mine", 0, 41, 24);
        board.build("watchtower", 40, 34, worker);
        board.build("barracks", 40, 34, worker);
        board.build("cottage", 30, 30, worker);
        board.build("cottage", 80, 80, worker);
        board.build("cottage", -1e9, 30, worker);
        board.build("windmill", 41, 30, worker);
        assertThat(board.lines())
                .containsExactly(
                        "Needs Barracks",
                        "Not enough gold",
                        "Cannot build there",
                        "Explore there first",
                        "Explore there first",
                        "Too near a deposit");
        assertThat(board.stock("gold")).isEqualTo(130);
    }

    @Test
    void ordersThatAUnitDoesNotOfferDoNothing() {
        board.fund(1000, 1000);
        long theirs = board.place("barracks", 2, 80, 80);
        board.build("gold_mine", 40, 30, worker);
        board.build("no such type", 40, 30, worker);
        board.build("cottage", 40, 30, keep);
        board.produce("swordsman", keep, worker, theirs);
        board.cast("war_cry", 30, 30, worker);
        board.give(1, board.order("Gather", board.unit(keep)), worker);
        board.give(1, board.order("Cancel", -1), keep);
        board.give(1, board.order("Cancel", 0), keep);
        board.play(15);
        assertThat(board.match().world().units()).hasSize(3);
        assertThat(board.stock("gold")).isEqualTo(1000);
        assertThat(board.match().components(worker).get("jobs")).isNull();
    }

    @Test
    void aQueueIsPaidAheadCanBeCancelledAndSendsItsUnitsToTheRallyPoint() {
        board.fund(1000, 100);
        long barracks = board.place("barracks", 1, 50, 50);
        board.give(1, board.order("SetRally", new Vec(50, 35)), barracks);
        List.of("pikeman", "archer", "swordsman", "pikeman", "pikeman", "pikeman")
                .forEach(type -> board.produce(type, barracks));
        assertThat(board.lines()).containsExactly("The queue is full");
        board.give(1, board.order("Cancel", 1), barracks);
        assertThat(board.stock("gold")).isEqualTo(1000 - 80 - 3 * 60);
        assertThat(board.stock("crystal")).isEqualTo(100);

        board.play(9);
        assertThat(board.all("pikeman")).isEmpty();
        board.play(20);
        assertThat(board.all("archer")).isEmpty();
        assertThat(board.all("swordsman"))
                .singleElement()
                .matches(unit -> unit.position().distanceTo(new Vec(50, 35)) < 3);
    }

    @Test
    void supplyCountsWhatIsOnOrder() {
        IntStream.range(0, 13).forEach(i -> board.place("worker", 1, 20 + i, 40));
        board.produce("worker", keep);
        board.produce("worker", keep);
        assertThat(board.lines()).containsExactly("Not enough supply");
        assertThat(board.stock("gold")).isEqualTo(200);
    }

    @Test
    void aWorkerRalliedToADepositGathersThere() {
        board.fund(50, 0);
        board.place("gold_mine", 0, 41, 30);
        board.place("crystals", 0, 30, 41);
        board.give(1, board.order("SetRally", new Vec(30, 41)), keep);
        board.produce("worker", keep);
        board.play(25);
        assertThat(board.stock("crystal")).isEqualTo(15);
    }

    @Test
    void anUpgradeIsResearchedOnceAndReachesOldUnitsAndNew() {
        board.fund(1000, 1000);
        long mill = board.place("windmill", 1, 50, 50);
        board.produce("handcarts", mill);
        board.produce("handcarts", mill);
        board.play(26);
        board.produce("handcarts", mill);
        board.produce("worker", keep);
        board.play(9);
        assertThat(board.lines()).containsExactly("Already being researched", "Handcarts researched");
        assertThat(board.stock("gold")).isEqualTo(850);
        assertThat(board.all("worker")).map(Unit::health).containsExactly(80, 80);
        assertThat(board.unit(keep).health()).isEqualTo(3000);
    }

    @Test
    void noLevelStartsAPlayerWhoHasHousingWithoutRoomForARider() {
        for (String name : Board.SAMPLE.levelNames()) {
            Level level = Board.SAMPLE.readLevel(name);
            Catalog types = Board.TYPES.on(level);
            for (int player = 1; player <= level.players().size(); player++) {
                int housing = supply(level, types, player, "housing");
                if (housing > 0) {
                    assertThat(supply(level, types, player, "cost") + 2)
                            .as("player %d of %s", player, name)
                            .isLessThanOrEqualTo(housing);
                }
            }
        }
    }

    private static int supply(Level level, Catalog types, int player, String component) {
        return level.entities().stream()
                .filter(entity -> entity.player() == player)
                .flatMap(entity -> types.entry(entity.type()).stream())
                .mapToInt(type -> type.components().get(List.of(component, "supply")) instanceof Number supply
                        ? supply.intValue()
                        : 0)
                .sum();
    }
}
