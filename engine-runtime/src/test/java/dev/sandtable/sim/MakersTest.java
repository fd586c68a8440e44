package dev.sandtable.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.Fixed;
import java.util.HashSet;
import org.junit.jupiter.api.Test;

class MakersTest {
    private static Sim sim() {
        var field = new Battlefield(64);
        field.place("archer", 1, 4, 4);
        return new Sim(Scenario.of(field.level(), Battlefield.TYPES), 1);
    }

    private static long make(Sim sim, int type, long maker) {
        return sim.spawn(type, 1, Fixed.of(30), Fixed.of(30), 0, maker);
    }

    @Test
    void aUnitsIdDoesNotDependOnWhatElseWasMade() {
        Sim quiet = sim();
        Sim busy = sim();
        int archer = quiet.units().type[0];
        int other = archer == 0 ? 1 : 0;
        var ids = new HashSet<Long>();

        for (int i = 0; i < 20; i++) {
            ids.add(make(busy, archer, 100 + i));
            ids.add(make(busy, other, 7));
            ids.add(busy.levers().newId());
            long id = make(busy, archer, 7);
            ids.add(id);
            assertThat(id).isEqualTo(make(quiet, archer, 7));
        }

        assertThat(ids).hasSize(80);
    }
}
