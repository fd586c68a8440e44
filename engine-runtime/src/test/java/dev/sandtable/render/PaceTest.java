package dev.sandtable.render;

import static org.assertj.core.api.Assertions.*;

import org.junit.jupiter.api.Test;

class PaceTest {
    private static Pace.Plan settle(Pace pace, double millisPerMegapixel) {
        for (int i = 0; i < 100; i++) {
            Pace.Plan plan = pace.moving(1280, 720);
            pace.took(
                    plan,
                    millisPerMegapixel * plan.width() * plan.height() / 1e6 * (plan.quality() == Quality.FULL ? 4 : 1));
        }
        return pace.moving(1280, 720);
    }

    @Test
    void aSlowDeviceDraftsAsSmallAsItMustButNoSmallerThan360Rows() {
        assertThat(settle(new Pace(true), 90).height()).isStrictlyBetween(360, 720);
        assertThat(settle(new Pace(true), 2000)).isEqualTo(new Pace.Plan(640, 360, Quality.DRAFT));
    }

    @Test
    void aFastDeviceShrugsOffAHitchAndRecoversFromASlowSpell() {
        var pace = new Pace(false);
        settle(pace, 2);
        pace.took(Pace.full(1280, 720), 900);
        assertThat(pace.moving(1280, 720).quality()).isEqualTo(Quality.FULL);

        assertThat(settle(pace, 200).quality()).isEqualTo(Quality.DRAFT);
        assertThat(settle(pace, 2)).isEqualTo(Pace.full(1280, 720));
    }
}
