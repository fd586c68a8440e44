package dev.sandtable.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class PlayOptionsTest {
    @Test
    void eachMatchFromTheMenuHasAFreshSeedUnlessOneWasGiven() {
        PlayOptions usual = CommandLine.populateCommand(new PlayOptions());
        PlayOptions given = CommandLine.populateCommand(new PlayOptions(), "--seed", "1");

        assertThat(usual.firstSeed()).isEqualTo(1);
        assertThat(LongStream.generate(usual::nextSeed).limit(5)).doesNotHaveDuplicates();
        assertThat(LongStream.generate(given::nextSeed).limit(5)).containsOnly(1L);
    }
}
