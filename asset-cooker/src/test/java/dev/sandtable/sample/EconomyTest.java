package dev.sandtable.sample;
import java.util.List;
import java.util.stream.IntStream;
import static org.assertj.core.api.Assertions.assertThat;
import org.junit.jupiter.api.Test;

import dev.sandtable.api.Order;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.api.Stat;
import dev.sandtable.game.Cue;
class EconomyTest {
    private static final String SMALL = "{\"deposit\":{\"resource\":\"gold\",\"amount\":20}}";

    private final Table table = new Table();
    private final long keep = table.place("keep", 1, 30, 30);
    private final long worker = table.place("worker", 1, 36, 30);

    @Test
    void aWorkerEmptiesADepositExactlyAndMovesOnToTheSameResource() {
        table.fund(0, 0);
        long first = table.place("gold_mine", 0, 41, 30, SMALL);
        table.place("crystals", 0, 38, 37);
        table.place("gold_mine", 0, 30, 41, SMALL);
        table.give(1, table.order("Gather", table.unit(first)), worker);
        table.play(25);
        assertThat(table.all("gold_mine")).hasSize(1);
        assertThat(table.stock("crystal")).isZero();
        assertThat(table.lines()).containsExactly("Gold mine spent");
        assertThat(table.cues(Cue.Kind.SOUND)).contains("mine", "deliver");

        table.play(45);
        assertThat(table.stock("gold")).isEqualTo(40);
        assertThat(table.stock("crystal")).isPositive();
    }

    @Test
    void loadsGoToTheNearestDepot() {
        table.fund(0, 0);
        table.place("windmill", 1, 72, 30);
        long far = table.place("worker", 1, 76, 30);
        long mine = table.place("gold_mine", 0, 80, 30);
        table.give(1, table.order("Gather", table.unit(mine)), far);
        table.play(20);
        assertThat(table.stock("gold")).isGreaterThanOrEqualTo(30);
        assertThat(table.unit(far).position().x()).isGreaterThan(72);
    }

    @Test
    void aDepositHasRoomForOnlySoMany() {
        table.fund(0, 0);
        long[] crew = IntStream.range(0, 8).mapToLong(i -> table.place("worker", 1, 37, 26 + i)).toArray();
        long mine = table.place("gold_mine", 0, 41, 30, "{\"deposit\":{\"resource\":\"gold\",\"places\":1,\"seconds\":4}}");
        table.give(1, table.order("Gather", table.unit(mine)), crew);
        table.play(60);
        assertThat(table.stock("gold")).isBetween(12 * 15, 15 * 15);
    }

    @Test
    void aMoveEndsTheRounds() {
        table.fund(0, 0);
        long mine = table.place("gold_mine", 0, 41, 30);
        table.give(1, table.order("Gather", table.unit(mine)), worker);
        table.give(1, new Order.Move(new Vec(36, 45)), worker);
        table.play(30);
        assertThat(table.stock("gold")).isZero();
    }

    @Test
    void queuedBuildingsRiseInTurnAndThenTheBuilderWalksOn() {
        table.fund(140, 0);
        table.build("cottage", 40, 30, worker);
        table.queue(table.order("Build", table.type("cottage"), new Vec(30, 40)), worker);
        table.queue(new Order.Move(new Vec(50, 50)), worker);
        assertThat(table.stock("gold")).isZero();

        table.play(8);
        assertThat(table.all("cottage").getFirst().built()).isBetween(0.3, 0.7);
        assertThat(table.all("cottage").getLast().built()).isZero();
        assertThat(table.all("cottage").getLast().stat(Stat.SIGHT)).isZero();

        table.play(40);
        assertThat(table.all("cottage")).hasSize(2).allMatch(built -> built.built() == 1 && built.health() == 350 && built.stat(Stat.SIGHT) > 0);
        assertThat(table.unit(worker).position().distanceTo(new Vec(50, 50))).isLessThan(1);
    }

    @Test
    void threeBuildersTakeHalfTheTime() {
        long second = table.place("worker", 1, 36, 29);
        long third = table.place("worker", 1, 36, 31);
        table.build("barracks", 41, 30, worker, second, third);
        table.play(13);
        assertThat(table.all("barracks").getFirst().built()).isLessThan(1);
        table.play(3);
        assertThat(table.all("barracks").getFirst().built()).isEqualTo(1);
    }

    @Test
    void aCancelledSiteIsRefundedOnce() {
        table.build("barracks", 41, 30, worker);
        long[] site = {table.all("barracks").getFirst().id()};
        table.play(5);
        table.match().submit(table.match().orderOf(1, site, table.order("Cancel", 0), false));
        table.give(1, table.order("Cancel", 0), site);
        assertThat(table.all("barracks")).isEmpty();
        assertThat(table.stock("gold")).isEqualTo(250);
    }

