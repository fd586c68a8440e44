package dev.sandtable.importer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.core.BadInput;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Consumer;

/** Seeded damage to a good file, of which the only outcomes may be a result or an error that names the file. */
public final class Fuzz {
    private Fuzz() {}

    /** Returns how many of the damaged files were refused. */
    public static int run(AssetPath path, byte[] good, int rounds, Consumer<byte[]> parser) {
        int refused = 0;
        for (int seed = 0; seed < rounds; seed++) {
            var random = new Random(seed * 0x9E3779B97F4A7C15L);
            byte[] file = Arrays.copyOf(good, seed % 5 == 0 ? 1 + random.nextInt(good.length) : good.length);
            // Half the rounds aim at the start, where the headers are.
            int reach = seed % 2 == 0 ? file.length : Math.min(file.length, 256);
            for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
                file[random.nextInt(reach)] = (byte) (random.nextBoolean() ? random.nextInt() : -random.nextInt(2));
            }
            try {
                parser.accept(file);
            } catch (BadInput e) {
                assertThat(e.problem().file()).isEqualTo(path.text());
                refused++;
            } catch (RuntimeException e) {
                throw new AssertionError(path + " with seed " + seed, e);
            }
        }
        return refused;
    }
}
