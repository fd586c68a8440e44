package skirmish.ui;

import dev.sandtable.api.Frame;
import dev.sandtable.api.Player;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Room;
import dev.sandtable.api.Seat;
import dev.sandtable.api.Ui;
import dev.sandtable.api.Ui.Align;
import dev.sandtable.api.Ui.Tone;
import java.util.List;

/** How a match with other people went for each of them. */
final class RoomResult {
    private static final double ROW = 28;

    private RoomResult() {}

    /** Returns whether the player would rather look around. */
    static boolean draw(Frame frame, Seat seat, Room room, Runnable leave) {
        Ui ui = frame.ui();
        List<Player> players = Standings.players(frame, room);
        Rect panel = ui.bounds().aligned(0.5, 0.4, 520, 196 + ROW * players.size());
        ui.panel(panel);
        Rect inside = panel.inset(28);
        boolean lost = !seat.isWatching() && seat.player().outcome() == Player.Outcome.LOST;
        ui.text(
                inside.part(0, 0, inside.width(), 72),
                seat.isWatching() ? "Match over" : lost ? "Defeat" : "Victory",
                52,
                lost ? Tone.BAD : Tone.ACCENT,
                Align.CENTRE);
        for (int i = 0; i < players.size(); i++) {
            entry(ui, room, players.get(i), inside.part(0, 84 + ROW * i, inside.width(), ROW - 2));
        }
        Rect row = inside.aligned(0, 1, inside.width(), 42);
        if (ui.button(row.cell(1, 2, 1, 12), "Main menu")) {
            leave.run();
        }
        return ui.button(row.cell(0, 2, 1, 12), "Look around");
    }

    private static void entry(Ui ui, Room room, Player player, Rect row) {
        boolean left = room.members().stream()
                .anyMatch(member -> member.side() == player.number() && member.presence() == Room.Presence.LEFT);
        ui.fill(row, 0x30000000);
        ui.fill(row.part(7, 5, 16, 16), player.colour());
        ui.text(row.inset(32, 0, 130, 0), Rooms.name(room, player), 15, Tone.PLAIN, Align.LEFT);
        String outcome = switch (player.outcome()) {
            case WON -> "Won";
            case LOST -> left ? "Left" : "Defeated";
            case PLAYING -> "Still fighting";
        };
        ui.text(
                row.inset(0, 0, 10, 0),
                outcome,
                14,
                player.outcome() == Player.Outcome.WON ? Tone.GOOD : Tone.DIM,
                Align.RIGHT);
    }
}
