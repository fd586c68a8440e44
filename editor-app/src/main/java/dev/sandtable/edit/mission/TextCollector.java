package dev.sandtable.edit.mission;

import dev.sandtable.core.Hash;
import dev.sandtable.level.Block;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Phrase;
import dev.sandtable.level.Phrasebook;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.level.ValueType;
import dev.sandtable.level.Variable;
import dev.sandtable.trigger.Flow;
import dev.sandtable.trigger.Vocabulary;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Moves the text that players read out of a level's triggers and into its phrases. Use it once. */
final class TextCollector {
    private final Vocabulary vocabulary;
    private final Map<String, Phrase> byText = new HashMap<>();

    /** The ids of the variables and parameters that some trigger shows to players. */
    private final Set<String> shown = new HashSet<>();

    private Level level;
    private int count;

    TextCollector(Level level, Vocabulary vocabulary) {
        this.level = level;
        this.vocabulary = vocabulary;
        level.mission().phrases().forEach(phrase -> byText.putIfAbsent(phrase.text(), phrase));
    }

    /** Text may reach a player through several variables, so it goes round until it learns of no more. */
    Level collected() {
        for (int known = -1; known < shown.size(); ) {
            known = shown.size();
            for (Trigger trigger : level.mission().triggers()) {
                Trigger next = trigger.withBlocks(
                                blocks(trigger.events()), blocks(trigger.conditions()), blocks(trigger.actions()))
                        .withVariables(variables(trigger.parameters()), variables(trigger.locals()));
                level = next.equals(trigger)
                        ? level
                        : level.withMission(level.mission().with(next));
            }
            List<Variable> variables = variables(level.mission().variables());
            level = variables.equals(level.mission().variables())
                    ? level
                    : level.withMission(level.mission().with(variables));
        }
        return level;
    }

    /** How many blanks now name a phrase instead. */
    int count() {
        return count;
    }

    private List<Variable> variables(List<Variable> variables) {
        return variables.stream()
                .map(variable -> variable.initial() instanceof Value initial
                                && variable.type() == ValueType.TEXT
                                && shown.contains(variable.id().toString())
                        ? variable.startingAt(value(initial, true))
                        : variable)
                .toList();
    }

    private List<Block> blocks(List<Block> blocks) {
        return blocks.stream()
                .map(block -> block.withBlanks(blanks(block.word(), block.with()))
                        .withBodies(blocks(block.then()), blocks(block.otherwise())))
                .toList();
    }

    private Map<String, Value> blanks(String word, Map<String, Value> with) {
        boolean setsShown = List.of(Flow.SET, Flow.ADD).contains(word)
                && with.get("variable") instanceof Value.Ref ref
                && shown.contains(ref.id().toString());
        var next = new TreeMap<>(with);
        next.replaceAll((name, value) -> value(
                value, vocabulary.isShown(word, name) || shown.contains(name) || (setsShown && name.equals("value"))));
        return next;
    }

    private Value value(Value value, boolean read) {
        return switch (value) {
            case Value.Call call -> new Value.Call(call.word(), blanks(call.word(), call.with()), call.rest());
            case Value.Literal(String text)
            when read && text.codePoints().anyMatch(Character::isLetter) ->
                phraseOf(text).ref();
            case Value.Ref ref
            when read && ref.kind() == Value.Ref.Kind.VARIABLE && isText(ref.id()) -> {
                shown.add(ref.id().toString());
                yield value;
            }
            default -> value;
        };
    }

    private boolean isText(EntityId id) {
        return Stream.concat(
                        level.mission().variables().stream(),
                        level.mission().triggers().stream().flatMap(trigger -> trigger.variables().stream()))
                .anyMatch(variable -> variable.id().equals(id) && variable.type() == ValueType.TEXT);
    }

    /** Its id follows from its text, so two branches that each collect it are merged. */
    private Phrase phraseOf(String text) {
        count++;
        return byText.computeIfAbsent(text, _ -> {
            EntityId id = Phrase.TITLE.derived(
                    HexFormat.fromHexDigitsToLong(Hash.of(text).hex(), 0, 16));
            while (level.mission().phrase(id) != null) {
                id = id.derived(0);
            }
            var phrase = Phrase.of(id, new Phrasebook(level).nameFor(text), text);
            level = level.withMission(level.mission().with(phrase));
            return phrase;
        });
    }
}
