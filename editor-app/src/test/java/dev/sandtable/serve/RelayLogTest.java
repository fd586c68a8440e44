package dev.sandtable.serve;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class RelayLogTest {
    @Test
    void aStalledReaderHoldsNobodyUpAndLosesTheLinesPast4096() {
        var reading = new CompletableFuture<Boolean>();
        var written = new ArrayList<String>();
        try (var log = new RelayLog(line -> {
            reading.join();
            written.add(line);
        })) {
            // The first is being written, and so does not wait.
            IntStream.rangeClosed(0, 4100).forEach(line -> log.accept("line " + line));
            assertThat(log.lost()).isEqualTo(4);
            reading.complete(true);
        }
        assertThat(written).hasSize(4097).last().asString().endsWith("Z line 4096");
    }
}
