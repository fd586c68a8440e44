package dev.sandtable.merge;

import dev.sandtable.code.GameModule;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.level.Block;
import dev.sandtable.level.Conflict;
import dev.sandtable.level.Level;
import dev.sandtable.level.Marker;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.trigger.Sentences;
import dev.sandtable.trigger.Vocabulary;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Words a conflict in a trigger, marker, camera path, variable or phrase. */
record MissionAccount(Level level, Conflict.Values conflict, Value.Ref.Kind kind) {
    private static final int MOST_SENTENCES = 3;

    /** {@code plain} words a side's values, where they are not statements. */
    Account account(Function<Conflict.Side, String> plain) {
        Mission.Item mine = item(Conflict.Side.MINE);
        Mission.Item theirs = item(Conflict.Side.THEIRS);
        return new Account(
                conflict,
                what(mine != null ? mine : theirs),
                version(mine, Conflict.Side.MINE, plain),
                version(theirs, Conflict.Side.THEIRS, plain),
                List.of());
    }

    private Mission.@Nullable Item item(Conflict.Side side) {
        try {
            Object tree = MissionParts.of(kind)
                    .withSide(level, conflict, side)
                    .get(Part.keys(conflict).getFirst());
            return tree == null ? null : MissionParts.item(kind, tree);
        } catch (FieldError _) {
            return null; // Edited by hand. Choosing that side says what is wrong with it.
        }
    }

    private String what(Mission.@Nullable Item item) {
        String thing = item == null ? "a deleted " + kind.word() : Sentences.naming(item);
        List<String> path = conflict.path();
        if (path.isEmpty()) {
            return conflict.names().size() == 1 ? thing : conflict.names().size() + " " + kind.word() + "s";
        } else if (isIn(TriggerTree.LISTS)) {
            return "the order of statements in " + thing;
        } else if (isIn(TriggerTree.STATEMENTS)) {
            return (path.size() == 2 && conflict.names().size() > 1
                            ? conflict.names().size() + " statements of "
                            : "a statement of ")
                    + thing;
        }
        return Stream.concat(
                        path.stream().skip(1).filter(step -> !step.startsWith("id=")),
                        Stream.of(String.join(" and ", conflict.names())))
                .map(ValuesAccount::spoken)
                .collect(Collectors.joining(" ", "the ", " of " + thing));
    }

    private boolean isIn(String table) {
        return kind == Value.Ref.Kind.TRIGGER
                && conflict.path().size() > 1
                && conflict.path().get(1).equals(table);
    }

    private Account.Version version(
            Mission.@Nullable Item item, Conflict.Side side, Function<Conflict.Side, String> plain) {
        if (item instanceof Trigger trigger && (isIn(TriggerTree.STATEMENTS) || isIn(TriggerTree.LISTS))) {
            return Account.Version.of(statements(trigger, side));
        }
        String words =
                item != null && !conflict.path().isEmpty() && conflict.of(side).isEmpty() ? "unset" : plain.apply(side);
        return new Account.Version(
                words, Optional.empty(), item instanceof Marker marker ? marker.points() : List.of());
    }

    private String statements(Trigger trigger, Conflict.Side side) {
        var sentences = new Sentences(Vocabulary.of(GameModule.NONE), level);
        Set<String> ids = Set.copyOf(
                isIn(TriggerTree.LISTS)
                        ? TriggerTree.ids(conflict.of(side), conflict.names().getFirst())
                        : conflict.path().size() > 2 ? conflict.path().subList(2, 3) : conflict.names());
        boolean commented = conflict.path().size() == 3 && conflict.names().contains("comment");
        List<Block> all = trigger.statements();
        List<Block> blocks = all.stream()
                .filter(block -> ids.contains(block.id().toString()))
                .toList();
        if (blocks.isEmpty()) {
            return "deleted";
        }
        Fields tree = TriggerTree.table(TriggerTree.of(trigger), TriggerTree.STATEMENTS);
        return blocks.stream()
                .limit(MOST_SENTENCES)
                .map(block -> {
                    String parent = conflict.path().size() == 2 && isIn(TriggerTree.STATEMENTS)
                            ? TriggerTree.parent(
                                    TriggerTree.table(tree, block.id().toString()))
                            : null;
                    return sentences.text(trigger, block)
                            + (commented ? ", with the comment \"" + block.comment() + "\"" : "")
                            + all.stream()
                                    .filter(one -> one.id().toString().equals(parent) && !ids.contains(parent))
                                    .findFirst()
                                    .map(holder -> ", under \"" + sentences.text(trigger, holder) + "\"")
                                    .orElse("");
                })
                .collect(Collectors.joining(" / ", "", blocks.size() > MOST_SENTENCES ? " / …" : ""));
    }
}