    @Test
    void aWorkerMendsWhatWasDamaged() {
        long cottage = table.place("cottage", 1, 60, 30);
        long raider = table.place("swordsman", 2, 63, 30);
        table.play(8);
        table.give(2, new Order.Move(new Vec(90, 90)), raider);
        assertThat(table.unit(cottage).health()).isLessThan(300);
        table.give(1, table.order("Repair", table.unit(cottage)), worker);
        table.play(25);
        assertThat(table.unit(cottage).health()).isEqualTo(350);
    }

    @Test
    void eachRefusalGivesItsReasonAndCostsNothing() {
        table.fund(130, 0);
        table.place("gold_mine", 0, 41, 24);
        table.build("watchtower", 40, 34, worker);
        table.build("barracks", 40, 34, worker);
        table.build("cottage", 30, 30, worker);
        table.build("cottage", 80, 80, worker);
        table.build("cottage", -1e9, 30, worker);
        table.build("windmill", 41, 30, worker);
        assertThat(table.lines()).containsExactly("Needs Barracks", "Not enough gold", "Cannot build there", "Explore there first", "Explore there first", "Too near a deposit");
        assertThat(table.stock("gold")).isEqualTo(130);
    }

    @Test
    void ordersThatAUnitDoesNotOfferDoNothing() {
        table.fund(1000, 1000);
        long theirs = table.place("barracks", 2, 80, 80);
        table.build("gold_mine", 40, 30, worker);
        table.build("no such type", 40, 30, worker);
        table.build("cottage", 40, 30, keep);
        table.produce("swordsman", keep, worker, theirs);
        table.cast("war_cry", 30, 30, worker);
        table.give(1, table.order("Gather", table.unit(keep)), worker);
        table.give(1, table.order("Cancel", -1), keep);
        table.give(1, table.order("Cancel", 0), keep);
        table.play(15);
        assertThat(table.match().world().units()).hasSize(3);
        assertThat(table.stock("gold")).isEqualTo(1000);
        assertThat(table.match().components(worker).get("jobs")).isNull();
    }

    @Test
    void aQueueIsPaidAheadCanBeCancelledAndSendsItsUnitsToTheRallyPoint() {
        table.fund(1000, 100);
        long barracks = table.place("barracks", 1, 50, 50);
        table.give(1, table.order("SetRally", new Vec(50, 35)), barracks);
        List.of("pikeman", "archer", "swordsman", "pikeman", "pikeman", "pikeman").forEach(type -> table.produce(type, barracks));
        assertThat(table.lines()).containsExactly("The queue is full");
        table.give(1, table.order("Cancel", 1), barracks);
        assertThat(table.stock("gold")).isEqualTo(1000 - 80 - 3 * 60);
        assertThat(table.stock("crystal")).isEqualTo(100);

        table.play(9);
        assertThat(table.all("pikeman")).isEmpty();
        table.play(20);
        assertThat(table.all("archer")).isEmpty();
        assertThat(table.all("swordsman")).singleElement().matches(unit -> unit.position().distanceTo(new Vec(50, 35)) < 3);
    }

    @Test
    void supplyCountsWhatIsOnOrder() {
        IntStream.range(0, 13).forEach(i -> table.place("worker", 1, 20 + i, 40));
        table.produce("worker", keep);
        table.produce("worker", keep);
        assertThat(table.lines()).containsExactly("Not enough supply");
        assertThat(table.stock("gold")).isEqualTo(200);
    }

    @Test
    void aWorkerRalliedToADepositGathersThere() {
        table.fund(50, 0);
        table.place("gold_mine", 0, 41, 30);
        table.place("crystals", 0, 30, 41);
        table.give(1, table.order("SetRally", new Vec(30, 41)), keep);
        table.produce("worker", keep);
        table.play(25);
        assertThat(table.stock("crystal")).isEqualTo(15);
    }

    @Test
    void anUpgradeIsResearchedOnceAndReachesOldUnitsAndNew() {
        table.fund(1000, 1000);
        long mill = table.place("windmill", 1, 50, 50);
        table.produce("handcarts", mill);
        table.produce("handcarts", mill);
        table.play(26);
        table.produce("handcarts", mill);
        table.produce("worker", keep);
        table.play(9);
        assertThat(table.lines()).containsExactly("Already being researched", "Handcarts researched");
        assertThat(table.stock("gold")).isEqualTo(850);
        assertThat(table.all("worker")).map(Unit::health).containsExactly(80, 80);
        assertThat(table.unit(keep).health()).isEqualTo(3000);
    }
}
