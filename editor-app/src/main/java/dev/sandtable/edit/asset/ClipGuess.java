package dev.sandtable.edit.asset;

import dev.sandtable.catalog.Look;
import dev.sandtable.catalog.Take;
import dev.sandtable.edit.NameWords;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Picks a model's clip for each role by name. */
final class ClipGuess {
    private static final String NOT_THE_PLAIN_ONE =
            "pose backward back strafe left right jump lie sit crouch block hit";

    private ClipGuess() {}

    static Look.Clips of(List<String> clips) {
        return new Look.Clips(
                best(clips, "idle", "stand rest breathe survey"),
                best(clips, "walk", "run jog march move trot gallop"),
                best(clips, "attack", "melee slash strike swing chop stab punch bite shoot fire cast"),
                best(clips, "death die dying", "dead defeat killed fall"),
                List.of(),
                List.of());
    }

    /** The plainest name with a word of the first choice, else of the second. */
    private static List<Take> best(List<String> clips, String first, String second) {
        return Stream.of(first, second)
                .flatMap(words -> clips.stream()
                        .filter(clip -> NameWords.has(clip, words))
                        .min(Comparator.comparing((String clip) -> NameWords.has(clip, NOT_THE_PLAIN_ONE))
                                .thenComparingInt(clip -> NameWords.of(clip).size()))
                        .stream())
                .limit(1)
                .map(Take::of)
                .toList();
    }
}
