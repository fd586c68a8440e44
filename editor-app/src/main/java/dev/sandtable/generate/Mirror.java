package dev.sandtable.generate;

import dev.sandtable.level.Point;
import dev.sandtable.level.Symmetry;
import dev.sandtable.level.Turn;
import dev.sandtable.sculpt.Noise;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A map's symmetry, as the generator uses it. */
record Mirror(Symmetry symmetry, int size) {
    /** A value at each tile corner. */
    interface Source {
        double at(int x, int z);
    }

    /** The distinct places that match a point, itself first. */
    List<Point> images(Point point) {
        return symmetry.turns().stream()
                .map(turn -> turned(point, turn))
                .distinct()
                .toList();
    }

    Point turned(Point point, Turn turn) {
        return turn.of(point, size, size);
    }

    /** Whether a corner stands for all those that match it. */
    boolean leads(int x, int z) {
        for (Turn turn : symmetry.turns()) {
            if (turn.z(x, z, size) * (size + 1) + turn.x(x, z, size) < z * (size + 1) + x) {
                return false;
            }
        }
        return true;
    }

    /** Asks for one of each set of matching corners, so the field is symmetric to the bit. {@code source} runs on many threads. */
    Field field(Source source) {
        var field = new Field(size, 0);
        IntStream.rangeClosed(0, size).parallel().forEach(z -> {
            for (int x = 0; x <= size; x++) {
                if (leads(x, z)) {
                    double value = source.at(x, z);
                    for (Turn turn : symmetry.turns()) {
                        field.set(turn.x(x, z, size), turn.z(x, z, size), value);
                    }
                }
            }
        });
        return field;
    }

    /** From about -1 to 1, with features about {@code metres} wide, and with no seam where the parts meet. */
    double noise(int seed, int x, int z, double metres, int octaves) {
        double sum = 0;
        for (Turn turn : symmetry.turns()) {
            sum += Noise.fractal(seed, turn.x(x, z, size) / metres, turn.z(x, z, size) / metres, octaves);
        }
        return sum / Math.sqrt(symmetry.turns().size());
    }

    /** The value that this share of the corners lies above, judged from a sample of those that {@code counts}. */
    double threshold(Source source, BiPredicate<Integer, Integer> counts, double share) {
        int step = Math.max(2, size / 64);
        DoubleStream.Builder found = DoubleStream.builder();
        for (int z = step / 2; z <= size; z += step) {
            for (int x = step / 2; x <= size; x += step) {
                if (counts.test(x, z)) {
                    found.add(source.at(x, z));
                }
            }
        }
        double[] values = found.build().sorted().toArray();
        return share <= 0 || values.length == 0 ? 1e6 : values[(int) ((values.length - 1) * (1 - share))];
    }
}
