package dev.sandtable.diff;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Area;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Filing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells what became of entities: one by one where they are few, and by type where they are many. */
final class EntityChanges {
    private static final int MOST_TOLD_SINGLY = 3;

    /** Entities of one type to which the same was done. {@code fields} names those that changed. */
    private record Group(Mark mark, String type, String fields) {}

    private record Member(Entity before, Entity after, String details) {}

    private EntityChanges() {}

    static List<Change> of(List<Entities.Change> changes) {
        var groups = new HashMap<Group, List<Member>>();
        for (Entities.Change change : changes) {
            Entity after = Objects.requireNonNullElse(change.after(), change.before());
            Entity before = Objects.requireNonNullElse(change.before(), after);
            Mark mark = markOf(change);
            if (mark != Mark.CHANGED) {
                groups.computeIfAbsent(new Group(mark, after.type(), ""), _ -> new ArrayList<>())
                        .add(new Member(before, after, ""));
            }
            List<FieldChange> fields = before.movedTo(after.x(), after.z()).equals(after)
                    ? List.of()
                    : FieldChange.between(seen(before), seen(after));
            if (!fields.isEmpty() || mark == Mark.CHANGED) {
                String names = fields.isEmpty()
                        ? "group or prefab link"
                        : fields.stream().map(FieldChange::name).collect(Collectors.joining(", "));
                groups.computeIfAbsent(new Group(Mark.CHANGED, before.type(), names), _ -> new ArrayList<>())
                        .add(new Member(
                                before, after, fields.isEmpty() ? names + " changed" : FieldChange.told(fields)));
            }
        }
        return groups.keySet().stream()
                .sorted(Comparator.comparing(Group::mark)
                        .thenComparingInt(
                                group -> -groups.getOrDefault(group, List.of()).size())
                        .thenComparing(Group::type)
                        .thenComparing(Group::fields))
                .flatMap(group -> told(group, groups.getOrDefault(group, List.of())))
                .toList();
    }

    static Mark markOf(Entities.Change change) {
        if (change.before() instanceof Entity before && change.after() instanceof Entity after) {
            return before.position().equals(after.position()) ? Mark.CHANGED : Mark.MOVED;
        }
        return change.before() == null ? Mark.ADDED : Mark.REMOVED;
    }

    /** Its fields as the inspector has them, without its place. */
    private static Fields seen(Entity entity) {
        Filing filing = entity.filing();
        return Schema.full(entity)
                .with("x", null)
                .with("z", null)
                .with("filing", null)
                .patched(Schema.full(filing)
                        .with(
                                "group",
                                filing.group() == null ? null : filing.group().name())
                        .with(
                                "prefab",
                                filing.prefab() == null ? null : filing.prefab().name()));
    }

    private static Stream<Change> told(Group group, List<Member> members) {
        if (members.size() <= (group.mark() == Mark.ADDED || group.mark() == Mark.REMOVED ? 1 : MOST_TOLD_SINGLY)) {
            return members.stream()
                    .map(member -> new Change(
                            Change.Topic.ENTITIES, group.mark(), one(group.mark(), member), around(List.of(member))));
        }
        Area place = around(members);
        String these = Phrases.count(members.size(), group.type());
        String where = " " + Phrases.where(place);
        String text = switch (group.mark()) {
            case ADDED, REMOVED -> group.mark().meaning() + " " + these + where;
            case MOVED ->
                "Moved " + these + " by up to "
                        + Phrases.metres(members.stream()
                                .mapToDouble(member -> member.before()
                                        .position()
                                        .distanceTo(member.after().position()))
                                .max()
                                .orElseThrow())
                        + where;
            default ->
                these + where + ": "
                        + (members.stream().map(Member::details).distinct().count() == 1
                                ? members.getFirst().details()
                                : group.fields() + " changed");
        };
        return Stream.of(new Change(Change.Topic.ENTITIES, group.mark(), text, place));
    }

    private static String one(Mark mark, Member member) {
        Entity before = member.before();
        String name = before.type() + (before.name().isEmpty() ? "" : " " + Json.write(before.name()));
        String from = Phrases.at(before.position());
        String to = Phrases.at(member.after().position());
        return switch (mark) {
            case ADDED, REMOVED -> mark.meaning() + " " + name + " at " + to;
            case MOVED ->
                "Moved " + name
                        + (from.equals(to)
                                ? " by "
                                        + Phrases.metres(before.position()
                                                .distanceTo(member.after().position())) + " at "
                                : " from " + from + " to ")
                        + to;
            default -> name + " at " + to + ": " + member.details();
        };
    }

    private static Area around(List<Member> members) {
        return Objects.requireNonNull(Phrases.around(members.stream()
                .flatMap(member ->
                        Stream.of(member.before().position(), member.after().position()))
                .toList()));
    }
}
