package dev.sandtable.match;

import dev.sandtable.core.BadInput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * What two dumps say about the ticks that both hold.
 *
 * @param from the first tick compared
 * @param tick the first tick that differs, or the last compared if there are no {@code differences}
 * @param rules the rules version of each dump
 */
public record Comparison(int from, int tick, List<Integer> rules, List<Difference> differences) {
    /** Throws {@link BadInput} for a file that cannot be read, or if the two share no tick. */
    public static Comparison of(Path firstFile, Path secondFile) {
        try (var first = new DumpFile(firstFile);
                var second = new DumpFile(secondFile)) {
            DumpFile.Header one = first.header();
            DumpFile.Header other = second.header();
            int from = Math.max(one.from(), other.from());
            int to = Math.min(one.to(), other.to());
            if (from > to) {
                throw new BadInput(
                        secondFile,
                        "it holds ticks " + other.from() + " to " + other.to() + ", and " + firstFile + " holds "
                                + one.from() + " to " + one.to(),
                        "Dump both with the same --from and --to");
            }
            for (int tick = from; ; tick++) {
                List<Difference> differences = Difference.between(first.read(tick), second.read(tick));
                if (tick == to || !differences.isEmpty()) {
                    return new Comparison(from, tick, List.of(one.rules(), other.rules()), differences);
                }
            }
        }
    }

    /** Lines for a person to read, given what to call each dump. */
    public List<String> report(String first, String second) {
        if (differences.isEmpty()) {
            return List.of("dumps agree from tick " + from + " to " + tick);
        }
        var lines = new ArrayList<>(List.of("dumps DIFFER first at tick " + tick));
        differences.forEach(difference -> lines.addAll(difference.lines(first, second)));
        if (!rules.getFirst().equals(rules.getLast())) {
            lines.add("The engines differ: " + first + " was made under rules " + rules.getFirst() + ", and " + second
                    + " under rules " + rules.getLast() + ".");
        }
        if (tick == from) {
            lines.add(
                    tick == 0
                            ? "They differ from the start: check that both are dumps of the same replay."
                            : "That is the first tick that both hold, so it may have begun earlier: dump both with a lower --from.");
        }
        return lines;
    }
}
