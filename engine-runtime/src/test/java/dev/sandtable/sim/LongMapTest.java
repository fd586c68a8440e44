package dev.sandtable.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LongMapTest {
    @Test
    void itKeepsEveryKeyThroughRemovals() {
        var random = new Random(1);
        var map = new LongMap(4000);
        Map<Long, Integer> expected = new HashMap<>();
        long[] keys = random.longs(4000).toArray();
        for (int step = 1; step <= 10_000; step++) {
            long key = keys[random.nextInt(keys.length)];
            int value = random.nextInt(3) == 0 ? 0 : step;
            map.put(key, value);
            expected.put(key, value);
        }

        expected.forEach((key, value) -> assertThat(map.get(key)).isEqualTo(value));
    }
}
