package dev.sandtable.lab;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;

/** Numbers as the report writes them, in every locale alike. */
public final class Wording {
    private Wording() {}

    /** To four decimals at most. */
    public static String number(double value) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value)
                        .setScale(4, RoundingMode.HALF_EVEN)
                        .stripTrailingZeros()
                        .toPlainString()
                : String.valueOf(value);
    }

    public static String percent(double share) {
        return Math.round(share * 100) + "%";
    }

    /** As minutes and seconds. */
    public static String clock(double seconds) {
        long whole = Math.round(seconds);
        return String.format(Locale.ROOT, "%d:%02d", whole / 60, whole % 60);
    }

    public static String matches(int count) {
        return count + (count == 1 ? " match" : " matches");
    }
}
