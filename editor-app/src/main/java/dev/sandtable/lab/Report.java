package dev.sandtable.lab;

import dev.sandtable.core.schema.Colour;
import dev.sandtable.sim.Sim;
import dev.sandtable.survey.MapReport;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What the lab found, as {@code report.json} holds it.
 *
 * @param planned how many matches the whole run has
 * @param chance the share of wins that each start would have on a fair map
 * @param groups one for each value of the sweep
 * @param matches those that have been played, in order
 */
public record Report(
        String format,
        int version,
        String level,
        Settings settings,
        int planned,
        List<Start> starts,
        double chance,
        List<String> notes,
        Cells cells,
        List<Group> groups,
        List<Row> matches,
        MapReport map) {
    /** A start, by the number, name and colour of its player in the level. */
    public record Start(int number, String name, Colour colour, double x, double z) {
        public String label() {
            return "Start " + number + " (" + name + ")";
        }
    }

    /** One match. Its {@code winners} are starts, and there are none after a draw or a fault. */
    public record Row(
            int match,
            String value,
            long seed,
            List<Seat> seats,
            List<Integer> winners,
            int ticks,
            List<String> checksums,
            String fault) {
        public double seconds() {
            return (double) ticks / Sim.TICKS_PER_SECOND;
        }

        public String result() {
            return !fault.isEmpty() ? "fault" : winners.isEmpty() ? "draw" : "won";
        }
    }

    /**
     * The matches of one value of the sweep. Those with a fault count in nothing but {@code faults}.
     *
     * @param favoured the starts that win more than chance explains
     * @param traffic seconds that units spent walking in each of the {@link Cells}, over all matches
     */
    public record Group(
            String value,
            int decided,
            int draws,
            int faults,
            String verdict,
            List<Integer> favoured,
            List<Rate> byStart,
            List<Rate> byPlayer,
            List<Rate> byAi,
            Lengths lengths,
            List<Use> units,
            List<Curve> curves,
            List<Long> traffic,
            List<Long> deaths) {
        public int finished() {
            return decided + draws;
        }
    }

    /** In seconds, with draws. {@code counts} has the matches that ended within each {@code step} in turn. */
    public record Lengths(
            double shortest, double median, double mean, double longest, int step, List<Integer> counts) {}

    /** Totals over a group's matches. */
    public record Use(int start, String type, String title, long made, long lost, long kills) {}

    /** Every {@code step} seconds from the start: the mean over the matches that still ran, and how many they were. */
    public record Curve(String name, int start, int step, List<Double> means, List<Integer> matches) {}

    public Start start(int number) {
        return starts.stream()
                .filter(start -> start.number == number)
                .findFirst()
                .orElseThrow();
    }

    /** Such as "sword.damage = 12"; empty with no sweep. */
    public String heading(Group group) {
        return group.value.isEmpty() ? "" : swept() + " = " + group.value;
    }

    /** The sweep's type and field. */
    String swept() {
        return settings.sweep().split("=", 2)[0].strip();
    }

    /** How a match ended, in words. */
    public String outcome(Row row) {
        return !row.fault.isEmpty()
                ? "Fault " + row.fault
                : row.winners.isEmpty()
                        ? "Draw"
                        : row.winners.stream()
                                .map(winner -> start(winner).label())
                                .collect(Collectors.joining(", "));
    }
}
