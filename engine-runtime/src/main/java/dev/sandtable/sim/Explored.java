package dev.sandtable.sim;

/** A bit for each cell of {@link Sight} that each team has ever seen, team after team. */
final class Explored extends Table {
    final int[] bits = column("bits");

    Explored(int words) {
        super("explored", words);
        count = words;
    }
}
