package dev.sandtable.trigger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.api.Vec;
import dev.sandtable.core.Fixed;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Marker;
import dev.sandtable.level.Point;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BordersTest {
    private static final int METRES = 24;
    private final Random random = new Random(1);

    /** On half metres, so that edges run along cells' sides, and some shapes have no area. */
    private Zone zone(int number) {
        Marker.Shape shape = Marker.Shape.values()[number % 3];
        int corners = shape == Marker.Shape.RECTANGLE ? 2 : shape == Marker.Shape.CIRCLE ? 1 : 7;
        List<Point> points = Stream.generate(
                        () -> new Point(random.nextInt(2 * METRES) / 2.0, random.nextInt(2 * METRES) / 2.0))
                .limit(number % 5 == 0 ? 1 : corners)
                .flatMap(point -> Collections.nCopies(number % 5 == 0 ? corners : 1, point).stream())
                .toList();
        return new Zone(Marker.of(new EntityId(number + 1L), "R" + number, shape, points)
                .with("radius", random.nextInt(20) / 2.0));
    }

    private int coordinate() {
        return random.nextBoolean()
                ? random.nextInt(METRES * Fixed.ONE)
                : random.nextInt(2 * METRES) * Fixed.ONE / 2 + random.nextInt(2);
    }

    @Test
    void noCrossingIsRuledOutAndNoEdgeLiesWithinAClearance() {
        List<Zone> zones = IntStream.range(0, 18).mapToObj(this::zone).toList();
        var borders = new Borders(zones, METRES);
        int crossings = 0;
        int missed = 0;
        double clear = 0;
        for (int step = 0; step < 40_000; step++) {
            int x = coordinate();
            int z = coordinate();
            int stride = random.nextBoolean() ? 2 : Fixed.ONE / 4;
            int oldX = x + random.nextInt(-stride, stride + 1);
            int oldZ = z + random.nextInt(-stride, stride + 1);
            float clearance = borders.clearance(oldX, oldZ, x, z);
            List<Zone> suspects = Arrays.asList(borders.suspects).subList(0, borders.suspectCount);
            Vec rim = Vec.along(random.nextDouble(360)).times(clearance);
            clear += clearance / Fixed.ONE / 40_000;
            for (Zone zone : zones) {
                boolean crossed = zone.contains(x, z) != zone.contains(oldX, oldZ);
                crossings += crossed ? 1 : 0;
                missed += crossed && Collections.frequency(suspects, zone) != 1 ? 1 : 0;
                missed += zone.contains(x, z) != zone.contains(x + (int) rim.x(), z + (int) rim.z()) ? 1 : 0;
            }
        }

        assertThat(missed).isZero();
        assertThat(crossings).isGreaterThan(1000);
        assertThat(clear).isGreaterThan(0.1);
    }
}
