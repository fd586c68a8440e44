package dev.sandtable.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.schema.Json;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BattlePartTest {
    @TempDir
    Path scratch;

    @Test
    void anEngagementHasItsNumbersAndAQuarterOfThemStillFightAfterAMinute() {
        var front = new Front(Front.ENGAGEMENT);
        var part = new BattlePart(Front.ENGAGEMENT, 3000, 600);

        assertThat(front.companies.stream().mapToInt(Front.Company::swordsmen).sum())
                .isEqualTo(1008);
        assertThat(front.companies.stream().mapToInt(Front.Company::archers).sum())
                .isEqualTo(256);
        assertThat(part.measure(scratch))
                .filteredOn(figure -> figure.name().startsWith("fighting"))
                .singleElement()
                .matches(Figure::met);
        assertThat(Json.write(part.details()))
                .contains("cpuMsPerGameSecond", "tickMsMean", "tickMsP99", "bytesPerTick");
    }

    @Test
    void anArmyIsSoonUnderWay() {
        assertThat(new MarchPart(600, 30).measure(scratch).getLast().value()).isLessThan(30);
    }
}
