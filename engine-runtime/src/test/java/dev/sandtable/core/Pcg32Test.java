package dev.sandtable.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class Pcg32Test {
    @Test
    void seed42GivesThePublishedNumbers() {
        assertThat(LongStream.iterate(Pcg32.seed(42), Pcg32::advance).limit(4).mapToInt(Pcg32::output))
                .containsExactly(0xa15c02b7, 0x7b47f409, 0xba1d3330, 0x83d2f293);
    }

    @Test
    void drawsForNeighbouringKeysAreSpreadEvenly() {
        var counts = new int[8];
        for (int key = 0; key < 8000; key++) {
            counts[Pcg32.draw(Pcg32.seed(1), key, counts.length)]++;
        }

        assertThat(Arrays.stream(counts)).allMatch(count -> count > 880 && count < 1120);
    }
}
