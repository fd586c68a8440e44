package dev.sandtable.trigger;

import dev.sandtable.level.Value;
import dev.sandtable.level.ValueType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The words that the interpreter carries out itself, and the values that its own events provide. */
public final class Flow {
    public static final String IF = "if";
    public static final String REPEAT = "repeat";
    public static final String WHILE = "while";
    public static final String EACH_UNIT = "each.unit";
    public static final String EACH_PLAYER = "each.player";
    public static final String BREAK = "break";
    public static final String WAIT = "wait";
    public static final String UNTIL = "wait.until";
    public static final String SET = "set";
    public static final String ADD = "add";
    public static final String CALL = "call";
    public static final String RESULT = "result";
    public static final String RETURN = "return";
    public static final String RUN = "trigger.run";
    public static final String COMMENT = "comment";
    public static final String AND = "and";
    public static final String OR = "or";
    public static final String PICKED_UNIT = "loop.unit";
    public static final String PICKED_PLAYER = "loop.player";
    public static final String PASS = "loop.count";
    public static final String MATCHING = "group.matching";
    public static final String THIS = "trigger.this";

    private static final String FLOW = "Flow";
    private static final Blank CONDITION = blank("condition", ValueType.BOOLEAN, null);
    private static final Blank GROUP = blank("group", ValueType.GROUP, null);
    private static final Blank VARIABLE = Blank.of("variable", ValueType.NUMBER, Blank.Takes.VARIABLE, null);
    private static final Blank FUNCTION = Blank.of("function", ValueType.TRIGGER, Blank.Takes.FUNCTION, null);
    private static final Blank VALUE = blank("value", ValueType.TEXT, null);
    private static final List<Blank> BOTH =
            List.of(blank("a", ValueType.BOOLEAN, null), blank("b", ValueType.BOOLEAN, null));

