package dev.sandtable.diff;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Area;
import dev.sandtable.level.Block;
import dev.sandtable.level.CameraPath;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Marker;
import dev.sandtable.level.Mission;
import dev.sandtable.level.MissionJson;
import dev.sandtable.level.Phrase;
import dev.sandtable.level.Point;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.level.Variable;
import dev.sandtable.trigger.Sentences;
import dev.sandtable.trigger.Vocabulary;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells what changed in a level's triggers and in what they name. */
final class MissionChanges {
    private final Sentences before;
    private final Sentences after;
    private final List<Change> told = new ArrayList<>();

    private MissionChanges(Sentences before, Sentences after) {
        this.before = before;
        this.after = after;
    }

    static List<Change> of(Level before, Level after, Vocabulary vocabulary) {
        var changes = new MissionChanges(new Sentences(vocabulary, before), new Sentences(vocabulary, after));
        after.mission().changedSince(before.mission()).forEach(changes::tell);
        return changes.told;
    }

    private void tell(Mission.Change change) {
        String name = Sentences.naming(change.item());
        Area place = Phrases.around(Stream.of(change.before(), change.after())
                .flatMap(MissionChanges::points)
                .toList());
        if (change.before() == null || change.after() == null) {
            String size = change.item() instanceof Trigger trigger
                            && !trigger.statements().isEmpty()
                    ? ", with " + Phrases.count(trigger.statements().size(), "statement")
                    : "";
            add(
                    change.before() == null ? Mark.ADDED : Mark.REMOVED,
                    (change.before() == null ? "Added " : "Removed ") + name + size,
                    place);
            return;
        }
        int known = told.size();
        if (!change.before().name().equals(change.after().name())) {
            add(
                    Mark.CHANGED,
                    "Renamed " + Sentences.naming(change.before()) + " to \""
                            + change.after().name() + "\"",
                    place);
        }
        if (change.before() instanceof Marker old
                && change.after() instanceof Marker next
                && !old.points().equals(next.points())) {
            add(Mark.MOVED, (isShifted(old, next) ? "Moved " : "Reshaped ") + name, place);
        }
        List<FieldChange> fields = FieldChange.between(fields(change.before(), before), fields(change.after(), after));
        if (!fields.isEmpty()) {
            add(Mark.CHANGED, "Changed " + name + ": " + FieldChange.told(fields), place);
        }
        if (change.before() instanceof Trigger old && change.after() instanceof Trigger next) {
            if (old.order() != next.order()) {
                add(Mark.MOVED, "Moved " + name + " in the list", null);
            }
            statements(old, next);
        }
        if (told.size() == known) {
            add(Mark.CHANGED, "Changed " + name, place);
        }
    }

    private static Stream<Point> points(Mission.@Nullable Item item) {
        return switch (item) {
            case Marker marker -> marker.points().stream();
            case CameraPath path -> path.keys().stream().map(key -> new Point(key.x(), key.z()));
            case null, default -> Stream.of();
        };
    }

    private static boolean isShifted(Marker old, Marker next) {
        return old.points().size() == next.points().size()
                && IntStream.range(0, old.points().size())
                        .allMatch(i -> Math.hypot(
                                        next.points().get(i).x()
                                                - old.points().get(i).x()
                                                - next.points().getFirst().x()
                                                + old.points().getFirst().x(),
                                        next.points().get(i).z()
                                                - old.points().get(i).z()
                                                - next.points().getFirst().z()
                                                + old.points().getFirst().z())
                                < 0.01);
    }

    /** Those that have no sentence of their own. */
    private static Fields fields(Mission.Item item, Sentences sentences) {
        return switch (item) {
            case Trigger trigger ->
                Fields.of("folder", "")
                        .with("comment", "")
                        .with("disabled", false)
                        .with("startsOff", false)
                        .with("once", false)
                        .with("function", false)
                        .patched(MissionJson.header(trigger))
                        .with("name", null)
                        .with("order", null)
                        .with(
                                "parameters",
                                trigger.parameters().stream()
                                        .map(variable -> variable(variable, trigger, sentences))
                                        .toList())
                        .with(
                                "locals",
                                trigger.locals().stream()
                                        .map(variable -> variable(variable, trigger, sentences))
                                        .toList());
            case Variable variable ->
                variable(variable, Trigger.of(variable.id(), ""), sentences).with("name", null);
            case Marker _, CameraPath _, Phrase _ ->
                Schema.full((Record) item).with("name", null).with("points", null);
        };
    }

