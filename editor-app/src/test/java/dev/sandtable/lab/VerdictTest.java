package dev.sandtable.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.core.schema.Colour;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class VerdictTest {
    private static Verdict verdict(int... wins) {
        int decided = IntStream.of(wins).sum();
        return Verdict.of(
                IntStream.rangeClosed(1, wins.length)
                        .mapToObj(start -> new Report.Start(start, "", new Colour(0), 0, 0))
                        .toList(),
                IntStream.of(wins).mapToObj(won -> Rate.of("", won, decided)).toList(),
                wins.length);
    }

    @Test
    void theIntervalIsWilsons() {
        Rate rate = Rate.of("", 81, 263);
        assertThat(rate.low()).isCloseTo(0.2553, within(0.0001));
        assertThat(rate.high()).isCloseTo(0.3662, within(0.0001));
        assertThat(Rate.of("", 0, 20).high()).isCloseTo(0.1611, within(0.0001));
    }

    @Test
    void aStartIsFlaggedOnlyBeyondChance() {
        assertThat(verdict(114, 86).favoured()).isEmpty();
        assertThat(verdict(85, 115).favoured()).containsExactly(2);
        assertThat(verdict(5, 0).words()).startsWith("Too few");
        assertThat(verdict(6, 0).favoured()).containsExactly(1);
        assertThat(verdict(0, 0).words()).startsWith("No match was decided");
        assertThat(verdict(20, 20, 40, 20).favoured()).containsExactly(3);
        assertThat(verdict(50_100, 49_900).favoured()).isEmpty();
    }
}
