package dev.sandtable.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Assertions;

/** Seeded damage, and the outcomes that a reader is allowed. */
public final class Mangler {
    private static final long MOST_BYTES_A_ROUND = 200 << 20;
    private static final List<String> TOKENS = List.of(
            "",
            "-",
            "\n",
            "\r",
            " ",
            "\"",
            "9e999",
            "1e300",
            "-1e300",
            "[",
            "{",
            "}",
            "null",
            "0",
            "-1",
            "9",
            "99999999999",
            "0.5",
            "true",
            "[]",
            "{}",
            "\"\"",
            "\\ud800",
            "\0",
            "\nend\n",
            "\n=======\n");
    private static final Pattern VALUE =
            Pattern.compile("(?<=[:\\[, ])(-?[\\d.]+|\"[^\"]*\"|true|false)(?=[,\\]} \\n])");

    /** The widest numbers, and the headers of the longest strings, arrays and maps, in MessagePack. */
    private static final byte[] HEADERS = {(byte) 0xCE, (byte) 0xD2, (byte) 0xDB, (byte) 0xDD, (byte) 0xDF};

    public interface Round {
        void play(Mangler mangler) throws IOException;
    }

    private final SplittableRandom random;

    private Mangler(long seed) {
        random = new SplittableRandom(seed);
    }

    /** Each round must pass, or be refused in the name of {@code file}, soon and in little memory. Gives the refusals. */
    public static List<BadInput> run(int rounds, String file, Round round) {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        var refusals = new ArrayList<BadInput>();
        for (int number = 0; number < rounds; number++) {
            var mangler = new Mangler(number);
            String name = "round " + number;
            Assertions.assertTimeoutPreemptively(
                    Duration.ofSeconds(30),
                    () -> {
                        long before = threads.getCurrentThreadAllocatedBytes();
                        try {
                            round.play(mangler);
                        } catch (BadInput e) {
                            assertThat(e.problem().file()).as("%s: %s", name, e).endsWith(file);
                            refusals.add(e);
                        } catch (RuntimeException | AssertionError e) {
                            throw new AssertionError(name + ": " + e, e);
                        }
                        assertThat(threads.getCurrentThreadAllocatedBytes() - before)
                                .as(name)
                                .isLessThan(MOST_BYTES_A_ROUND);
                    },
                    name);
        }
        return refusals;
    }

    public int below(int bound) {
        return random.nextInt(bound);
    }

    public <T> T oneOf(Collection<T> choices) {
        return List.copyOf(choices).get(below(choices.size()));
    }

    public int number(int sound) {
        return oneOf(List.of(
                0,
                1,
                -1,
                sound + 1,
                sound - 1,
                -sound,
                sound ^ (1 << below(32)),
                sound ^ (1 << below(32)),
                below(64),
                below(4096),
                random.nextInt(),
                Integer.MAX_VALUE,
                Integer.MIN_VALUE));
    }

    public byte[] bytes(byte[] sound) {
        byte[] bytes = sound.clone();
        // Headers gather at the two ends.
        int at = below(below(2) == 0 ? Math.min(bytes.length, 24) : bytes.length);
        at = below(2) == 0 ? at : bytes.length - 1 - at;
        switch (below(6)) {
            case 0 -> bytes = Arrays.copyOf(bytes, at);
            case 1 ->
                bytes = ByteBuffer.allocate(bytes.length + 4)
                        .put(sound, 0, at)
                        .put(HEADERS[below(HEADERS.length)])
                        .putInt(number(1 << 30))
                        .put(sound, at + 1, sound.length - at - 1)
                        .array();
            case 2, 3 -> bytes[at] = (byte) (bytes[at] ^ (1 << below(8)));
            default -> bytes[at] = (byte) below(256);
        }
        return bytes;
    }

    public String text(String sound) {
        var lines = new ArrayList<>(sound.lines().toList());
        int index = below(lines.size());
        String line = lines.get(index) + "\n";
        List<MatchResult> values = VALUE.matcher(line).results().toList();
        int how = below(10);
        if (how == 0) {
            lines.add(below(lines.size()), lines.get(index));
        } else if (how == 1) {
            lines.remove(index);
        } else if (how < 5 || values.isEmpty()) {
            int at = below(line.length());
            lines.set(
                    index,
                    new StringBuilder(line)
                            .replace(at, at + below(6), oneOf(TOKENS))
                            .toString());
        } else {
            MatchResult value = oneOf(values);
            lines.set(index, line.substring(0, value.start()) + oneOf(TOKENS) + line.substring(value.end()));
        }
        return String.join("\n", lines);
    }
}
