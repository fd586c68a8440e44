package dev.sandtable.lab;

/**
 * Who plays a start in one match.
 *
 * @param start the number of the player whose start it is in the level
 * @param player the number that it plays under
 */
public record Seat(int start, int player, Settings.Strength ai) {
    public String words() {
        return "player " + player + ", " + ai.word();
    }
}
