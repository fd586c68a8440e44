package dev.sandtable.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class CombatTest {
    @Test
    void aBlowLandsAfterItsWindUpAndTheDeadLieAWhile() {
        var field = new Battlefield(32);
        long swordsman = field.place("swordsman", 1, 10, 10);
        long worker = field.place("worker", 2, 16, 10);
        var trial = new Trial(field);

        trial.runUntil(() -> trial.units.activity[trial.row(swordsman)] == Units.ATTACK, 3);
        assertThat(trial.runUntil(() -> trial.health(worker) < 40, 1)).isEqualTo(0.4);
        assertThat(trial.health(worker)).isEqualTo(28);
        assertThat(trial.runUntil(() -> trial.health(worker) == 0, 5)).isBetween(2.7, 3.3);
        assertThat(trial.units.activity[trial.row(worker)]).isEqualTo(Units.DEAD);
        assertThat(trial.runUntil(() -> trial.row(worker) < 0, 11)).isEqualTo(10);
        assertThat(trial.distance(swordsman, 10, 10)).as("back at its post").isLessThan(0.1);
    }

    @Test
    void anArrowHurtsOnlyWhenItArrives() {
        var field = new Battlefield(32);
        long archer = field.place("archer", 1, 10, 10);
        long worker = field.place("worker", 2, 19, 10);
        var trial = new Trial(field);

        trial.runUntil(() -> trial.sim.projectiles().count == 1, 2);
        assertThat(trial.runUntil(() -> trial.health(worker) < 40, 1)).isBetween(0.48, 0.52);
        assertThat(trial.sim.projectiles().count).isZero();
        assertThat(trial.distance(archer, 10, 10)).isZero();
    }

    @Test
    void alliesTheNeutralAndThoseOutOfSightAreLeftAlone() {
        var field = new Battlefield(64).teams(1, 2, 1);
        long swordsman = field.place("swordsman", 1, 10, 10);
        long ally = field.place("swordsman", 3, 12, 10);
        long neutral = field.place("swordsman", 0, 10, 12);
        long far = field.place("swordsman", 2, 30, 10);
        var trial = new Trial(field)
                .attack(1, ally, swordsman)
                .attack(1, neutral, swordsman)
                .run(5);

        assertThat(LongStream.of(swordsman, ally, neutral, far)).allMatch(id -> trial.health(id) == 100);
        assertThat(trial.isStill()).isTrue();
    }

    @Test
    void aChaseEndsAtTheLeashAndTheChaserGoesBack() {
        var field = new Battlefield(128);
        long guard = field.place("swordsman", 1, 10, 10);
        long bait = field.place("ox", 2, 16, 10);
        var trial = new Trial(field).move(2, 120, 10, bait).run(5);

        assertThat(trial.x(guard)).isGreaterThan(22);
        assertThat(trial.run(9).distance(guard, 10, 10)).isLessThan(0.1);
    }

    @Test
    void anOrderedAttackHasNoLeashAndGoesRoundWalls() {
        var field = new Battlefield(128).withoutFog().cliff(60, -1, 62, 70);
        long hunter = field.place("swordsman", 1, 10, 10);
        long prey = field.place("worker", 2, 80, 10);
        var trial = new Trial(field).attack(1, prey, hunter).run(10).move(2, 110, 30, prey);

        trial.runUntil(() -> trial.health(prey) == 0, 50);
        assertThat(trial.distance(hunter, 110, 30)).isLessThan(2);
    }

    @Test
    void anAttackOnSomeoneOutOfReachIsGivenUp() {
        var field = new Battlefield(64).withoutFog().cliff(30, 20, 50, 44);
        long swordsman = field.place("swordsman", 1, 10, 32);
        long worker = field.place("worker", 2, 34, 32);
        var trial = new Trial(field).attack(1, worker, swordsman);

        trial.runUntilStill(15);
        assertThat(trial.x(swordsman)).isBetween(29.0, 30.0);
        assertThat(trial.health(worker)).isEqualTo(40);
    }

    @Test
    void anEnemyInSightBeyondALongWallIsChasedOnlyOnce() {
        var field = new Battlefield(64).cliff(31, -1, 33, 56);
        long guard = field.place("swordsman", 1, 28, 6);
        field.place("worker", 2, 36, 6);
        var trial = new Trial(field).run(20);

        for (int second = 0; second < 20; second++) {
            assertThat(trial.run(1).distance(guard, 28, 6)).isLessThan(0.1);
        }
    }

    @Test
    void aUnitShotFromOutOfSightAnswersAndItsNeighbourHelps() {
        var field = new Battlefield(64);
        long victim = field.place("swordsman", 1, 20, 10);
        long neighbour = field.place("swordsman", 1, 16, 10);
        long distant = field.place("swordsman", 1, 4, 30);
        long sniper = field.place("sniper", 2, 35, 10);
        var trial = new Trial(field);

        trial.runUntil(() -> trial.health(sniper) == 0, 12);
        assertThat(trial.x(victim)).isGreaterThan(32);
        assertThat(trial.x(neighbour)).isGreaterThan(30);
        assertThat(trial.distance(distant, 4, 30)).isZero();
    }

    @Test
    void aMoveIgnoresEnemiesAndAnAttackMoveFightsThemAndGoesOn() {
        var field = new Battlefield(64);
        long swordsman = field.place("swordsman", 1, 5, 10);
        long worker = field.place("worker", 2, 30, 14);
        var trial = new Trial(field).move(1, 55, 10, swordsman);

        trial.runUntilStill(20);
        assertThat(trial.health(worker)).isEqualTo(40);
        trial.attackMove(1, 5, 10, swordsman).runUntilStill(30);
        assertThat(trial.health(worker)).isZero();
        assertThat(trial.distance(swordsman, 5, 10)).isLessThan(0.1);
    }

    @Test
    void meleeUnitsSurroundTheirTarget() {
        var field = new Battlefield(64).withoutFog();
        long[] pack = field.block("swordsman", 1, 10, 30, 4, 2);
        long ox = field.place("ox", 2, 32, 31);
        var trial = new Trial(field).attack(1, ox, pack).run(12);

        assertThat(trial.rows().filter(row -> trial.units.stance[row] == Units.FIGHTING))
                .hasSizeGreaterThanOrEqualTo(7);
        assertThat(LongStream.of(pack).filter(id -> trial.x(id) > trial.x(ox))).hasSizeGreaterThanOrEqualTo(3);
    }

    @Test
    void armourAndBonusesChangeAHit() {
        var field = new Battlefield(64);
        field.place("pikeman", 1, 10, 10);
        field.place("pikeman", 1, 40, 40);
        long horse = field.place("horse", 2, 11, 10);
        long ox = field.place("ox", 2, 41, 40);
        var trial = new Trial(field).run(2);

        assertThat(trial.health(horse)).isEqualTo(100 - (3 * 10 - 4));
        assertThat(trial.health(ox)).isEqualTo(1_000_000 - 10);
    }

    @Test
    void aSplashWeakensOutwardsAndSparesFriendsAndThoseWhoStepAway() {
        var field = new Battlefield(64);
        long catapult = field.place("catapult", 1, 10, 20);
        long middle = field.place("ox", 2, 20, 20);
        long beside = field.place("ox", 2, 21.45, 20);
        long outside = field.place("ox", 2, 20, 23);
        long friend = field.place("ox", 1, 20, 19);
        var trial = new Trial(field).attack(1, middle, catapult).run(2);
        var dodged = new Trial(field)
                .attack(1, middle, catapult)
                .run(0.4)
                .move(2, 40, 40, middle)
                .run(2);

        assertThat(LongStream.of(middle, beside, outside, friend).map(id -> 1_000_000 - trial.health(id)))
                .containsExactly(40L, 25L, 0L, 0L);
        assertThat(dodged.health(middle)).isEqualTo(1_000_000);
    }

    @Test
    void aWeaponHitsOnlyWhatItIsMadeFor() {
        var field = new Battlefield(32);
        long swordsman = field.place("swordsman", 1, 10, 10);
        long bird = field.place("bird", 2, 10, 11);
        var trial = new Trial(field).attack(1, bird, swordsman).run(3);
        assertThat(trial.health(bird)).isEqualTo(100);

        trial.spawn("gunner", 1, 14, 10);
        long worker = trial.spawn("worker", 2, 22, 10);
        trial.runUntil(() -> trial.health(bird) == 0, 15);
        assertThat(trial.run(3).health(worker)).isEqualTo(40);
    }

    @Test
    void eachReaderIsToldOfEveryBlowAndDeath() {
        var field = new Battlefield(32);
        long swordsman = field.place("swordsman", 1, 10, 10);
        var trial = new Trial(field);
        List<Events> queues = List.of(trial.sim.events(), trial.sim.events());
        long worker = trial.spawn("worker", 2, 11, 10);
        trial.run(6);

        for (Events events : queues) {
            var told = new StringJoiner(" ");
            while (events.poll()) {
                told.add(events.kind() + (events.kind() == Events.Kind.HURT ? ":" + events.amount() : ""));
                assertThat(events.unit()).isEqualTo(events.kind() == Events.Kind.STRUCK ? swordsman : worker);
                if (events.kind() == Events.Kind.DIED) {
                    assertThat(events.other()).isEqualTo(swordsman);
                }
            }
            assertThat(told).hasToString("SPAWNED STRUCK HURT:12 STRUCK HURT:12 STRUCK HURT:12 STRUCK HURT:4 DIED");
        }
    }

    @Test
    void swordsmenSlipThroughTheirOwnArchers() {
        var field = new Battlefield(64).cliff(20, -1, 44, 30).cliff(20, 33, 44, 65);
        field.block("archer", 1, 28, 30.4, 1, 2);
        field.place("archer", 1, 28, 32.55);
        long swordsman = field.place("swordsman", 1, 10, 31);
        field.place("ox", 2, 36, 31.5);
        var trial = new Trial(field).attackMove(1, 50, 31, swordsman).run(10);

        assertThat(trial.x(swordsman)).isGreaterThan(34);
    }

    @Test
    void aTowerShoots() {
        var field = new Battlefield(32);
        field.place("tower", 1, 10, 10);
        long near = field.place("worker", 2, 19, 10);
        long far = field.place("worker", 2, 10, 22);
        var trial = new Trial(field).run(12);

        assertThat(trial.health(near)).isZero();
        assertThat(trial.health(far)).isEqualTo(40);
    }

    @Test
    void swordsReachABuildingAtAnyAngle() {
        for (int degrees = 0; degrees < 90; degrees += 11) {
            var field = new Battlefield(32).withoutFog();
            long house = field.place("house", 2, 16 + degrees / 90.0, 16.3, degrees);
            long[] pair = field.block("swordsman", 1, 4, 4 + degrees / 4.0, 2, 1);
            var trial = new Trial(field).attack(1, house, pair);

            assertThat(trial.runUntil(() -> trial.health(house) == 0, 30)).isLessThan(16);
        }
    }

    @Test
    void aDestroyedBuildingFreesItsGround() {
        var field = new Battlefield(64).withoutFog().cliff(31, -1, 33, 30).cliff(31, 34, 33, 65);
        long gate = field.place("house", 2, 32, 32);
        long worker = field.place("worker", 1, 10, 20);
        long[] army = field.block("swordsman", 1, 5, 30, 2, 2);
        var trial = new Trial(field).move(1, 50, 20, worker);

        trial.runUntilStill(20);
        assertThat(trial.x(worker)).isLessThan(31);
        trial.attack(1, gate, army).runUntil(() -> trial.health(gate) == 0, 30);
        trial.move(1, 50, 20, worker).runUntilStill(30);
        assertThat(trial.distance(worker, 50, 20)).isLessThan(0.1);
    }

    @Test
    void aBattleEndsAndTheWinnersComeToRest() {
        var skirmish = Battlefield.skirmish();
        var trial = new Trial(skirmish.level(), 1)
                .attackMove(1, 50, 46, skirmish.blue())
                .attackMove(2, 12, 12, skirmish.red());

        trial.runUntilStill(120);
        assertThat(LongStream.of(skirmish.blue()).anyMatch(id -> trial.health(id) > 0))
                .isNotEqualTo(LongStream.of(skirmish.red()).anyMatch(id -> trial.health(id) > 0));
    }

    @Test
    void blowsOfOneTickAllLandSoDuellistsCanKillEachOther() {
        var field = new Battlefield(32);
        field.place("swordsman", 1, 15.4, 10);
        field.place("swordsman", 2, 16.6, 10);
        Level level = field.level();
        var outcomes = new int[3];
        for (int seed = 0; seed < 300; seed++) {
            var trial = new Trial(level, seed).run(10);
            outcomes[(int) (trial.living(1) + 2 * trial.living(2))]++;
        }

        assertThat(outcomes[0]).as("both dead").isPositive();
        assertThat(outcomes[1] - outcomes[2]).as("blue's lead").isBetween(-52, 52);
    }

    @Test
    void theArmyThatComesFirstInTheTableWinsNoMoreOften() {
        long[] west = LongStream.range(1, 17).toArray();
        long[] east = LongStream.range(17, 33).toArray();
        List<Entity> entities = new ArrayList<>();
        for (int i = 0; i < west.length; i++) {
            String type = i < 12 ? "swordsman" : "archer";
            double x = i < 12 ? 18.1 + 1.25 * (i % 2) : 15.1;
            double z = i < 12 ? 28.9 + 1.25 * Math.floorDiv(i, 2) : 30.1 + 1.25 * (i - 12);
            entities.add(Entity.of(new EntityId(west[i]), type, x, z, 1).turnedTo(90));
            entities.add(
                    Entity.of(new EntityId(east[i]), type, 64 - x, 64 - z, 2).turnedTo(270));
        }
        Level level = new Battlefield(64).level().withEntities(Entities.EMPTY.with(entities));
        int westLead = 0;
        for (int seed = 0; seed < 200; seed++) {
            var trial = new Trial(level, seed).attackMove(1, 46, 32, west).attackMove(2, 18, 32, east);
            trial.runUntil(() -> trial.living(1) == 0 || trial.living(2) == 0 || trial.isStill(), 90);
            westLead += Long.signum(trial.living(1) - trial.living(2));
        }

        // Three standard deviations of 200 tosses of a coin.
        assertThat(westLead).isBetween(-42, 42);
    }
}
