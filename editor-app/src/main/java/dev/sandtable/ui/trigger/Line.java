package dev.sandtable.ui.trigger;

import dev.sandtable.level.Block;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Trigger;
import dev.sandtable.trigger.Vocabulary;
import dev.sandtable.trigger.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One line of the open trigger.
 *
 * @param place where a statement would go to stand just above this line
 * @param block without its bodies; null unless this is a statement
 * @param loops the words of the statements round it
 * @param off whether it, or a statement round it, is disabled
 */
record Line(Kind kind, Place place, @Nullable Block block, Set<String> loops, int depth, boolean off) {
    enum Kind {
        HEADING,
        STATEMENT,
        ELSE,
        ADD
    }

    /** A gap in a list of statements, as the verbs name one. */
    record Place(
            Trigger.Section section,
            @Nullable EntityId parent,
            boolean otherwise,
            @Nullable EntityId before) {
        Place above(EntityId statement) {
            return new Place(section, parent, otherwise, statement);
        }
    }

    /** Every list ends in a line that adds to it. */
    static List<Line> of(Trigger trigger, Vocabulary vocabulary) {
        var lines = new ArrayList<Line>();
        for (Trigger.Section section : Trigger.Section.values()) {
            if (!trigger.function()
                    || section == Trigger.Section.ACTIONS
                    || !trigger.blocks(section).isEmpty()) {
                var end = new Line(Kind.ADD, new Place(section, null, false, null), null, Set.of(), 0, false);
                lines.add(end.as(Kind.HEADING));
                list(trigger.blocks(section), end, vocabulary, lines);
            }
        }
        return lines;
    }

    private static void list(List<Block> blocks, Line end, Vocabulary vocabulary, List<Line> lines) {
        for (Block block : blocks) {
            boolean off = end.off || block.disabled();
            lines.add(new Line(
                    Kind.STATEMENT,
                    end.place.above(block.id()),
                    block.withBodies(List.of(), List.of()),
                    end.loops,
                    end.depth,
                    off));
            int bodies = vocabulary.word(block.word()).map(Word::bodies).orElse(0);
            if (bodies > 0 || !block.then().isEmpty()) {
                list(block.then(), end.inside(block, false, off), vocabulary, lines);
            }
            if (bodies > 1 || !block.otherwise().isEmpty()) {
                Line inner = end.inside(block, true, off);
                lines.add(new Line(Kind.ELSE, inner.place, null, end.loops, end.depth, off));
                list(block.otherwise(), inner, vocabulary, lines);
            }
        }
        lines.add(end);
    }

    private Line inside(Block block, boolean otherwise, boolean disabled) {
        Set<String> round =
                Stream.concat(loops.stream(), Stream.of(block.word())).collect(Collectors.toSet());
        return new Line(
                Kind.ADD, new Place(place.section, block.id(), otherwise, null), null, round, depth + 1, disabled);
    }

    private Line as(Kind other) {
        return new Line(other, place, block, loops, depth, off);
    }

    boolean isSelectable() {
        return kind == Kind.STATEMENT || kind == Kind.ADD;
    }

    /** What tells it from the others, and stays the same when it is edited or moved. */
    Object key() {
        return block != null ? block.id() : List.of(kind, place);
    }

    /** As in "Add an event". */
    static String noun(Trigger.Section section) {
        return switch (section) {
            case EVENTS -> "an event";
            case CONDITIONS -> "a condition";
            case ACTIONS -> "an action";
        };
    }
}
