package dev.sandtable.sample;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.api.Narrative;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HoldTheFordTest {
    /** In the bends and between the lanes, where a tower covers the most road. */
    private static final List<Vec> SITES = Stream.of(
                    "36 34", "31 34", "26 34", "44 22", "55 22", "50 22", "41 35", "39 22", "34 22", "29 22", "46 35",
                    "40 46", "24 22", "53 43", "50 33", "34 46", "19 23", "55 34", "51 39", "28 45")
            .map(site -> new Vec(Double.parseDouble(site.substring(0, 2)), Double.parseDouble(site.substring(3))))
            .toList();

    @TempDir
    Path folder;

    private Playthrough mission;

    @BeforeEach
    void start() {
        mission = new Playthrough("hold-the-ford", folder);
    }

    private int wavesHeld() {
        return mission.story().objectives().getFirst().done();
    }

    /** Orders the next tower whenever the workers are free; the rules refuse it while there is too little gold. */
    private void buildUpTo(int most) {
        List<Unit> towers = Stream.of("watchtower", "bastion")
                .flatMap(type -> mission.units(1, type).stream())
                .toList();
        if (towers.size() < most && towers.stream().allMatch(tower -> tower.built() == 1)) {
            dev.sandtable.api.Type bastion = mission.world().type("bastion");
            boolean heavy = mission.me().isAllowed(bastion) && towers.size() % 3 == 0;
            mission.give(
                    mission.units(1, "worker"),
                    "Build",
                    heavy ? bastion : mission.world().type("watchtower"),
                    SITES.get(towers.size()));
        }
        mission.play(1);
    }

    private void defend(int towers, int savedAfterWave) {
        mission.until("time to save", 500, () -> {
            buildUpTo(towers);
            return mission.isDecided()
                    || (wavesHeld() == savedAfterWave
                            && mission.world().player(2).units().size() >= 3);
        });
        assertThat(mission.isDecided()).isFalse();
        mission.saveAndLoad();
        mission.until("an end", 700, () -> {
            buildUpTo(towers);
            return mission.isDecided();
        });
        mission.verify();
    }

    @Test
    @Tag("slow")
    void spendingTheBountyOnWellPlacedTowersWins() {
        defend(SITES.size(), 3);
        assertThat(mission.me().outcome()).isEqualTo(dev.sandtable.api.Player.Outcome.WON);
        assertThat(mission.story().objectives().getFirst().status()).isEqualTo(Narrative.Status.COMPLETED);
        assertThat(mission.units(1, "bastion")).isNotEmpty();
    }

    @Test
    @Tag("slow")
    void theTowersThatTheStartingGoldBuysAreNotEnough() {
        defend(4, 2);
        assertThat(mission.me().outcome()).isEqualTo(dev.sandtable.api.Player.Outcome.LOST);
    }

    @Test
    void doingNothingLosesInTheSecondWave() {
        defend(0, 1);
        assertThat(mission.me().outcome()).isEqualTo(dev.sandtable.api.Player.Outcome.LOST);
        assertThat(mission.story().ending().orElseThrow().arguments()).startsWith(dev.sandtable.api.Text.of("2"));
    }
}
