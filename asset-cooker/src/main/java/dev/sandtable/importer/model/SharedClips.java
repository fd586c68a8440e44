package dev.sandtable.importer.model;

import dev.sandtable.asset.Clip;
import dev.sandtable.asset.Model;
import dev.sandtable.core.BadInput;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Gives a model the clips of another, by the names of their nodes. */
final class SharedClips {
    private static final int MOST_NAMED = 5;

    private SharedClips() {}

    /** {@code own}, then the donor's clips of other names. */
    static List<Clip> add(GltfFile file, Hierarchy hierarchy, List<Clip> own, GltfFile donor) {
        var theirs = new Hierarchy(donor, List.of());
        Map<String, Integer> ours = byName(hierarchy);
        var matched = new TreeSet<String>();
        var unmatched = new TreeSet<String>();
        int earlierWarnings = donor.warnings().size();
        List<Clip> shared = new Clips(donor, hierarchy.nodes, reference -> {
                    Model.Node node = theirs.nodes.get(theirs.node(reference));
                    int index = ours.getOrDefault(node.name(), Clips.NO_NODE);
                    (index == Clips.NO_NODE ? unmatched : matched).add(node.name());
                    return index;
                })
                .read();
        donor.warnings().stream()
                .skip(earlierWarnings)
                .forEach(warning -> file.warn("in " + donor.path + ", " + warning));
        if (matched.isEmpty()) {
            String fault = shared.isEmpty() ? "has no clips" : "moves no node that this model has by name";
            throw new BadInput(
                    file.path + ".toml",
                    "clipsFrom names " + donor.path + ", which " + fault,
                    "Choose an animated model of the same skeleton");
        }
        if (!unmatched.isEmpty()) {
            String named =
                    String.join(", ", unmatched.stream().limit(MOST_NAMED).toList());
            String more = unmatched.size() > MOST_NAMED ? " and " + (unmatched.size() - MOST_NAMED) + " more" : "";
            file.warn("the clips of " + donor.path + " move nodes that this model lacks: " + named + more);
        }
        var clips = new ArrayList<>(own);
        shared.stream()
                .filter(clip -> own.stream().noneMatch(mine -> mine.name().equals(clip.name())))
                .forEach(clips::add);
        return clips;
    }

    // A mesh often has the name of the bone that carries it, so joints come first.
    private static Map<String, Integer> byName(Hierarchy hierarchy) {
        var byName = new HashMap<String, Integer>();
        IntStream.concat(
                        hierarchy.skins.stream().flatMapToInt(skin -> IntStream.of(skin.joints())),
                        IntStream.range(0, hierarchy.nodes.size()))
                .forEach(node -> byName.putIfAbsent(hierarchy.nodes.get(node).name(), node));
        return byName;
    }
}
