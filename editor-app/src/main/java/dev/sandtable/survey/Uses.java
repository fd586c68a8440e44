package dev.sandtable.survey;

import dev.sandtable.level.Block;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.TriggerSpot;
import dev.sandtable.level.Value;
import dev.sandtable.level.ValueType;
import dev.sandtable.level.Variable;
import dev.sandtable.trigger.Blank;
import dev.sandtable.trigger.Sentences;
import dev.sandtable.trigger.Vocabulary;
import dev.sandtable.trigger.check.TriggerCheck;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds where a level's triggers name something. Disabled triggers and statements count too. */
public final class Uses {
    /**
     * One mention.
     *
     * @param spot null where it is the initial value of one of the level's variables
     * @param where the name of the trigger, or of that variable
     */
    public record Use(@Nullable TriggerSpot spot, String where, String sentence) {}

    /** Takes a literal with the blank that it fills, and gives what should fill it. */
    public interface Visitor {
        Value visit(Value.Literal literal, Blank blank, TriggerSpot spot);
    }

    private Uses() {}

    /** Visits each reference in a trigger, from top to bottom. */
    public static void forEach(Trigger trigger, BiConsumer<Value.Ref, TriggerSpot> visitor) {
        for (Variable variable : trigger.variables()) {
            if (variable.initial() instanceof Value.Ref ref) {
                visitor.accept(ref, new TriggerSpot(trigger.id(), null, List.of()));
            }
        }
        trigger.statements()
                .forEach(block -> forEach(block.with(), new TriggerSpot(trigger.id(), block.id(), List.of()), visitor));
    }

    private static void forEach(Map<String, Value> with, TriggerSpot spot, BiConsumer<Value.Ref, TriggerSpot> visitor) {
        with.forEach((name, value) -> {
            if (value instanceof Value.Ref ref) {
                visitor.accept(ref, spot.within(name));
            } else if (value instanceof Value.Call call) {
                forEach(call.with(), spot.within(name), visitor);
            }
        });
    }

    public static List<TriggerSpot> spots(Mission mission, Predicate<Value.Ref> wanted) {
        var spots = new ArrayList<TriggerSpot>();
        mission.triggers()
                .forEach(trigger -> forEach(trigger, (ref, spot) -> {
                    if (wanted.test(ref)) {
                        spots.add(spot);
                    }
                }));
        return spots;
    }

    public static List<Use> of(Sentences sentences, Predicate<Value.Ref> wanted) {
        return told(
                sentences,
                spots(sentences.level().mission(), wanted),
                variable -> variable.initial() instanceof Value.Ref ref && wanted.test(ref));
    }

    /** {@code wanted} is asked of each type's name as it is written, which may be a former one. */
    public static List<Use> ofType(Sentences sentences, Predicate<String> wanted) {
        return ofLiteral(sentences, blank -> blank.type() == ValueType.TYPE, wanted);
    }

    /** Takes a path from the project's root, which may reach a picture's blank through any text's. */
    public static List<Use> ofFile(Sentences sentences, String path) {
        return ofLiteral(sentences, blank -> blank.type() == ValueType.TEXT, path::equals);
    }

    private static List<Use> ofLiteral(Sentences sentences, Predicate<Blank> blanks, Predicate<String> wanted) {
        var spots = new ArrayList<TriggerSpot>();
        Mission mission = sentences.level().mission();
        mission.triggers()
                .forEach(trigger -> literals(sentences.vocabulary(), mission, trigger, (literal, blank, spot) -> {
                    if (blanks.test(blank) && wanted.test(literal.value().toString())) {
                        spots.add(spot);
                    }
                    return literal;
                }));
        return told(
                sentences,
                spots,
                variable -> blanks.test(TriggerCheck.blankOf(variable))
                        && variable.initial() instanceof Value.Literal(String name)
                        && wanted.test(name));
    }

    /** The level with the text in each blank and variable that {@code wanted} takes passed through {@code rename}. */
    public static Level renamed(
            Level level, Vocabulary vocabulary, Predicate<Blank> wanted, UnaryOperator<String> rename) {
        Visitor visitor = (literal, blank, _) -> wanted.test(blank) && literal.value() instanceof String name
                ? new Value.Literal(rename.apply(name))
                : literal;
        Mission mission = level.mission();
        return level.withMission(mission.with(mission.triggers().stream()
                        .map(trigger -> literals(vocabulary, mission, trigger, visitor))
                        .toList())
                .with(mission.variables().stream()
                        .map(variable -> literals(variable, new TriggerSpot(variable.id(), null, List.of()), visitor))
                        .toList()));
    }

    /** Passes each literal whose blank is known through the visitor. */
    public static Trigger literals(Vocabulary vocabulary, Mission mission, Trigger trigger, Visitor visitor) {
        var walk = new Walk(vocabulary, mission, trigger, visitor);
        var whole = new TriggerSpot(trigger.id(), null, List.of());
        return trigger.withVariables(
                        trigger.parameters().stream()
                                .map(variable -> literals(variable, whole, visitor))
                                .toList(),
                        trigger.locals().stream()
                                .map(variable -> literals(variable, whole, visitor))
                                .toList())
                .withBlocks(
                        walk.blocks(trigger.events()),
                        walk.blocks(trigger.conditions()),
                        walk.blocks(trigger.actions()));
    }

    private static Variable literals(Variable variable, TriggerSpot spot, Visitor visitor) {
        return variable.initial() instanceof Value.Literal literal
                ? variable.startingAt(visitor.visit(literal, TriggerCheck.blankOf(variable), spot))
                : variable;
    }

    private record Walk(Vocabulary vocabulary, Mission mission, Trigger trigger, Visitor visitor) {
        List<Block> blocks(List<Block> blocks) {
            return blocks.stream()
                    .map(block -> block.withBlanks(blanks(
                                    block.word(), block.with(), new TriggerSpot(trigger.id(), block.id(), List.of())))
                            .withBodies(blocks(block.then()), blocks(block.otherwise())))
                    .toList();
        }

        private Map<String, Value> blanks(String word, Map<String, Value> with, TriggerSpot spot) {
            var next = new TreeMap<>(with);
            for (Blank blank : vocabulary.blanks(word, with, mission, trigger)) {
                if (with.get(blank.name()) instanceof Value.Literal literal) {
                    next.put(blank.name(), visitor.visit(literal, blank, spot.within(blank.name())));
                }
            }
            next.replaceAll((name, value) -> value instanceof Value.Call call
                    ? new Value.Call(call.word(), blanks(call.word(), call.with(), spot.within(name)), call.rest())
                    : value);
            return next;
        }
    }

    private static List<Use> told(Sentences sentences, List<TriggerSpot> spots, Predicate<Variable> starts) {
        Mission mission = sentences.level().mission();
        var uses = new ArrayList<Use>();
        var statements = new HashMap<EntityId, Map<EntityId, Block>>();
        for (TriggerSpot spot : spots) {
            Trigger trigger = Objects.requireNonNull(mission.trigger(spot.trigger()));
            Block block = statements
                    .computeIfAbsent(
                            trigger.id(),
                            _ -> trigger.statements().stream().collect(Collectors.toMap(Block::id, one -> one)))
                    .get(spot.statement());
            uses.add(new Use(
                    spot,
                    trigger.name(),
                    block == null ? "One of its variables starts as this" : sentences.text(trigger, block)));
        }
        mission.variables().stream()
                .filter(starts)
                .forEach(variable -> uses.add(new Use(null, variable.name(), "This variable starts as it")));
        return uses;
    }
}
