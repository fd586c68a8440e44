package skirmish.ui;

import dev.sandtable.api.Frame;
import dev.sandtable.api.Player;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Room;
import dev.sandtable.api.Type;
import dev.sandtable.api.Ui;
import dev.sandtable.api.Ui.Align;
import dev.sandtable.api.Ui.Tone;
import java.util.List;
import skirmish.query.Ledger;

/** Every player's resources and supply, which an observer has in place of one player's. */
final class Standings {
    private static final double ROW = 24;
    private static final double SLOT = 70;
    private static final double NAME = 166;

    private Standings() {}

    /** Those who were given a side to play. */
    static List<Player> players(Frame frame, Room room) {
        List<Integer> sides = room.slots().stream()
                .filter(slot -> slot.member().isPresent()
                        || slot.control().filter(Player.Control::isComputer).isPresent())
                .map(Room.Slot::side)
                .toList();
        return frame.world().players().stream()
                .filter(player -> sides.contains(player.number()))
                .toList();
    }

    /** Returns the width that it took, at the top right. */
    static double draw(Frame frame, Room room, Rect screen) {
        Ui ui = frame.ui();
        List<Player> players = players(frame, room);
        List<Type> resources = Ledger.resources(frame.world());
        Rect panel = screen.aligned(1, 0, NAME + SLOT * (resources.size() + 1) + 44, ROW * (players.size() + 1) + 24);
        ui.panel(panel);
        Rect row = panel.part(14, 12, panel.width() - 28, ROW);
        ui.text(row, "You are observing", 13, Tone.DIM, Align.LEFT);
        for (Player player : players) {
            row = row.part(0, ROW, row.width(), ROW);
            boolean out = player.outcome() == Player.Outcome.LOST;
            ui.fill(row.part(0, 6, 12, 12), player.colour());
            ui.text(
                    row.part(18, 0, NAME - 24, ROW),
                    Rooms.name(room, player),
                    14,
                    out ? Tone.DIM : Tone.PLAIN,
                    Align.LEFT);
            if (out) {
                ui.text(row.inset(NAME, 0, 0, 0), "Defeated", 13, Tone.DIM, Align.LEFT);
                continue;
            }
            Rect slot = row.part(NAME, 2, SLOT + 16, ROW - 4);
            for (Type resource : resources) {
                Parts.amount(ui, slot, resource, Integer.toString(Ledger.stock(player, resource)), Tone.PLAIN);
                slot = slot.part(SLOT, 0, slot.width(), slot.height());
            }
            Parts.amount(
                    ui,
                    slot,
                    frame.world().type("supply"),
                    Ledger.supplyUsed(player) + "/" + Ledger.supplyLimit(frame.world(), player),
                    Tone.PLAIN);
        }
        return panel.width();
    }
}
