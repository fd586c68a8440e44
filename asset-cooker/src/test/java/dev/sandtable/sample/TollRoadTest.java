package dev.sandtable.sample;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.api.Narrative;
import dev.sandtable.api.Vec;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The story mission, played by orders alone. */
@Tag("slow")
class TollRoadTest {
    @TempDir
    Path folder;

    @Test
    void theCompanyRelievesTheVillageBeatsTheAmbushAndBurnsTheFort() {
        var mission = new Playthrough("the-toll-road", folder);
        mission.play(1);
        assertThat(mission.story().cutScene()).isPresent();
        assertThat(mission.story().line()).isPresent();
        mission.until("an objective", 20, () -> !mission.story().objectives().isEmpty());
        march(mission, 22, 58);
        mission.until("the village", 30, () -> is(mission, "village", Narrative.Status.COMPLETED));
        assertThat(mission.units(1, "archer")).hasSize(4);
        mission.play(5);
        march(mission, 46, 46);
        mission.until("the ambush", 30, () -> mission.units(2, "pikeman").size() > 3);
        mission.saveAndLoad();
        mission.until("the ambush beaten", 60, () -> is(mission, "ambush", Narrative.Status.COMPLETED));
        mission.play(15);
        mission.give(new dev.sandtable.api.Order.Move(new Vec(50, 46)), mission.units(1, "captain"));
        mission.give(
                new dev.sandtable.api.Order.AttackMove(new Vec(80.5, 23)),
                Stream.of("swordsman", "archer")
                        .flatMap(type -> mission.units(1, type).stream())
                        .toList());
        mission.until("a verdict", 240, mission::isDecided);

        assertThat(mission.me().outcome()).isEqualTo(dev.sandtable.api.Player.Outcome.WON);
        assertThat(mission.story().nextLevel()).contains("hold-the-ford");
        mission.verify();
    }

    @Test
    void aCaptainWhoGoesOnAloneFalls() {
        var mission = new Playthrough("the-toll-road", folder);
        mission.play(1);
        mission.submit(dev.sandtable.sim.Order.skip(1));
        mission.until("an objective", 1, () -> !mission.story().objectives().isEmpty());
        mission.give(new dev.sandtable.api.Order.Move(new Vec(80.5, 25)), mission.units(1, "captain"));
        mission.until("the ambush", 60, () -> mission.units(2, "pikeman").size() > 3);
        mission.saveAndLoad();
        mission.until("a verdict", 120, mission::isDecided);

        assertThat(mission.me().outcome()).isEqualTo(dev.sandtable.api.Player.Outcome.LOST);
        assertThat(is(mission, "captain", Narrative.Status.FAILED)).isTrue();
        mission.verify();
    }

    private static void march(Playthrough mission, double x, double z) {
        mission.give(
                new dev.sandtable.api.Order.AttackMove(new Vec(x, z)),
                mission.me().units());
    }

    private static boolean is(Playthrough mission, String objective, Narrative.Status status) {
        return mission.story().objectives().stream()
                .anyMatch(each -> each.name().equals(objective) && each.status() == status);
    }
}