    private static Fields variable(Variable variable, Trigger owner, Sentences sentences) {
        Fields fields = MissionJson.of(variable).with("id", null);
        return variable.initial() instanceof Value.Ref ref
                ? fields.with("initial", sentences.name(owner, ref))
                : fields;
    }

    /** A statement that comes or goes with the one that holds it is counted with that one. */
    private void statements(Trigger old, Trigger next) {
        Map<EntityId, Placed> was = placed(old);
        Map<EntityId, Placed> now = placed(next);
        String in = "In \"" + next.name() + "\", ";
        boolean moved = false;
        for (Placed placed : now.values()) {
            Block block = placed.block;
            Placed earlier = was.get(block.id());
            if (earlier == null) {
                if (placed.parent == null || was.containsKey(placed.parent)) {
                    add(Mark.ADDED, in + "added: " + after.text(next, block) + within(block, was), null);
                }
                continue;
            }
            if (!earlier.block.word().equals(block.word())
                    || !earlier.block.with().equals(block.with())) {
                String from = before.text(old, earlier.block);
                String to = after.text(next, block);
                add(Mark.CHANGED, in + "changed: " + (from.equals(to) ? to : from + " → " + to), null);
            }
            if (earlier.block.disabled() != block.disabled()) {
                add(Mark.CHANGED, in + (block.disabled() ? "disabled: " : "enabled: ") + after.text(next, block), null);
            }
            if (!earlier.block.comment().equals(block.comment())) {
                add(Mark.CHANGED, in + "changed the comment on: " + after.text(next, block), null);
            }
            if (!earlier.list.equals(placed.list)) {
                moved = true;
                add(Mark.MOVED, in + "moved: " + after.text(next, block), null);
            }
        }
        was.values().stream()
                .filter(gone ->
                        !now.containsKey(gone.block.id()) && (gone.parent == null || now.containsKey(gone.parent)))
                .forEach(gone -> add(
                        Mark.REMOVED, in + "removed: " + before.text(old, gone.block) + within(gone.block, now), null));
        if (!moved
                && !was.keySet().stream()
                        .filter(now::containsKey)
                        .toList()
                        .equals(now.keySet().stream().filter(was::containsKey).toList())) {
            add(Mark.MOVED, in + "reordered statements", null);
        }
    }

    private static String within(Block block, Map<EntityId, Placed> otherSide) {
        var inner = new ArrayList<Block>();
        block.forEach(inner::add);
        long count = inner.stream()
                .skip(1)
                .filter(one -> !otherSide.containsKey(one.id()))
                .count();
        return count == 0 ? "" : ", with " + Phrases.count(count, "statement");
    }

    private record Placed(Block block, @Nullable EntityId parent, String list) {}

    /** From top to bottom. */
    private static Map<EntityId, Placed> placed(Trigger trigger) {
        var all = new LinkedHashMap<EntityId, Placed>();
        for (Trigger.Section section : Trigger.Section.values()) {
            place(trigger.blocks(section), null, section.name(), all);
        }
        return all;
    }

    private static void place(List<Block> blocks, @Nullable EntityId parent, String list, Map<EntityId, Placed> all) {
        for (Block block : blocks) {
            all.put(block.id(), new Placed(block, parent, list));
            place(block.then(), block.id(), block.id() + " then", all);
            place(block.otherwise(), block.id(), block.id() + " else", all);
        }
    }

    private void add(Mark mark, String text, @Nullable Area place) {
        told.add(new Change(Change.Topic.MISSION, mark, text, place));
    }
}
