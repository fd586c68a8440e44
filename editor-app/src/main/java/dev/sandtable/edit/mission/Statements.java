package dev.sandtable.edit.mission;

import dev.sandtable.core.BadInput;
import dev.sandtable.level.Block;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Trigger;
import dev.sandtable.trigger.Vocabulary;
import dev.sandtable.trigger.Word;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changes a trigger's tree of statements. */
final class Statements {
    static final String SECTION = "events, conditions or actions. Default: the one that suits the word.";
    static final String PARENT = "The id of the if or loop to go inside.";
    static final String OTHERWISE = "Whether to go in the parent's else.";
    static final String BEFORE = "The id of the statement to go before, which is enough to say where. Default: last.";

    /** Where statements go. {@code before} outranks {@code parent}, which outranks {@code section}. */
    record Place(
            Trigger.@Nullable Section section,
            @Nullable EntityId parent,
            boolean otherwise,
            @Nullable EntityId before) {}

    private Statements() {}

    static Block find(Trigger trigger, EntityId id) {
        return Optional.ofNullable(trigger.statement(id))
                .orElseThrow(() -> new BadInput(
                        "", "\"" + trigger.name() + "\" has no statement " + id, "Take an id from trigger.get"));
    }

    /** From top to bottom, without those that lie within another of them. Refuses none. */
    static List<Block> outermost(Trigger trigger, List<EntityId> ids) {
        List<Block> all = trigger.statements();
        var wanted = new HashSet<>(ids);
        Set<EntityId> known = all.stream().map(Block::id).collect(Collectors.toSet());
        ids.stream().filter(id -> !known.contains(id)).forEach(id -> find(trigger, id));
        if (ids.isEmpty()) {
            throw new BadInput("", "no statement is given", "Give at least one");
        }
        var found = new ArrayList<Block>();
        for (Block block : all) {
            if (wanted.contains(block.id())) {
                found.add(block);
                block.forEach(inner -> wanted.remove(inner.id()));
            }
        }
        return found;
    }

    /** Puts what {@code change} gives in place of each statement, inner ones first. */
    static Trigger replaced(Trigger trigger, Function<Block, List<Block>> change) {
        return trigger.withBlocks(
                replaced(trigger.events(), change),
                replaced(trigger.conditions(), change),
                replaced(trigger.actions(), change));
    }

    static List<Block> replaced(List<Block> blocks, Function<Block, List<Block>> change) {
        return blocks.stream()
                .flatMap(block ->
                        change
                                .apply(block.withBodies(
                                        replaced(block.then(), change), replaced(block.otherwise(), change)))
                                .stream())
                .toList();
    }

    static Trigger without(Trigger trigger, Set<EntityId> ids) {
        return replaced(trigger, block -> ids.contains(block.id()) ? List.of() : List.of(block));
    }

    static Trigger inserted(Trigger trigger, List<Block> blocks, Place place, Vocabulary vocabulary) {
        if (place.before != null) {
            Block next = find(trigger, place.before);
            return replaced(
                    trigger, block -> block.id().equals(next.id()) ? joined(blocks, List.of(block)) : List.of(block));
        } else if (place.parent != null) {
            Block parent = find(trigger, place.parent);
            if (vocabulary
                    .word(parent.word())
                    .filter(word -> word.bodies() < (place.otherwise ? 2 : 1))
                    .isPresent()) {
                throw new BadInput(
                        "",
                        parent.word() + " cannot hold statements" + (place.otherwise ? " in an else" : ""),
                        "Put them before or after it");
            }
            Block grown = place.otherwise
                    ? parent.withBodies(parent.then(), joined(parent.otherwise(), blocks))
                    : parent.withBodies(joined(parent.then(), blocks), parent.otherwise());
            return replaced(trigger, block -> List.of(block.id().equals(parent.id()) ? grown : block));
        }
        Trigger result = trigger;
        for (Block block : blocks) {
            Trigger.Section section = place.section != null ? place.section : sectionOf(block, vocabulary);
            result = result.withBlocks(section, joined(result.blocks(section), List.of(block)));
        }
        return result;
    }

    /** For a step's label: "an action", or "3 statements". */
    static String counted(List<Block> blocks, Vocabulary vocabulary) {
        return blocks.size() != 1
                ? blocks.size() + " statements"
                : switch (sectionOf(blocks.getFirst(), vocabulary)) {
                    case EVENTS -> "an event";
                    case CONDITIONS -> "a condition";
                    case ACTIONS -> "an action";
                };
    }

    private static Trigger.Section sectionOf(Block block, Vocabulary vocabulary) {
        return switch (vocabulary.word(block.word()).map(Word::role).orElse(Word.Role.ACTION)) {
            case EVENT -> Trigger.Section.EVENTS;
            case VALUE -> Trigger.Section.CONDITIONS;
            case ACTION -> Trigger.Section.ACTIONS;
        };
    }

    private static List<Block> joined(List<Block> first, List<Block> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
