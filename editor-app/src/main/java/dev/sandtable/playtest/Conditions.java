package dev.sandtable.playtest;

/** What each player's line does to its datagrams. {@code delay} is the round trip and, like {@code jitter}, in milliseconds; {@code loss} is a percentage. */
public record Conditions(int delay, int jitter, double loss) {
    public static final int MOST_DELAY = 600;
    public static final int MOST_JITTER = 200;
    public static final int MOST_LOSS = 50;
    static final Conditions PERFECT = new Conditions(0, 0, 0);
}
