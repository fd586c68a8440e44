package dev.sandtable.trigger.check;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.Log;
import dev.sandtable.core.schema.Schema;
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
import dev.sandtable.trigger.Flow;
import dev.sandtable.trigger.Sentences;
import dev.sandtable.trigger.Vocabulary;
import dev.sandtable.trigger.Word;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the mistakes in a level's triggers and variables. What is disabled is left out. */
public final class TriggerCheck {
    /**
     * Its words are as {@link Problem}'s.
     *
     * @param spot null for what lies in no trigger, such as a variable of the level
     */
    public record Fault(
            Log.Severity severity,
            String cause,
            String fix,
            @Nullable TriggerSpot spot) {}

    /**
     * What triggers may name outside their level.
     *
     * @param exists whether there is a file of a kind, "image" or "level", under that name
     */
    public record Outside(Vocabulary vocabulary, Catalog catalog, BiPredicate<String, String> exists) {}

    /** What the statements round a value give it. */
    private record Scope(boolean loop, boolean unit, boolean player) {}

    private static final int LONGEST_SENTENCE = 70;
    private static final Scope TOP = new Scope(false, false, false);

    private final Mission mission;
    private final Vocabulary vocabulary;
    private final Sentences sentences;
    private final BlankCheck blanks;
    private final CallGraph calls;
    private final StoryNames names;
    private final List<Fault> faults = new ArrayList<>();
    private Trigger owner = Trigger.of(new EntityId(1), "");
    private Supplier<String> where = () -> "";

    private TriggerCheck(Level level, Outside outside) {
        mission = level.mission();
        vocabulary = outside.vocabulary;
        sentences = new Sentences(vocabulary, level);
        blanks = new BlankCheck(sentences, outside);
        calls = new CallGraph(mission, vocabulary);
        names = new StoryNames(mission, vocabulary);
    }

    /** In the order of the triggers. */
    public static List<Fault> faults(Level level, Outside outside) {
        var check = new TriggerCheck(level, outside);
        level.mission().variables().forEach(variable -> check.initial(variable, null));
        level.mission().triggers().stream()
                .filter(trigger -> !trigger.disabled())
                .forEach(check::trigger);
        Stream.of(Value.Ref.Kind.values()).forEach(check::namesakes);
        return check.faults;
    }

    /** Only a merge, or an edit of the file, leaves two things of a kind with one name. */
    private void namesakes(Value.Ref.Kind kind) {
        var seen = new HashSet<String>();
        for (Mission.Item item : mission.all(kind)) {
            if (!seen.add(item.name())) {
                where = () -> "the " + kind.word() + " \"" + item.name() + "\"";
                report(
                        Log.Severity.WARNING,
                        "another " + kind.word() + " has the same name",
                        "Rename one of them",
                        item instanceof Trigger ? new TriggerSpot(item.id(), null, List.of()) : null);
            }
        }
    }

    /** The blank that a variable's initial value fills. */
    public static Blank blankOf(Variable variable) {
        return new Blank(
                "initial",
                "its initial value",
                variable.type(),
                Blank.Takes.VALUE,
                "",
                null,
                "",
                List.of(),
                List.of(),
                List.of(),
                null);
    }

    private void initial(Variable variable, @Nullable TriggerSpot spot) {
        where = () -> "the variable \"" + variable.name() + "\"" + (spot == null ? "" : " of " + naming());
        if (variable.initial() instanceof Value value) {
            blanks.fault(owner, blankOf(variable), value)
                    .ifPresent(fault -> report(fault.severity, fault.cause, fault.fix, spot));
        }
    }

    private void trigger(Trigger trigger) {
        owner = trigger;
        var whole = new TriggerSpot(trigger.id(), null, List.of());
        trigger.variables().forEach(variable -> initial(variable, whole));
        where = this::naming;
        boolean eventless = trigger.events().stream().allMatch(Block::disabled);
        if (!trigger.function() && eventless && !calls.isRun(trigger)) {
            report(
                    Log.Severity.WARNING,
                    "it has no event, and nothing runs it",
                    "Add an event, or run it from another trigger",
                    whole);
        } else if (trigger.function() && !eventless) {
            report(
                    Log.Severity.WARNING,
                    "a function's events never start it",
                    "Remove them, or make it a trigger",
                    whole);
        }
        if (givesValue()
                && CallGraph.live(trigger.actions()).stream()
                        .noneMatch(block -> block.word().equals(Flow.RETURN))) {
            report(
                    Log.Severity.ERROR,
                    "it should give " + BlankCheck.spoken(trigger.returns()) + ", but never returns one",
                    "Add a Return action",
                    whole);
        }
        for (Trigger.Section section : Trigger.Section.values()) {
            statements(trigger.blocks(section), section, TOP);
        }
    }

    private boolean givesValue() {
        return owner.function() && owner.returns() != null;
    }

    private String naming() {
        return (owner.function() ? "function \"" : "trigger \"") + owner.name() + "\"";
    }

    private void statements(List<Block> blocks, Trigger.Section section, Scope scope) {
        for (Block block : blocks) {
            if (!block.disabled()) {
                statement(block, section, scope);
            }
        }
    }

