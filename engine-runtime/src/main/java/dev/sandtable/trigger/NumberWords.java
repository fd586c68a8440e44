package dev.sandtable.trigger;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Game;
import dev.sandtable.api.Range;
import dev.sandtable.api.Text;
import dev.sandtable.api.TriggerValue;
import dev.sandtable.api.Unset;
import java.util.List;
import java.util.Optional;

/** Arithmetic, logic, chance and text. */
final class NumberWords {
    private static final String NUMBERS = "Numbers";
    private static final String LOGIC = "Logic";
    private static final String TEXT = "Text";

    enum Comparison {
        EQUAL_TO,
        NOT_EQUAL_TO,
        LESS_THAN,
        AT_MOST,
        MORE_THAN,
        AT_LEAST
    }

    enum Rounding {
        TO_NEAREST,
        DOWN,
        UP
    }

    private NumberWords() {}

    @TriggerValue(name = "number.compare", category = LOGIC, value = "{a} is {is} {b}")
    @Doc("Compares two numbers.")
    static boolean compare(double a, @Default("equal-to") Comparison is, @Default("0") double b) {
        return switch (is) {
            case EQUAL_TO -> a == b;
            case NOT_EQUAL_TO -> a != b;
            case LESS_THAN -> a < b;
            case AT_MOST -> a <= b;
            case MORE_THAN -> a > b;
            case AT_LEAST -> a >= b;
        };
    }

    @TriggerValue(name = "not", category = LOGIC, value = "not {condition}")
    @Doc("True if the condition is false.")
    static boolean not(boolean condition) {
        return !condition;
    }

    @TriggerValue(name = "is", category = LOGIC, value = "{condition} is true")
    @Doc("Makes a condition of a variable.")
    static boolean is(boolean condition) {
        return condition;
    }

    @TriggerValue(name = "number.plus", category = NUMBERS, value = "{a} + {b}")
    @Doc("Adds.")
    static double plus(double a, @Default("1") double b) {
        return a + b;
    }

    @TriggerValue(name = "number.minus", category = NUMBERS, value = "{a} − {b}")
    @Doc("Subtracts.")
    static double minus(double a, @Default("1") double b) {
        return a - b;
    }

    @TriggerValue(name = "number.times", category = NUMBERS, value = "{a} × {b}")
    @Doc("Multiplies.")
    static double times(double a, @Default("2") double b) {
        return a * b;
    }

    @TriggerValue(name = "number.over", category = NUMBERS, value = "{a} ÷ {b}")
    @Doc("Divides. Dividing by 0 gives 0.")
    static double over(double a, @Default("2") double b) {
        return a / b;
    }

    @TriggerValue(name = "number.remainder", category = NUMBERS, value = "the remainder of {a} ÷ {b}")
    @Doc("Modulo: it has the sign of the second.")
    static double remainder(double a, @Default("2") double b) {
        return a - b * Math.floor(a / b);
    }

    @TriggerValue(name = "number.power", category = NUMBERS, value = "{a} to the power of {b}")
    @Doc("A power of 0.5 is the square root.")
    static double power(double a, @Default("2") double b) {
        return StrictMath.pow(a, b);
    }

    @TriggerValue(name = "number.least", category = NUMBERS, value = "the smaller of {a} and {b}")
    @Doc("The minimum.")
    static double least(double a, double b) {
        return Math.min(a, b);
    }

    @TriggerValue(name = "number.most", category = NUMBERS, value = "the larger of {a} and {b}")
    @Doc("The maximum.")
    static double most(double a, double b) {
        return Math.max(a, b);
    }

    @TriggerValue(name = "number.size", category = NUMBERS, value = "{number} without its sign")
    @Doc("The absolute value.")
    static double size(double number) {
        return Math.abs(number);
    }

    @TriggerValue(name = "number.round", category = NUMBERS, value = "{number} rounded {how}")
    @Doc("To a whole number. A half goes up.")
    static double round(double number, @Default("to-nearest") Rounding how) {
        return switch (how) {
            case TO_NEAREST -> Math.floor(number + 0.5);
            case DOWN -> Math.floor(number);
            case UP -> Math.ceil(number);
        };
    }

    @TriggerValue(name = "random.whole", category = NUMBERS, value = "a random whole number from {least} to {most}")
    @Doc("Both ends can come up. It follows the match's seed.")
    static double randomWhole(Game game, @Default("1") int least, @Default("6") int most) {
        return Math.min(least, most) + Math.floor(game.random() * (Math.abs((double) most - least) + 1));
    }

    @TriggerValue(name = "random.number", category = NUMBERS, value = "a random number from {least} to {most}")
    @Doc("With a fraction. It follows the match's seed.")
    static double random(Game game, @Default("0") double least, @Default("1") double most) {
        return least + game.random() * (most - least);
    }

    @TriggerValue(name = "random.chance", category = LOGIC, value = "a chance of {percent} in 100 comes up")
    @Doc("It follows the match's seed.")
    static boolean chance(Game game, @Default("50") @Range(min = 0, max = 100) double percent) {
        return game.random() * 100 < percent;
    }

    @TriggerValue(name = "text.join", category = TEXT, value = "{a} followed by {b}")
    @Doc("Joins two texts. Any value fits a text's blank.")
    static Text join(Text a, Text b) {
        return a.phrase().isEmpty()
                        && b.phrase().isEmpty()
                        && a.arguments().isEmpty()
                        && b.arguments().isEmpty()
                ? Text.of(a.literal() + b.literal())
                : Text.of("{1}{2}").with(a, b);
    }

    @TriggerValue(name = "text.fill", category = TEXT, value = "{text} filled in with {first}, {second} and {third}")
    @Doc("Puts values where the text has {1}, {2} and {3}, so that a translation can move them.")
    static Text fill(
            Text text, Text first, @Unset("nothing") Optional<Text> second, @Unset("nothing") Optional<Text> third) {
        return new Text(
                text.phrase(), text.literal(), List.of(first, second.orElse(Text.of("")), third.orElse(Text.of(""))));
    }

    @TriggerValue(name = "text.is", category = TEXT, value = "the text {a} is {b}")
    @Doc("Letter for letter, in the level's own language.")
    static boolean same(String a, String b) {
        return a.equals(b);
    }
}
