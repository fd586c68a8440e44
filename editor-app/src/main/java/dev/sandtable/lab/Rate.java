package dev.sandtable.lab;

/** Wins out of the decided matches, with Wilson's 95% interval. With none decided the interval is 0 to 1. */
public record Rate(String name, int wins, int of, double rate, double low, double high) {
    private static final double Z = 1.959964;

    static Rate of(String name, int wins, int of) {
        if (of == 0) {
            return new Rate(name, 0, 0, 0, 0, 1);
        }
        double rate = (double) wins / of;
        double middle = rate + Z * Z / (2 * of);
        double half = Z * Math.sqrt(rate * (1 - rate) / of + Z * Z / (4.0 * of * of));
        double scale = 1 + Z * Z / of;
        return new Rate(
                name, wins, of, rate, Math.max(0, (middle - half) / scale), Math.min(1, (middle + half) / scale));
    }

    /** How likely this many wins or more are, if each has this chance. */
    double luck(double chance) {
        double logTerm = of * StrictMath.log(chance);
        double sum = 0;
        for (int k = of; k >= wins; k--) {
            sum += StrictMath.exp(logTerm);
            logTerm += StrictMath.log(k / (of - k + 1.0) * (1 - chance) / chance);
        }
        return sum;
    }

    /** Such as "7 of 10, 70% (40% to 89%)". */
    public String words() {
        return of == 0
                ? "none decided"
                : wins + " of " + of + ", " + Wording.percent(rate) + " (" + Wording.percent(low) + " to "
                        + Wording.percent(high) + ")";
    }
}