    private void statement(Block block, Trigger.Section section, Scope scope) {
        var spot = new TriggerSpot(owner.id(), block.id(), List.of());
        where = () -> {
            String text = sentences.text(owner, block);
            return naming() + ", at \""
                    + (text.length() > LONGEST_SENTENCE ? text.substring(0, LONGEST_SENTENCE - 1) + "…" : text) + "\"";
        };
        Word word = word(block.word(), block.with(), spot, scope);
        if (word != null) {
            boolean suits = switch (section) {
                case EVENTS -> word.role() == Word.Role.EVENT;
                case CONDITIONS ->
                    word.role() == Word.Role.VALUE
                            && vocabulary
                                            .typeOf(new Value.Call(block.word(), block.with()), mission, owner)
                                            .orElse(ValueType.BOOLEAN)
                                    == ValueType.BOOLEAN;
                case ACTIONS -> word.role() == Word.Role.ACTION;
            };
            if (!suits) {
                error("this does not belong among the " + Schema.plain(section), "Move or remove it", spot);
            } else if ((word.bodies() < 1 && !block.then().isEmpty())
                    || (word.bodies() < 2 && !block.otherwise().isEmpty())) {
                error("it holds statements that it never runs", "Move them out of it", spot);
            } else if (givesValue() && calls.waits(block)) {
                error(
                        "this waits, but the function must give its value at once",
                        "Wait in the trigger that asks for the value",
                        spot);
            }
        }
        boolean loop = word == null
                || List.of(Flow.REPEAT, Flow.WHILE, Flow.EACH_UNIT, Flow.EACH_PLAYER)
                        .contains(block.word());
        var inner = new Scope(
                scope.loop || loop,
                scope.unit || word == null || block.word().equals(Flow.EACH_UNIT),
                scope.player || word == null || block.word().equals(Flow.EACH_PLAYER));
        statements(block.then(), Trigger.Section.ACTIONS, inner);
        statements(block.otherwise(), Trigger.Section.ACTIONS, scope);
    }

    /** Checks a word and all within it. Null if it is unknown. */
    private @Nullable Word word(String name, Map<String, Value> with, TriggerSpot spot, Scope scope) {
        Word word = vocabulary.word(name).orElse(null);
        if (word == null) {
            error("there is no word \"" + name + "\"", blanks.nearest(name), spot);
            return null;
        }
        surroundings(word, spot, scope);
        List<Blank> declared = vocabulary.blanks(name, with, mission, owner);
        boolean sound = true;
        for (Blank blank : declared) {
            Value value = with.get(blank.name());
            if (blanks.fault(owner, blank, value).orElse(null) instanceof Fault fault) {
                report(fault.severity, fault.cause, fault.fix, spot.within(blank.name()));
                sound = false;
            }
            if (value instanceof Value.Call call) {
                boolean picks = name.equals(Flow.MATCHING) && blank.type() == ValueType.BOOLEAN;
                word(
                        call.word(),
                        call.with(),
                        spot.within(blank.name()),
                        picks ? new Scope(scope.loop, true, scope.player) : scope);
            }
        }
        if (sound) {
            together(name, with, spot);
            with.keySet().stream()
                    .filter(key ->
                            declared.stream().noneMatch(blank -> blank.name().equals(key)))
                    .forEach(key -> report(
                            Log.Severity.WARNING,
                            "it has a value for \"" + key + "\", which is not one of its blanks",
                            "Put the word in again, or give the game's method that parameter",
                            spot));
        }
        return word;
    }

    /** What no one blank shows. */
    private void together(String name, Map<String, Value> with, TriggerSpot spot) {
        names.fault(name, with)
                .ifPresent(fault -> report(fault.severity, fault.cause, fault.fix, spot.within(StoryNames.BLANK)));
        if (name.equals(Flow.RESULT)
                && with.get("function") instanceof Value.Ref ref
                && mission.trigger(ref.id()) instanceof Trigger function
                && function.returns() == null) {
            error(
                    "\"" + function.name() + "\" gives no result",
                    "Choose what it returns, or use another function",
                    spot.within("function"));
        } else if (name.equals(Flow.ADD)
                && with.get("variable") instanceof Value variable
                && vocabulary
                        .typeOf(variable, mission, owner)
                        .filter(type -> !List.of(ValueType.NUMBER, ValueType.GROUP, ValueType.TEXT)
                                .contains(type))
                        .isPresent()) {
            error(
                    "nothing can be added to this variable",
                    "Choose one that holds a number, a group or text",
                    spot.within("variable"));
        }
    }

    private void surroundings(Word word, TriggerSpot spot, Scope scope) {
        String lacking = switch (word.name()) {
            case Flow.BREAK, Flow.PASS -> scope.loop ? null : "a loop";
            case Flow.PICKED_UNIT -> scope.unit ? null : "a \"For each unit\"";
            case Flow.PICKED_PLAYER -> scope.player ? null : "a \"For each player\"";
            default -> null;
        };
        if (lacking != null) {
            error(
                    "\"" + word.sentence() + "\" is not inside " + lacking,
                    owner.function() ? "Move it into one, or add a parameter" : "Move it into one",
                    spot);
        } else if (word.name().startsWith(Word.OF_EVENT)) {
            CallGraph.Given given = calls.given(owner, word.name());
            if (given == CallGraph.Given.NEVER) {
                error(
                        "no event that starts it gives \"" + word.sentence() + "\"",
                        "Choose another value, or add an event that gives it",
                        spot);
            } else if (given == CallGraph.Given.SOMETIMES) {
                report(
                        Log.Severity.WARNING,
                        "only some of its events give \"" + word.sentence() + "\"",
                        "Give the others a trigger of their own",
                        spot);
            }
        }
    }

    private void error(String cause, String fix, TriggerSpot spot) {
        report(Log.Severity.ERROR, cause, fix, spot);
    }

    private void report(Log.Severity severity, String cause, String fix, @Nullable TriggerSpot spot) {
        faults.add(new Fault(severity, "in " + where.get() + ", " + cause, fix, spot));
    }
}
