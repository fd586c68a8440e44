package dev.sandtable.diff;

import dev.sandtable.code.GameModule;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.history.Document;
import dev.sandtable.history.History;
import dev.sandtable.history.Step;
import dev.sandtable.level.Area;
import dev.sandtable.level.Entities;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.trigger.Vocabulary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What differs between two documents or levels. Finding it costs in proportion to the change.
 *
 * @param changes every sentence, by topic
 * @param samples one for each {@link LayerKind}, or none if the map was resized
 */
public record Difference(
        List<Change> changes, List<Samples> samples, List<Entities.Change> entities, List<SplineChange> splines) {
    /** A topic with more sentences than this is cut short by {@link #brief}. */
    private static final int MOST_OF_A_TOPIC = 8;

    public static final String NOTHING = "No changes";

    /** A game's own words are told by their names, not as sentences. */
    public static Difference between(Level before, Level after) {
        return between(before, after, Vocabulary.of(GameModule.NONE));
    }

    private static Difference between(Level before, Level after, Vocabulary vocabulary) {
        List<Samples> samples = before.size() != after.size()
                ? List.of()
                : Arrays.stream(LayerKind.values())
                        .map(kind -> Samples.between(kind, before.terrain(), after.terrain()))
                        .toList();
        List<Entities.Change> entities = after.entities().changedSince(before.entities());
        List<SplineChange> splines =
                SplineChange.between(before.terrain().splines(), after.terrain().splines());
        var changes = new ArrayList<Change>();
        samples.forEach(layer -> changes.addAll(GroundChanges.of(layer)));
        splines.forEach(spline -> changes.add(spline.told()));
        changes.addAll(EntityChanges.of(entities));
        changes.addAll(MissionChanges.of(before, after, vocabulary));
        changes.addAll(LevelChanges.of(before, after));
        if (changes.isEmpty()
                && !before.terrain().grounds().equals(after.terrain().grounds())) {
            changes.add(Change.of(
                    Change.Topic.LEVEL,
                    "The level's ground types are now "
                            + String.join(", ", after.terrain().grounds())));
        }
        return new Difference(List.copyOf(changes), samples, entities, splines);
    }

    public static Difference between(Document before, Document after) {
        return between(before, after, GameModule.NONE);
    }

    /** {@code code} gives the sentences of the game's own words. */
    public static Difference between(Document before, Document after, GameModule code) {
        return between(before.level(), after.level(), Vocabulary.of(code))
                .plus(ProjectChanges.ofTypes(before.catalog(), after.catalog()))
                .plus(ProjectChanges.ofSettings(before.settings(), after.settings()));
    }

    /** What a step did. The oldest has nothing to be compared with, and so has no changes. */
    public static Difference ofStep(History history, int index, GameModule code) {
        Step step = history.steps().get(index);
        return between(history.steps().get(Math.max(0, index - 1)).document(), step.document(), code)
                .plus(ProjectChanges.ofFiles(step.files()));
    }

    private Difference plus(List<Change> more) {
        return new Difference(Stream.concat(changes.stream(), more.stream()).toList(), samples, entities, splines);
    }

    public boolean isEmpty() {
        return changes.isEmpty();
    }

    /** The changes, with the end of each long topic folded into one sentence. */
    public List<Change> brief() {
        var brief = new ArrayList<Change>();
        for (Change.Topic topic : Change.Topic.values()) {
            List<Change> all =
                    changes.stream().filter(change -> change.topic() == topic).toList();
            if (all.size() <= MOST_OF_A_TOPIC) {
                brief.addAll(all);
            } else {
                List<Change> rest = all.subList(MOST_OF_A_TOPIC - 1, all.size());
                brief.addAll(all.subList(0, MOST_OF_A_TOPIC - 1));
                brief.add(new Change(
                        topic,
                        Mark.CHANGED,
                        "… and " + Phrases.count(rest.size(), "more change") + " to the " + Schema.plain(topic),
                        Change.around(rest)));
            }
        }
        return brief;
    }

    /** The words of {@link #brief}. */
    public List<String> sentences() {
        return brief().stream().map(Change::text).toList();
    }

    /** One line. */
    public String summary() {
        return isEmpty()
                ? NOTHING
                : changes.getFirst().text()
                        + (changes.size() == 1 ? "" : ", and " + Phrases.count(changes.size() - 1, "more change"));
    }

    /** What holds every change that is somewhere on the map. */
    public Optional<Area> place() {
        return Optional.ofNullable(Change.around(changes));
    }

    /** As verbs and {@code diff --json} answer. With {@code all}, no topic is cut short, and every entity's id is given. */
    public Fields report(boolean all) {
        var counts = new LinkedHashMap<String, Long>();
        for (Samples layer : samples) {
            long[] count = {0};
            layer.forEach((_, _, _, _) -> count[0]++);
            counts.put(layer.kind().word(), count[0]);
        }
        var touched = new LinkedHashMap<String, Object>();
        for (Mark mark : List.of(Mark.ADDED, Mark.REMOVED, Mark.MOVED, Mark.CHANGED)) {
            List<EntityId> ids = entities.stream()
                    .filter(change -> EntityChanges.markOf(change) == mark)
                    .map(Entities.Change::id)
                    .toList();
            touched.put(Schema.plain(mark).toString(), all ? ids : ids.size());
        }
        return Fields.of("changes", all ? changes : brief())
                .with("samples", counts)
                .with("entities", touched);
    }
}
