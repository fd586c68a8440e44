package dev.sandtable.lab;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Whether a start is favoured, by an exact binomial test that flags a fair map at most once in twenty runs. */
record Verdict(String words, List<Integer> favoured) {
    private static final double RISK = 0.05;

    /** @param rates one for each start */
    static Verdict of(List<Report.Start> starts, List<Rate> rates, int teams) {
        int decided = rates.getFirst().of();
        double chance = 1.0 / teams;
        // Any of the teams might be the lucky one, so they share the risk.
        Predicate<Rate> beyondChance = rate -> rate.luck(chance) < RISK / teams;
        List<Integer> ahead = IntStream.range(0, rates.size())
                .filter(at -> beyondChance.test(rates.get(at)))
                .boxed()
                .toList();
        String words;
        if (!ahead.isEmpty()) {
            words = ahead.stream()
                    .map(at -> starts.get(at).label() + " is favoured: it won "
                            + rates.get(at).wins() + " of " + decided + " decided matches ("
                            + Wording.percent(rates.get(at).rate()) + "), where chance gives " + Wording.percent(chance)
                            + ".")
                    .collect(Collectors.joining(" "));
        } else if (decided == 0) {
            words = "No match was decided, so nothing can be said of the starts.";
        } else if (!beyondChance.test(Rate.of("", decided, decided))) {
            words = "Too few to tell: with " + Wording.matches(decided) + " decided, even winning all could be luck.";
        } else {
            words = "No start is favoured beyond chance in " + decided + " decided matches. A true rate as high as "
                    + Wording.percent(
                            rates.stream().mapToDouble(Rate::high).max().orElseThrow()) + " is still possible.";
        }
        return new Verdict(
                words, ahead.stream().map(at -> starts.get(at).number()).toList());
    }
}
