package dev.sandtable.diff;

import dev.sandtable.level.Area;
import dev.sandtable.level.Point;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Numbers, places and counts as the sentences spell them, the same in every locale. */
final class Phrases {
    private Phrases() {}

    /** At most three decimals, unless that would show nothing. */
    static String number(double value) {
        BigDecimal exact = BigDecimal.valueOf(value);
        return (Math.abs(value) < 0.001 ? exact.round(new MathContext(1)) : exact.setScale(3, RoundingMode.HALF_EVEN))
                .stripTrailingZeros()
                .toPlainString();
    }

    static String metres(double value) {
        return number(value < 0.01 ? value : Math.round(value * 100) / 100.0) + " m";
    }

    static String squareMetres(double value) {
        return (value < 10 ? number(value) : whole(Math.round(value))) + " m²";
    }

    static String whole(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    static String at(Point point) {
        return number(Math.round(point.x() * 10) / 10.0) + ", " + number(Math.round(point.z() * 10) / 10.0);
    }

    static String near(double x, double z) {
        return "near " + Math.round(x) + ", " + Math.round(z);
    }

    /** Where several things are: near their middle, or between two corners if they are far apart. */
    static String where(Area area) {
        return Math.max(area.width(), area.depth()) <= 32
                ? near(area.x() + area.width() / 2.0, area.z() + area.depth() / 2.0)
                : "between " + area.x() + ", " + area.z() + " and " + area.right() + ", " + area.bottom();
    }

    /** "120 oaks", or "120 × tree_B" for a name that has no plain plural. */
    static String count(long number, String noun) {
        if (number == 1) {
            return "1 " + noun;
        }
        return whole(number)
                + (!noun.matches("[a-z -]*[a-z]{2}[a-rt-z]")
                        ? " × " + noun
                        : " "
                                + noun.replaceFirst("(?<=[^aeiou])y$", "ie")
                                        .replaceFirst("(x|ch|sh)$", "$1e")
                                        .concat("s")
                                        .replaceFirst("(?<=...)mans$", "men"));
    }

    /** Whole tiles that hold the points; null if there are none. */
    static @Nullable Area around(List<Point> points) {
        if (points.isEmpty()) {
            return null;
        }
        DoubleSummaryStatistics xs = points.stream().mapToDouble(Point::x).summaryStatistics();
        DoubleSummaryStatistics zs = points.stream().mapToDouble(Point::z).summaryStatistics();
        int left = (int) Math.floor(xs.getMin());
        int top = (int) Math.floor(zs.getMin());
        return new Area(left, top, (int) Math.ceil(xs.getMax()) - left, (int) Math.ceil(zs.getMax()) - top);
    }
}