    static final List<Word> WORDS = List.of(
            action(
                    IF,
                    FLOW,
                    "If {condition}",
                    "Runs the statements under it, or else those under its else.",
                    2,
                    CONDITION),
            action(
                    REPEAT,
                    FLOW,
                    "Repeat {times} times",
                    "The number is read once, before the first pass.",
                    1,
                    blank("times", ValueType.NUMBER, 3)),
            action(
                    WHILE,
                    FLOW,
                    "While {condition}",
                    "Asks before each pass. Put a wait in it, unless it ends soon.",
                    1,
                    CONDITION),
            action(
                    EACH_UNIT,
                    FLOW,
                    "For each unit in {group}",
                    "The group is read once. A unit that dies before its turn is passed over.",
                    1,
                    GROUP),
            action(EACH_PLAYER, FLOW, "For each player", "Those who take part, by number.", 1),
            action(BREAK, FLOW, "Leave the loop", "Goes on after the innermost loop.", 0),
            action(
                    WAIT,
                    FLOW,
                    "Wait {seconds} seconds",
                    "At least one tick. Other triggers run meanwhile, and this one may fire again.",
                    0,
                    blank("seconds", ValueType.NUMBER, 1)),
            action(UNTIL, FLOW, "Wait until {condition}", "Asks at once, and then each tick.", 0, CONDITION),
            action(
                    RETURN,
                    FLOW,
                    "Return {value}",
                    "Ends this run of the trigger or function. A function with a result gives the value.",
                    0,
                    VALUE),
            action(COMMENT, FLOW, "Note: {text}", "Does nothing.", 0, blank("text", ValueType.TEXT, "")),
            action(
                    SET,
                    "Variables",
                    "Set {variable} to {value}",
                    "A level's variable, or one of this trigger's own.",
                    0,
                    VARIABLE,
                    VALUE),
            action(
                    ADD,
                    "Variables",
                    "Add {value} to {variable}",
                    "Adds to a number, puts units into a group, or puts more at the end of a text.",
                    0,
                    VALUE,
                    VARIABLE),
            action(
                    CALL,
                    "Triggers",
                    "Call {function}",
                    "Runs a function to its end, through any waits, and then goes on.",
                    0,
                    FUNCTION),
            action(
                    RUN,
                    "Triggers",
                    "Run {trigger}, checking its conditions: {check}",
                    "Runs it at once with this event's values, even if it is off. This one goes on when that ends or waits.",
                    0,
                    blank("trigger", ValueType.TRIGGER, null),
                    blank("check", ValueType.BOOLEAN, true)),
            value(
                    THIS,
                    "Triggers",
                    "this trigger",
                    "The one that fired, even inside a function.",
                    ValueType.TRIGGER,
                    List.of()),
            value(
                    RESULT,
                    "Triggers",
                    "the result of {function}",
                    "Runs a function, which must not wait.",
                    null,
                    List.of(FUNCTION)),
            value(
                    AND,
                    "Logic",
                    "{a} and {b}",
                    "The second is not asked if the first is false.",
                    ValueType.BOOLEAN,
                    BOTH),
            value(OR, "Logic", "{a} or {b}", "The second is not asked if the first is true.", ValueType.BOOLEAN, BOTH),
            value(
                    PICKED_UNIT,
                    FLOW,
                    "the picked unit",
                    "Of the innermost \"For each unit\" or \"the units in a group for which\".",
                    ValueType.UNIT,
                    List.of()),
            value(
                    PICKED_PLAYER,
                    FLOW,
                    "the picked player",
                    "Of the innermost \"For each player\".",
                    ValueType.PLAYER,
                    List.of()),
            value(PASS, FLOW, "the number of this pass", "Of the innermost loop, from 1.", ValueType.NUMBER, List.of()),
            value(
                    MATCHING,
                    "Groups",
                    "the units in {group} for which {condition}",
                    "The condition is asked of each as the picked unit.",
                    ValueType.GROUP,
                    List.of(GROUP, CONDITION)),
            ofEvent("unit", "the triggering unit", ValueType.UNIT, "The unit that the event is about."),
            ofEvent(
                    "player",
                    "the triggering player",
                    ValueType.PLAYER,
                    "The player that the event is about, or its unit's owner."),
            ofEvent("attacker", "the attacker", ValueType.UNIT, "Who dealt the damage."),
            ofEvent("killer", "the killer", ValueType.UNIT, "Who last hurt the unit that died."),
            ofEvent("damage", "the damage taken", ValueType.NUMBER, "After armour."),
            ofEvent("region", "the triggering region", ValueType.REGION, "The one that was entered or left."),
            ofEvent("timer", "the timer that ended", ValueType.TIMER, "The one that ran out."),
            ofEvent("order", "the order given", ValueType.TEXT, "Its name, such as \"attackMove\"."),
            ofEvent("target", "the order's target", ValueType.UNIT, "Whom to attack or follow."),
            ofEvent("point", "the event's point", ValueType.POINT, "Where it happened, or where an order leads."),
            ofEvent("type", "the event's type", ValueType.TYPE, "The type that the event is about."),
            ofEvent("amount", "the event's amount", ValueType.NUMBER, "How much the event is about."));

    private Flow() {}

    private static Blank blank(String name, ValueType type, @Nullable Object fallback) {
        return Blank.of(name, type, Blank.Takes.VALUE, fallback == null ? null : new Value.Literal(fallback));
    }

    private static Word action(String name, String category, String sentence, String doc, int bodies, Blank... blanks) {
        return new Word(name, Word.Role.ACTION, category, sentence, doc, List.of(blanks), null, bodies, List.of());
    }

    private static Word value(
            String name, String category, String sentence, String doc, @Nullable ValueType result, List<Blank> blanks) {
        return new Word(name, Word.Role.VALUE, category, sentence, doc, blanks, result, 0, List.of());
    }

    static Word ofEvent(String field, String sentence, ValueType type, String doc) {
        return value(Word.OF_EVENT + field, "Event values", sentence, doc, type, List.of());
    }
}
