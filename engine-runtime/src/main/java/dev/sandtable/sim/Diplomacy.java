package dev.sandtable.sim;

import dev.sandtable.level.Player;
import java.util.List;

/**
 * Who is allied with whom, and who fights whom. Players that stand alike to everybody make one team, so they share one count of
 * sight and one bit in a search. Its sheet is empty while all is as the level says; the rest is a cache of that.
 */
public final class Diplomacy {
    private static final String SHEET = "match.stances";
    private static final int SIDES = Player.HOSTILE + 1;
    private static final int ALLIES = 0;
    private static final int ENEMIES = 1;

    /** By player. They count from 1 without a gap, and 0 is the neutral's alone. */
    final int[] teams = new int[SIDES];

    /** By team, a bit for each team. It is its own ally. */
    final int[] alliedTeams = new int[SIDES];

    final int[] enemyTeams = new int[SIDES];

    // By player, a bit for each player.
    private final int[] allies = new int[SIDES];
    private final int[] enemies = new int[SIDES];

    private final int[] atStart;
    private final State state;

    Diplomacy(Scenario scenario, State state) {
        this.state = state;
        atStart = scenario.teams();
        recount();
    }

    /** True of a player and itself. */
    public boolean areAllies(int player, int other) {
        return (allies[player] >> other & 1) != 0;
    }

    public boolean areEnemies(int player, int other) {
        return (enemies[player] >> other & 1) != 0;
    }

    /** Of two different players, neither of them the neutral. */
    void set(int player, int other, boolean allied, boolean hostile) {
        Sheet sheet = sheet();
        while (sheet.count() < SIDES) {
            int row = sheet.addRow();
            sheet.set(ALLIES, row, allies[row]);
            sheet.set(ENEMIES, row, enemies[row]);
        }
        mark(sheet, ALLIES, player, other, allied);
        mark(sheet, ALLIES, other, player, allied);
        mark(sheet, ENEMIES, player, other, hostile);
        mark(sheet, ENEMIES, other, player, hostile);
        recount();
    }

    /** After the state has changed. */
    void recount() {
        Sheet sheet = sheet();
        boolean changed = sheet.count() == SIDES;
        allies[0] = 1;
        int count = 0;
        for (int player = 1; player < SIDES; player++) {
            int usual = 0;
            for (int other = 1; other < SIDES; other++) {
                usual |= atStart[other] == atStart[player] ? 1 << other : 0;
            }
            int everybody = (1 << SIDES) - 2;
            allies[player] = (changed ? sheet.get(ALLIES, player) & everybody : usual) | 1 << player;
            enemies[player] = (changed ? sheet.get(ENEMIES, player) : -1) & everybody & ~allies[player];
            int like = 1;
            while (allies[like] != allies[player] || enemies[like] != enemies[player]) {
                like++;
            }
            teams[player] = like == player ? ++count : teams[like];
        }
        for (int player = 0; player < SIDES; player++) {
            alliedTeams[teams[player]] = teamsOf(allies[player]);
            enemyTeams[teams[player]] = teamsOf(enemies[player]);
        }
    }

    private int teamsOf(int players) {
        int bits = 0;
        for (int player = 0; player < SIDES; player++) {
            bits |= (players >> player & 1) << teams[player];
        }
        return bits;
    }

    private static void mark(Sheet sheet, int column, int player, int other, boolean on) {
        sheet.set(column, player, (sheet.get(column, player) & ~(1 << other)) | (on ? 1 << other : 0));
    }

    private Sheet sheet() {
        return state.sheet(SHEET, List.of("allies", "enemies"), List.of());
    }
}
