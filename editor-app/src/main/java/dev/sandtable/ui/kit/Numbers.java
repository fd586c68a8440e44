package dev.sandtable.ui.kit;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers as people type and read them, the same in every locale. */
public final class Numbers {
    private static final Pattern TYPED = Pattern.compile("([-+]?(?:\\d+[.,]?\\d*|[.,]\\d+))\\s*(?:m/s|[ms°×x%])?");

    private Numbers() {}

    /** Takes a point or a comma as the decimal mark, and ignores a unit after the number. */
    public static OptionalDouble parse(String text) {
        Matcher typed = TYPED.matcher(text.strip().replace('−', '-'));
        return typed.matches()
                ? OptionalDouble.of(Double.parseDouble(typed.group(1).replace(',', '.')))
                : OptionalDouble.empty();
    }

    /** At most three decimals, with no trailing zeros. */
    public static String format(double value) {
        return BigDecimal.valueOf(value)
                .setScale(3, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** "1 unit", "2 units". */
    public static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }
}
