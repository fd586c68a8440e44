package dev.sandtable.level;

import dev.sandtable.core.schema.Fields;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * One statement of a trigger: an event, a condition or an action. No two in a trigger share an id.
 *
 * @param with its blanks by name
 * @param then the body of a choice or a loop
 * @param disabled whether it is left out, with its bodies
 */
public record Block(
        EntityId id,
        String word,
        Map<String, Value> with,
        List<Block> then,
        List<Block> otherwise,
        boolean disabled,
        String comment,
        Fields rest) {
    public Block {
        with = Collections.unmodifiableMap(new TreeMap<>(with));
        then = List.copyOf(then);
        otherwise = List.copyOf(otherwise);
    }

    public Block(
            EntityId id,
            String word,
            Map<String, Value> with,
            List<Block> then,
            List<Block> otherwise,
            boolean disabled,
            String comment) {
        this(id, word, with, then, otherwise, disabled, comment, Fields.EMPTY);
    }

    public static Block of(EntityId id, String word, Map<String, Value> with) {
        return new Block(id, word, with, List.of(), List.of(), false, "");
    }

    public Block withBlanks(Map<String, Value> next) {
        return new Block(id, word, next, then, otherwise, disabled, comment, rest);
    }

    public Block withBodies(List<Block> nextThen, List<Block> nextOtherwise) {
        return new Block(id, word, with, nextThen, nextOtherwise, disabled, comment, rest);
    }

    /** Visits this statement, then those in its bodies, from top to bottom. */
    public void forEach(Consumer<Block> visitor) {
        visitor.accept(this);
        then.forEach(block -> block.forEach(visitor));
        otherwise.forEach(block -> block.forEach(visitor));
    }

    /** Changes each value at any depth, inner ones first, here and in the bodies. */
    public Block mapValues(UnaryOperator<Value> change) {
        return withBlanks(mapped(with, change))
                .withBodies(
                        then.stream().map(block -> block.mapValues(change)).toList(),
                        otherwise.stream().map(block -> block.mapValues(change)).toList());
    }

    private static Map<String, Value> mapped(Map<String, Value> with, UnaryOperator<Value> change) {
        var next = new TreeMap<>(with);
        next.replaceAll((_, value) -> change.apply(
                value instanceof Value.Call call
                        ? new Value.Call(call.word(), mapped(call.with(), change), call.rest())
                        : value));
        return next;
    }
}
